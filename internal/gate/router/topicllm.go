package router

import (
	"cmp"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

// decideWithoutIntents continues the flow of a bundle without intents, and queries the LLM if the routing selects the message.
func (f *Flow) decideWithoutIntents(decision api.Decision) Step {
	if f.score.LLM == nil || !f.mayLLMDecideTopic(decision) || !f.isTopicRouted(decision) {
		return f.finalizeDecision(decision)
	}
	question := prompt.BuildTopic(f.score.LLM.Topic.Scope, f.listPromptExchanges(), f.message.Text)
	return f.startCall(newLLMCall(question, f.score.LLM), func(result protocol.Result) Step {
		answer, failure := readAnswer(question, result)
		if failure != "" {
			return f.finalizeDecision(applyExemption(decision, failure))
		}
		return f.finalizeDecision(f.applyTopicAnswer(decision, answer))
	})
}

// mayLLMDecideTopic reports whether the prompt would contain the whole message, no exemption is known to apply,
// and the LLM's answer could change the outcome.
func (f *Flow) mayLLMDecideTopic(decision api.Decision) bool {
	isComplete := len(f.message.Text) <= prompt.MaxCompleteBytes
	isOffTopicCheckEnabled := f.OverrideThresholds(f.score.Thresholds).OffTopic < 1
	return !f.mayBeExempt(decision) && isComplete && isOffTopicCheckEnabled && (decision.SafeToRefuse || f.isContextAvailable())
}

// isContextAvailable reports whether the flow can either read the earlier turns, or determine whether there are any.
func (f *Flow) isContextAvailable() bool {
	return f.message.ReadHistory != nil || f.isQuery || f.usesTurnStore()
}

// isTopicRouted reports whether the routing selects the message. The presets route the bundle's band without a measurement.
func (f *Flow) isTopicRouted(decision api.Decision) bool {
	stage := f.score.LLM
	switch routing := cmp.Or(f.config.Routing, stage.Routing); routing {
	case api.RouteMeasured:
		return stage.Fusion != api.Fusion{} && f.isInTopicBand(decision)
	case api.RouteLow, api.RouteModerate, api.RouteHigh:
		return f.isInTopicBand(decision)
	default:
		threshold, hasThreshold := routing.GetPresetThreshold(api.Presets{})
		return hasThreshold && f.computeHighestOffTopicScore() > threshold
	}
}

func (f *Flow) isInTopicBand(decision api.Decision) bool {
	band := f.score.LLM.Topic.Band
	if decision.SafeToRefuse {
		return f.score.Topic.ComputeEvidence() <= band.MaxScore
	}
	return f.computeHighestOffTopicScore() > band.MinScore || f.score.Topic.DenialScore > api.ComputeSigmoid(band.MinDenialLogOdds)
}

// computeHighestOffTopicScore returns the highest off-topic score of the message and of its scored sentences that are not exempt.
func (f *Flow) computeHighestOffTopicScore() float64 {
	highestScore := f.score.Topic.ComputeEvidence()
	for _, topic := range f.sentenceTopics {
		highestScore = max(highestScore, topic.ComputeEvidence())
	}
	return highestScore
}

// listPromptExchanges returns the last exchanges in the request's history, with only the text that the user typed.
func (f *Flow) listPromptExchanges() (exchanges []channel.Exchange) {
	if f.message.ReadHistory == nil {
		return nil
	}
	history := f.message.ReadHistory()
	for _, exchange := range history[max(0, len(history)-prompt.MaxExchanges):] {
		exchange.UserText = f.extractUserText(exchange.UserText)
		exchanges = append(exchanges, exchange)
	}
	return exchanges
}

// applyTopicAnswer returns the first-stage decision, updated with the LLM's answer. A "refuse" that is not confident changes nothing.
func (f *Flow) applyTopicAnswer(decision api.Decision, answer prompt.AnswerDistribution) api.Decision {
	decision.DecidedBy = api.ByLLM
	switch {
	case answer.SelectTopAnswer() != prompt.NoCandidate:
		decision.Verdict = api.InScope
		decision.SafeToRefuse = false
	case answer.IsConfidentNone(f.score.LLM.Fusion):
		decision.Verdict = api.OutOfScope
		decision.SafeToRefuse = true
		f.isRefusalConfirmed = true
	}
	return decision
}

// isRefusalConfirmedAfter reports whether the LLM's confirmation of a refusal applies to a message that follows lastTurn.
// Without intents the LLM's answer is the only evidence, so it must have seen the earlier turns, if there are any.
func (f *Flow) isRefusalConfirmedAfter(lastTurn api.Turn) bool {
	isFirstTurn := lastTurn.User == "" && lastTurn.Bot == ""
	return f.isRefusalConfirmed && (!f.score.HasNoIntents || f.message.ReadHistory != nil || isFirstTurn)
}
