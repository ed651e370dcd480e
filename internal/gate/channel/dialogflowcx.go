package channel

import "github.com/tidwall/gjson"

// parseDialogflowCXRequest parses a Dialogflow CX webhook request.
func parseDialogflowCXRequest(_ Request, body *document) Message {
	message := newTextMessage(body.getField("text"))
	transcript := body.getField("transcript")
	switch {
	case hasValue(transcript):
		message = newTextMessage(transcript)
	case hasValue(body.getField("triggerIntent")) || hasValue(body.getField("dtmfDigits")):
		message = buttonMessage
	}
	message.ConversationID = body.getField("sessionInfo", "session").Str
	message.BuildAnswer = buildDialogflowCXAnswer
	for parameter := range iterateElements(body.getField("pageInfo", "formInfo", "parameterInfo")) {
		isMissing := body.getChild(parameter, "required").Bool() && body.getChild(parameter, "state").Str != "FILLED"
		message.IsPrompted = message.IsPrompted || isMissing || body.getChild(parameter, "justCollected").Bool()
	}
	return message
}

func buildDialogflowCXAnswer(replyText string) Answer {
	return newJSONAnswer(`{"fulfillmentResponse":{"mergeBehavior":"REPLACE","messages":[{"text":{"text":[` + quoteJSON(replyText) + `]}}]}}`)
}

// parseDialogflowCXReply accepts both the snake_case and the camelCase field name, as Dialogflow does.
func parseDialogflowCXReply(response gjson.Result) Reply {
	if messages := response.Get("fulfillment_response.messages"); messages.Exists() {
		return parseDialogflowMessages(messages)
	}
	return parseDialogflowMessages(response.Get("fulfillmentResponse.messages"))
}
