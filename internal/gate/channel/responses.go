package channel

import (
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// parseResponsesRequest parses a request to the OpenAI Responses API.
func parseResponsesRequest(request Request, body *document) Message {
	input := body.getField("input")
	message := Message{Text: input.Str, ReadHistory: func() []Exchange { return nil }}
	if input.Type != gjson.String {
		message = parseChatTurns(body, input, contentKey)
	}
	message.BuildError = buildOpenAIError
	if hasValue(body.getField("previous_response_id")) || hasValue(body.getField("conversation")) {
		message.ReadHistory = nil // The history is stored on the server.
	}
	// The server has no record of a response that the gate builds, so the client must not be able to refer to its ID later.
	isStateless := body.getField("store").Type == gjson.False &&
		!hasValue(body.getField("conversation")) &&
		!body.getField("background").Bool()
	if isStateless && allowsPlainText(body, body.getField("text", "format")) && allowsPlainText(body, body.getField("tool_choice")) {
		message.BuildAnswer = func(replyText string) Answer { return buildResponsesAnswer(request, body, replyText) }
	}
	return message
}

// buildResponsesAnswer returns a response object or, if the request sets "stream", the equivalent server-sent events.
func buildResponsesAnswer(request Request, body *document, replyText string) Answer {
	text := quoteJSON(replyText)
	itemID := buildAnswerID("msg_", request)
	completedItem := formatOutputItem(itemID, "completed", formatOutputText(text))
	completedResponse := formatResponseObject(request, body, "completed", completedItem)
	if !body.getField("stream").Bool() {
		return newJSONAnswer(completedResponse)
	}

	pendingResponse := formatResponseObject(request, body, "in_progress", "")
	partMembers := `"item_id":` + itemID + `,"output_index":0,"content_index":0,`
	events := []struct{ name, members string }{
		{name: "created", members: `"response":` + pendingResponse},
		{name: "in_progress", members: `"response":` + pendingResponse},
		{name: "output_item.added", members: `"output_index":0,"item":` + formatOutputItem(itemID, "in_progress", "")},
		{name: "content_part.added", members: partMembers + `"part":` + formatOutputText(`""`)},
		{name: "output_text.delta", members: partMembers + `"logprobs":[],"delta":` + text},
		{name: "output_text.done", members: partMembers + `"logprobs":[],"text":` + text},
		{name: "content_part.done", members: partMembers + `"part":` + formatOutputText(text)},
		{name: "output_item.done", members: `"output_index":0,"item":` + completedItem},
		{name: "completed", members: `"response":` + completedResponse},
	}
	var stream strings.Builder
	for i, event := range events {
		stream.WriteString(formatTypedEvent("response."+event.name, `,"sequence_number":`+strconv.Itoa(i)+","+event.members))
	}
	return newEventStreamAnswer(stream.String())
}

func formatOutputText(quotedText string) string {
	return `{"type":"output_text","text":` + quotedText + `,"annotations":[],"logprobs":[]}`
}

func formatOutputItem(quotedID, status, rawContent string) string {
	return `{"type":"message","id":` + quotedID + `,"role":"assistant","status":"` + status + `","content":[` + rawContent + `]}`
}

func formatResponseObject(request Request, body *document, status, rawOutput string) string {
	timestamp := strconv.FormatInt(request.UnixTime, 10)
	model := quoteJSON(body.getField("model").Str)
	return `{"object":"response","id":` + buildAnswerID("resp_", request) + `,"created_at":` + timestamp +
		`,"model":` + model + `,"status":"` + status + `","output":[` + rawOutput + `],` +
		`"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"temperature":1,"top_p":1,"store":false,` +
		`"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{` + zeroTokenUsage + `,"total_tokens":0,` +
		`"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}}`
}
