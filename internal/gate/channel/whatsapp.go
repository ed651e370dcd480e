package channel

import (
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/sdk/api"
)

// parseWhatsAppRequest parses a notification of the WhatsApp Cloud API. The gate cannot answer one, because WhatsApp ignores
// the response body. A notification with several messages is skipped, because the bot would apply one verdict to all of them.
func parseWhatsAppRequest(_ Request, body *document) Message {
	var whatsAppMessage gjson.Result
	for entry := range iterateElements(body.getField("entry")) {
		for change := range iterateElements(body.getChild(entry, "changes")) {
			for nextMessage := range iterateElements(body.getChild(change, "value", "messages")) {
				if hasValue(whatsAppMessage) {
					return Message{SkipReason: api.ReasonBatch}
				}
				whatsAppMessage = nextMessage
			}
		}
	}
	messageType := body.getChild(whatsAppMessage, "type").Str
	switch messageType {
	case "text", "":
		return newTextMessage(body.getChild(whatsAppMessage, "text", "body"))
	case "button", "interactive":
		return buttonMessage
	default:
		message := newTextMessage(body.getChild(whatsAppMessage, messageType, "caption"))
		message.HasAttachment = true
		return message
	}
}
