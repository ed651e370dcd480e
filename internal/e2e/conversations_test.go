//go:build integration

package e2e

import (
	"net/http"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/testkit"
)

// humanAgentReply is the response body of the mock help desk to which a gate hands off messages.
const humanAgentReply = "a human agent"

func TestAnswerExemptionAppliesOnlyToSameConversation(t *testing.T) {
	t.Parallel()
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		bot := startEchoBot(t)
		bot.mux.HandleFunc("/question/", newFixedHandler(http.StatusOK, `[{"text":"What shall I put down?"}]`))
		// With both thresholds at 0, every message without an exemption is safe to refuse.
		settings := gateSettings{"mode": "reply", "threshold": 0, "refuse_threshold": 0}
		gate := startGate(t, gateOptions{botAddress: bot.address, settings: settings})
		// Without context these texts are classified as requests, so only the bot's preceding question exempts them.
		for _, text := range []string{"my parcel is late", "do you deliver on Saturdays?", "I want a refund"} {
			sender := text
			postJSON(t, gate.buildURL("/question"+rasaPath), buildRasaBodyFrom(sender, "/order"))
			gate.waitForTurnRecord(t)
			assert.Contains(t, gate.postWebhook(t, buildFirstTurnBody(text)).body, "Sorry", text)
			assert.Equal(t, "answer", gate.forwardWebhook(t, buildRasaBodyFrom(sender, text))["reason"], text)
		}
	})
}

func TestMessageIsProtectedWhileEmergencyRequestIsInFlight(t *testing.T) {
	t.Parallel()
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		bot := startEchoBot(t)
		emergencyReceived := make(chan struct{})
		testFinished := make(chan struct{})
		bot.mux.HandleFunc("/slow/", func(http.ResponseWriter, *http.Request) {
			close(emergencyReceived)
			<-testFinished
		})
		gate := startGate(t, gateOptions{botAddress: bot.address, settings: gateSettings{"mode": "reply"}})
		var emergencyRequest sync.WaitGroup
		emergencyRequest.Go(func() { postJSON(t, gate.buildURL("/slow"+rasaPath), buildRasaBody("I'm having chest pains")) })
		defer emergencyRequest.Wait()
		defer close(testFinished)
		<-emergencyReceived

		gate.forwardText(t, "12 Larch Road")
		assert.Equal(t, "protected", gate.forwardText(t, offTopicText)["reason"])
	})
}

func TestReplicasShareConversationsThroughValkey(t *testing.T) {
	t.Parallel()
	valkeyAddress := testkit.AllocateAddress(t)
	options := gateOptions{
		botAddress:   startEchoBot(t).address,
		sidecarFlags: []string{"--valkey", "redis://" + valkeyAddress},
		settings:     gateSettings{"mode": "reply", "timeout_ms": 10_000},
	}
	firstReplica := startProxy(t, options)
	secondReplica := startProxy(t, options)
	getOutcome := func(replica runningGate, body string) string {
		response := replica.postWebhook(t, body)
		if response.botRequest == nil {
			return testkit.RefusedResult
		}
		return response.requireForwarded(t, body)["reason"]
	}
	// A replica starts while Valkey is down, and then refuses no message.
	assert.Equal(t, "context_unavailable", getOutcome(firstReplica, buildFirstTurnBody(offTopicText)))

	valkey := testkit.StartValkey(t, valkeyAddress)
	// A call to Valkey can time out on a loaded machine, so each attempt uses a new conversation.
	waitUntil(t, "the second replica reads the first replica's refusal", func() bool {
		body := buildFirstTurnBody(offTopicText)
		return getOutcome(firstReplica, body) == testkit.RefusedResult && getOutcome(secondReplica, body) == "repeated"
	})

	valkey.SendSignal(t, syscall.SIGSTOP)
	assert.Equal(t, "context_unavailable", getOutcome(secondReplica, buildFirstTurnBody(offTopicText)))
	assert.Empty(t, getOutcome(secondReplica, buildFirstTurnBody(inScopeText)))
	assert.Positive(t, testkit.SumMetric(t, secondReplica.metricsURL, `scopegate_memory_calls_total\{result="failed"\}`))
}

func TestHandoffExampleRoutesToHumanAgent(t *testing.T) {
	t.Parallel()
	programPath := testkit.BuildCommand(t, "examples/handoff")
	bot := startEchoBot(t)
	agentURL := testkit.StartHTTPServer(t, newFixedHandler(http.StatusOK, humanAgentReply))
	address := testkit.AllocateAddress(t)
	testkit.StartServer(t, address,
		programPath, "-listen", address, "-sidecar", startSidecar(t).URL(), "-bot", "http://"+bot.address, "-desk", agentURL)
	assertHandsOffToHumanAgent(t, runningGate{address: address}, bot)
}

// assertHandsOffToHumanAgent checks that off-topic and emergency messages get humanAgentReply, and that in-scope messages,
// follow-ups and answers reach bot.
func assertHandsOffToHumanAgent(t *testing.T, gate runningGate, bot echoBot) {
	bot.mux.HandleFunc("/context/", newFixedHandler(http.StatusOK, followUpContextReply))
	postJSON(t, gate.buildURL("/context"+rasaPath), buildRasaBodyFrom("bo", inScopeText))
	gate.waitForTurnRecord(t)
	gate.forwardWebhook(t, buildRasaBodyFrom("bo", followUpText))

	assert.Equal(t, humanAgentReply, gate.postWebhook(t, buildRasaBody(offTopicText)).body)
	assert.Equal(t, humanAgentReply, gate.postWebhook(t, buildRasaBody(emergencyText)).body)
	assert.Equal(t, "in_scope", gate.forwardText(t, inScopeText)["verdict"])
	postToBot(t, gate.buildURL(openAIPath), buildChatBody(inScopeText, "What is your name?", "Priya Nair"))
}
