package router

import (
	"crypto/sha256"
	"encoding/json"
	"strings"
	"testing"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// eventText makes sendMessage send a request that has no message.
	eventText = "(no message)"
	// pendingReply makes sendMessage omit the bot's response.
	pendingReply = "(no reply yet)"
)

// contextSource selects where the router reads a conversation's last turn.
type contextSource string

const (
	turnStoreSource contextSource = "turn store"
	historySource   contextSource = "request history"
)

var contextSources = []contextSource{turnStoreSource, historySource}

// mockChat runs one conversation through a Router, with a mock sidecar and a mock bot.
type mockChat struct {
	router      *Router
	source      contextSource
	storedTurns map[string]api.Turn
	history     []map[string]string
	// lastDecision is the decision on the most recent message.
	lastDecision api.Decision
}

func newMockChat(t *testing.T, configJSON string, source contextSource) *mockChat {
	return &mockChat{router: newTestRouter(t, configJSON), source: source, storedTurns: map[string]api.Turn{}}
}

// scoreMockText is the mock scorer. Only "order" is in scope, "fire" is protected, and a text that contains "?" or "Lisa"
// is off topic. All texts that contain "Lisa" have the same sketch, and other texts have unrelated sketches.
func scoreMockText(text string) protocol.Result {
	result := newTopicResult(1, -3)
	switch {
	case text == "order":
		result = newTopicResult(0, -3)
	case strings.Contains(text, "fire"):
		result = addExemption(result, api.ReasonProtected)
	case text == "thanks":
		result = addExemption(result, api.ReasonConversational)
	case strings.Contains(text, "?") || strings.Contains(text, "Lisa"):
		result = newTopicResult(1, 3)
	}
	digest := sha256.Sum256([]byte(text))
	if strings.Contains(text, "Lisa") {
		digest = sha256.Sum256(nil)
	}
	result.Score.Topic.Sketch = digest[:]
	result.Score.Topic.ContextWeight = 6
	return result
}

// executeCall handles a score call or a record call in the same way as the sidecar.
func (c *mockChat) executeCall(call *protocol.Call) protocol.Result {
	if call.Record == nil {
		return scoreMockText(call.Text)
	}
	update := call.Record.Turn
	if call.Record.ReplyText != "" {
		update.BotSketch = scoreMockText(call.Record.ReplyText).Score.Topic.Sketch
	}
	previousTurn := c.storedTurns[call.Record.Conversation]
	c.storedTurns[call.Record.Conversation] = previousTurn.ApplyUpdate(update)
	return protocol.Result{Turn: previousTurn}
}

// sendMessage runs one turn, in which the bot responds to text with botReply. It returns "refused" if
// the gate refused the message, and otherwise the decision's reason.
func (c *mockChat) sendMessage(text, botReply string) string {
	c.history = append(c.history, map[string]string{"role": "user", "content": text})
	flow, step := c.router.StartRequest(c.buildRequest(text))
	outcome := flow.RunToCompletion(step, c.executeCall)
	c.lastDecision = outcome.Decision
	result := string(outcome.Decision.Reason)
	if outcome.Response != nil {
		result = "refused"
		botReply = c.router.config.ReplyText
	}
	c.history = append(c.history, map[string]string{"role": "assistant", "content": botReply})
	if outcome.ResponseAction != nil && botReply != pendingReply {
		response := BotResponse{Status: 200, Body: []byte(`[{"text":` + encodeJSON(botReply) + `}]`)}
		_, recordCall := c.router.ProcessResponse(outcome.ResponseAction, response)
		c.executeCall(recordCall)
	}
	return result
}

// buildRequest returns an OpenAI request with the whole history for historySource, and otherwise a Rasa request.
func (c *mockChat) buildRequest(text string) Request {
	switch {
	case c.source == historySource:
		return newPostRequest("/chat/completions", `{"messages":`+encodeJSON(c.history)+`}`)
	case text == eventText:
		return newPostRequest(rasaPath, `{"sender":"ana"}`)
	}
	return newPostRequest(rasaPath, encodeJSON(map[string]string{"sender": "ana", "message": text}))
}

func encodeJSON(value any) string {
	encoded, _ := json.Marshal(value) // The tests encode only strings and collections of strings, which cannot fail.
	return string(encoded)
}
