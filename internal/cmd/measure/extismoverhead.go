package main

import (
	"context"
	"net/http"
	"net/http/httptest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxPluginCallMicroseconds is the target for one call of the Extism plugin under package host.
const maxPluginCallMicroseconds = 150

// stubSidecar returns a constant score without running a model.
type stubSidecar struct {
	host.Sidecar
	score api.Score
}

func (s stubSidecar) Score(context.Context, api.Envelope, string, ...string) (api.Score, error) {
	return s.score, nil
}

// measureMeanMicroseconds calls action repeatedly for a third of a second, and returns the mean duration of a call.
func measureMeanMicroseconds(action func()) float64 {
	start := time.Now()
	callCount := 0
	for time.Since(start) < time.Second/3 {
		action()
		callCount++
	}
	return float64(time.Since(start).Microseconds()) / float64(callCount)
}

// measureMedianMicroseconds returns the median of measureMeanMicroseconds over the rounds.
func measureMedianMicroseconds(r *runContext, action func()) float64 {
	var means []float64
	for range r.getRoundCount(defaultOverheadRounds) {
		means = append(means, measureMeanMicroseconds(action))
	}
	return testkit.ComputeMedian(means)
}

// measureExtismOverhead times the plugin under package host, with and without a time limit, and under Extism's Go SDK.
func measureExtismOverhead(r *runContext) {
	sidecarURL := "http://" + startStubBackend(r)
	_, scoreBody := postBody(r, sidecarURL+api.ScorePath, inScopeText)
	score, _, err := protocol.ReadScore(scoreBody)
	require.NoError(r, err)
	measureWasmGate(r, "with a time limit", time.Second, score)
	measureWasmGate(r, "with no time limit", -1, score)

	instance := startExtismInstances(r, 1, map[string]any{"sidecar": sidecarURL})[0]
	queryBody := formatQueryBody(inScopeText)
	requestMicroseconds := measureMedianMicroseconds(r, func() { postBody(r, sidecarURL+api.ScorePath, inScopeText) })
	callMicroseconds := measureMedianMicroseconds(r, func() { require.NoError(r, callExtismDecide(instance, queryBody, "in_scope")) })
	r.addNotef("In Extism's Go SDK, decide takes %.0f µs, after subtracting %.0f µs for its request to the sidecar.",
		callMicroseconds-requestMicroseconds, requestMicroseconds)
}

func measureWasmGate(r *runContext, label string, timeLimit time.Duration, score api.Score) {
	wasm := host.Wasm{Plugin: testkit.ReadExtismPlugin(r), TimeLimit: timeLimit}
	gate, err := host.NewWasm(r.Context(), wasm, host.Config{}, stubSidecar{score: score}, nil)
	require.NoError(r, err)
	defer func() { require.NoError(r, gate.Close()) }()

	callDecide := func() {
		decision, _ := gate.Decide(r.Context(), inScopeText) // After an error, the verdict is not in scope.
		requireInScope(r, decision.Verdict)
	}
	callMiddleware := newMiddlewareCall(r, gate, rasaPath, formatRasaBody(inScopeText))
	r.checkAtMost(label+": µs per decide call", measureMedianMicroseconds(r, callDecide), maxPluginCallMicroseconds)
	r.checkAtMost(label+": µs per Rasa message in the middleware", measureMedianMicroseconds(r, callMiddleware), maxPluginCallMicroseconds)
	measureBodySizeScaling(r, label, func(body string) float64 {
		return measureMeanMicroseconds(newMiddlewareCall(r, gate, openAIPath, body))
	})
}

// newMiddlewareCall returns a function that passes one request with body through the gate's middleware.
func newMiddlewareCall(r *runContext, gate *host.Gate, path, body string) func() {
	handler := gate.Middleware(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		requireInScope(r, api.Verdict(request.Header.Get(api.HeaderVerdict)))
	}))
	request := newPostRequest(r, "http://bot"+path, body)
	response := httptest.NewRecorder()
	return func() {
		request.Body, _ = request.GetBody() // GetBody cannot fail for a strings.Reader.
		handler.ServeHTTP(response, request)
	}
}

// requireInScope avoids the allocations of require.Equal, because it runs in the timed code.
func requireInScope(r *runContext, verdict api.Verdict) {
	if verdict != api.InScope {
		r.Errorf("expected the verdict %q, but received %q", api.InScope, verdict)
		r.FailNow()
	}
}
