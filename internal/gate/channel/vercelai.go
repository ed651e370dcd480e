package channel

import "strings"

// vercelAIPartsKey is the key of the content of a UIMessage.
const vercelAIPartsKey = "parts"

// parseVercelAIRequest parses a request from the useChat hook of the Vercel AI SDK.
func parseVercelAIRequest(_ Request, body *document) Message {
	message := notAMessage
	turns := body.getField("messages")
	lastTurn := body.getField("message")
	switch {
	case turns.IsArray():
		message = parseChatTurns(body, turns, vercelAIPartsKey)
	case body.getChild(lastTurn, "role").Str == "user":
		// An application that stores the history on its server sends only the last turn.
		message = parseTurnContent(body, body.getChild(lastTurn, vercelAIPartsKey))
	}
	message.BuildAnswer = buildVercelAIAnswer
	return message
}

// buildVercelAIAnswer returns a UI message stream with one text part.
func buildVercelAIAnswer(replyText string) Answer {
	var stream strings.Builder
	for _, data := range []string{
		`{"type":"start"}`,
		`{"type":"text-start","id":"0"}`,
		`{"type":"text-delta","id":"0","delta":` + quoteJSON(replyText) + `}`,
		`{"type":"text-end","id":"0"}`,
		`{"type":"finish","finishReason":"stop"}`,
		`[DONE]`,
	} {
		stream.WriteString("data: " + data + "\n\n")
	}
	answer := newEventStreamAnswer(stream.String())
	answer.Headers = [][2]string{{"x-vercel-ai-ui-message-stream", "v1"}}
	return answer
}
