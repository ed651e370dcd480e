package channel

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/sdk/api"
)

// consentKeywords are the SMS opt-in, opt-out and help keywords. Carriers require specific replies to them, so they are never scored.
var consentKeywords = []string{
	"STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "OPTOUT", "REVOKE", "START", "UNSTOP", "HELP", "INFO",
}

var (
	xmlEscaper       = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\r", "&#13;")
	xmlMarkupPattern = regexp.MustCompile(`<!\[CDATA\[|\]\]>|<[^>]*>`)
)

// parseTwilioForm parses Twilio's webhook for an incoming message. It returns notAMessage for a status callback.
func parseTwilioForm(form url.Values) Message {
	isStatusCallback := form.Has("MessageStatus") && form.Get("MessageStatus") != "received"
	if !form.Has("Body") || !form.Has("From") || isStatusCallback {
		return notAMessage
	}
	if len(form["Body"]) > 1 {
		return Message{SkipReason: api.ReasonDuplicateKey}
	}
	message := Message{
		Text:           form.Get("Body"),
		HasAttachment:  strings.TrimLeft(form.Get("NumMedia"), "0") != "",
		ConversationID: form.Get("From") + " " + form.Get("To"),
		BuildAnswer:    buildTwiMLAnswer,
	}
	hasButtonField := form.Get("ButtonPayload")+form.Get("ButtonText")+form.Get("ListId")+form.Get("OptOutType") != ""
	switch {
	case hasButtonField || isConsentKeyword(message.Text):
		message.SkipReason = api.ReasonButton
	case message.Text == "" && message.HasAttachment:
		message.SkipReason = api.ReasonNotAMessage
	}
	return message
}

func isConsentKeyword(text string) bool {
	return slices.Contains(consentKeywords, strings.ToUpper(strings.TrimSpace(text)))
}

func buildTwiMLAnswer(replyText string) Answer {
	text := xmlEscaper.Replace(strings.Map(dropInvalidXMLRune, replyText))
	body := `<?xml version="1.0" encoding="UTF-8"?><Response><Message>` + text + `</Message></Response>`
	return Answer{ContentType: "text/xml; charset=utf-8", Body: []byte(body)}
}

// dropInvalidXMLRune is a mapping for strings.Map that removes the characters that XML 1.0 cannot represent.
func dropInvalidXMLRune(character rune) rune {
	isInvalidControl := character < ' ' && character != '\t' && character != '\n' && character != '\r'
	if isInvalidControl || character == 0xFFFE || character == 0xFFFF {
		return -1
	}
	return character
}

// parseTwiMLReply returns the text of a TwiML response that has a Message element, without the markup.
func parseTwiMLReply(body []byte) Reply {
	twiML := string(body)
	if !strings.Contains(twiML, "<Message") {
		return Reply{}
	}
	return Reply{Text: strings.TrimSpace(xmlMarkupPattern.ReplaceAllString(twiML, "\n"))}
}
