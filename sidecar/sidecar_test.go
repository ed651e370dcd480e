//go:build integration

package sidecar

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/internal/turnstore"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
	"github.com/scopegate/scopegate/sidecar/internal/queue"
)

// startSidecar starts a sidecar with the real encoder. If options.Bundles is nil, it serves the test bundle.
func startSidecar(t *testing.T, options Options) *Sidecar {
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	if options.Bundles == nil {
		options.Bundles = []BundleSource{{Name: "bot", Path: testkit.GetBundlePath(t)}}
	}
	options.LoadBundle = scorer.Load
	options.Metrics = prometheus.NewRegistry()
	sidecar, err := New(options)
	require.NoError(t, err)
	t.Cleanup(sidecar.Close)
	return sidecar
}

func TestScoreReturnsMatchingResultToConcurrentCallers(t *testing.T) {
	sidecar := startSidecar(t, Options{ThreadCount: 2})
	expectedIntents := map[string]string{"cancel my order": "cancel_order", "hello": "greet", "my brakes are squeaking": "book_repair"}
	var callers sync.WaitGroup
	for range 20 {
		for text, expectedIntent := range expectedIntents {
			callers.Go(func() {
				score, err := sidecar.Score(t.Context(), api.Envelope{}, text)
				if assert.NoError(t, err) {
					assert.Equal(t, expectedIntent, score.Candidates[0].Intent)
				}
			})
		}
	}
	callers.Wait()
	assert.InDelta(t, 60, testutil.ToFloat64(sidecar.bundles[0].metrics.scoredRequests), 0, "with no cache, every request is scored")
}

func TestScoreCachesResultsButNotErrors(t *testing.T) {
	sidecar := startSidecar(t, Options{ThreadCount: 1, CacheSize: 1})
	canceledCtx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := sidecar.Score(canceledCtx, api.Envelope{}, "hello")
	require.ErrorIs(t, err, context.Canceled)

	var scores []api.Score
	for _, text := range []string{"hello", "hello", "bye", "hello"} {
		score, err := sidecar.Score(t.Context(), api.Envelope{}, text)
		require.NoError(t, err)
		scores = append(scores, score)
	}
	assert.Equal(t, scores[0], scores[1])
	assert.NotEqual(t, scores[0], scores[2])
	assert.InDelta(t, 1, testutil.ToFloat64(sidecar.bundles[0].metrics.cachedRequests), 0)
}

func TestHandleScoreMapsFailuresToStatuses(t *testing.T) {
	getStatus := func(ctx context.Context, sidecar *Sidecar, text string) int {
		status, _ := sidecar.handleScore(ctx, newRequest(text))
		return status
	}
	sidecar := startSidecar(t, Options{ThreadCount: 1})
	expiredCtx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	assert.Equal(t, http.StatusOK, getStatus(t.Context(), sidecar, strings.Repeat("a ", api.MaxTextBytes/2)))
	assert.Equal(t, http.StatusRequestEntityTooLarge, getStatus(t.Context(), sidecar, strings.Repeat("a", api.MaxTextBytes+1)))
	assert.Equal(t, http.StatusBadRequest, getStatus(t.Context(), sidecar, "\xff"))
	assert.Equal(t, http.StatusGatewayTimeout, getStatus(expiredCtx, sidecar, "hi"))

	zeroCapacitySidecar := newSidecarWithoutScorers()
	zeroCapacitySidecar.queue = queue.New(1, 0, scorer.BatchTokens)
	assert.Equal(t, http.StatusTooManyRequests, getStatus(t.Context(), zeroCapacitySidecar, "hi"))

	sidecar.Close()
	assert.Equal(t, http.StatusServiceUnavailable, getStatus(t.Context(), sidecar, "hi"))
}

func TestRecordStoresReplySketchOrPendingTurn(t *testing.T) {
	sidecar := startSidecar(t, Options{ThreadCount: 1, TurnStore: turnstore.NewInMemory(2, time.Hour)})
	const reply = "Your titanium frame ships on Thursday."
	recordReply := func(ctx context.Context) api.Turn {
		_, err := sidecar.Record(ctx, &api.Record{Conversation: "a", ReplyText: reply, Bot: api.Statement})
		require.NoError(t, err)
		storedTurn, err := sidecar.Record(t.Context(), &api.Record{Conversation: "a", User: api.OnTopic})
		require.NoError(t, err)
		return storedTurn
	}
	score, err := sidecar.Score(t.Context(), api.Envelope{}, reply)
	require.NoError(t, err)
	require.Len(t, score.Topic.Sketch, 48)
	assert.Equal(t, api.Turn{User: api.OnTopic, Bot: api.Statement, BotSketch: score.Topic.Sketch}, recordReply(t.Context()))

	canceledCtx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.Equal(t, api.Turn{User: api.OnTopic, Bot: api.Pending}, recordReply(canceledCtx))
}
