// Package queue holds the messages that wait for a score. It owns admission control, fair scheduling between
// subqueues, and the grouping of jobs into batches.
package queue

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// TokensPerThread is the queue's capacity for each worker thread: about 250 ms of work for the default encoder.
	TokensPerThread = 5120
	// MaxShortTextBytes is the maximum size of a message that is scheduled as short: about 32 tokens.
	MaxShortTextBytes = 160
)

// Job is one message that waits for its score.
type Job struct {
	// Context is done when the caller stops waiting.
	Context    context.Context
	Scorer     *scorer.Scorer
	Input      scorer.Input
	TokenCount int
	EnqueuedAt time.Time
	// Done receives the result. It must be buffered, so that a worker never blocks on a caller.
	Done chan Result
}

// Result is the outcome of a Job.
type Result struct {
	Score api.Score
	Err   error
}

// Subqueue is the FIFO queue of one class of jobs. Its zero value is ready to use, and the mutex of its Queue protects it.
type Subqueue struct {
	jobs       []*Job
	tokenCount int
}

func (s *Subqueue) isEmpty() bool { return len(s.jobs) == 0 }

// Queue serves its subqueues round-robin and divides its capacity equally between them. A burst in one subqueue
// therefore neither causes rejections in the others nor delays them. It is safe for concurrent use.
type Queue struct {
	threadCount    int
	maxTokens      int
	maxBatchTokens int

	mutex sync.Mutex
	// jobAvailable is signaled when a job is enqueued or the queue is closed.
	jobAvailable sync.Cond
	// activeSubqueues lists the non-empty subqueues in round-robin order.
	activeSubqueues []*Subqueue
	tokenCount      int
	// timePerToken is the moving average of one thread's scoring time per token, or 0 before the first batch.
	timePerToken time.Duration
	// sampledTokenCount is the exponentially decayed number of tokens that timePerToken averages.
	sampledTokenCount float64
	// runningBatchCount and runningTokenCount describe the batches that workers are scoring.
	runningBatchCount int
	runningTokenCount int
	// drainedFraction is the moving average of the fraction of a batch's tokens that came from subqueues that the batch emptied.
	// It is updated only while another subqueue has a backlog.
	drainedFraction float64
	isClosed        bool
}

// New returns a queue for threadCount workers, with a capacity of threadCount × tokensPerThread tokens
// and batches of at most maxBatchTokens.
func New(threadCount, tokensPerThread, maxBatchTokens int) *Queue {
	q := &Queue{threadCount: threadCount, maxTokens: threadCount * tokensPerThread, maxBatchTokens: maxBatchTokens}
	q.jobAvailable.L = &q.mutex
	return q
}

// checkCapacity returns api.ErrOverloaded if totalTokens fills the queue and subqueueTokens is at least an equal part of its capacity.
// The caller holds the mutex.
func (q *Queue) checkCapacity(subqueueTokens, totalTokens int) error {
	switch {
	case q.isClosed:
		return protocol.ErrShuttingDown
	case totalTokens >= q.maxTokens && subqueueTokens*len(q.activeSubqueues) >= q.maxTokens:
		return api.ErrOverloaded
	}
	return nil
}

// EnqueueJob appends job to subqueue without blocking. It returns api.ErrOverloaded if there is no capacity,
// and protocol.ErrShuttingDown after Close.
func (q *Queue) EnqueueJob(subqueue *Subqueue, job *Job) error {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if err := q.checkCapacity(subqueue.tokenCount, q.tokenCount); err != nil {
		return err
	}
	if subqueue.isEmpty() {
		q.activeSubqueues = append(q.activeSubqueues, subqueue)
	}
	subqueue.jobs = append(subqueue.jobs, job)
	subqueue.tokenCount += job.TokenCount
	q.tokenCount += job.TokenCount
	q.jobAvailable.Signal()
	return nil
}

// DequeueBatch blocks until there are jobs, and returns those that use the same encoder, up to the batch's token limit.
// There is no batching timer: a single job is returned immediately, and batches grow with the load.
// It returns nil once the queue is closed and empty.
func (q *Queue) DequeueBatch() []*Job {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for {
		batch := q.buildBatch()
		if len(batch) > 0 || q.isClosed {
			return batch
		}
		q.jobAvailable.Wait()
	}
}

// buildBatch removes the next batch from the subqueues. It discards canceled jobs, and rejects jobs that would miss their deadline.
// The caller holds the mutex.
func (q *Queue) buildBatch() []*Job {
	if len(q.activeSubqueues) == 0 {
		return nil
	}
	batchLimit := q.computeBatchLimit()
	// With a backlog, the oldest jobs are the closest to their deadlines. Scoring those that will miss them would make every job late.
	var estimatedEndTime time.Time
	if q.tokenCount > batchLimit {
		estimatedEndTime = time.Now().Add(q.timePerToken * time.Duration(batchLimit))
	}

	var batch []*Job
	remainingCapacity := batchLimit
	drainedTokenCount := 0
	for _, subqueue := range q.activeSubqueues {
		capacityBefore := remainingCapacity
		for !subqueue.isEmpty() && canJoinBatch(subqueue.jobs[0], batch, remainingCapacity) {
			job := q.removeFirstJob(subqueue)
			deadline, hasDeadline := job.Context.Deadline()
			if hasDeadline && deadline.Before(estimatedEndTime) && q.tokenCount >= batchLimit {
				job.Done <- Result{Err: api.ErrOverloaded}
			} else if job.Context.Err() == nil {
				batch = append(batch, job)
				remainingCapacity -= job.TokenCount
			}
		}
		if subqueue.isEmpty() {
			drainedTokenCount += capacityBefore - remainingCapacity
		}
	}
	if len(batch) > 0 {
		q.recordBatchStart(batchLimit-remainingCapacity, drainedTokenCount)
	}
	q.rotateSubqueues()
	return batch
}

// canJoinBatch reports whether job fits in remainingCapacity tokens and uses the encoder of batch. Any job can start an empty batch.
func canJoinBatch(job *Job, batch []*Job, remainingCapacity int) bool {
	if len(batch) == 0 {
		return true
	}
	return job.TokenCount <= remainingCapacity && job.Scorer.Encoder == batch[0].Scorer.Encoder
}

func (q *Queue) removeFirstJob(subqueue *Subqueue) *Job {
	job := subqueue.jobs[0]
	subqueue.jobs[0] = nil // The backing array would otherwise keep the job reachable.
	subqueue.jobs = subqueue.jobs[1:]
	subqueue.tokenCount -= job.TokenCount
	q.tokenCount -= job.TokenCount
	return job
}

// rotateSubqueues moves the first active subqueue to the end of the round-robin order, and removes the empty ones.
func (q *Queue) rotateSubqueues() {
	first := q.activeSubqueues[0]
	copy(q.activeSubqueues, q.activeSubqueues[1:])
	q.activeSubqueues[len(q.activeSubqueues)-1] = first
	q.activeSubqueues = slices.DeleteFunc(q.activeSubqueues, (*Subqueue).isEmpty)
}

// GetTokenCount returns the number of tokens in the queue, excluding the running batches.
func (q *Queue) GetTokenCount() int {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return q.tokenCount
}

// Close makes the queue reject new jobs. DequeueBatch still returns the jobs that were already accepted.
func (q *Queue) Close() {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.isClosed = true
	q.jobAvailable.Broadcast()
}
