package channel

import (
	"encoding/json"
	"encoding/xml"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

// Each prefix is the start of a request body or of one of its objects. A test case appends the remainder.
const (
	activityPrefix       = `{"id":"7","channelId":"msteams","from":{"id":"u"},"recipient":{"id":"b"},"conversation":{"id":"c"},`
	dialogflowESPrefix   = `{"responseId":"r","session":"s","queryResult":`
	dialogflowCXPrefix   = `{"detectIntentResponseId":"r","sessionInfo":{"session":"s"},`
	telegramUpdatePrefix = `{"update_id":1,`
	privateChatPrefix    = `{"chat":{"id":9007199254740993,"type":"private"},`
	slackEventPrefix     = `{"type":"event_callback","event":`
	twilioFormPrefix     = "MessageSid=SM1&From=%2B1&To=%2B2&"
)

// buildWhatsAppBody returns a notification that has one entry for each of changeValues.
func buildWhatsAppBody(changeValues ...string) string {
	entries := `{"changes":[{"value":` + strings.Join(changeValues, `}]},{"changes":[{"value":`) + `}]}`
	return `{"object":"whatsapp_business_account","entry":[` + entries + `]}`
}

// messageSummary holds the comparable fields of a Message.
type messageSummary struct {
	skipReason     api.Reason
	text           string
	conversationID string
	hasAttachment  bool
	isPrompted     bool
	canAnswer      bool
}

// summarizeMessage omits the fields that the router ignores in a skipped message.
func summarizeMessage(message Message) messageSummary {
	if message.SkipReason != "" {
		return messageSummary{skipReason: message.SkipReason, conversationID: message.ConversationID}
	}
	return messageSummary{
		text:           message.Text,
		conversationID: message.ConversationID,
		hasAttachment:  message.HasAttachment,
		isPrompted:     message.IsPrompted,
		canAnswer:      message.BuildAnswer != nil,
	}
}

// requestCases must have at least one request for each entry of formats.
// The cases also drive TestAnswerEscapesAndRoundTripsReplyText, and are the seed corpus of FuzzRead.
var requestCases = []struct {
	format   string
	target   string
	body     string
	expected messageSummary
}{
	{
		format:   "rasa",
		target:   rasaPath,
		body:     `{"sender":7,"message":"hi"}`,
		expected: messageSummary{text: "hi", conversationID: "7", canAnswer: true},
	},
	{
		format:   "rasa",
		target:   rasaPath + "?stream=true",
		body:     `{"sender":"a","message":"hi"}`,
		expected: messageSummary{text: "hi", conversationID: "a", canAnswer: true},
	},
	{
		format:   "rasa",
		target:   rasaPath,
		body:     `{"sender":"a","message":"/affirm"}`,
		expected: messageSummary{skipReason: api.ReasonButton, conversationID: "a"},
	},
	{
		format:   RasaNLU,
		target:   "/model/parse",
		body:     `{"token":null,"text":"hi","message_id":"a"}`,
		expected: messageSummary{text: "hi"},
	},
	{format: RasaNLU, target: "/model/parse", body: `{"text":"/affirm"}`, expected: messageSummary{skipReason: api.ReasonButton}},

	{
		format:   "openai",
		target:   openAIPath,
		body:     `{"model":"m",` + greetingMessages + `}`,
		expected: messageSummary{text: "hi", canAnswer: true},
	},
	{
		format:   "openai",
		target:   openAIPath,
		body:     `{"stream":true,` + greetingMessages + `}`,
		expected: messageSummary{text: "hi", canAnswer: true},
	},
	{format: "openai", target: openAIPath, body: `{"guided_json":{},` + greetingMessages + `}`, expected: messageSummary{text: "hi"}},

	{
		format:   "openai-responses",
		target:   responsesPath,
		body:     `{"input":"hi","store":false}`,
		expected: messageSummary{text: "hi", canAnswer: true},
	},
	{
		format: "openai-responses",
		target: responsesPath,
		body: `{"input":[{"role":"user","content":[{"type":"input_text","text":"hi"},{"type":"input_image"}]}],` +
			`"store":false,"stream":true}`,
		expected: messageSummary{text: "hi", hasAttachment: true, canAnswer: true},
	},
	{format: "openai-responses", target: responsesPath, body: `{"input":"hi"}`, expected: messageSummary{text: "hi"}},
	{
		format:   "openai-responses",
		target:   responsesPath,
		body:     `{"input":"hi","store":false,"conversation":"c"}`,
		expected: messageSummary{text: "hi"},
	},
	{
		format:   "openai-responses",
		target:   responsesPath,
		body:     `{"input":"hi","store":false,"text":{"format":{"type":"json_schema"}}}`,
		expected: messageSummary{text: "hi"},
	},
	{
		format:   "openai-responses",
		target:   responsesPath,
		body:     `{"input":[{"role":"user","content":"hi"},{"type":"function_call_output","output":"x"}]}`,
		expected: messageSummary{skipReason: api.ReasonNotAMessage},
	},

	{
		format:   "vercel-ai",
		target:   "/api/chat",
		body:     `{"id":"c","trigger":"submit-message","messages":[{"id":"m","role":"user","parts":[{"type":"text","text":"hi"}]}]}`,
		expected: messageSummary{text: "hi", canAnswer: true},
	},
	{
		format:   "vercel-ai",
		target:   "/api/chat",
		body:     `{"trigger":"regenerate-message","messages":[{"role":"user","parts":[{"type":"file"},{"type":"text","text":"hi"}]}]}`,
		expected: messageSummary{text: "hi", hasAttachment: true, canAnswer: true},
	},
	{
		format:   "vercel-ai",
		target:   "/api/chat",
		body:     `{"trigger":"submit-message","messages":[{"role":"assistant","parts":[{"type":"tool-weather","output":"rain"}]}]}`,
		expected: messageSummary{skipReason: api.ReasonNotAMessage},
	},

	{
		format:   "anthropic",
		target:   anthropicPath + "?beta=true",
		body:     `{"system":"s",` + greetingMessages + `}`,
		expected: messageSummary{text: "hi", canAnswer: true},
	},
	{
		format:   "anthropic",
		target:   anthropicPath,
		body:     `{"stream":true,"tool_choice":{"type":"auto"},` + greetingMessages + `}`,
		expected: messageSummary{text: "hi", canAnswer: true},
	},
	{
		format:   "anthropic",
		target:   anthropicPath,
		body:     `{"tool_choice":{"type":"any"},` + greetingMessages + `}`,
		expected: messageSummary{text: "hi"},
	},
	{
		format:   "anthropic",
		target:   anthropicPath,
		body:     `{"output_config":{"format":{"type":"json_schema"}},` + greetingMessages + `}`,
		expected: messageSummary{text: "hi"},
	},
	{
		format:   "anthropic",
		target:   anthropicPath,
		body:     `{"messages":[{"role":"user","content":[{"type":"tool_result"},{"type":"text","text":"go on"}]}]}`,
		expected: messageSummary{skipReason: api.ReasonNotAMessage},
	},

	{
		format:   "botframework",
		target:   "/api/messages",
		body:     activityPrefix + `"type":"message","text":"<at>Shop</at> hi","attachments":[{"contentType":"text/html"}]}`,
		expected: messageSummary{text: "hi"},
	},
	{
		format:   "botframework",
		target:   "/api/messages",
		body:     activityPrefix + `"type":"message","text":"hi","deliveryMode":"expectReplies"}`,
		expected: messageSummary{text: "hi", conversationID: "c", canAnswer: true},
	},
	{
		format:   "botframework",
		target:   "/api/messages",
		body:     activityPrefix + `"type":"message","text":"hi","attachments":[{"contentType":"image/png"}]}`,
		expected: messageSummary{text: "hi", hasAttachment: true},
	},
	{
		format:   "botframework",
		target:   "/api/messages",
		body:     activityPrefix + `"type":"message","text":"hi","value":{"size":2}}`,
		expected: messageSummary{skipReason: api.ReasonButton},
	},
	{
		format:   "botframework",
		target:   "/api" + anthropicPath,
		body:     activityPrefix + `"type":"message","text":"hi"}`,
		expected: messageSummary{text: "hi"},
	},
	{
		format:   "botframework",
		target:   "/api/messages",
		body:     activityPrefix + `"type":"typing"}`,
		expected: messageSummary{skipReason: api.ReasonNotAMessage},
	},

	{
		format:   "dialogflow-es",
		target:   "/",
		body:     dialogflowESPrefix + `{"queryText":"HELLO","parameters":{"size":"","extras":[]}}}`,
		expected: messageSummary{text: "HELLO", conversationID: "s", canAnswer: true},
	},
	{
		format:   "dialogflow-es",
		target:   "/",
		body:     dialogflowESPrefix + `{"queryText":"king","parameters":{"size":"king"}}}`,
		expected: messageSummary{text: "king", conversationID: "s", isPrompted: true, canAnswer: true},
	},
	{
		format:   "dialogflow-es",
		target:   "/",
		body:     dialogflowESPrefix + `{"queryText":"x","outputContexts":[{"name":"s/contexts/order_dialog_params_size"}]}}`,
		expected: messageSummary{text: "x", conversationID: "s", isPrompted: true, canAnswer: true},
	},
	{
		format:   "dialogflow-es",
		target:   "/",
		body:     dialogflowESPrefix + `{"queryText":"GOOGLE_ASSISTANT_WELCOME"}}`,
		expected: messageSummary{skipReason: api.ReasonNotAMessage, conversationID: "s"},
	},

	{
		format:   "dialogflow-cx",
		target:   "/",
		body:     dialogflowCXPrefix + `"transcript":"hi","pageInfo":{"formInfo":{"parameterInfo":[{"required":true,"state":"FILLED"}]}}}`,
		expected: messageSummary{text: "hi", conversationID: "s", canAnswer: true},
	},
	{
		format:   "dialogflow-cx",
		target:   "/",
		body:     dialogflowCXPrefix + `"text":"x","pageInfo":{"formInfo":{"parameterInfo":[{"state":"FILLED","justCollected":true}]}}}`,
		expected: messageSummary{text: "x", conversationID: "s", isPrompted: true, canAnswer: true},
	},
	{
		format:   "dialogflow-cx",
		target:   "/",
		body:     dialogflowCXPrefix + `"triggerEvent":"welcome"}`,
		expected: messageSummary{skipReason: api.ReasonNotAMessage, conversationID: "s"},
	},
	{
		format:   "dialogflow-cx",
		target:   "/",
		body:     dialogflowCXPrefix + `"triggerIntent":"i"}`,
		expected: messageSummary{skipReason: api.ReasonButton, conversationID: "s"},
	},

	{
		format:   "telegram",
		target:   "/",
		body:     telegramUpdatePrefix + `"message":` + privateChatPrefix + `"text":"hi"}}`,
		expected: messageSummary{text: "hi", conversationID: "9007199254740993", canAnswer: true},
	},
	{
		format:   "telegram",
		target:   "/",
		body:     telegramUpdatePrefix + `"message":` + privateChatPrefix + `"caption":"hi","reply_to_message":{"from":{"is_bot":true}}}}`,
		expected: messageSummary{text: "hi", conversationID: "9007199254740993", hasAttachment: true, isPrompted: true, canAnswer: true},
	},
	{
		format:   "telegram",
		target:   "/",
		body:     telegramUpdatePrefix + `"message":{"chat":{"id":-1,"type":"group"},"text":"hi"}}`,
		expected: messageSummary{text: "hi"},
	},
	{
		format:   "telegram",
		target:   "/",
		body:     telegramUpdatePrefix + `"edited_message":` + privateChatPrefix + `"text":"hi"}}`,
		expected: messageSummary{text: "hi"},
	},
	{
		format:   "telegram",
		target:   "/",
		body:     telegramUpdatePrefix + `"message":` + privateChatPrefix + `"text":"/start"}}`,
		expected: messageSummary{skipReason: api.ReasonButton, conversationID: "9007199254740993"},
	},
	{
		format:   "telegram",
		target:   "/",
		body:     telegramUpdatePrefix + `"callback_query":{"data":"x","message":` + privateChatPrefix + `"text":"Which?"}}}`,
		expected: messageSummary{skipReason: api.ReasonButton, conversationID: "9007199254740993"},
	},
	{
		format:   "telegram",
		target:   "/",
		body:     telegramUpdatePrefix + `"poll":{}}`,
		expected: messageSummary{skipReason: api.ReasonNotAMessage},
	},

	{
		format:   "slack",
		target:   "/",
		body:     slackEventPrefix + `{"type":"app_mention","text":"<@U1> a &lt; b &amp;amp; <https://shop.example|this> in <#C1|help>"}}`,
		expected: messageSummary{text: "a < b &amp; this in help"},
	},
	{
		format:   "slack",
		target:   "/",
		body:     slackEventPrefix + `{"type":"message","subtype":"file_share","text":"hi","files":[{}]}}`,
		expected: messageSummary{text: "hi", hasAttachment: true},
	},
	{
		format:   "slack",
		target:   "/",
		body:     slackEventPrefix + `{"type":"message","bot_id":"B1","text":"hi"}}`,
		expected: messageSummary{skipReason: api.ReasonNotAMessage},
	},
	{
		format:   "slack",
		target:   "/",
		body:     slackEventPrefix + `{"type":"message","subtype":"channel_join","text":"joined"}}`,
		expected: messageSummary{skipReason: api.ReasonNotAMessage},
	},
	{
		format:   "slack",
		target:   "/",
		body:     `{"type":"url_verification","challenge":"c"}`,
		expected: messageSummary{skipReason: api.ReasonNotAMessage},
	},
	{format: "slack", target: "/", body: "payload=%7B%7D", expected: messageSummary{skipReason: api.ReasonButton}},

	{
		format:   "twilio",
		target:   "/",
		body:     twilioFormPrefix + "NumMedia=0&Body=caf%C3%A9+%26+tea",
		expected: messageSummary{text: "café & tea", conversationID: "+1 +2", canAnswer: true},
	},
	{
		format:   "twilio",
		target:   "/",
		body:     twilioFormPrefix + "NumMedia=1&Body=this",
		expected: messageSummary{text: "this", conversationID: "+1 +2", hasAttachment: true, canAnswer: true},
	},
	{
		format:   "twilio",
		target:   "/",
		body:     twilioFormPrefix + "NumMedia=1&Body=",
		expected: messageSummary{skipReason: api.ReasonNotAMessage, conversationID: "+1 +2"},
	},
	{
		format:   "twilio",
		target:   "/",
		body:     twilioFormPrefix + "Body=Yes&ButtonPayload=y",
		expected: messageSummary{skipReason: api.ReasonButton, conversationID: "+1 +2"},
	},
	{
		format:   "twilio",
		target:   "/",
		body:     twilioFormPrefix + "Body=Stop+",
		expected: messageSummary{skipReason: api.ReasonButton, conversationID: "+1 +2"},
	},
	{
		format:   "twilio",
		target:   "/",
		body:     twilioFormPrefix + "MessageStatus=delivered",
		expected: messageSummary{skipReason: api.ReasonNotAMessage},
	},
	{
		format:   "twilio",
		target:   "/",
		body:     twilioFormPrefix + "Body=a&Body=b",
		expected: messageSummary{skipReason: api.ReasonDuplicateKey},
	},
	{format: "twilio", target: "/", body: twilioFormPrefix + "Body=%zz", expected: messageSummary{skipReason: api.ReasonMalformed}},
	{format: "twilio", target: "/login", body: "user=a&password=b", expected: messageSummary{skipReason: api.ReasonNotAMessage}},

	{
		format:   "whatsapp",
		target:   "/",
		body:     buildWhatsAppBody(`{"statuses":[{}]}`, `{"messages":[{"type":"text","text":{"body":"hi"}}]}`),
		expected: messageSummary{text: "hi"},
	},
	{
		format:   "whatsapp",
		target:   "/",
		body:     buildWhatsAppBody(`{"messages":[{"type":"image","image":{"caption":"hi"}}]}`),
		expected: messageSummary{text: "hi", hasAttachment: true},
	},
	{
		format:   "whatsapp",
		target:   "/",
		body:     buildWhatsAppBody(`{"messages":[{"type":"text"}]}`, `{"messages":[{"type":"text"}]}`),
		expected: messageSummary{skipReason: api.ReasonBatch},
	},
	{
		format:   "whatsapp",
		target:   "/",
		body:     buildWhatsAppBody(`{"messages":[{"type":"interactive"}]}`),
		expected: messageSummary{skipReason: api.ReasonButton},
	},
	{
		format:   "whatsapp",
		target:   "/",
		body:     buildWhatsAppBody(`{"messages":[{"type":"reaction","reaction":{"emoji":"x"}}]}`),
		expected: messageSummary{skipReason: api.ReasonNotAMessage},
	},
	{
		format:   "whatsapp",
		target:   "/",
		body:     buildWhatsAppBody(`{"statuses":[{}]}`),
		expected: messageSummary{skipReason: api.ReasonNotAMessage},
	},
}

func TestReadDetectsAndParsesEachFormat(t *testing.T) {
	coveredNames := map[string]bool{Auto: true, JSON: true}
	for _, testCase := range requestCases {
		coveredNames[testCase.format] = true
		for _, channelName := range []string{Auto, testCase.format} {
			message := readMessage(t, channelName, testCase.target, testCase.body)
			if message.SkipReason == "" {
				assert.Equal(t, testCase.format, message.Format, testCase.body)
			}
			assert.Equal(t, testCase.expected, summarizeMessage(message), "%s: %s", channelName, testCase.body)
		}
	}
	assert.Len(t, coveredNames, len(ListNames()), "each format needs a case in requestCases")
}

// extractStrings returns every string in the body of answer. It fails the test if the body is not well-formed.
func extractStrings(t *testing.T, answer Answer) (values []string) {
	if strings.HasPrefix(answer.ContentType, "text/xml") {
		var response struct{ Message string }
		require.NoError(t, xml.Unmarshal(answer.Body, &response))
		return []string{response.Message}
	}
	payloads := []string{string(answer.Body)}
	if answer.ContentType == eventStreamContentType {
		payloads = extractEventPayloads(string(answer.Body))
	}
	for _, payload := range payloads {
		require.True(t, json.Valid([]byte(payload)), payload)
		decoder := json.NewDecoder(strings.NewReader(payload))
		decoder.UseNumber()
		for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
			if text, isString := token.(string); isString {
				values = append(values, text)
			}
		}
	}
	return values
}

// extractEventPayloads returns the JSON payloads of a stream of server-sent events.
func extractEventPayloads(stream string) (payloads []string) {
	isLineBreak := func(character rune) bool { return character == '\n' || character == '\r' }
	for line := range strings.FieldsFuncSeq(stream, isLineBreak) {
		if !strings.HasPrefix(line, "event: ") && line != "data: [DONE]" {
			payloads = append(payloads, strings.TrimPrefix(line, "data: "))
		}
	}
	return payloads
}

func TestAnswerEscapesAndRoundTripsReplyText(t *testing.T) {
	const textWithMarkup = textWithSpecialCharacters + "\r</Message>]]>&amp;\n\nevent: error"
	autoChannel, err := New(Auto, Paths{})
	require.NoError(t, err)
	for _, testCase := range requestCases {
		if !testCase.expected.canAnswer {
			continue
		}
		message := readMessage(t, Auto, testCase.target, testCase.body)
		assert.Contains(t, extractStrings(t, message.BuildAnswer(textWithMarkup)), textWithMarkup, testCase.body)
		if message.ConversationID != "" {
			reply := autoChannel.ReadReply(message.Format, message.BuildAnswer("Which one?").Body)
			assert.Equal(t, "Which one?", strings.TrimSpace(reply.Text), testCase.body)
		}
	}
}

func TestAnswerBodyMatchesPlatformSchema(t *testing.T) {
	for _, testCase := range []struct{ body, expected string }{
		{
			body:     telegramUpdatePrefix + `"message":` + privateChatPrefix + `"text":"hi"}}`,
			expected: `{"method":"sendMessage","chat_id":9007199254740993,"text":"no"}`,
		},
		{
			body:     dialogflowESPrefix + `{"queryText":"hi"}}`,
			expected: `{"fulfillmentText":"no"}`,
		},
		{
			body:     dialogflowCXPrefix + `"text":"hi"}`,
			expected: `{"fulfillmentResponse":{"mergeBehavior":"REPLACE","messages":[{"text":{"text":["no"]}}]}}`,
		},
		{
			body: activityPrefix + `"type":"message","text":"hi","deliveryMode":"expectReplies"}`,
			expected: `{"activities":[{"type":"message","textFormat":"plain","inputHint":"acceptingInput",` +
				`"text":"no","from":{"id":"b"},"recipient":{"id":"u"},"replyToId":"7","conversation":{"id":"c"},"channelId":"msteams"}]}`,
		},
	} {
		answer := readMessage(t, Auto, "/", testCase.body).BuildAnswer("no")
		assert.Equal(t, testCase.expected, string(answer.Body))
	}
}

func TestReadReplyParsesEachFormat(t *testing.T) {
	autoChannel, err := New(Auto, Paths{})
	require.NoError(t, err)
	for _, testCase := range []struct {
		format   string
		body     string
		expected Reply
	}{
		{format: "rasa", body: `[{"text":"a"},{"image":"x"},{"text":"b","buttons":[{}]}]`, expected: Reply{Text: "a\nb\n", ExpectsInput: true}},
		{format: "rasa", body: "{\"text\":\"a\"}\n{\"text\":\"b\"}\n", expected: Reply{Text: "a\nb\n"}},
		{format: "rasa", body: `[]`, expected: Reply{}},
		{format: "rasa", body: `[{"text":"a"`, expected: Reply{}},
		{
			format:   "botframework",
			body:     `{"activities":[{"text":"a","inputHint":"expectingInput"}]}`,
			expected: Reply{Text: "a\n", ExpectsInput: true},
		},
		{
			format:   "botframework",
			body:     `{"activities":[{"attachments":[{"content":{"buttons":[{}]}}]}]}`,
			expected: Reply{ExpectsInput: true},
		},
		{
			format:   "dialogflow-cx",
			body:     `{"fulfillment_response":{"messages":[{"text":{"text":["a"]}}]}}`,
			expected: Reply{Text: "a\n"},
		},
		{format: "telegram", body: `ok`, expected: Reply{}},
		{format: "twilio", body: `<?xml version="1.0"?><Response/>`, expected: Reply{}},
		{
			format:   "twilio",
			body:     `<?xml version="1.0"?><Response><Message><Body><![CDATA[a?]]></Body></Message></Response>`,
			expected: Reply{Text: "a?"},
		},
	} {
		assert.Equal(t, testCase.expected, autoChannel.ReadReply(testCase.format, []byte(testCase.body)), testCase.body)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(rasaPath, `{"sender":1e3,"message":"\ud800hi"}`, "\xff\x00\uffff")
	for _, testCase := range requestCases {
		f.Add(testCase.target, testCase.body, textWithSpecialCharacters)
	}
	autoChannel, err := New(Auto, Paths{})
	require.NoError(f, err)
	channelNames := ListNames()[:len(formats)+1] // This omits JSON, which requires paths.
	f.Fuzz(func(t *testing.T, target, body, replyText string) {
		for _, channelName := range channelNames {
			message := readMessage(t, channelName, target, body)
			if message.ReadHistory != nil {
				assert.LessOrEqual(t, len(message.ReadHistory()), 2*minRetainedTurns)
			}
			if message.SkipReason == "" && message.BuildAnswer != nil {
				assert.NotEmpty(t, extractStrings(t, message.BuildAnswer(replyText)))
			}
			assert.LessOrEqual(t, len(autoChannel.ReadReply(channelName, []byte(body)).Text), 3*len(body))
		}
		if rewritten := ReplaceIntent([]byte(body), replyText, 1); rewritten != nil {
			assert.True(t, json.Valid(rewritten), string(rewritten))
		}
	})
}
