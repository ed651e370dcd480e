package channel

import (
	"net/url"
	"regexp"
	"strings"
)

var (
	// slackMarkupPattern matches a mention or a link. For a link, group 1 is the displayed text: its label, or else its URL.
	slackMarkupPattern = regexp.MustCompile(`<[@!][^<>]*>|<(?:[^<>|]*\|)?([^<>]*)>`)
	slackUnescaper     = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&")
)

// parseSlackEvent parses a callback of the Slack Events API. The gate cannot answer one, because Slack ignores the response body.
func parseSlackEvent(_ Request, body *document) Message {
	event := body.getField("event")
	eventType := body.getChild(event, "type").Str
	subtype := body.getChild(event, "subtype").Str
	isMessageEvent := eventType == "message" || eventType == "app_mention"
	hasUserText := subtype == "" || subtype == "file_share" || subtype == "thread_broadcast"
	if !isMessageEvent || hasValue(body.getChild(event, "bot_id")) || !hasUserText {
		return notAMessage
	}
	message := newTextMessage(body.getChild(event, "text"))
	displayedText := slackMarkupPattern.ReplaceAllString(message.Text, "$1")
	message.Text = strings.TrimSpace(slackUnescaper.Replace(displayedText))
	message.HasAttachment = hasValue(body.getChild(event, "files", "0"))
	return message
}

// parseSlackForm detects the forms that Slack posts for button presses and slash commands.
func parseSlackForm(form url.Values) Message {
	isSlashCommand := form.Has("command") && form.Has("team_id")
	if form.Has("payload") || isSlashCommand {
		return buttonMessage
	}
	return notAMessage
}
