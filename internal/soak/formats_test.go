//go:build soak

package soak

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"net/url"

	"github.com/tidwall/gjson"
)

const (
	botStatement = "That is done."
	botQuestion  = "What is your postcode?"
	refusalText  = "I cannot help with that."
)

// userTurn is one user message in a conversation.
type userTurn struct {
	conversationID int64
	text           string
	// previousText is set if text answers botQuestion. It is the message to which the bot replied with that question.
	previousText string
}

// chatFormat describes the requests and responses of one chat platform.
type chatFormat struct {
	name string
	path string
	// contentType defaults to application/json.
	contentType string
	buildBody   func(userTurn) string
	// replyTemplate is a format string for the bot's response body. Its argument is the reply text.
	replyTemplate string
	// extractRefusal returns the reply text in a response from the gate. It is nil if the gate cannot reply in this format.
	extractRefusal func(responseBody []byte) string
	// hasHistory is set if a request includes the previous turn, so that the gate does not query the turn store.
	hasHistory bool
}

var rasaFormat = chatFormat{
	name:           "rasa",
	path:           "/webhooks/rest/webhook",
	replyTemplate:  `[{"text":%q}]`,
	extractRefusal: newJSONExtractor("0.text"),
	buildBody: func(turn userTurn) string {
		return fmt.Sprintf(`{"sender":"%d","message":%s}`, turn.conversationID, quoteJSON(turn.text))
	},
}

var chatFormats = []chatFormat{
	rasaFormat,
	{
		name:           "openai",
		path:           "/v1/chat/completions?api-version=1",
		replyTemplate:  `{"choices":[{"message":{"content":%q}}]}`,
		extractRefusal: newJSONExtractor("choices.0.message.content"),
		buildBody:      buildMessagesBody,
		hasHistory:     true,
	},
	{
		name:           "anthropic",
		path:           "/v1/messages",
		replyTemplate:  `{"content":[{"type":"text","text":%q}]}`,
		extractRefusal: newJSONExtractor("content.0.text"),
		buildBody:      buildMessagesBody,
		hasHistory:     true,
	},
	{
		name:           "telegram",
		path:           "/telegram",
		replyTemplate:  `{"method":"sendMessage","text":%q}`,
		extractRefusal: newJSONExtractor("text"),
		buildBody: func(turn userTurn) string {
			const template = `{"update_id":1,"message":{"chat":{"id":%d,"type":"private"},"text":%s}}`
			return fmt.Sprintf(template, turn.conversationID, quoteJSON(turn.text))
		},
	},
	{
		name:           "botframework",
		path:           "/api/messages",
		replyTemplate:  `{"activities":[{"text":%q}]}`,
		extractRefusal: newJSONExtractor("activities.0.text"),
		buildBody: func(turn userTurn) string {
			const template = `{"type":"message","deliveryMode":"expectReplies","conversation":{"id":"%d"},"recipient":{"id":"bot"},"text":%s}`
			return fmt.Sprintf(template, turn.conversationID, quoteJSON(turn.text))
		},
	},
	{
		name:           "twilio",
		path:           "/sms",
		contentType:    "application/x-www-form-urlencoded",
		replyTemplate:  `<Response><Message>%s</Message></Response>`,
		extractRefusal: extractTwiMLMessage,
		buildBody: func(turn userTurn) string {
			return url.Values{"From": {fmt.Sprint(turn.conversationID)}, "To": {"1"}, "Body": {turn.text}}.Encode()
		},
	},
	{
		name:          "slack",
		path:          "/slack/events",
		replyTemplate: `{"ok":%q}`,
		buildBody: func(turn userTurn) string {
			return `{"type":"event_callback","event":{"type":"message","text":` + quoteJSON(turn.text) + `}}`
		},
	},
}

// buildMessagesBody returns a request body that is valid for both the OpenAI and the Anthropic API.
func buildMessagesBody(turn userTurn) string {
	history := ""
	if turn.previousText != "" {
		history = `{"role":"user","content":` + quoteJSON(turn.previousText) + `},{"role":"assistant","content":"` + botQuestion + `"},`
	}
	return `{"model":"m","messages":[` + history + `{"role":"user","content":` + quoteJSON(turn.text) + `}]}`
}

// newJSONExtractor returns a function that returns the string at the GJSON path in a body, or "" for invalid JSON.
func newJSONExtractor(path string) func([]byte) string {
	return func(responseBody []byte) string {
		if !json.Valid(responseBody) {
			return ""
		}
		return gjson.GetBytes(responseBody, path).Str
	}
}

func extractTwiMLMessage(responseBody []byte) string {
	var twiML struct{ Message string }
	if err := xml.Unmarshal(responseBody, &twiML); err != nil {
		return ""
	}
	return twiML.Message
}

func quoteJSON(text string) string {
	literal, _ := json.Marshal(text) // Marshaling a string cannot fail.
	return string(literal)
}
