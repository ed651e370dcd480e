package sidecar

import (
	"log/slog"
	"runtime"
	"time"

	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sidecar/internal/queue"
)

// runWorker scores batches until the queue is closed and empty.
func (s *Sidecar) runWorker() {
	for {
		batch := s.queue.DequeueBatch()
		if batch == nil {
			return
		}
		startTime := time.Now()
		tokenCount := s.scoreBatch(batch, startTime)
		// A cgo call holds the scheduler's processor (P) for up to 10 ms. Yielding before the next call lets other goroutines
		// send the responses and enqueue the next batch, which doubles the throughput.
		runtime.Gosched()
		s.queue.RecordBatchDuration(tokenCount, time.Since(startTime))
	}
}

// scoreBatch sends a result to each job of batch, and returns their total token count.
// The jobs may belong to different bundles, but must use the same encoder.
func (s *Sidecar) scoreBatch(batch []*queue.Job, startTime time.Time) (tokenCount int) {
	inputs := make([]scorer.Input, len(batch))
	for index, job := range batch {
		inputs[index] = job.Input
		tokenCount += job.TokenCount
		s.metrics.queueSeconds.Observe(startTime.Sub(job.EnqueuedAt).Seconds())
	}
	s.metrics.batchTokens.Observe(float64(tokenCount))
	features, err := batch[0].Scorer.ExtractFeatures(inputs)
	s.queue.RecordBatchEnd(tokenCount)
	if err != nil {
		slog.Error("scoring failed", "error", err)
		for _, job := range batch {
			job.Done <- queue.Result{Err: err}
		}
		return tokenCount
	}
	encodedAt := time.Now()
	s.metrics.encodeSeconds.Observe(encodedAt.Sub(startTime).Seconds())
	for index, job := range batch {
		job.Done <- queue.Result{Score: job.Scorer.ScoreMessage(job.Input, features[index])}
	}
	s.metrics.classifySeconds.Observe(time.Since(encodedAt).Seconds())
	return tokenCount
}
