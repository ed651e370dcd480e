package router

import (
	"strings"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/internal/gate/dialogact"
	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

// historyReader reconstructs the last turn from the chat history in a request. It derives the
// same context that the sidecar's turn store would have returned.
type historyReader struct {
	*Flow
	decision  api.Decision
	exchanges []channel.Exchange
	// lastReply is the bot's text in the last exchange, with surrounding whitespace removed.
	lastReply string
	lastTurn  api.Turn
}

// readHistory derives the last turn from the request's history, and finishes the flow with it.
// Earlier turns are scored only if decision.SafeToRefuse is set.
func (f *Flow) readHistory(decision api.Decision) Step {
	exchanges := f.message.ReadHistory()
	if len(exchanges) == 0 {
		return f.finishWithContext(decision, api.Turn{})
	}
	lastReply := strings.TrimSpace(exchanges[len(exchanges)-1].BotText)
	lastTurn := refusedTurn
	if lastReply != strings.TrimSpace(f.config.ReplyText) {
		lastTurn = api.Turn{User: api.OnTopic, Bot: dialogact.Classify(channel.Reply{Text: lastReply})}
	}
	if !decision.SafeToRefuse {
		return f.finishWithContext(decision, lastTurn)
	}
	reader := &historyReader{Flow: f, decision: decision, exchanges: exchanges, lastReply: lastReply, lastTurn: lastTurn}
	return reader.scoreUserTurn(1)
}

// scoreUserTurn scores the user's message from turnsAgo turns earlier, and then the older messages.
// It stops at the first protected message, or after protectedTurnCount turns.
func (h *historyReader) scoreUserTurn(turnsAgo int) Step {
	isPastLimit := turnsAgo > min(protectedTurnCount, len(h.exchanges))
	if isPastLimit || h.isRepeatExempt(h.lastTurn) || h.lastTurn.ProtectedTurnCount > 0 {
		return h.scoreLastReply()
	}
	text := h.extractUserText(h.exchanges[len(h.exchanges)-turnsAgo].UserText)
	if findSkipReason(text) != "" {
		return h.scoreUserTurn(turnsAgo + 1)
	}
	return h.scoreHistoryText(text, func(score api.Score) Step {
		if score.Topic.Exemption == api.ReasonProtected {
			h.lastTurn.ProtectedTurnCount = protectedTurnCount + 1 - turnsAgo
		}
		if turnsAgo == 1 && h.lastTurn.User == api.OnTopic {
			h.setLastUserMessage(score)
		}
		return h.scoreUserTurn(turnsAgo + 1)
	})
}

// setLastUserMessage records the score of the user's previous message in h.lastTurn. An off-topic message provides no context.
func (h *historyReader) setLastUserMessage(score api.Score) {
	if h.isRefusableAsOffTopic(score) {
		h.lastTurn.User = api.OffTopic
	} else {
		h.lastTurn.UserSketch = score.Topic.Sketch
	}
}

// scoreLastReply adds the sketch of the bot's last reply to h.lastTurn, and finishes the flow. The call is needed even if a
// protected turn already prevents a refusal, because the sketch affects the decision's OffTopicScore and Reason.
func (h *historyReader) scoreLastReply() Step {
	excerpt := extractReplyExcerpt(h.lastReply)
	if h.lastTurn.User != api.OnTopic || excerpt == "" {
		return h.finishWithContext(h.decision, h.lastTurn)
	}
	return h.scoreHistoryText(excerpt, func(score api.Score) Step {
		h.lastTurn.BotSketch = score.Topic.Sketch
		return h.finishWithContext(h.decision, h.lastTurn)
	})
}

// scoreHistoryText scores text and passes the score to handleScore. If the call fails, the request is forwarded.
func (h *historyReader) scoreHistoryText(text string, handleScore func(api.Score) Step) Step {
	return h.scoreContext(text, func(result protocol.Result) Step {
		if result.GetScoreFailure() != "" {
			return h.finishWithoutContext(h.decision)
		}
		return handleScore(result.Score)
	})
}
