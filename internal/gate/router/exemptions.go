package router

import (
	"github.com/scopegate/scopegate/sdk/api"
)

// protectedTurnCount is the number of user turns after a protected message that are also exempt from refusal,
// because they may contain its details.
const protectedTurnCount = 3

// refusedTurn is the turn that represents a refused message and the gate's refusal text.
var refusedTurn = api.Turn{User: api.Refused, Bot: api.Invitation}

// applyExemption clears decision.SafeToRefuse and sets its Reason.
func applyExemption(decision api.Decision, reason api.Reason) api.Decision {
	decision.SafeToRefuse = false
	decision.Reason = reason
	return decision
}

// applyMessageExemptions applies the exemptions that depend only on the current message.
func (f *Flow) applyMessageExemptions(decision api.Decision) api.Decision {
	exemption := f.score.Topic.Exemption
	switch {
	case f.overriddenIntent != "" && decision.Intent == f.overriddenIntent:
		decision.Verdict = api.OutOfScope
		decision.Intent = ""
		return applyExemption(decision, api.ReasonProtected)
	case decision.Verdict != api.OutOfScope && !f.score.HasNoIntents:
		return decision
	case exemption == api.ReasonProtected:
		if f.score.HasNoIntents {
			decision.Verdict = api.InScope
		}
		return applyExemption(decision, exemption)
	case decision.SafeToRefuse && f.hasSentenceFailure:
		return applyExemption(decision, api.ReasonContextUnavailable)
	case decision.Reason != "" && decision.Reason != api.ReasonDenied:
		return decision
	case f.message.IsPrompted:
		return applyExemption(decision, api.ReasonAnswer)
	case decision.Reason == api.ReasonDenied:
		return decision
	case exemption != "":
		return applyExemption(decision, exemption)
	}
	return decision
}

// applyContextExemptions applies the exemptions that depend on lastTurn. It updates decision.OffTopicScore only
// if decision.SafeToRefuse is set, because readHistory does not score the earlier turns of any other message.
func (f *Flow) applyContextExemptions(decision api.Decision, lastTurn api.Turn) api.Decision {
	if decision.SafeToRefuse {
		decision.OffTopicScore = new(f.score.Topic.ComputeOffTopicScore(lastTurn))
	}
	if decision.Reason == api.ReasonDenied {
		if lastTurn.ProtectedTurnCount > 0 {
			return applyExemption(decision, api.ReasonProtected)
		}
		return decision
	}
	if f.score.HasNoIntents && !f.isRefusalConfirmedAfter(lastTurn) && !f.isOffTopic(f.score, lastTurn) {
		decision.Verdict = api.InScope
	}
	switch {
	case f.isAnswerToQuestion(decision, lastTurn):
		return applyExemption(decision, api.ReasonAnswer)
	case !decision.SafeToRefuse:
		return decision
	case f.isRepeatExempt(lastTurn):
		return applyExemption(decision, api.ReasonRepeated)
	case lastTurn.ProtectedTurnCount > 0:
		return applyExemption(decision, api.ReasonProtected)
	case lastTurn.Bot == api.Pending:
		return applyExemption(decision, api.ReasonContextUnavailable)
	case !f.isRefusalConfirmedAfter(lastTurn) && !f.hasRefusalEvidence(f.score, lastTurn):
		return applyExemption(decision, api.ReasonFollowUp)
	}
	return decision
}

// refusesRepeats reports whether consecutive messages may be refused, which the configuration, the bundle or a denied topic allows.
func (f *Flow) refusesRepeats() bool {
	return f.config.RefuseRepeats || f.score.RefusesRepeats || f.score.Topic.IsDenied
}

// isRepeatExempt reports whether lastTurn was refused and consecutive refusals are not allowed.
func (f *Flow) isRepeatExempt(lastTurn api.Turn) bool {
	return lastTurn.User == api.Refused && !f.refusesRepeats()
}

// isAnswerToQuestion reports whether an out-of-scope message follows a question from the bot and is not off topic.
// A reply that the gate did not observe counts as a question if the message would otherwise be refused.
func (f *Flow) isAnswerToQuestion(decision api.Decision, lastTurn api.Turn) bool {
	isQuestionAssumed := decision.SafeToRefuse && lastTurn.User == api.OnTopic && lastTurn.Bot == api.Unseen
	followsQuestion := lastTurn.Bot == api.Question || isQuestionAssumed
	if decision.Verdict != api.OutOfScope || !followsQuestion {
		return false
	}
	switch decision.Reason {
	case api.ReasonConversational, api.ReasonFollowUp:
		return true
	case "":
		return !f.isOffTopic(f.score, lastTurn)
	}
	return false
}
