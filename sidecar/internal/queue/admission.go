package queue

import (
	"context"
	"time"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// bytesPerToken estimates a text's token count before it is tokenized.
	bytesPerToken = 4
	// The safety margin multiplies the estimated latency. It rises from minMargin for an empty subqueue to maxMargin
	// for one that holds a full batch, so that an overloaded subqueue leaves capacity for the others.
	minMargin = 1.3
	maxMargin = 1.8
	// maxBatchDuration keeps a slow encoder's batches short compared with a request's timeout.
	maxBatchDuration = 64 * time.Millisecond
	// maxDrainedFraction bounds the factor 1 / (1 − drainedFraction).
	maxDrainedFraction = 0.9
	// smoothingFactor is the weight of one batch in the queue's exponential moving averages.
	smoothingFactor = 1.0 / 8
)

// CheckAdmission returns api.ErrOverloaded if a text of textBytes, added to subqueue at the time now, would exceed the queue's
// capacity or be scored after the deadline of ctx. It returns protocol.ErrShuttingDown after Close.
func (q *Queue) CheckAdmission(ctx context.Context, subqueue *Subqueue, textBytes int, now time.Time) error {
	// lengthPenalty scales the backlog by up to 1.25 for a long text. The most expensive messages are therefore
	// shed first, and more messages get a verdict.
	lengthPenalty := 1 + float64(min(textBytes, MaxShortTextBytes))/(4*MaxShortTextBytes)
	q.mutex.Lock()
	defer q.mutex.Unlock()
	// The deadline check is skipped while a worker is idle. Otherwise a timePerToken that is too high would never be corrected.
	hasIdleWorker := q.runningBatchCount < q.threadCount && q.tokenCount == 0
	deadline, hasDeadline := ctx.Deadline()
	if hasDeadline && !hasIdleWorker && q.estimateLatency(subqueue, textBytes, lengthPenalty) > deadline.Sub(now) {
		return api.ErrOverloaded
	}
	subqueueTokens := int(float64(subqueue.tokenCount) * lengthPenalty)
	totalTokens := int(float64(q.tokenCount) * lengthPenalty)
	return q.checkCapacity(subqueueTokens, totalTokens)
}

// estimateLatency returns the time until a text of textBytes that joins subqueue has its score, including the safety margin.
func (q *Queue) estimateLatency(subqueue *Subqueue, textBytes int, lengthPenalty float64) time.Duration {
	batchFraction := min(1, float64(subqueue.tokenCount)/float64(q.computeBatchLimit()))
	margin := minMargin + (maxMargin-minMargin)*batchFraction
	precedingTokens := float64(q.runningTokenCount) + q.estimateTokensAhead(subqueue)*lengthPenalty
	textTokens := min(textBytes/bytesPerToken, q.maxBatchTokens/2)
	tokensPerThread := precedingTokens/float64(q.threadCount) + float64(textTokens)
	return time.Duration(float64(q.timePerToken) * tokensPerThread * margin)
}

// estimateTokensAhead returns the number of tokens that will be dequeued before a job that joins subqueue.
// In each round-robin round, every subqueue gets up to one batch. The rounds after the first also serve future arrivals
// in the subqueues with no backlog, which take drainedFraction of the throughput.
func (q *Queue) estimateTokensAhead(subqueue *Subqueue) float64 {
	batchLimit := q.computeBatchLimit()
	roundCount := subqueue.tokenCount/batchLimit + 1
	var firstRoundTokens, allRoundsTokens int
	for _, active := range q.activeSubqueues {
		firstRoundTokens += min(active.tokenCount, batchLimit)
		allRoundsTokens += min(active.tokenCount, roundCount*batchLimit)
	}
	laterRoundsTokens := float64(allRoundsTokens-firstRoundTokens) / (1 - min(q.drainedFraction, maxDrainedFraction))
	return float64(firstRoundTokens) + laterRoundsTokens
}

// computeBatchLimit returns the maximum token count of a batch at the recent scoring speed. A longer job forms a batch of one.
func (q *Queue) computeBatchLimit() int {
	if q.timePerToken == 0 {
		return q.maxBatchTokens
	}
	return max(1, min(q.maxBatchTokens, int(maxBatchDuration/q.timePerToken)))
}

// recordBatchStart counts a batch of tokenCount tokens as running. drainedTokenCount of those tokens came from subqueues
// that are now empty. The caller holds the mutex.
func (q *Queue) recordBatchStart(tokenCount, drainedTokenCount int) {
	q.runningBatchCount++
	q.runningTokenCount += tokenCount
	if q.tokenCount > 0 {
		q.drainedFraction += smoothingFactor * (float64(drainedTokenCount)/float64(tokenCount) - q.drainedFraction)
	}
}

// RecordBatchEnd must follow each DequeueBatch, with the batch's tokenCount. Call it before delivering the results:
// otherwise the latency estimate for a caller's next message would include its previous one.
func (q *Queue) RecordBatchEnd(tokenCount int) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.runningBatchCount--
	q.runningTokenCount -= tokenCount
}

// RecordBatchDuration updates the moving average of the scoring time per token. Each batch is weighted by its tokenCount, because
// a scheduling delay inflates the time per token of a small batch most. Each sample is capped at twice the average,
// so that one outlier, such as a suspended process, has little effect.
func (q *Queue) RecordBatchDuration(tokenCount int, duration time.Duration) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	sample := duration / time.Duration(tokenCount)
	if q.timePerToken > 0 {
		sample = min(sample, 2*q.timePerToken)
	}
	q.sampledTokenCount = (1-smoothingFactor)*q.sampledTokenCount + float64(tokenCount)
	weight := float64(tokenCount) / q.sampledTokenCount
	q.timePerToken += time.Duration(weight * float64(sample-q.timePerToken))
}
