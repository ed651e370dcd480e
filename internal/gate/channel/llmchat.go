package channel

// This file holds the code that the formats of the OpenAI and Anthropic APIs have in common.

import (
	"encoding/json"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/gate/usertext"
	"github.com/scopegate/scopegate/sdk/api"
)

// minRetainedTurns is the minimum number of recent turns that are kept from a long history. Fewer than twice as many are kept.
const minRetainedTurns = 24

// contentKey is the key of a turn's content.
const contentKey = "content"

// zeroTokenUsage holds the members of a "usage" object for a response that no model generated.
const zeroTokenUsage = `"input_tokens":0,"output_tokens":0`

// ReadConversation extracts the last user turn from turns, as the openai channel does from a request. Tool turns are ignored.
func ReadConversation(turns []api.Message) Message {
	turns = slices.DeleteFunc(slices.Clone(turns), func(turn api.Message) bool { return turn.Role == "tool" || turn.Role == "function" })
	encodedTurns, err := json.Marshal(turns)
	if err != nil {
		return Message{SkipReason: api.ReasonMalformed}
	}
	body := parseDocument(encodedTurns)
	message := parseChatTurns(body, body.root, contentKey)
	if body.hasDuplicateKey {
		return Message{SkipReason: api.ReasonDuplicateKey}
	}
	return message
}

// parseChatTurns extracts the last user turn from turnArray, a JSON array of objects with a role, and content at textKey.
// It returns notAMessage if the last turn is an assistant or tool turn. A user turn that is only a reminder yields to the previous user turn.
func parseChatTurns(body *document, turnArray gjson.Result, textKey string) Message {
	var turns []gjson.Result
	for turn := range iterateElements(turnArray) {
		turns = append(turns, turn)
		if len(turns) == 2*minRetainedTurns {
			turns = slices.Delete(turns, 0, minRetainedTurns)
		}
	}
	// reminder is the result if no user turn with a question precedes the reminders.
	reminder := notAMessage
	for turnIndex, turn := range slices.Backward(turns) {
		switch body.getChild(turn, "role").Str {
		case "system", "developer":
			// Some applications append instructions after the user turn.
		case api.RoleUser:
			message := parseTurnContent(body, body.getChild(turn, textKey))
			earlierTurns := turns[:turnIndex]
			message.ReadHistory = func() []Exchange { return buildExchanges(body, earlierTurns, textKey) }
			if !isReminder(message) {
				return message
			}
			if reminder.SkipReason != "" {
				reminder = message
			}
		default:
			if reminder.SkipReason != "" {
				return notAMessage
			}
		}
	}
	return reminder
}

func isReminder(userTurn Message) bool {
	return !userTurn.HasAttachment && usertext.IsReminder(userTurn.Text)
}

// parseTurnContent parses content, which is a string or an array of typed parts. It joins text parts with newlines.
func parseTurnContent(body *document, content gjson.Result) (message Message) {
	if content.Type == gjson.String {
		return Message{Text: content.Str}
	}
	var texts []string
	for part := range iterateElements(content) {
		switch body.getChild(part, "type").Str {
		case "text", "input_text", "output_text":
			texts = append(texts, body.getChild(part, "text").Str)
		case "tool_result": // The Anthropic API sends tool results with the role "user".
			return notAMessage
		default:
			message.HasAttachment = true
		}
	}
	if len(texts) == 0 {
		return notAMessage
	}
	message.Text = strings.Join(texts, "\n")
	return message
}

// buildExchanges pairs each user turn in turns with the assistant turns that follow it.
// If no assistant turn follows, the exchange repeats the bot text of the previous exchange.
func buildExchanges(body *document, turns []gjson.Result, textKey string) (exchanges []Exchange) {
	var hasAssistantTurn bool // This refers to the last exchange.
	for _, turn := range turns {
		content := body.getChild(turn, textKey)
		role := body.getChild(turn, "role").Str
		text := parseTurnContent(body, content).Text
		switch {
		case role == "user" && body.getChild(content, "0", "type").Str != "tool_result" && !usertext.IsReminder(text):
			exchange := Exchange{UserText: text}
			if exchanges != nil {
				exchange.BotText = exchanges[len(exchanges)-1].BotText
			}
			exchanges = append(exchanges, exchange)
			hasAssistantTurn = false
		case role == "assistant":
			if exchanges == nil {
				exchanges = []Exchange{{}}
			}
			lastExchange := &exchanges[len(exchanges)-1]
			if !hasAssistantTurn {
				lastExchange.BotText = ""
				hasAssistantTurn = true
			}
			lastExchange.BotText = strings.TrimSpace(lastExchange.BotText + "\n" + text)
		}
	}
	return exchanges
}

// allowsPlainText reports whether setting, a tool choice or an output format, permits a plain text response.
func allowsPlainText(body *document, setting gjson.Result) bool {
	settingType := setting.Str
	if setting.IsObject() {
		settingType = body.getChild(setting, "type").Str
	}
	return !hasValue(setting) || settingType == "auto" || settingType == "none" || settingType == "text"
}

// newErrorAnswer returns a response with status 400 and a JSON body. The official clients do not retry that status.
func newErrorAnswer(body string) Answer {
	answer := newJSONAnswer(body)
	answer.ErrorStatus = 400
	return answer
}

// buildAnswerID returns a response ID as a JSON string. It uses the timestamp and the body's CRC-32, so it needs no random source.
func buildAnswerID(prefix string, request Request) string {
	timestamp := strconv.FormatInt(request.UnixTime, 10)
	checksum := strconv.FormatUint(uint64(crc32.ChecksumIEEE(request.Body)), 16)
	return `"` + prefix + "scopegate-" + timestamp + "-" + checksum + `"`
}

// formatTypedEvent returns a server-sent event whose data is a JSON object with the member "type": eventType.
// extraMembers follows that member, so it must be empty or start with a comma.
func formatTypedEvent(eventType, extraMembers string) string {
	return "event: " + eventType + "\ndata: {\"type\":\"" + eventType + `"` + extraMembers + "}\n\n"
}
