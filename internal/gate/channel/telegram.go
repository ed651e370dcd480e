package channel

import (
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/sdk/api"
)

// parseTelegramRequest parses an Update object of the Telegram Bot API.
func parseTelegramRequest(_ Request, body *document) Message {
	if callback := body.getField("callback_query"); hasValue(callback) {
		conversationID := getPrivateConversationID(body, body.getChild(callback, "message"))
		return Message{SkipReason: api.ReasonButton, ConversationID: conversationID}
	}
	telegramMessage := body.getField("message")
	if !hasValue(telegramMessage) {
		// These update types are scored but never answered, because a sendMessage call is not a suitable response to them.
		for _, updateType := range []string{"edited_message", "business_message"} {
			if otherMessage := body.getField(updateType); hasValue(otherMessage) {
				return parseTelegramMessage(body, otherMessage)
			}
		}
		return notAMessage
	}

	message := parseTelegramMessage(body, telegramMessage)
	// Only private chats are answered. In a group, the bot may also receive messages that users address to each other.
	message.ConversationID = getPrivateConversationID(body, telegramMessage)
	if message.ConversationID != "" {
		message.BuildAnswer = func(replyText string) Answer { return buildTelegramAnswer(body, telegramMessage, replyText) }
	}
	return message
}

func parseTelegramMessage(body *document, telegramMessage gjson.Result) Message {
	message := parseTextOrCommand(body.getChild(telegramMessage, "text"))
	if caption := body.getChild(telegramMessage, "caption"); hasValue(caption) {
		message = parseTextOrCommand(caption)
		message.HasAttachment = true
	}
	message.IsPrompted = body.getChild(telegramMessage, "reply_to_message", "from", "is_bot").Bool()
	return message
}

// getPrivateConversationID returns the chat ID of telegramMessage, followed by its topic ID if it has one.
// It returns "" for a group or a channel.
func getPrivateConversationID(body *document, telegramMessage gjson.Result) string {
	chat := body.getChild(telegramMessage, "chat")
	switch body.getChild(chat, "type").Str {
	case "group", "supergroup", "channel":
		return ""
	}
	chatID := formatID(body.getChild(chat, "id"))
	threadID := formatID(body.getChild(telegramMessage, "message_thread_id"))
	if chatID == "" || threadID == "" {
		return chatID
	}
	return chatID + " " + threadID
}

// buildTelegramAnswer returns a sendMessage call to the chat and topic of telegramMessage. In a private chat, every thread is a topic.
func buildTelegramAnswer(body *document, telegramMessage gjson.Result, replyText string) Answer {
	destination := `"chat_id":` + body.getChild(telegramMessage, "chat", "id").Raw
	if threadID := body.getChild(telegramMessage, "message_thread_id"); hasValue(threadID) {
		destination += `,"message_thread_id":` + threadID.Raw
	}
	return newJSONAnswer(`{"method":"sendMessage",` + destination + `,"text":` + quoteJSON(replyText) + `}`)
}

// parseTelegramReply parses the Bot API method call that a bot returns in its webhook response.
func parseTelegramReply(methodCall gjson.Result) Reply {
	return Reply{Text: methodCall.Get("text").Str, ExpectsInput: hasValue(methodCall.Get("reply_markup"))}
}
