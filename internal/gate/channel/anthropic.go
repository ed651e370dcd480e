package channel

// parseAnthropicRequest parses a request to the Anthropic Messages API.
func parseAnthropicRequest(request Request, body *document) Message {
	message := parseChatTurns(body, body.getField("messages"), contentKey)
	message.BuildError = buildAnthropicError
	canAnswer := allowsPlainText(body, body.getField("tool_choice")) &&
		allowsPlainText(body, body.getField("output_config", "format")) &&
		allowsPlainText(body, body.getField("output_format"))
	if canAnswer {
		message.BuildAnswer = func(replyText string) Answer { return buildAnthropicAnswer(request, body, replyText) }
	}
	return message
}

func buildAnthropicError(replyText string) Answer {
	return newErrorAnswer(`{"type":"error","error":{"type":"invalid_request_error","message":` + quoteJSON(replyText) + `},"request_id":null}`)
}

// buildAnthropicAnswer returns a message object or, if the request sets "stream", the equivalent server-sent events.
func buildAnthropicAnswer(request Request, body *document, replyText string) Answer {
	const (
		usageMember = `"usage":{` + zeroTokenUsage + `}`
		stopMembers = `"stop_reason":"end_turn","stop_sequence":null`
	)
	text := quoteJSON(replyText)
	model := quoteJSON(body.getField("model").Str)
	messagePrefix := `{"type":"message","id":` + buildAnswerID("msg_", request) + `,"role":"assistant","model":` + model + `,` + usageMember
	if !body.getField("stream").Bool() {
		return newJSONAnswer(messagePrefix + `,"content":[{"type":"text","text":` + text + `}],` + stopMembers + `}`)
	}
	events := formatTypedEvent("message_start", `,"message":`+messagePrefix+`,"content":[],"stop_reason":null,"stop_sequence":null}`) +
		formatTypedEvent("content_block_start", `,"index":0,"content_block":{"type":"text","text":""}`) +
		formatTypedEvent("content_block_delta", `,"index":0,"delta":{"type":"text_delta","text":`+text+`}`) +
		formatTypedEvent("content_block_stop", `,"index":0`) +
		formatTypedEvent("message_delta", `,"delta":{`+stopMembers+`},`+usageMember) +
		formatTypedEvent("message_stop", "")
	return newEventStreamAnswer(events)
}
