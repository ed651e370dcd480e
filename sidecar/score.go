package sidecar

import (
	"context"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"time"

	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
	"github.com/scopegate/scopegate/sidecar/internal/queue"
)

// Score returns the score of text. It fails immediately with api.ErrOverloaded if text cannot be scored by the deadline of ctx,
// and with the error of ctx if that ends first. The score's candidates are shared between callers and must not be modified.
// If intents is not empty, the score includes their descriptions for the LLM prompt.
func (s *Sidecar) Score(ctx context.Context, envelope api.Envelope, text string, intents ...string) (api.Score, error) {
	bundle := s.findBundle(envelope.Bundle)
	if bundle == nil {
		s.metrics.unknownBundleRejections.Inc()
		return api.Score{}, api.ErrUnknownBundle
	}
	activeScorer := bundle.scorer.Load()
	score, isCached, err := s.scoreWithCache(ctx, bundle, activeScorer, text, intents)
	if isCached {
		bundle.metrics.cachedRequests.Inc()
	} else {
		bundle.metrics.countScoreResult(err)
	}
	if err == nil && bundle.log != nil {
		score.Logging = bundle.log.Mode()
	}
	if err == nil && !envelope.IsContext {
		bundle.metrics.uncertaintyPercentiles.Observe(activeScorer.ComputePercentile(score.Uncertainty))
		bundle.metrics.offTopicScores.Observe(score.Topic.ComputeOffTopicScore(api.Turn{}))
		if activeScorer.LLM != nil {
			activeScorer.LLM.Budget.AddCredit()
		}
	}
	logCall(ctx, "scored", bundle, envelope.Trace, err)
	return score, err
}

// scoreWithCache returns the cached score of text, or else computes it and caches it. Errors are not cached.
func (s *Sidecar) scoreWithCache(
	ctx context.Context, bundle *servedBundle, activeScorer *scorer.Scorer, text string, intents []string,
) (score api.Score, isCached bool, err error) {
	var cacheKey [sha256.Size]byte
	if s.scoreCache != nil {
		keyPrefix := fmt.Appendf(nil, "%s%q", activeScorer.BundleID, intents)
		cacheKey = sha256.Sum256(append(keyPrefix, text...))
		if cachedScore, isFound := s.scoreCache.Get(cacheKey); isFound {
			return cachedScore, true, nil
		}
	}
	startTime := time.Now()
	score, err = s.enqueueAndWait(ctx, bundle.selectSubqueue(text), activeScorer, text, intents, startTime)
	if err != nil {
		return score, false, err
	}
	s.metrics.scoreSeconds.Observe(time.Since(startTime).Seconds())
	if s.scoreCache != nil {
		s.scoreCache.Add(cacheKey, score)
	}
	return score, false, nil
}

// enqueueAndWait tokenizes text, adds it to subqueue, and blocks until a worker has scored it or ctx is done.
func (s *Sidecar) enqueueAndWait(
	ctx context.Context, subqueue *queue.Subqueue, activeScorer *scorer.Scorer, text string, intents []string, startTime time.Time,
) (api.Score, error) {
	// Admission precedes tokenization, so that a rejected message uses almost no CPU time.
	if err := s.queue.CheckAdmission(ctx, subqueue, len(text), startTime); err != nil {
		return api.Score{}, err
	}
	input := activeScorer.Tokenize(text)
	input.DescribedIntents = intents
	job := &queue.Job{
		Context:    ctx,
		Scorer:     activeScorer,
		Input:      input,
		TokenCount: input.CountTokens(),
		EnqueuedAt: time.Now(),
		Done:       make(chan queue.Result, 1),
	}
	s.metrics.tokenizeSeconds.Observe(job.EnqueuedAt.Sub(startTime).Seconds())
	if err := s.queue.EnqueueJob(subqueue, job); err != nil {
		return api.Score{}, err
	}
	select {
	case result := <-job.Done:
		return result.Score, result.Err
	case <-ctx.Done():
		return api.Score{}, ctx.Err()
	}
}

// logCall logs message at the debug level with the request ID and trace ID, so that an operator can trace one request.
func logCall(ctx context.Context, message string, bundle *servedBundle, trace api.Trace, err error) {
	if slog.Default().Enabled(ctx, slog.LevelDebug) {
		requestID, traceID := trace.ExtractIDs()
		slog.DebugContext(ctx, message, "bundle", bundle.Name, "request_id", requestID, "trace_id", traceID, "error", err)
	}
}
