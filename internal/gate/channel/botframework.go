package channel

import (
	"regexp"
	"strings"

	"github.com/tidwall/gjson"
)

var teamsMentionPattern = regexp.MustCompile(`<at>[^<]*</at>`)

// copiedActivityFields lists the fields that a reply activity copies from the request's activity.
var copiedActivityFields = []struct{ replyKey, requestKey string }{
	{replyKey: "from", requestKey: "recipient"},
	{replyKey: "recipient", requestKey: "from"},
	{replyKey: "replyToId", requestKey: "id"},
	{replyKey: "conversation", requestKey: "conversation"},
	{replyKey: "channelId", requestKey: "channelId"},
	{replyKey: "serviceUrl", requestKey: "serviceUrl"},
}

// parseBotFrameworkRequest parses a Bot Framework activity.
func parseBotFrameworkRequest(_ Request, body *document) Message {
	message := newTextMessage(body.getField("text"))
	switch {
	case body.getField("type").Str != "message":
		message = notAMessage
	case hasValue(body.getField("value")) || body.getField("channelData", "postBack").Bool():
		message = buttonMessage
	}
	message.Text = strings.TrimSpace(teamsMentionPattern.ReplaceAllString(message.Text, ""))
	for attachment := range iterateElements(body.getField("attachments")) {
		// Teams duplicates the text as an HTML attachment, which is not additional content.
		message.HasAttachment = message.HasAttachment || body.getChild(attachment, "contentType").Str != "text/html"
	}
	// In other delivery modes, a reply is a separate call to the platform, which requires the bot's credentials.
	if body.getField("deliveryMode").Str == "expectReplies" {
		message.ConversationID = formatID(body.getField("conversation", "id"))
		message.BuildAnswer = func(replyText string) Answer { return buildBotFrameworkAnswer(body, replyText) }
	}
	return message
}

func buildBotFrameworkAnswer(body *document, replyText string) Answer {
	var activity strings.Builder
	activity.WriteString(`{"type":"message","textFormat":"plain","inputHint":"acceptingInput","text":` + quoteJSON(replyText))
	for _, field := range copiedActivityFields {
		if value := body.getField(field.requestKey); hasValue(value) {
			activity.WriteString(`,"` + field.replyKey + `":` + value.Raw)
		}
	}
	return newJSONAnswer(`{"activities":[` + activity.String() + `}]}`)
}

func parseBotFrameworkReply(response gjson.Result) (reply Reply) {
	for activity := range iterateElements(response.Get("activities")) {
		reply.appendLine(activity.Get("text").Str)
		reply.ExpectsInput = reply.ExpectsInput || isPromptActivity(activity)
	}
	return reply
}

// isPromptActivity reports whether activity is marked as a question, or has suggested actions or a card with buttons.
func isPromptActivity(activity gjson.Result) bool {
	if activity.Get("inputHint").Str == "expectingInput" || activity.Get("suggestedActions.actions.0").Exists() {
		return true
	}
	// A card button can send its title as an ordinary text message.
	for card := range iterateElements(activity.Get("attachments")) {
		if card.Get("content.buttons.0").Exists() || card.Get("content.actions.0").Exists() {
			return true
		}
	}
	return false
}
