//go:build integration

package e2e

import (
	"cmp"
	"net/http"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// startTraefik runs examples/traefik on free ports, with sidecarTimeout instead of the example's 2.5 s.
// edits are pairs of old and new text in the example's files.
func startTraefik(t *testing.T, botAddress, sidecarAddress, sidecarTimeout string, edits ...string) runningGate {
	program := os.Getenv("TRAEFIK")
	require.NotEmpty(t, program, "TRAEFIK is not set; run the tests with make, or set it to the path of a Traefik binary")
	listenAddress := testkit.AllocateAddress(t)
	edits = slices.Concat(edits, []string{
		"2.5s", sidecarTimeout,
		"127.0.0.1:8700", listenAddress,
		"127.0.0.1:8702", testkit.AllocateAddress(t),
		"127.0.0.1:8710", sidecarAddress,
		"127.0.0.1:5005", botAddress,
	})
	routesPath := copyExample(t, "traefik/routes.yaml", edits...)
	edits = append(edits, "examples/traefik/routes.yaml", routesPath)
	configPath := copyExample(t, "traefik/traefik.yaml", edits...)
	process := testkit.StartServer(t, listenAddress, "env", "SCOPEGATE_TOKEN="+sidecarToken, program, "--configFile", configPath)
	waitUntil(t, "Traefik has loaded its routes", func() bool { return getURL(t, process.URL()).botRequest != nil })
	return runningGate{address: listenAddress, process: process}
}

func TestForwardAuthAnnotatesAndRefusesBehindTraefik(t *testing.T) {
	t.Parallel()
	bot := startEchoBot(t)
	sidecar := startSidecar(t, "bank="+testkit.GetBundlePath(t), "--route", "bank.example=bank",
		"--mode", "reply", "--timeout", "1m", "--token", sidecarToken, "--exclude-paths", "/admin")
	traefik := startTraefik(t, bot.address, sidecar.Address, "1m")

	t.Run("the bot receives the verdict and the client's credentials", func(t *testing.T) {
		body := buildFirstTurnBody(inScopeText)
		request := addSpoofedHeaders(newPostRequest(t, traefik.buildURL(rasaPath), body))
		request.Header.Set("Authorization", "Bearer client-key")
		response := sendRequest(t, request)
		headers := response.requireForwarded(t, body)
		assert.Subset(t, headers, scopeHeaders{"verdict": "in_scope", "intent": "order_status"})
		assert.NotContains(t, headers, "other")
		assert.Equal(t, "Bearer client-key", response.botRequest.Header.Get("Authorization"))
	})
	t.Run("the Host header selects the bundle", func(t *testing.T) {
		request := newPostRequest(t, traefik.buildURL(rasaPath), buildFirstTurnBody(inScopeText))
		request.Host = "bank.example"
		sendRequest(t, request)
		assert.EqualValues(t, 1, testkit.SumMetric(t, sidecar.URL()+"/metrics", `scopegate_scores_total\{bundle="bank".*\}`))
	})
	t.Run("a refused message does not reach the bot", func(t *testing.T) { assertForwardAuthRefuses(t, traefik) })
	t.Run("unscored requests", func(t *testing.T) {
		traefik.assertSkipsSpoofedGet(t, "")
		headers := postToBot(t, traefik.buildURL("/admin"+rasaPath), buildFirstTurnBody(offTopicText))
		assert.Equal(t, buildUnrefusedHeaders("skipped", "excluded"), headers)
		assertSkipsLargeBodies(t, traefik)
	})
	t.Run("the middleware calls /v1/check", func(t *testing.T) {
		assertForwardAuthRefuses(t, startTraefik(t, bot.address, sidecar.Address, "1m", host.ForwardAuthPath, api.CheckPath))
	})
	t.Run("the sidecar is suspended", func(t *testing.T) {
		sidecar.SendSignal(t, syscall.SIGSTOP)
		assert.Empty(t, startTraefik(t, bot.address, sidecar.Address, "50ms").forwardOffTopicText(t))
	})
	t.Run("the sidecar is down", func(t *testing.T) {
		killServer(t, sidecar)
		assert.Empty(t, traefik.forwardOffTopicText(t), "Traefik must fail open and strip the spoofed headers")
	})
}

func assertForwardAuthRefuses(t *testing.T, traefik runningGate) {
	refusal := postJSON(t, traefik.buildURL(rasaPath+"?stream=true"), buildFirstTurnBody(offTopicText))
	assert.Nil(t, refusal.botRequest)
	assert.Equal(t, http.StatusForbidden, refusal.status)
	assert.Equal(t, "text/event-stream", refusal.header.Get("Content-Type"))
	assert.Contains(t, refusal.body, "Sorry")
}

func TestForwardAuthReturnsStatusAndVerdictHeaders(t *testing.T) {
	t.Parallel()
	annotateSidecar := startSidecar(t, "--timeout", "1m", "--token", sidecarToken)
	failClosedSidecar := startSidecar(t, "--token", sidecarToken, "--fail-closed")
	shadowSidecar := startSidecar(t, "--token", sidecarToken, "--mode", "shadow")
	messageBody := buildRasaBody(inScopeText)

	for name, testCase := range map[string]struct {
		sidecar *testkit.Server
		// token defaults to sidecarToken. method and forwardedMethod default to POST.
		token, method, forwardedMethod  string
		body                            string
		expectedStatus                  int
		expectedVerdict, expectedReason string
	}{
		"APISIX, a message": {sidecar: annotateSidecar, body: messageBody, expectedStatus: 200, expectedVerdict: "in_scope"},
		"APISIX, a PUT": {
			sidecar: annotateSidecar, forwardedMethod: http.MethodPut, body: messageBody,
			expectedStatus: 200, expectedVerdict: "skipped", expectedReason: "not_a_message",
		},
		"Traefik without preserveRequestMethod": {
			sidecar: annotateSidecar, method: http.MethodGet, body: messageBody,
			expectedStatus: 200, expectedVerdict: "in_scope",
		},
		"Caddy, which sends no body": {
			sidecar: annotateSidecar, method: http.MethodGet,
			expectedStatus: 200, expectedVerdict: "skipped", expectedReason: "not_a_message",
		},
		"wrong token": {
			sidecar: annotateSidecar, token: "wrong", body: messageBody,
			expectedStatus: 200, expectedVerdict: "unavailable", expectedReason: "sidecar_unauthorized",
		},
		"wrong token, fail_closed": {sidecar: failClosedSidecar, token: "wrong", body: messageBody, expectedStatus: 503},
		"oversized body, fail_closed": {
			sidecar: failClosedSidecar, body: strings.Repeat(" ", api.MaxBodyBytes+1),
			expectedStatus: 200, expectedVerdict: "skipped", expectedReason: "too_large",
		},
		"shadow":              {sidecar: shadowSidecar, body: messageBody, expectedStatus: 200},
		"wrong token, shadow": {sidecar: shadowSidecar, token: "wrong", body: messageBody, expectedStatus: 200},
	} {
		method := cmp.Or(testCase.method, http.MethodPost)
		request := newRequest(t, method, testCase.sidecar.URL()+host.ForwardAuthPath, strings.NewReader(testCase.body))
		request.Header.Set("Authorization", "Bearer "+cmp.Or(testCase.token, sidecarToken))
		request.Header.Set("X-Forwarded-Method", cmp.Or(testCase.forwardedMethod, http.MethodPost))
		request.Header.Set("X-Forwarded-Uri", rasaPath)
		response := sendRequest(t, request)
		assert.Equal(t, testCase.expectedStatus, response.status, name)
		assert.Equal(t, testCase.expectedVerdict, response.header.Get(api.HeaderVerdict), name)
		assert.Equal(t, testCase.expectedReason, response.header.Get(api.HeaderReason), name)
	}
}
