package channel

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	rasaPath      = "/webhooks/rest/webhook"
	openAIPath    = "/v1/chat/completions"
	responsesPath = "/v1/responses"
	anthropicPath = "/v1/messages"

	greetingMessages          = `"messages":[{"role":"user","content":"hi"}]`
	textWithSpecialCharacters = "\"No\",\n\ndata: <b>\\ \u2028"
	requestUnixTime           = 1800000000
)

// readMessage parses a request with the named channel. The request has the form media type, which permits both JSON and form bodies.
func readMessage(t testing.TB, channelName, target, body string) Message {
	channel, err := New(channelName, Paths{})
	require.NoError(t, err)
	return channel.ReadMessage(Request{Target: target, MediaType: FormMediaType, Body: []byte(body), UnixTime: requestUnixTime})
}

func TestReadExtractsTextAndDetectsAnswerSupport(t *testing.T) {
	for _, testCase := range []struct {
		name         string
		channel      string
		target       string
		body         string
		expectedText string
		canAnswer    bool
	}{
		{
			name:         "rasa",
			channel:      Auto,
			target:       rasaPath,
			body:         `{"sender":"a","message":"caf\u00e9 \ud83d\udc4d"}`,
			expectedText: "café 👍",
			canAnswer:    true,
		},
		{
			name:         "Rasa path with a prefix",
			channel:      Auto,
			target:       "/bot" + rasaPath + "/?token=1",
			body:         `{"message":"hi"}`,
			expectedText: "hi",
			canAnswer:    true,
		},
		{
			name:         "Rasa callback channel, which ignores the response",
			channel:      Auto,
			target:       "/webhooks/callback/webhook",
			body:         `{"sender":"a","message":"hi"}`,
			expectedText: "hi",
			canAnswer:    false,
		},
		{
			name:         "explicit channel on an arbitrary path",
			channel:      "rasa",
			target:       "/chat",
			body:         `{"message":"hi"}`,
			expectedText: "hi",
			canAnswer:    true,
		},
		{name: "escaped key", channel: Auto, target: rasaPath, body: `{"mess\u0061ge":"hi"}`, expectedText: "hi", canAnswer: true},
		{
			name:         "openai",
			channel:      Auto,
			target:       openAIPath,
			body:         `{"messages":[{"role":"user","content":"old"},{"role":"assistant","content":"?"},{"role":"user","content":"new"}]}`,
			expectedText: "new",
			canAnswer:    true,
		},
		{
			name:         "system turn after the user turn",
			channel:      Auto,
			target:       openAIPath,
			body:         `{"messages":[{"role":"user","content":"hi"},{"role":"system","content":"be brief"}]}`,
			expectedText: "hi",
			canAnswer:    true,
		},
		{
			name:         "text parts",
			channel:      Auto,
			target:       openAIPath,
			body:         `{"messages":[{"role":"user","content":[{"type":"text","text":"a"},{"type":"text","text":"b"}]}]}`,
			expectedText: "a\nb",
			canAnswer:    true,
		},
		{
			name:         "OpenAI keys on another path",
			channel:      Auto,
			target:       "/api/chat",
			body:         `{` + greetingMessages + `}`,
			expectedText: "hi",
			canAnswer:    false,
		},
		{
			name:         "optional tools",
			channel:      Auto,
			target:       openAIPath,
			body:         `{"tool_choice":"auto","n":1,"response_format":null,` + greetingMessages + `}`,
			expectedText: "hi",
			canAnswer:    true,
		},
		{
			name:         "JSON output required",
			channel:      Auto,
			target:       openAIPath,
			body:         `{"response_format":{"type":"json_object"},"n":1,` + greetingMessages + `}`,
			expectedText: "hi",
			canAnswer:    false,
		},
		{
			name:         "specific tool required",
			channel:      Auto,
			target:       openAIPath,
			body:         `{"tool_choice":{"type":"function"},` + greetingMessages + `}`,
			expectedText: "hi",
			canAnswer:    false,
		},
		{
			name:         "any tool required",
			channel:      Auto,
			target:       openAIPath,
			body:         `{"tool_choice":"required",` + greetingMessages + `}`,
			expectedText: "hi",
			canAnswer:    false,
		},
		{
			name:         "two choices required",
			channel:      Auto,
			target:       openAIPath,
			body:         `{"n":2,` + greetingMessages + `}`,
			expectedText: "hi",
			canAnswer:    false,
		},
	} {
		message := readMessage(t, testCase.channel, testCase.target, testCase.body)
		assert.Empty(t, message.SkipReason, testCase.name)
		assert.Equal(t, testCase.expectedText, message.Text, testCase.name)
		assert.Equal(t, testCase.canAnswer, message.BuildAnswer != nil, testCase.name)
		assert.False(t, message.HasAttachment, testCase.name)
	}
	bodyWithImage := `{"messages":[{"role":"user","content":[{"type":"image_url"},{"type":"text","text":"this"}]}]}`
	assert.True(t, readMessage(t, Auto, openAIPath, bodyWithImage).HasAttachment)
}

func TestReadReturnsSkipReason(t *testing.T) {
	for _, testCase := range []struct {
		target   string
		body     string
		expected api.Reason
	}{
		{target: rasaPath, body: `{"message":"/affirm{\"size\":\"king\"}"}`, expected: api.ReasonButton},
		{target: rasaPath, body: `{"message":42}`, expected: api.ReasonNotAMessage},
		{target: rasaPath, body: `["message"]`, expected: api.ReasonNotAMessage},
		{target: rasaPath, body: `{"message":"hi"`, expected: api.ReasonMalformed},
		{target: rasaPath, body: `{"message":"hi"} {"message":"more"}`, expected: api.ReasonMalformed},
		{target: rasaPath, body: `{"a":` + strings.Repeat("[", 1<<20), expected: api.ReasonTooDeep},
		{target: rasaPath, body: "{\"message\":\"\xff\"}", expected: api.ReasonInvalidUTF8},
		{target: rasaPath, body: `{"message":"a","mess\u0061ge":"b"}`, expected: api.ReasonDuplicateKey},
		{target: rasaPath, body: `{"message":"a","Message":"b"}`, expected: api.ReasonDuplicateKey},
		{target: openAIPath, body: `{"messages":[{"role":"user","content":"a","content":"b"}]}`, expected: api.ReasonDuplicateKey},
		{
			target:   openAIPath,
			body:     `{"messages":[{"role":"user","content":"a"},{"role":"tool","content":"b"}]}`,
			expected: api.ReasonNotAMessage,
		},
		{
			target:   openAIPath,
			body:     `{"messages":[{"role":"user","content":[{"type":"image_url"}]}]}`,
			expected: api.ReasonNotAMessage,
		},
		{target: openAIPath, body: `{"messages":[]}`, expected: api.ReasonNotAMessage},
		{target: "/login", body: `{"message":"hi","password":"x"}`, expected: api.ReasonNotAMessage},
	} {
		assert.Equal(t, testCase.expected, readMessage(t, Auto, testCase.target, testCase.body).SkipReason, "%.80s", testCase.body)
	}
}

func TestNewRejectsInvalidNameOrPaths(t *testing.T) {
	for _, testCase := range []struct {
		channel string
		paths   Paths
	}{
		{channel: JSON},
		{channel: JSON, paths: Paths{Text: "a..b"}},
		{channel: JSON, paths: Paths{Text: "a", Reply: "b.1"}},
		{channel: JSON, paths: Paths{Text: "a", Conversation: "b."}},
		{channel: "rasa", paths: Paths{Text: "a"}},
		{channel: "irc"},
	} {
		_, err := New(testCase.channel, testCase.paths)
		assert.Error(t, err, testCase)
	}
}
