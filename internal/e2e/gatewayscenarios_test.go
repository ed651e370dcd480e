//go:build integration && gateways

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/guardrail"
	"github.com/scopegate/scopegate/internal/httpserver"
)

const chatReplyText = "Sorry, bicycles only"

// chatScenario is a row of replyScenarios as an OpenAI conversation.
type chatScenario struct {
	messages []chatTurn
	// expected is scenario.expected.
	expected string
}

// listChatScenarios converts the rows of replyScenarios that an OpenAI client can express. A Rasa message gets the earlier
// turns of its conversation as its history, and must have the same result as it has with the turn store.
func listChatScenarios(t *testing.T) (converted []chatScenario) {
	histories := map[string][]chatTurn{}
	for _, row := range replyScenarios {
		if row.isCompressed || row.host != "" {
			continue
		}
		var messages []chatTurn
		switch {
		case row.path == openAIPath:
			require.NoError(t, json.Unmarshal([]byte(gjson.Get(row.body, "messages").Raw), &messages))
		case row.path == "" && gjson.Get(row.body, "sender").Str == conversationPlaceholder:
			messages = append(slices.Clone(histories[row.conversation]), chatTurn{Role: "user", Content: gjson.Get(row.body, "message").Str})
			reply := gjson.Get(cmp.Or(row.botReply, statementReply), "0.text").Str
			if row.expected == refusedSummary {
				reply = chatReplyText
			}
			if row.conversation != "" {
				histories[row.conversation] = append(messages, chatTurn{Role: "assistant", Content: reply})
			}
		}
		if messages != nil && row.expected != "skipped button" {
			converted = append(converted, chatScenario{messages: messages, expected: row.expected})
		}
	}
	require.Greater(t, len(converted), 35)
	return converted
}

// chatScenarioRunner sends the scenarios through one gateway, which has its own sidecar and decision log.
type chatScenarioRunner struct {
	options gateOptions
	log     *decisionLog
}

func startChatScenarioRunner(t *testing.T) chatScenarioRunner {
	log := newDecisionLog(t)
	sidecarFlags := append(log.buildFlags(), "--token", sidecarToken)
	return chatScenarioRunner{log: log, options: gateOptions{
		botAddress:     startMockModel(t).address,
		sidecarAddress: startFaultInjectingSidecar(t, sidecarFlags...),
		settings: gateSettings{
			"mode":         "reply",
			"reply_text":   chatReplyText,
			"text_pattern": "Question: (.*)",
			"token":        sidecarToken,
			"timeout_ms":   faultInjectionScoreTimeout.Milliseconds(),
		},
	}}
}

// newGatewayServer returns a server with the HTTP endpoints that gateways call, for the gate of newRemoteGate.
func (r chatScenarioRunner) newGatewayServer(t *testing.T) *httpserver.Server {
	registry := prometheus.NewRegistry()
	gate := newRemoteGate(t, r.options)
	server := httpserver.New(sidecarToken, registry, registry)
	server.MountForwardAuth(host.ForwardAuthPath, gate)
	guardrail.MountWebhooks(server, gate)
	return server
}

// gatewayBehavior describes what a gateway's client and model receive.
type gatewayBehavior struct {
	model           string
	refusalStatus   int
	forwardsVerdict bool
}

// runScenarios checks the log entry and the client's result of each scenario, streamed and not.
func (r chatScenarioRunner) runScenarios(t *testing.T, client openAIClient, behavior gatewayBehavior) {
	headers := map[string]string{"x-request-id": requestID, "traceparent": traceParent, "x-scope-verdict": "spoofed", "x_scope_other": "spoofed"}
	scenarios := listChatScenarios(t)
	t.Logf("%d scenarios", len(scenarios))
	for _, isStreamed := range []bool{false, true} {
		for _, scenario := range scenarios {
			label := fmt.Sprintf("stream=%t %.200s", isStreamed, fmt.Sprint(scenario.messages))
			result := client.sendCall(t, chatCall{Model: behavior.model, Messages: scenario.messages, Stream: isStreamed, ExtraHeaders: headers})
			summaries := summarizeEntries(r.log.readNewEntries(t, 1))
			require.Len(t, summaries, 1, "%s: %v", label, result)
			assert.Regexp(t, "^"+scenario.expected+"$", summaries[0], label)

			expected := chatResult{Status: http.StatusOK, Text: modelAnswerPrefix}
			switch {
			case scenario.expected == refusedSummary:
				expected = chatResult{Status: behavior.refusalStatus, Text: chatReplyText}
			case behavior.forwardsVerdict:
				expected.Text += summaries[0]
			}
			if result.Status != http.StatusOK && strings.Contains(result.Text, chatReplyText) {
				result.Text = chatReplyText
			}
			assert.Equal(t, expected, result, label)
		}
	}
}

func TestGatewayEnvoyPassesScenarios(t *testing.T) {
	t.Parallel()
	runner := startChatScenarioRunner(t)
	client := startOpenAIClient(t, startRemoteExtProc(t, runner.options).address)
	runner.runScenarios(t, client, gatewayBehavior{model: "bot", refusalStatus: http.StatusOK, forwardsVerdict: true})
}

func TestGatewayTraefikPassesScenarios(t *testing.T) {
	t.Parallel()
	runner := startChatScenarioRunner(t)
	traefik := startTraefik(t, runner.options.botAddress, runServer(t, runner.newGatewayServer(t)), "1m")
	client := startOpenAIClient(t, traefik.address)
	runner.runScenarios(t, client, gatewayBehavior{model: "bot", refusalStatus: http.StatusForbidden, forwardsVerdict: true})
}
