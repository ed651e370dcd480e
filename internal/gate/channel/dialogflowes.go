package channel

import (
	"regexp"
	"strings"

	"github.com/tidwall/gjson"
)

// dialogflowEventPattern matches event names. Dialogflow ES sends them in queryText, with no flag to distinguish them from user text.
var dialogflowEventPattern = regexp.MustCompile(`^(WELCOME|[A-Z]+(_[A-Z0-9]+)+|actions_intent_\w+)$`)

// parseDialogflowESRequest parses a Dialogflow ES fulfillment request.
func parseDialogflowESRequest(_ Request, body *document) Message {
	queryResult := body.getField("queryResult")
	message := newTextMessage(body.getChild(queryResult, "queryText"))
	if dialogflowEventPattern.MatchString(message.Text) {
		message = notAMessage
	}
	message.ConversationID = body.getField("session").Str
	message.BuildAnswer = buildDialogflowESAnswer

	// The webhook is often first called for the message that completes a form, so a filled parameter implies a prompt.
	body.getChild(queryResult, "parameters").ForEach(func(_, value gjson.Result) bool {
		message.IsPrompted = hasValue(value) && value.Raw != `""` && value.Raw != "[]"
		return !message.IsPrompted
	})
	for outputContext := range iterateElements(body.getChild(queryResult, "outputContexts")) {
		message.IsPrompted = message.IsPrompted || strings.Contains(body.getChild(outputContext, "name").Str, "_dialog_params_")
	}
	return message
}

func buildDialogflowESAnswer(replyText string) Answer {
	return newJSONAnswer(`{"fulfillmentText":` + quoteJSON(replyText) + `}`)
}

func parseDialogflowESReply(response gjson.Result) Reply {
	reply := parseDialogflowMessages(response.Get("fulfillmentMessages"))
	reply.appendLine(response.Get("fulfillmentText").Str)
	return reply
}

// parseDialogflowMessages parses an array of response messages, which has the same structure in ES and CX.
func parseDialogflowMessages(messages gjson.Result) (reply Reply) {
	for message := range iterateElements(messages) {
		for text := range iterateElements(message.Get("text.text")) {
			reply.appendLine(text.Str)
		}
		reply.ExpectsInput = reply.ExpectsInput || message.Get("quickReplies").Exists()
	}
	return reply
}
