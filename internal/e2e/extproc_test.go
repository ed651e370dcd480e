//go:build integration

package e2e

import (
	"bufio"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestExtProcForwardsRequestUnchangedWithVerdict(t *testing.T) {
	t.Parallel()
	bot := startEchoBot(t)
	gate := startExtProc(t, gateOptions{
		botAddress: bot.address,
		settings:   gateSettings{"remember": true, "timeout_ms": 60_000},
		envoyEdits: map[string]string{
			envoyScopeHeaderRegexp:      `"none"`, // Only the sidecar removes the spoofed headers.
			"http_protocol_options: {}": "http_protocol_options: { enable_trailers: true }",
		},
	})
	runForwardingSubtests(t, gate, bot)
	t.Run("other trailers", func(t *testing.T) { assertForwardsChecksumTrailer(t, gate) })
	assert.NotContains(t, gate.getOutput(), "parcel", "the gate must not log message text")
}

// These filters have fixed body modes, as in Envoy's own examples, and no allow_mode_override.
func TestExtProcSupportsFixedBodyModes(t *testing.T) {
	t.Parallel()
	bot := startEchoBot(t)
	bot.mux.HandleFunc("/context/", newFixedHandler(http.StatusOK, followUpContextReply))
	extProcAddress := testkit.AllocateAddress(t)
	sidecar := startSidecar(t, "--mode", "reply", "--timeout", "1m", "--ext-proc-listen", extProcAddress)
	startWithModes := func(t *testing.T, modes string) runningGate {
		edits := map[string]string{extProcModeOverride: "", extProcHeaderModes: extProcHeaderModes + ", " + modes}
		return startExtProcEnvoy(t, bot.address, extProcAddress, edits)
	}
	for requestMode, responseMode := range map[string]string{"BUFFERED_PARTIAL": "STREAMED", "BUFFERED": "BUFFERED", "STREAMED": "BUFFERED_PARTIAL"} {
		t.Run(requestMode, func(t *testing.T) {
			gate := startWithModes(t, "request_body_mode: "+requestMode+", response_body_mode: "+responseMode)
			gate.assertRefusesOffTopicText(t)
			gate.assertSkipsSpoofedGet(t, "/status")
			postJSON(t, gate.buildURL("/context"+rasaPath), buildRasaBodyFrom(requestMode, inScopeText))
			headers := gate.forwardWebhook(t, buildRasaBodyFrom(requestMode, followUpText))
			if requestMode != "STREAMED" { // In that mode, Envoy may forward the headers before it sends the body.
				assert.Equal(t, "follow_up", headers["reason"])
			}
			if requestMode == "BUFFERED_PARTIAL" {
				assertSkipsLargeBodies(t, gate)
				assertUpgradesToWebSocket(t, gate, bot)
				assertStreamsResponse(t, gate, bot)
			}
		})
	}
	t.Run("NONE", func(t *testing.T) {
		assert.Empty(t, startWithModes(t, "request_body_mode: NONE").forwardText(t, offTopicText))
		hasWarning := func() bool { return strings.Contains(sidecar.GetOutput(), "set allow_mode_override: true") }
		assert.Eventually(t, hasWarning, responseTimeout, pollInterval)
	})
}

func TestExtProcFailsOpenWhileSidecarIsSuspendedOrDown(t *testing.T) {
	t.Parallel()
	bot := startEchoBot(t)
	extProcAddress := testkit.AllocateAddress(t)
	sidecar := startSidecar(t, "--mode", "reply", "--timeout", "1m", "--token", sidecarToken, "--ext-proc-listen", extProcAddress)
	gate := startExtProcEnvoy(t, bot.address, extProcAddress, nil)
	gate.assertRefusesOffTopicText(t)

	wrongTokenGate := startExtProcEnvoy(t, bot.address, extProcAddress, map[string]string{"Bearer %": "Bearer wrong%"})
	assert.Empty(t, wrongTokenGate.forwardOffTopicText(t))
	assert.EqualValues(t, 1, testkit.SumMetric(t, sidecar.URL()+"/metrics", `scopegate_rejected_total\{cause="token"\}`))

	shortTimeoutGate := startExtProcEnvoy(t, bot.address, extProcAddress, map[string]string{extProcTimeout: "message_timeout: 0.1s"})
	sidecar.SendSignal(t, syscall.SIGSTOP)
	assert.Empty(t, shortTimeoutGate.forwardOffTopicText(t))
	sidecar.SendSignal(t, syscall.SIGCONT)
	gate.assertRefusesOffTopicText(t)

	// The sidecar exits while it is reading the bot's response.
	bot.mux.HandleFunc("/interrupted/", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "first ")
		_ = http.NewResponseController(w).Flush()
		time.Sleep(100 * time.Millisecond)
		killServer(t, sidecar)
		fmt.Fprint(w, "last")
	})
	assert.Equal(t, "first last", postJSON(t, gate.buildURL("/interrupted"+rasaPath), buildFirstTurnBody(inScopeText)).body)
	assert.Empty(t, gate.forwardOffTopicText(t))
}

func TestExtProcForwardsBodyAfterBodyTimeout(t *testing.T) {
	t.Parallel()
	gate := startExtProc(t, gateOptions{botAddress: startEchoBot(t).address, settings: gateSettings{"body_timeout_ms": 300}})
	body := buildRasaBody(inScopeText) + strings.Repeat(" ", 20<<10)
	for _, contentLength := range []int64{-1, int64(len(body))} {
		request := newRequest(t, http.MethodPost, gate.buildURL(rasaPath), newSlowReader(400*time.Millisecond, body[:9], body[9:]))
		request.ContentLength = contentLength
		assert.Empty(t, sendRequest(t, addSpoofedHeaders(request)).requireForwarded(t, body))
	}
	assert.EqualValues(t, 2, testkit.SumMetric(t, gate.metricsURL, `scopegate_decisions_total\{.*reason="slow_body".*\}`))
}

// One write has both the byte that exceeds Envoy's buffer limit and the end of the body, so the end follows the truncation with no data.
func TestExtProcForwardsBodyThatEndsAfterTruncation(t *testing.T) {
	t.Parallel()
	const bufferLimit = 4 << 20 // request_body_buffer_limit in the example
	gate := startExtProc(t, gateOptions{botAddress: startEchoBot(t).address})
	connection := dialTCP(t, gate.address)
	defer connection.Close()
	require.NoError(t, connection.SetDeadline(time.Now().Add(2*responseTimeout)))
	fmt.Fprintf(connection, "POST %s HTTP/1.1\r\nHost: bot\r\nTransfer-Encoding: chunked\r\n\r\n", rasaPath)
	fmt.Fprintf(connection, "%x\r\n%s\r\n", bufferLimit, strings.Repeat("a", bufferLimit))
	time.Sleep(300 * time.Millisecond)
	fmt.Fprint(connection, "1\r\na\r\n0\r\n\r\n")
	statusLine, err := bufio.NewReader(connection).ReadString('\n')
	require.NoError(t, err)
	assert.Equal(t, "HTTP/1.1 200 OK\r\n", statusLine)
}

func TestExtProcInShadowModeCountsButOmitsVerdict(t *testing.T) {
	t.Parallel()
	bot := startEchoBot(t)
	for name, edits := range map[string]map[string]string{
		"example": nil,
		"observability_mode": {
			extProcModeOverride: "observability_mode: true",
			extProcHeaderModes:  extProcHeaderModes + ", request_body_mode: STREAMED",
		},
	} {
		t.Run(name, func(t *testing.T) {
			gate := startExtProc(t, gateOptions{botAddress: bot.address, settings: gateSettings{"mode": "shadow"}, envoyEdits: edits})
			assert.Empty(t, gate.forwardOffTopicText(t))
			gate.waitForVerdictCount(t, "out_of_scope", 1)
		})
	}
}

func TestExtProcCopiesVerdictToResponseHeaders(t *testing.T) {
	t.Parallel()
	bot := startEchoBot(t)
	bot.mux.HandleFunc("/verdict/", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set(api.HeaderVerdict, "spoofed")
		w.Header().Set(api.HeaderIntent, "spoofed")
	})
	gate := startExtProc(t, gateOptions{botAddress: bot.address, settings: gateSettings{"response_headers": true, "timeout_ms": 60_000}})
	url := gate.buildURL("/verdict" + rasaPath)
	response := postJSON(t, url, buildRasaBody(offTopicText))
	assert.Equal(t, scopeHeaders{"verdict": "out_of_scope", "safe-to-refuse": "true"}, extractScopeHeaders(response.header))
	assert.Equal(t, buildUnrefusedHeaders("skipped", "not_a_message"), extractScopeHeaders(getURL(t, url).header))
}

func TestExtProcUsesCertificateOfSidecar(t *testing.T) {
	t.Parallel()
	pemPath := filepath.Join(t.TempDir(), "tls.pem")
	writeCertificate(t, pemPath)
	const (
		sidecarCluster = "- name: scopegate\n      # Each"
		tlsCluster     = `- name: scopegate
      transport_socket:
        name: tls
        typed_config: { "@type": type.googleapis.com/envoy.extensions.transport_sockets.tls.v3.UpstreamTlsContext }
      # Each`
	)
	gate := startExtProc(t, gateOptions{
		botAddress:   startEchoBot(t).address,
		sidecarFlags: []string{"--tls-cert", pemPath, "--tls-key", pemPath, "--timeout", "1m"},
		envoyEdits:   map[string]string{sidecarCluster: tlsCluster},
	})
	assert.Equal(t, "in_scope", gate.forwardText(t, inScopeText)["verdict"])
}

func TestExtProcRoutesOnVerdict(t *testing.T) {
	t.Parallel()
	const (
		botRoute     = "- match: { prefix: / }"
		handoffRoute = `- match: { prefix: /, headers: [{ name: x-scope-safe-to-refuse, string_match: { exact: "true" } }] }
                          direct_response: { status: 200, body: { inline_string: ` + humanAgentReply + ` } }
                        `
	)
	gate := startExtProc(t, gateOptions{
		botAddress: startEchoBot(t).address,
		settings:   gateSettings{"timeout_ms": 60_000},
		envoyEdits: map[string]string{botRoute: handoffRoute + botRoute},
	})
	assert.Equal(t, humanAgentReply, gate.postWebhook(t, buildRasaBody(offTopicText)).body)
	assert.Equal(t, "in_scope", gate.forwardText(t, inScopeText)["verdict"])
}

func TestExtProcFinishesOpenStreamsOnShutdown(t *testing.T) {
	t.Parallel()
	bot := startEchoBot(t)
	gate := startExtProc(t, gateOptions{botAddress: bot.address, settings: gateSettings{"mode": "reply", "timeout_ms": 60_000}})
	bot.mux.HandleFunc("/shutdown/", func(w http.ResponseWriter, _ *http.Request) {
		gate.process.SendSignal(t, syscall.SIGTERM)
		assert.Eventually(t, func() bool { return strings.Contains(gate.getOutput(), "shutting down") }, responseTimeout, pollInterval)
		fmt.Fprint(w, statementReply)
	})
	assert.Equal(t, statementReply, postJSON(t, gate.buildURL("/shutdown"+rasaPath), buildRasaBody(inScopeText)).body)
	assert.Zero(t, gate.process.Wait())
}

func TestPublicExtProcAddressRequiresToken(t *testing.T) {
	t.Parallel()
	result := testkit.RunCommand(t, "", testkit.GetProgramPath(t), "serve", "missing.bundle", "--ext-proc-listen", "0.0.0.0:0")
	require.NotZero(t, result.ExitCode)
	assert.Contains(t, result.Stderr, "connect to 0.0.0.0:0")
}
