package api

import "cmp"

// RecordPath accepts a POST of a Record, and responds with the Turn that the record replaces.
const RecordPath = "/v1/record"

// Record updates the stored last turn of a conversation.
type Record struct {
	// Conversation is the chat platform's conversation ID. The sidecar stores only a hash of it.
	Conversation string `json:"conversation"`
	// Bundle is the bundle name. It is part of the storage key, because two bots may use the same conversation IDs.
	Bundle string `json:"bundle,omitempty"`
	// ReplyText is an excerpt of the bot's reply. The sidecar stores its Sketch as BotSketch, and discards the text.
	ReplyText string `json:"reply_text,omitempty"`
	Turn
}

// Turn is the stored state of a conversation. It is zero before the first turn.
type Turn struct {
	User UserTurn `json:"user,omitempty"`
	Bot  BotTurn  `json:"bot,omitempty"`
	// ProtectedTurnCount is the number of following user turns that are exempt from refusal because of a protected message.
	ProtectedTurnCount int `json:"protects,omitempty"`
	// UserSketch and BotSketch are the context for the next message. They are empty if this turn's message was off topic.
	UserSketch Sketch `json:"user_sketch,omitempty"`
	BotSketch  Sketch `json:"bot_sketch,omitempty"`
}

// ApplyUpdate returns the stored turn t after update. A user message replaces the turn and decrements its protected turn count.
// An update with no User is the bot's reply to the stored message; like an Event, it changes only the bot's part of the turn.
func (t Turn) ApplyUpdate(update Turn) Turn {
	if update.User != "" && update.User != Event {
		update.ProtectedTurnCount = max(update.ProtectedTurnCount, t.ProtectedTurnCount-1)
		return update
	}
	if update.User == Event {
		// An event with no reply must not erase a question, a pending reply or the sketch of the last reply.
		if update.Bot == Unseen && t.Bot != Statement && t.Bot != Invitation {
			update.Bot = t.Bot
		}
		if update.BotSketch == nil {
			update.BotSketch = t.BotSketch
		}
	}
	t.User = cmp.Or(t.User, OnTopic)
	t.Bot = update.Bot
	t.BotSketch = update.BotSketch
	return t
}

// UserTurn classifies the user's part of a turn.
type UserTurn string

// The values of UserTurn.
const (
	// OnTopic is any message with no evidence of another topic.
	OnTopic UserTurn = "on_topic"
	// OffTopic is a message that was forwarded to the bot, although it is off topic without its context.
	OffTopic UserTurn = "off_topic"
	// Refused is a message that the gate refused.
	Refused UserTurn = "refused"
	// Event is a request with no message, such as a typing indicator. It leaves the user's last turn unchanged.
	Event UserTurn = "event"
)

// BotTurn is the dialog act of the bot's reply.
type BotTurn string

// The values of BotTurn.
const (
	// Unseen means that the reply had no readable text, or did not pass through the gate.
	Unseen BotTurn = ""
	// Pending means that the bot has not replied yet, or that the record of its reply was lost.
	Pending BotTurn = "pending"
	// Statement is a reply that requests no input.
	Statement BotTurn = "statement"
	// Invitation is a reply that asks for a new request, such as "Anything else?".
	Invitation BotTurn = "invitation"
	// Question is a reply that requests specific input.
	Question BotTurn = "question"
)
