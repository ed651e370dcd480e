package llm

import (
	"context"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/sdk/api"
)

// mockCompleter responds to each prompt after delay, with status 500 if shouldFail is set.
type mockCompleter struct {
	delay      time.Duration
	shouldFail atomic.Bool
	callCount  atomic.Int32
}

func (m *mockCompleter) CompletePrompt(ctx context.Context, prompt *api.Prompt) ([]api.Token, error) {
	m.callCount.Add(1)
	select {
	case <-ctx.Done():
		return nil, errTimeout
	case <-time.After(m.delay):
	}
	if m.shouldFail.Load() {
		return nil, newResponseError("/", nil, &http.Response{StatusCode: http.StatusInternalServerError}, nil)
	}
	return []api.Token{{Text: prompt.Question, Probability: 1}}, nil
}

var testLimits = Limits{Timeout: 1500 * time.Millisecond, MaxConcurrency: 2}

// completeConcurrently sends all the questions at the same time, and counts the outcomes: "answered" or the failure reason.
func completeConcurrently(ctx context.Context, client *ResilientClient, questions ...string) map[string]int {
	var (
		callers       sync.WaitGroup
		mutex         sync.Mutex
		outcomeCounts = map[string]int{}
	)
	for _, question := range questions {
		callers.Go(func() {
			completion := NewCompletion(client.CompletePrompt(ctx, &api.Prompt{Question: question}))
			outcome := string(completion.Failure)
			if completion.Failure == "" && completion.Tokens[0].Text == question {
				outcome = "answered"
			}
			mutex.Lock()
			defer mutex.Unlock()
			outcomeCounts[outcome]++
		})
	}
	callers.Wait()
	return outcomeCounts
}

func TestResilientClientEnforcesTimeoutAndConcurrencyLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		startTime := time.Now()
		slowServer := &mockCompleter{delay: 30 * time.Second}
		actual := completeConcurrently(t.Context(), NewResilientClient(slowServer, testLimits), "a", "b", "c", "d", "e", "f", "g", "h", "i")
		assert.Equal(t, map[string]int{"llm_timeout": 2, "llm_busy": 7}, actual)
		assert.Equal(t, testLimits.Timeout, time.Since(startTime))
		assert.EqualValues(t, 2, slowServer.callCount.Load())

		fastServer := &mockCompleter{delay: 100 * time.Millisecond}
		actual = completeConcurrently(t.Context(), NewResilientClient(fastServer, testLimits), "a", "b", "c", "d", "e", "f")
		assert.Equal(t, map[string]int{"answered": 6}, actual)
	})
}

func TestResilientClientContinuesSharedCallAfterFirstCallerTimesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := &mockCompleter{delay: time.Second}
		client := NewResilientClient(server, testLimits)
		shortTimeoutCtx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		assert.Equal(t, map[string]int{"llm_timeout": 1}, completeConcurrently(shortTimeoutCtx, client, "a"))
		assert.Equal(t, map[string]int{"answered": 4}, completeConcurrently(t.Context(), client, "a", "a", "a", "a"))
		assert.EqualValues(t, 1, server.callCount.Load())
	})
}

func TestResilientClientOpensAndClosesCircuitBreaker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := &mockCompleter{}
		server.shouldFail.Store(true)
		client := NewResilientClient(server, testLimits)
		for i := range breakerFailureThreshold {
			assert.Equal(t, map[string]int{"llm_error": 1}, completeConcurrently(t.Context(), client, strconv.Itoa(i)))
		}
		server.shouldFail.Store(false)
		assert.Equal(t, map[string]int{"llm_circuit_open": 2}, completeConcurrently(t.Context(), client, "a", "b"))
		assert.EqualValues(t, breakerFailureThreshold, server.callCount.Load())

		time.Sleep(breakerOpenDuration + time.Millisecond)
		assert.Equal(t, map[string]int{"answered": 1}, completeConcurrently(t.Context(), client, "a"))
		assert.Equal(t, map[string]int{"answered": 2}, completeConcurrently(t.Context(), client, "a", "b"))
	})
}

func TestResilientClientCachesAnswersButNotErrors(t *testing.T) {
	server := &mockCompleter{}
	limits := testLimits
	limits.CacheSize = 2
	client := NewResilientClient(server, limits)
	server.shouldFail.Store(true)
	completeConcurrently(t.Context(), client, "a")
	server.shouldFail.Store(false)
	for _, question := range []string{"a", "b", "a", "b", "c", "a"} {
		assert.Equal(t, map[string]int{"answered": 1}, completeConcurrently(t.Context(), client, question))
	}
	assert.EqualValues(t, 1+4, server.callCount.Load())
}

func TestResilientClientRetriesServerErrorsUpToLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := &mockCompleter{}
		client := NewResilientClient(server, Limits{Timeout: time.Minute, MaxConcurrency: 1, MaxRetries: 3})
		server.shouldFail.Store(true)
		assert.Equal(t, map[string]int{"llm_error": 1}, completeConcurrently(t.Context(), client, "a"))
		assert.EqualValues(t, 4, server.callCount.Load())

		time.AfterFunc(2*time.Second, func() { server.shouldFail.Store(false) })
		assert.Equal(t, map[string]int{"answered": 1}, completeConcurrently(t.Context(), client, "a"))
	})
}
