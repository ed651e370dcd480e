package channel

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/sdk/api"
)

// FormMediaType is the media type of a URL-encoded form. By default, curl also sends JSON with this media type.
const FormMediaType = "application/x-www-form-urlencoded"

const (
	jsonContentType        = "application/json"
	eventStreamContentType = "text/event-stream"
)

// Request holds the parts of an HTTP request that a channel parses.
type Request struct {
	// Target is the request path with its query string.
	Target    string
	MediaType string
	Body      []byte
	// UnixTime is the current time in seconds, for the formats whose responses include a timestamp.
	UnixTime int64
}

// GetPath returns Target without its query string.
func (r Request) GetPath() string {
	path, _, _ := strings.Cut(r.Target, "?")
	return path
}

// Message is the result of parsing a request.
type Message struct {
	// Format is the name of the detected format.
	Format string
	// SkipReason is the reason why the request has no text to score, or "" if it has one.
	SkipReason api.Reason
	Text       string
	// HasAttachment is true if the user sent other content, such as an image, together with Text.
	HasAttachment bool
	// BuildAnswer builds the response that shows replyText to the user. It is nil if the gate cannot respond to this request.
	BuildAnswer func(replyText string) Answer
	// BuildError builds the API's own error response with replyText as its message. It is nil if the format has no such response.
	BuildError func(replyText string) Answer

	// ConversationID is the ID under which this turn is stored, even if the message is skipped. It is empty if the
	// request has no such ID, or if the gate cannot respond to any turn of the conversation.
	ConversationID string
	// ReadHistory returns the most recent exchanges, oldest first. It is nil unless the request contains the full conversation.
	ReadHistory func() []Exchange
	// IsPrompted is true if the request's fields show that the message responds to a prompt from the bot.
	IsPrompted bool
}

// Exchange is an earlier user turn, paired with the bot's most recent text before the next user turn. Either may be empty.
type Exchange struct {
	UserText string
	BotText  string
}

// Answer is a response that the gate sends instead of the bot's response.
type Answer struct {
	// ErrorStatus is the HTTP status of an error, or 0 for a successful response.
	ErrorStatus int
	ContentType string
	// Headers holds any further headers, with lowercase names.
	Headers [][2]string
	Body    []byte
}

// Reply is the result of parsing the bot's response. It is zero if the response contains no recognizable reply.
type Reply struct {
	Text string
	// ExpectsInput is true if the response has buttons, or the platform's flag for a question.
	ExpectsInput bool
}

// appendLine appends text and a newline to r.Text, unless text is empty.
func (r *Reply) appendLine(text string) {
	if text != "" {
		r.Text += text + "\n"
	}
}

var (
	notAMessage   = Message{SkipReason: api.ReasonNotAMessage}
	buttonMessage = Message{SkipReason: api.ReasonButton}
)

// newTextMessage returns a message with the given text, or notAMessage if text is not a JSON string.
func newTextMessage(text gjson.Result) Message {
	if text.Type != gjson.String {
		return notAMessage
	}
	return Message{Text: text.Str}
}

// parseTextOrCommand is like newTextMessage, but returns buttonMessage if text starts with a slash.
// Some platforms encode button presses and commands that way.
func parseTextOrCommand(text gjson.Result) Message {
	if strings.HasPrefix(strings.TrimSpace(text.Str), "/") {
		return buttonMessage
	}
	return newTextMessage(text)
}

func newJSONAnswer(body string) Answer {
	return Answer{ContentType: jsonContentType, Body: []byte(body)}
}

func newEventStreamAnswer(body string) Answer {
	return Answer{ContentType: eventStreamContentType, Body: []byte(body)}
}

// newJSONReplyParser returns a function that calls parseReply on a response body.
// The function returns a zero Reply if the body is invalid JSON or exceeds the nesting depth limit.
func newJSONReplyParser(parseReply func(response gjson.Result) Reply) func(body []byte) Reply {
	return func(body []byte) Reply {
		if !isValidJSON(body) {
			return Reply{}
		}
		return parseReply(gjson.ParseBytes(body))
	}
}

// isValidJSON reports whether body is well-formed JSON within the nesting depth limit.
func isValidJSON(body []byte) bool {
	return !api.ExceedsJSONDepth(body) && json.Valid(body)
}
