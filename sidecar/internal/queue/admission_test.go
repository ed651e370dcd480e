package queue

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/models/scorer"
)

const (
	simulatedTimeout  = 500 * time.Millisecond
	simulatedDuration = 10 * time.Second
)

// simulatedSource sends messages to one subqueue, as a Poisson process.
type simulatedSource struct {
	// load is the offered token rate as a multiple of the workers' capacity.
	load       float64
	meanTokens int
}

// simulationResult counts one source's messages. lateCount counts those that were admitted but not scored by their deadline.
type simulationResult struct {
	shedCount    atomic.Int64
	lateCount    atomic.Int64
	scoredCount  atomic.Int64
	scoredTokens atomic.Int64
}

// simulateLoad runs the queue on a fake clock, with workers that take timePerToken, ±20% in each batch.
func simulateLoad(t *testing.T, threadCount int, timePerToken time.Duration, sources []simulatedSource) []simulationResult {
	results := make([]simulationResult, len(sources))
	synctest.Test(t, func(t *testing.T) {
		queue := New(threadCount, TokensPerThread, scorer.BatchTokens)
		var workers, clients sync.WaitGroup
		for index := range threadCount {
			workers.Go(func() { simulateWorker(queue, timePerToken, rand.New(rand.NewPCG(1, uint64(index)))) })
		}
		endTime := time.Now().Add(simulatedDuration)
		for index, source := range sources {
			clients.Go(func() {
				subqueue := &Subqueue{}
				random := rand.New(rand.NewPCG(2, uint64(index)))
				meanInterval := float64(timePerToken) * float64(source.meanTokens) / source.load / float64(threadCount)
				for time.Now().Before(endTime) {
					time.Sleep(time.Duration(random.ExpFloat64() * meanInterval))
					tokenCount := source.meanTokens/2 + random.IntN(source.meanTokens+1)
					simulateRequest(t.Context(), queue, subqueue, tokenCount, &results[index], &clients)
				}
			})
		}
		clients.Wait()
		queue.Close()
		workers.Wait()
	})
	return results
}

func simulateWorker(queue *Queue, timePerToken time.Duration, random *rand.Rand) {
	for batch := queue.DequeueBatch(); batch != nil; batch = queue.DequeueBatch() {
		tokenCount := 0
		for _, job := range batch {
			tokenCount += job.TokenCount
		}
		duration := time.Duration(float64(timePerToken) * float64(tokenCount) * (0.8 + 0.4*random.Float64()))
		time.Sleep(duration)
		queue.RecordBatchEnd(tokenCount)
		for _, job := range batch {
			job.Done <- Result{}
		}
		queue.RecordBatchDuration(tokenCount, duration)
	}
}

// simulateRequest returns after admission, and waits for the score in a goroutine that it adds to clients.
func simulateRequest(
	ctx context.Context, queue *Queue, subqueue *Subqueue, tokenCount int, counts *simulationResult, clients *sync.WaitGroup,
) {
	ctx, cancel := context.WithTimeout(ctx, simulatedTimeout)
	job := newJob(ctx, tokenCount)
	err := queue.CheckAdmission(ctx, subqueue, tokenCount*bytesPerToken, time.Now())
	if err == nil {
		err = queue.EnqueueJob(subqueue, job)
	}
	if err != nil {
		cancel()
		counts.shedCount.Add(1)
		return
	}
	clients.Go(func() {
		defer cancel()
		select {
		case result := <-job.Done:
			if result.Err == nil {
				counts.scoredCount.Add(1)
				counts.scoredTokens.Add(int64(tokenCount))
				return
			}
		case <-ctx.Done():
		}
		counts.lateCount.Add(1)
	})
}

func TestCheckAdmissionShedsOverloadAtAnyScoringSpeed(t *testing.T) {
	for name, sources := range map[string][]simulatedSource{
		"one subqueue":                     {{load: 5, meanTokens: 24}},
		"long messages within their quota": {{load: 4.6, meanTokens: 24}, {load: 0.4, meanTokens: 60}},
		"two overloaded subqueues":         {{load: 3, meanTokens: 24}, {load: 2, meanTokens: 60}},
		"many overloaded subqueues":        slices.Repeat([]simulatedSource{{load: 0.25, meanTokens: 24}}, 20),
		"many subqueues within their quota": append(
			slices.Repeat([]simulatedSource{{load: 0.07, meanTokens: 24}}, 10),
			simulatedSource{load: 4.3, meanTokens: 24},
		),
	} {
		for timePerToken, threadCount := range map[time.Duration]int{
			120 * time.Microsecond: 1, 400 * time.Microsecond: 1, time.Millisecond: 3, 3 * time.Millisecond: 1,
		} {
			t.Run(fmt.Sprintf("%s, %s per token", name, timePerToken), func(t *testing.T) {
				results := simulateLoad(t, threadCount, timePerToken, sources)
				var shedCount, lateCount, scoredTokens int64
				for index := range results {
					shedCount += results[index].shedCount.Load()
					lateCount += results[index].lateCount.Load()
					scoredTokens += results[index].scoredTokens.Load()
				}
				lateFraction := float64(lateCount) / float64(shedCount+lateCount)
				assert.Less(t, lateFraction, 0.01, "the fraction of the excess that was not shed at admission")
				utilization := float64(scoredTokens) * timePerToken.Seconds() / simulatedDuration.Seconds() / float64(threadCount)
				assert.Greater(t, utilization, 0.9)
			})
		}
	}
}

func TestQueueServesSubqueueWithinCapacity(t *testing.T) {
	for name, sources := range map[string][]simulatedSource{
		"alone":                         {{load: 0.8, meanTokens: 24}},
		"beside an overloaded subqueue": {{load: 0.2, meanTokens: 24}, {load: 5, meanTokens: 24}},
	} {
		for _, timePerToken := range []time.Duration{120 * time.Microsecond, 400 * time.Microsecond} {
			t.Run(fmt.Sprintf("%s, %s per token", name, timePerToken), func(t *testing.T) {
				counts := &simulateLoad(t, 1, timePerToken, sources)[0]
				unscoredCount := counts.shedCount.Load() + counts.lateCount.Load()
				assert.Less(t, float64(unscoredCount), 0.01*float64(counts.scoredCount.Load()))
			})
		}
	}
}

func TestRecordBatchDurationWeightsBatchesByTokenCount(t *testing.T) {
	const timePerToken = 100 * time.Microsecond
	queue := New(1, TokensPerThread, scorer.BatchTokens)
	// The first batch after startup is small, and is delayed by the scheduler.
	queue.RecordBatchDuration(3, 3*20*timePerToken)
	queue.RecordBatchDuration(256, 256*timePerToken)
	assert.InEpsilon(t, 1.2*timePerToken.Seconds(), queue.timePerToken.Seconds(), 0.01)

	for range 50 {
		queue.RecordBatchDuration(256, 256*timePerToken)
		queue.RecordBatchDuration(3, time.Second)
	}
	assert.InEpsilon(t, timePerToken.Seconds(), queue.timePerToken.Seconds(), 0.02)
}
