package router

import (
	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxConversationIDBytes is far above the ID length of any supported platform. A longer ID is treated as absent.
const maxConversationIDBytes = 1024

// usesTurnStore reports whether the sidecar stores the last turn of this message's conversation.
func (f *Flow) usesTurnStore() bool {
	conversationID := f.message.ConversationID
	isEnabled := f.config.Mode == Reply || f.config.Remember
	return isEnabled && conversationID != "" && len(conversationID) <= maxConversationIDBytes
}

// swapStoredTurn stores the current turn and reads the previous one in a single call, and then finishes the flow.
//
// The call completes before the request is forwarded or refused, so a later message always reads this turn.
// A refusable message is stored as refused. If the previous turn exempts it, the record of the bot's reply corrects that.
func (f *Flow) swapStoredTurn(decision api.Decision) Step {
	f.userTurn = f.buildUserTurn(decision)
	update := f.userTurn
	update.Bot = api.Pending
	mayRefuse := decision.SafeToRefuse && f.canRefuse()
	if mayRefuse {
		update = refusedTurn
	}
	return f.startCall(protocol.Call{Record: f.newRecord(update)}, func(result protocol.Result) Step {
		if result.Failure != "" {
			return f.finishWithoutContext(decision)
		}
		f.isUserTurnStored = !mayRefuse
		// Each record of a user turn decrements the stored count. The count is copied, so that a second record
		// of this turn does not decrement it again.
		f.userTurn.ProtectedTurnCount = max(f.userTurn.ProtectedTurnCount, result.Turn.ProtectedTurnCount-1)
		return f.finishWithContext(decision, result.Turn)
	})
}

// buildUserTurn returns the user's part of the current turn. decision must not have the context exemptions applied.
func (f *Flow) buildUserTurn(decision api.Decision) api.Turn {
	switch {
	case decision.Reason == api.ReasonNotAMessage:
		return api.Turn{User: api.Event}
	case decision.SafeToRefuse && f.isRefusableAsOffTopic(f.score):
		return api.Turn{User: api.OffTopic}
	}
	turn := api.Turn{User: api.OnTopic, UserSketch: f.score.Topic.Sketch}
	if f.score.Topic.Exemption == api.ReasonProtected {
		turn.ProtectedTurnCount = protectedTurnCount
	}
	return turn
}

func (f *Flow) newRecord(turn api.Turn) *api.Record {
	return &api.Record{Conversation: f.message.Format + " " + f.message.ConversationID, Bundle: f.envelope.Bundle, Turn: turn}
}

// newRecordAction returns the action that stores the bot's reply. Its record includes the user's part
// of the turn, unless that is already stored.
func (f *Flow) newRecordAction(decision api.Decision) *ResponseAction {
	if f.userTurn.User == "" { // The flow ended without calling swapStoredTurn, for example because the message was skipped.
		f.userTurn = f.buildUserTurn(decision)
	}
	action := &ResponseAction{Format: f.message.Format, Record: f.newRecord(f.userTurn), IsOffTopic: f.userTurn.User == api.OffTopic}
	if f.isUserTurnStored {
		action.Record.Turn = api.Turn{}
	}
	return action
}
