//go:build integration

package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestReplyModeRefusesOnlySafeToRefuseMessages(t *testing.T) {
	t.Parallel()
	const refusalText = "Sorry, \"no\" <b>\nréally"
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		bot := startEchoBot(t)
		var refusedPathCallCount atomic.Int32
		bot.mux.HandleFunc("/refused/", func(http.ResponseWriter, *http.Request) { refusedPathCallCount.Add(1) })
		gate := startGate(t, gateOptions{
			botAddress: bot.address,
			settings:   gateSettings{"mode": "reply", "reply_text": refusalText, "refuse_repeats": true},
		})

		rasaURL := gate.buildURL("/refused" + rasaPath)
		rasaBody := buildRasaBody(offTopicText)
		expectedBody := encodeJSON(t, []map[string]string{{"recipient_id": "ana", "text": refusalText}})
		for _, response := range []httpResponse{postJSON(t, rasaURL, rasaBody), postWithTrailers(t, rasaURL, rasaBody)} {
			assert.Equal(t, http.StatusOK, response.status)
			assert.Equal(t, []string{"application/json"}, response.header["Content-Type"])
			assert.JSONEq(t, expectedBody, response.body)
		}

		const messagesMember = `"messages":[{"role":"user","content":"` + offTopicText + `"}]`
		chatURL := gate.buildURL("/refused" + openAIPath)
		assert.Contains(t, postJSON(t, chatURL, `{`+messagesMember+`}`).body, `"object":"chat.completion"`)
		streamResponse := postJSON(t, chatURL, `{"stream":true,`+messagesMember+`}`)
		assert.Equal(t, []string{"text/event-stream"}, streamResponse.header["Content-Type"])
		assert.True(t, strings.HasSuffix(streamResponse.body, "\n\ndata: [DONE]\n\n"), streamResponse.body)

		const jsonModeBody = `{"response_format":{"type":"json_object"},` + messagesMember + `}`
		assert.Equal(t, "cannot_reply", postToBot(t, gate.buildURL(openAIPath), jsonModeBody)["reason"])
		longText := strings.Repeat(offTopicText+". ", 400) // This exceeds the maximum length that is scored in chunks.
		assert.Subset(t, gate.forwardText(t, longText), buildUnrefusedHeaders("out_of_scope", "truncated"))
		assert.Equal(t, "in_scope", gate.forwardText(t, inScopeText)["verdict"])

		assertStreamsResponse(t, gate, bot) // Reply mode reads the bot's response, but must not delay it.
		assert.Zero(t, refusedPathCallCount.Load(), "the bot must receive no part of a refused request")
	})
}

func TestJSONChannelUsesConfiguredPaths(t *testing.T) {
	t.Parallel()
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		gate := startGate(t, gateOptions{botAddress: startEchoBot(t).address, settings: gateSettings{
			"mode": "reply", "reply_text": "no",
			"channel": "json", "text_path": "input.text", "reply_path": "output.text", "conversation_path": "id",
		}})
		url := gate.buildURL("/ask")
		assert.Equal(t, "order_status", postToBot(t, url, `{"input":{"text":"`+inScopeText+`"}}`)["intent"])
		assert.JSONEq(t, `{"output":{"text":"no"}}`, postJSON(t, url, `{"id":1,"input":{"text":"`+offTopicText+`"}}`).body)
	})
}

func TestShadowModeCountsAndLogsWithoutBlocking(t *testing.T) {
	t.Parallel()
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		log := newDecisionLog(t)
		sidecar := startSidecar(t, log.buildFlags()...)
		gate := startGate(t, gateOptions{
			botAddress:     startEchoBot(t).address,
			sidecarAddress: sidecar.Address,
			settings:       gateSettings{"mode": "shadow", "timeout_ms": 60_000},
		})
		url := gate.buildURL(rasaPath)

		// The sidecar is suspended, so these requests complete before they are scored.
		sidecar.SendSignal(t, syscall.SIGSTOP)
		body := buildRasaBody(offTopicText)
		assert.Empty(t, sendRequest(t, addSpoofedHeaders(newPostRequest(t, url, body))).requireForwarded(t, body))
		assert.Empty(t, postWithTrailers(t, url, body).requireForwarded(t, body))
		largeBody := buildRasaBody(strings.Repeat("x", 2<<20))
		assert.Empty(t, sendRequest(t, newRequest(t, http.MethodPost, url, newSlowReader(0, largeBody))).requireForwarded(t, largeBody))
		gate.waitForVerdictCount(t, "skipped", 1)
		assert.Zero(t, gate.countVerdicts(t, "out_of_scope"))

		// The skipped request is not logged, because a gate starts logging only after a score has enabled logging.
		sidecar.SendSignal(t, syscall.SIGCONT)
		gate.waitForVerdictCount(t, "out_of_scope", 2)
		assert.Equal(t, []string{"out_of_scope classifier", "out_of_scope classifier"}, summarizeEntries(log.readNewEntries(t, 2)))

		getURL(t, gate.buildURL("/health"))
		gate.postWebhook(t, buildRasaBody("/affirm"))
		assert.Equal(t, []string{"skipped button"}, summarizeEntries(log.readNewEntries(t, 1)))
	})
}
