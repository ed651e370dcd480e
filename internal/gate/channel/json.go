package channel

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// Paths describes a custom JSON format. Each path is a dot-separated list of object keys and array indexes.
type Paths struct {
	// Text locates the user's text in a request. It is required.
	Text string
	// Conversation locates the conversation ID in a request. It is used only together with Reply.
	Conversation string
	// Reply locates the bot's text in a response. Its only valid array index is 0.
	Reply string
}

// newCustomFormat validates paths and returns the format of the JSON channel.
func newCustomFormat(paths Paths) (format, error) {
	textKeys := strings.Split(paths.Text, ".")
	conversationKeys := strings.Split(paths.Conversation, ".")
	replyKeys := strings.Split(paths.Reply, ".")
	switch {
	case slices.Contains(textKeys, ""):
		return format{}, fmt.Errorf("the json channel needs a text path, such as message.text, but the path is %q", paths.Text)
	case paths.Conversation != "" && slices.Contains(conversationKeys, ""):
		return format{}, fmt.Errorf("the conversation path %q must consist of keys and array indexes, such as session.id", paths.Conversation)
	case paths.Reply != "" && slices.ContainsFunc(replyKeys, isInvalidReplyKey):
		return format{}, fmt.Errorf("the reply path %q must consist of keys and the array index 0, such as replies.0.text", paths.Reply)
	}

	buildAnswer := func(replyText string) Answer { return newJSONAnswer(nestValue(replyKeys, quoteJSON(replyText))) }
	parseRequest := func(_ Request, body *document) Message {
		message := newTextMessage(body.getChild(body.root, textKeys...))
		if paths.Reply == "" {
			return message
		}
		message.BuildAnswer = buildAnswer
		if paths.Conversation != "" {
			message.ConversationID = formatID(body.getChild(body.root, conversationKeys...))
		}
		return message
	}
	parseReply := func(response gjson.Result) (reply Reply) {
		collectReplyTexts(response, replyKeys, &reply)
		return reply
	}
	return format{name: JSON, parseJSON: parseRequest, parseReply: newJSONReplyParser(parseReply)}, nil
}

// isInvalidReplyKey reports whether key is empty or an array index other than 0, for which nestValue cannot build JSON.
func isInvalidReplyKey(key string) bool {
	_, err := strconv.Atoi(key)
	isIndex := err == nil
	return key == "" || (isIndex && key != "0")
}

// nestValue returns the smallest JSON document that has rawValue at keys. The key "0" produces an array.
func nestValue(keys []string, rawValue string) string {
	for _, key := range slices.Backward(keys) {
		if key == "0" {
			rawValue = "[" + rawValue + "]"
		} else {
			rawValue = "{" + quoteJSON(key) + ":" + rawValue + "}"
		}
	}
	return rawValue
}

// collectReplyTexts appends the strings at keys within value to reply. The key "0" matches every element of an array,
// because a response may contain several messages.
func collectReplyTexts(value gjson.Result, keys []string, reply *Reply) {
	switch {
	case len(keys) == 0:
		reply.appendLine(value.Str)
	case keys[0] == "0":
		for element := range iterateElements(value) {
			collectReplyTexts(element, keys[1:], reply)
		}
	default:
		child := new(document).getChild(value, keys[0])
		collectReplyTexts(child, keys[1:], reply)
	}
}
