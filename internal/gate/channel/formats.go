package channel

import "net/url"

// format describes the requests and responses of one chat platform or API. It needs a name, and parseJSON or parseForm.
type format struct {
	// name is the value of the "channel" setting that selects this format.
	name string
	// topLevelKeys must all be present in a JSON body for the Auto channel to detect the format by its body.
	topLevelKeys []string
	// pathSuffix identifies the format by the request path. Set it if other APIs have the same topLevelKeys but expect
	// a different response: the Auto channel then builds an Answer only for a request whose path matches.
	pathSuffix string

	// parseJSON extracts the message from a JSON request.
	parseJSON func(request Request, body *document) Message
	// parseForm extracts the message from a URL-encoded request. It returns notAMessage for another platform's form.
	parseForm func(form url.Values) Message
	// parseReply parses the bot's response body. Set it if the format's messages have a conversation ID.
	parseReply func(body []byte) Reply
}

// formats lists the built-in formats. The Auto channel selects the first entry that matches a request.
var formats = []format{
	{
		name:         "botframework",
		topLevelKeys: []string{"type", "conversation", "recipient"},
		parseJSON:    parseBotFrameworkRequest,
		parseReply:   newJSONReplyParser(parseBotFrameworkReply),
	},
	{
		name:         "dialogflow-es",
		topLevelKeys: []string{"queryResult"},
		parseJSON:    parseDialogflowESRequest,
		parseReply:   newJSONReplyParser(parseDialogflowESReply),
	},
	{
		name:         "dialogflow-cx",
		topLevelKeys: []string{"sessionInfo"},
		parseJSON:    parseDialogflowCXRequest,
		parseReply:   newJSONReplyParser(parseDialogflowCXReply),
	},
	{
		name:         "telegram",
		topLevelKeys: []string{"update_id"},
		parseJSON:    parseTelegramRequest,
		parseReply:   newJSONReplyParser(parseTelegramReply),
	},
	{
		name:         "slack",
		topLevelKeys: []string{"type", "event"},
		parseJSON:    parseSlackEvent,
		parseForm:    parseSlackForm,
	},
	{
		name:         "whatsapp",
		topLevelKeys: []string{"object", "entry"},
		parseJSON:    parseWhatsAppRequest,
	},
	{
		name:       "twilio",
		parseForm:  parseTwilioForm,
		parseReply: parseTwiMLReply,
	},
	{
		name:         "rasa",
		topLevelKeys: []string{"sender", "message"},
		pathSuffix:   "/webhooks/rest/webhook",
		parseJSON:    parseRasaRequest,
		parseReply:   parseRasaReply,
	},
	{
		name:       RasaNLU,
		pathSuffix: "/model/parse",
		parseJSON:  parseRasaNLURequest,
	},
	{
		name:         "vercel-ai",
		topLevelKeys: []string{"messages", "trigger"},
		parseJSON:    parseVercelAIRequest,
	},
	{
		name:         "openai",
		topLevelKeys: []string{"messages"},
		pathSuffix:   "/chat/completions",
		parseJSON:    parseOpenAIRequest,
	},
	{
		name:       "openai-responses",
		pathSuffix: "/responses",
		parseJSON:  parseResponsesRequest,
	},
	{
		name:       "anthropic",
		pathSuffix: "/v1/messages",
		parseJSON:  parseAnthropicRequest,
	},
}
