//go:build integration

package e2e

import (
	"fmt"
	"net"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

// The tests insert routes and clusters at these fragments of examples/envoy/envoy.yaml.
const (
	envoyCatchAllRoute = "- match: { prefix: / }"
	envoyClustersKey   = "  clusters:\n"
)

func TestEnvoyTimesOutWithoutAllowOnHeadersStopIteration(t *testing.T) {
	t.Parallel()
	gate := startEnvoy(t, gateOptions{
		botAddress: startEchoBot(t).address,
		settings:   gateSettings{"body_timeout_ms": 100},
		envoyEdits: map[string]string{"allow_on_headers_stop_iteration: true": ""},
	})
	assert.Equal(t, buildUnrefusedHeaders("skipped", "slow_body"), gate.forwardOffTopicText(t))
	assert.Contains(t, gate.getOutput(), "set allow_on_headers_stop_iteration")
}

func TestEnvoyRoutesOnVerdictAndIgnoresSpoofedVerdict(t *testing.T) {
	t.Parallel()
	const verdictRoute = `- match: { prefix: /, headers: [{ name: x-scope-verdict, string_match: { exact: out_of_scope } }] }
                          direct_response: { status: 202 }
                        `
	for _, mode := range []string{"annotate", "shadow"} {
		t.Run(mode, func(t *testing.T) {
			gate := startEnvoy(t, gateOptions{
				botAddress: startEchoBot(t).address,
				settings:   gateSettings{"mode": mode},
				envoyEdits: map[string]string{envoyCatchAllRoute: verdictRoute + envoyCatchAllRoute},
			})
			if mode == "annotate" {
				assert.Equal(t, http.StatusAccepted, gate.postWebhook(t, buildRasaBody(offTopicText)).status)
			}
			body := buildRasaBody(inScopeText)
			request := newPostRequest(t, gate.buildURL(rasaPath), body)
			request.Header.Set("X-Scope-Verdict", "out_of_scope")
			sendRequest(t, request).requireForwarded(t, body)
		})
	}
}

func TestDocumentedEnvoyRoutesHandOffToHumanAgent(t *testing.T) {
	t.Parallel()
	documentation := testkit.ReadFile(t, testkit.ResolvePath(t, "docs/envoy.md"))
	match := regexp.MustCompile("(?s)## Routing on the verdict.*?```yaml\n(.*?)```").FindStringSubmatch(documentation)
	require.NotNil(t, match)
	indentedRoutes := strings.ReplaceAll(match[1], "\n", "\n"+strings.Repeat(" ", 24))

	_, agentPort, err := net.SplitHostPort(serveHandler(t, newFixedHandler(http.StatusOK, humanAgentReply)))
	require.NoError(t, err)
	handoffCluster := fmt.Sprintf(`    - name: human_handoff
      load_assignment:
        cluster_name: human_handoff
        endpoints: [{ lb_endpoints: [{ endpoint: { address: { socket_address: { address: 127.0.0.1, port_value: %s } } } }] }]
`, agentPort)

	bot := startEchoBot(t)
	gate := startEnvoy(t, gateOptions{
		botAddress: bot.address,
		settings:   gateSettings{"remember": true},
		envoyEdits: map[string]string{
			envoyCatchAllRoute: indentedRoutes + envoyCatchAllRoute,
			envoyClustersKey:   envoyClustersKey + handoffCluster,
		},
	})
	assertHandsOffToHumanAgent(t, gate, bot)
}

func TestEnvoyPluginStripsSpoofedHeadersWithoutHeaderMutation(t *testing.T) {
	t.Parallel()
	gate := startEnvoy(t, gateOptions{botAddress: startEchoBot(t).address, envoyEdits: map[string]string{
		envoyScopeHeaderRegexp: `"nothing"`,
		// Envoy forwards trailers to the bot only over HTTP/2.
		"explicit_http_config: { http_protocol_options:": "explicit_http_config: { http2_protocol_options:",
	}})
	assertStripsSpoofedHeaders(t, gate)
	assertStripsSpoofedTrailers(t, gate)
	assertForwardsChecksumTrailer(t, gate)
}

func TestEnvoyForwardsRequestsWhenSidecarCallCannotBeDispatched(t *testing.T) {
	t.Parallel()
	bot := startEchoBot(t)
	sidecarDownHeaders := buildUnrefusedHeaders("unavailable", "sidecar_down")

	t.Run("unknown cluster", func(t *testing.T) {
		gate := startEnvoy(t, gateOptions{botAddress: bot.address, settings: gateSettings{"cluster": "misspelt"}})
		assert.Equal(t, sidecarDownHeaders, gate.forwardOffTopicText(t))
		assert.Contains(t, gate.getOutput(), "cannot call the cluster misspelt")
	})
	t.Run("no healthy sidecar", func(t *testing.T) {
		gate := startEnvoy(t, gateOptions{
			botAddress: bot.address,
			settings:   gateSettings{"cluster": "empty"},
			envoyEdits: map[string]string{envoyClustersKey: envoyClustersKey + "    - name: empty\n"},
		})
		for range 2 {
			assert.Equal(t, sidecarDownHeaders, gate.forwardOffTopicText(t))
		}
	})
	t.Run("circuit breaker open", func(t *testing.T) {
		sidecar := startSidecar(t)
		gate := startEnvoy(t, gateOptions{
			botAddress:     bot.address,
			sidecarAddress: sidecar.Address,
			envoyEdits:     map[string]string{envoySidecarLimits: "max_connections: 1, max_pending_requests: 1 }] }"},
		})
		sidecar.SendSignal(t, syscall.SIGSTOP)
		var clients sync.WaitGroup
		for range 8 {
			clients.Go(func() { assert.Equal(t, "unavailable", gate.forwardOffTopicText(t)["verdict"]) })
		}
		clients.Wait()
	})
}

func TestEnvoyExitsAndReportsInvalidPluginConfig(t *testing.T) {
	t.Parallel()
	options := gateOptions{
		botAddress:     testkit.AllocateAddress(t),
		sidecarAddress: testkit.AllocateAddress(t),
		settings:       gateSettings{"mdoe": "reply", "threshold": 7},
	}
	command := buildEnvoyCommand(t, options, testkit.AllocateAddress(t), testkit.AllocateAddress(t))
	result := runWithTimeout(t, command[0], command[1:]...)
	assert.Equal(t, 1, result.ExitCode)
	assert.Regexp(t, "mdoe.*threshold: must be between 0 and 1", result.Stderr)
}

func TestExampleEnvoyConfigRecoversFromPluginPanic(t *testing.T) {
	t.Parallel()
	panicPluginPath := testkit.BuildWasm(t, "internal/e2e/testdata/panicplugin")
	gate := startEnvoyProcess(t, gateOptions{
		botAddress: startEchoBot(t).address,
		envoyEdits: map[string]string{"bin/scopegate-envoy.wasm": panicPluginPath},
	})
	assert.Equal(t, http.StatusServiceUnavailable, getURL(t, gate.buildURL("/panic")).status)

	var response httpResponse
	require.Eventually(t, func() bool {
		response = sendRequest(t, addSpoofedHeaders(newGetRequest(t, gate.buildURL(""))))
		return response.botRequest != nil
	}, responseTimeout, 100*time.Millisecond)
	assert.Empty(t, response.requireForwarded(t, ""), "the Envoy config must strip spoofed headers without the scopegate plugin")
}
