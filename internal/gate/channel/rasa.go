package channel

import (
	"net/url"
	"strings"

	"github.com/tidwall/gjson"
)

// parseRasaRequest parses a request to Rasa's REST channel.
func parseRasaRequest(request Request, body *document) Message {
	message := parseTextOrCommand(body.getField("message"))
	sender := body.getField("sender")
	message.ConversationID = formatID(sender)
	message.BuildAnswer = func(replyText string) Answer { return buildRasaAnswer(request.Target, sender, replyText) }
	return message
}

func buildRasaAnswer(target string, sender gjson.Result, replyText string) Answer {
	recipient := `"default"`
	if formatID(sender) != "" {
		recipient = sender.Raw
	}
	utterance := `{"recipient_id":` + recipient + `,"text":` + quoteJSON(replyText) + `}`
	if isRasaStreamRequest(target) {
		return newEventStreamAnswer(utterance + "\n")
	}
	return newJSONAnswer("[" + utterance + "]")
}

// isRasaStreamRequest reports whether the query string of target has stream=true.
func isRasaStreamRequest(target string) bool {
	_, rawQuery, _ := strings.Cut(target, "?")
	query, _ := url.ParseQuery(rawQuery) // On an error, ParseQuery still returns the valid parameters.
	return strings.EqualFold(query.Get("stream"), "true")
}

// parseRasaReply parses a JSON array of utterances, or a streamed response with one utterance per line.
func parseRasaReply(body []byte) (reply Reply) {
	if text := strings.TrimSpace(string(body)); strings.HasPrefix(text, "{") {
		body = []byte("[" + strings.ReplaceAll(text, "\n", ",") + "]")
	}
	if !isValidJSON(body) {
		return Reply{}
	}
	for utterance := range iterateElements(gjson.ParseBytes(body)) {
		reply.appendLine(utterance.Get("text").Str)
		// A "custom" payload is an input widget, such as a date picker.
		reply.ExpectsInput = reply.ExpectsInput || utterance.Get("buttons.0").Exists() || hasValue(utterance.Get("custom"))
	}
	return reply
}
