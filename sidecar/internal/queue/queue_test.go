package queue

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// newJob returns a job whose Done channel holds two results, so that a test can detect a duplicate.
func newJob(ctx context.Context, tokenCount int) *Job {
	return &Job{Context: ctx, Scorer: &scorer.Scorer{}, TokenCount: tokenCount, Done: make(chan Result, 2)}
}

func enqueueJobs(t *testing.T, queue *Queue, subqueue *Subqueue, tokenCounts ...int) {
	for _, tokenCount := range tokenCounts {
		require.NoError(t, queue.EnqueueJob(subqueue, newJob(t.Context(), tokenCount)))
	}
}

// dequeueTokenCounts dequeues one batch, and returns the token count of each of its jobs.
func dequeueTokenCounts(queue *Queue) []int {
	var tokenCounts []int
	for _, job := range queue.DequeueBatch() {
		tokenCounts = append(tokenCounts, job.TokenCount)
	}
	return tokenCounts
}

func TestDequeueBatchRespectsTokenLimit(t *testing.T) {
	queue := New(1, 1000, 30)
	subqueue := &Subqueue{}
	enqueueJobs(t, queue, subqueue, 10, 11, 9, 5, 6)
	assert.Equal(t, []int{10, 11, 9}, dequeueTokenCounts(queue))
	assert.Equal(t, []int{5, 6}, dequeueTokenCounts(queue))
	enqueueJobs(t, queue, subqueue, 100)
	assert.Equal(t, []int{100}, dequeueTokenCounts(queue), "a job above the limit forms a batch of one")
}

func TestDequeueBatchGroupsJobsByEncoder(t *testing.T) {
	queue := New(1, 1000, 30)
	otherEncoderJob := newJob(t.Context(), 2)
	otherEncoderJob.Scorer.Encoder = &scorer.Encoder{}
	enqueueJobs(t, queue, &Subqueue{}, 1)
	require.NoError(t, queue.EnqueueJob(&Subqueue{}, otherEncoderJob))
	enqueueJobs(t, queue, &Subqueue{}, 3)
	assert.Equal(t, []int{1, 3}, dequeueTokenCounts(queue))
	assert.Equal(t, []int{2}, dequeueTokenCounts(queue))
}

func TestFullSubqueueDoesNotBlockOtherSubqueue(t *testing.T) {
	for burstJobTokens, otherJobTokens := range map[int]int{128: 8, 10: 128} {
		queue := New(1, 1280, 128)
		fullSubqueue := &Subqueue{}
		enqueueJobs(t, queue, fullSubqueue, slices.Repeat([]int{burstJobTokens}, 1280/burstJobTokens)...)
		require.ErrorIs(t, queue.EnqueueJob(fullSubqueue, newJob(t.Context(), burstJobTokens)), api.ErrOverloaded)
		enqueueJobs(t, queue, &Subqueue{}, otherJobTokens)
		firstBatch := dequeueTokenCounts(queue)
		secondBatch := dequeueTokenCounts(queue)
		assert.Contains(t, slices.Concat(firstBatch, secondBatch), otherJobTokens)
	}
}

func TestCheckAdmissionRejectsLongTextFirst(t *testing.T) {
	queue := New(1, 1000, 30)
	subqueue := &Subqueue{}
	enqueueJobs(t, queue, subqueue, 900)
	require.NoError(t, queue.CheckAdmission(t.Context(), subqueue, 20, time.Now()))
	assert.ErrorIs(t, queue.CheckAdmission(t.Context(), subqueue, 120, time.Now()), api.ErrOverloaded)
}

func TestDequeueBatchSkipsCanceledJob(t *testing.T) {
	queue := New(1, 1000, 30)
	subqueue := &Subqueue{}
	ctx, cancel := context.WithCancel(t.Context())
	require.NoError(t, queue.EnqueueJob(subqueue, newJob(ctx, 25)))
	enqueueJobs(t, queue, subqueue, 20)
	cancel()
	assert.Equal(t, []int{20}, dequeueTokenCounts(queue))
	assert.Zero(t, queue.GetTokenCount())
}

func TestQueueRejectsJobThatWouldMissDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := New(1, 1000, 10)
		queue.timePerToken = time.Millisecond
		subqueue := &Subqueue{}
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		defer cancel()
		require.NoError(t, queue.CheckAdmission(ctx, subqueue, 40, time.Now()), "any message is admitted while a worker is idle")
		lateJob := newJob(ctx, 9)
		require.NoError(t, queue.EnqueueJob(subqueue, lateJob))
		enqueueJobs(t, queue, subqueue, 10, 10)
		require.ErrorIs(t, queue.CheckAdmission(ctx, subqueue, 10, time.Now()), api.ErrOverloaded)
		require.NoError(t, queue.CheckAdmission(t.Context(), subqueue, 10, time.Now()), "this context has no deadline")

		assert.Equal(t, []int{10}, dequeueTokenCounts(queue))
		result := <-lateJob.Done
		assert.ErrorIs(t, result.Err, api.ErrOverloaded)
	})
}

func TestQueueDeliversEachAcceptedJobOnceDespiteClose(t *testing.T) {
	queue := New(1, 500, 100)
	var workers sync.WaitGroup
	for range 3 {
		workers.Go(func() {
			for batch := queue.DequeueBatch(); batch != nil; batch = queue.DequeueBatch() {
				for _, job := range batch {
					job.Done <- Result{}
				}
			}
		})
	}
	var (
		acceptedJobs []*Job
		subqueues    [5]Subqueue
		encoders     [2]scorer.Encoder
	)
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		job := newJob(t.Context(), 1+random.IntN(128))
		job.Scorer.Encoder = &encoders[random.IntN(len(encoders))]
		subqueue := &subqueues[random.IntN(len(subqueues))]
		if err := queue.EnqueueJob(subqueue, job); err == nil {
			acceptedJobs = append(acceptedJobs, job)
		}
	}
	queue.Close()
	workers.Wait()

	require.NotEmpty(t, acceptedJobs)
	for _, job := range acceptedJobs {
		require.Len(t, job.Done, 1)
	}
	assert.ErrorIs(t, queue.EnqueueJob(&subqueues[0], acceptedJobs[0]), protocol.ErrShuttingDown)
}
