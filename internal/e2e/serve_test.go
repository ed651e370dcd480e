//go:build integration

package e2e

import (
	"net/http"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestServeValidatesQueriesAndExportsMetrics(t *testing.T) {
	t.Parallel()
	sidecar := startSidecar(t, "--threads", "1", "--cache", "0")
	decideURL := sidecar.URL() + api.DecidePath

	assertResponse := func(body string, expectedStatus int, expectedText string) {
		t.Helper()
		response := postJSON(t, decideURL, body)
		assert.Equal(t, expectedStatus, response.status)
		assert.Contains(t, response.body, expectedText)
	}
	assertResponse(`{"text": ""}`, 200, `{"verdict":"skipped","safe_to_refuse":false,"reason":"empty"}`)
	assertResponse(`{"text": "hi"`, 400, "not valid JSON")
	assertResponse(`{"message": "hi"}`, 400, "no string named")
	assertResponse(`{"text": 5}`, 400, "no string named")
	assertResponse(`{"text": "a", "text": "b"}`, 400, "twice")
	assertResponse(buildQueryBody("\xc3\x28"), 400, "not valid UTF-8")
	assertResponse(buildQueryBody(strings.Repeat("a ", 1<<19)), 413, "over the limit of 32768 bytes")

	expectedDecision := testkit.RunScopegate(t, "classify", testkit.GetBundlePath(t), inScopeText, "--json")
	for range 2 {
		assert.JSONEq(t, expectedDecision, postJSON(t, decideURL, buildQueryBody(inScopeText)).body)
	}
	for path, expectedStatus := range map[string]int{"/healthz": 200, "/readyz": 200, "/v1/decide": 405, "/other": 404} {
		assert.Equal(t, expectedStatus, getURL(t, sidecar.URL()+path).status, path)
	}
	metrics := getURL(t, sidecar.URL()+"/metrics").body
	assert.Contains(t, metrics, `scopegate_scores_total{bundle="test",result="scored"} 2`)
	assert.Contains(t, metrics, `scopegate_decisions_total{decided_by="classifier",reason="",safe_to_refuse="false",verdict="in_scope"} 2`)
}

func TestServeFailsReadinessAndCompletesRequestOnShutdown(t *testing.T) {
	t.Parallel()
	sidecar := startSidecar(t, "--drain-delay", "500ms")
	slowBody := newSlowReader(400*time.Millisecond, `{"text"`, `:`, `"hello"}`)
	slowRequest := newRequest(t, http.MethodPost, sidecar.URL()+api.DecidePath, slowBody)
	slowRequest.ContentLength = int64(len(`{"text":"hello"}`))
	responses := make(chan httpResponse, 1)
	go func() {
		defer close(responses)
		responses <- sendRequest(t, slowRequest)
	}()
	sidecar.SendSignal(t, syscall.SIGTERM)

	require.Eventually(t, func() bool {
		return getURL(t, sidecar.URL()+"/readyz").status == http.StatusServiceUnavailable
	}, responseTimeout, pollInterval)
	assert.Contains(t, (<-responses).body, `"intent":"greet"`)
	assert.Zero(t, sidecar.Wait())
}

func TestProxyCompletesRequestOnShutdown(t *testing.T) {
	t.Parallel()
	bot := startEchoBot(t)
	gate := startProxy(t, gateOptions{botAddress: bot.address})
	bot.mux.HandleFunc("/slow", func(w http.ResponseWriter, _ *http.Request) {
		gate.process.SendSignal(t, syscall.SIGTERM)
		time.Sleep(300 * time.Millisecond)
		w.WriteHeader(http.StatusAccepted)
	})
	assert.Equal(t, http.StatusAccepted, postJSON(t, gate.buildURL("/slow"), buildRasaBody(inScopeText)).status)
	assert.Zero(t, gate.process.Wait())
}

func TestProxyForwardsSidecarPathsAndTrailers(t *testing.T) {
	t.Parallel()
	gate := startProxy(t, gateOptions{botAddress: startEchoBot(t).address})
	for _, path := range []string{"/healthz", "/metrics", api.DecidePath} {
		getURL(t, gate.buildURL(path)).requireForwarded(t, "")
	}
	assertForwardsChecksumTrailer(t, gate)
}

func TestProxyReportsUnreachableBotWithoutLoggingQueryString(t *testing.T) {
	t.Parallel()
	gate := startProxy(t, gateOptions{botAddress: testkit.AllocateAddress(t)})
	assert.Equal(t, http.StatusBadGateway, postJSON(t, gate.buildURL(rasaPath+"?token=secret"), buildRasaBody(inScopeText)).status)
	assert.NotContains(t, gate.getOutput(), "secret")
}

func TestDrainingServerClosesClientConnections(t *testing.T) {
	t.Parallel()
	sidecar := startSidecar(t, "--drain-delay", "1m")
	proxy := startProxy(t, gateOptions{botAddress: startEchoBot(t).address, settings: gateSettings{"drain_delay": "1m"}})
	for _, server := range []*testkit.Server{sidecar, proxy.process} {
		closesConnection := func() bool { return postJSON(t, server.URL()+api.DecidePath, buildQueryBody("hi")).closesConnection }
		assert.False(t, closesConnection())
		server.SendSignal(t, syscall.SIGTERM)
		assert.Eventually(t, closesConnection, responseTimeout, pollInterval)
	}
}
