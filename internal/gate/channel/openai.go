package channel

import "strconv"

// nonTextOutputKeys are the request keys that require audio or structured output. All but "audio" are vLLM or llama.cpp extensions.
var nonTextOutputKeys = []string{
	"audio", "structured_outputs", "guided_json", "guided_regex", "guided_choice", "guided_grammar", "json_schema", "grammar",
}

// parseOpenAIRequest parses a request to the OpenAI Chat Completions API.
func parseOpenAIRequest(request Request, body *document) Message {
	message := parseChatTurns(body, body.getField("messages"), contentKey)
	message.BuildError = buildOpenAIError
	if acceptsSingleTextChoice(body) {
		message.BuildAnswer = func(replyText string) Answer { return buildOpenAIAnswer(request, body, replyText) }
	}
	return message
}

// buildOpenAIError returns the error response of the Chat Completions and Responses APIs.
func buildOpenAIError(replyText string) Answer {
	return newErrorAnswer(`{"error":{"message":` + quoteJSON(replyText) + `,"type":"invalid_request_error","param":null,"code":"out_of_scope"}}`)
}

// acceptsSingleTextChoice reports whether a completion with one plain text choice is a valid response to body.
func acceptsSingleTextChoice(body *document) bool {
	choiceCount := body.getField("n")
	for _, key := range []string{"response_format", "tool_choice", "function_call"} {
		if !allowsPlainText(body, body.getField(key)) {
			return false
		}
	}
	for _, key := range nonTextOutputKeys {
		if hasValue(body.getField(key)) {
			return false
		}
	}
	return !hasValue(choiceCount) || choiceCount.Num == 1
}

// buildOpenAIAnswer returns a chat completion or, if the request sets "stream", the equivalent server-sent events.
func buildOpenAIAnswer(request Request, body *document, replyText string) Answer {
	const usageMember = `"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}`
	timestamp := strconv.FormatInt(request.UnixTime, 10)
	model := quoteJSON(body.getField("model").Str)
	completionPrefix := `{"id":` + buildAnswerID("chatcmpl-", request) + `,"created":` + timestamp + `,"model":` + model
	assistantTurn := `{"role":"assistant","content":` + quoteJSON(replyText) + `}`

	if !body.getField("stream").Bool() {
		choice := `{"index":0,"message":` + assistantTurn + `,"logprobs":null,"finish_reason":"stop"}`
		return newJSONAnswer(completionPrefix + `,"object":"chat.completion","choices":[` + choice + `],` + usageMember + `}`)
	}
	formatChunk := func(members string) string {
		return "data: " + completionPrefix + `,"object":"chat.completion.chunk",` + members + "}\n\n"
	}
	events := formatChunk(`"choices":[{"index":0,"delta":` + assistantTurn + `,"finish_reason":null}]`)
	events += formatChunk(`"choices":[{"index":0,"delta":{},"finish_reason":"stop"}]`)
	if body.getField("stream_options", "include_usage").Bool() {
		events += formatChunk(`"choices":[],` + usageMember)
	}
	return newEventStreamAnswer(events + "data: [DONE]\n\n")
}
