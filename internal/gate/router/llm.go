package router

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

// llmTimeoutMargin is added to the sidecar's LLM timeout, so that the sidecar times out first and reports the specific reason.
const llmTimeoutMargin = 100 * time.Millisecond

// llmQuery is the state of a pending LLM call.
type llmQuery struct {
	call               protocol.Call
	firstStageDecision api.Decision
	// fusion holds the confidence that an answer needs. Its zero value makes every answer final, as the presets do.
	fusion api.Fusion
	// mayDecide is true if the answer may change the verdict and the intent.
	mayDecide bool
	// mayConfirm is true if the answer may make the message safe to refuse.
	mayConfirm bool
	// needsConfidence is true if only a confident answer may change the decision, with any routing. That applies to a message that is
	// safe to refuse and above the veto threshold, and to a protected one, whose reason an intent would remove.
	needsConfidence bool
}

// buildLLMQuery returns the LLM query for the message, or nil if the sidecar has no LLM or the routing does not select the message.
func (f *Flow) buildLLMQuery(firstStageDecision api.Decision) *llmQuery {
	stage := f.score.LLM
	if stage == nil {
		return nil
	}
	query := &llmQuery{firstStageDecision: firstStageDecision}
	isVetoed := firstStageDecision.SafeToRefuse && f.isOutOfScope(api.Score{Thresholds: f.score.Thresholds, Topic: f.score.Topic})
	isProtected := firstStageDecision.Verdict == api.OutOfScope && f.score.Topic.Exemption == api.ReasonProtected
	query.needsConfidence = isVetoed || isProtected
	routing := cmp.Or(f.config.Routing, stage.Routing)
	isNegated := firstStageDecision.Reason == api.ReasonNegated
	if routing == api.RouteMeasured {
		margin := f.score.Uncertainty - f.OverrideThresholds(f.score.Thresholds).OutOfScope
		query.fusion = stage.Fusion
		isHelpful := stage.Fusion != api.Fusion{}
		query.mayDecide = isNegated && isHelpful || IsInRoutingBand(stage.Fusion, margin)
		query.mayConfirm = f.mayConfirmRefusal(firstStageDecision)
	} else {
		routingThreshold, hasThreshold := routing.GetPresetThreshold(stage.Presets)
		query.mayDecide = hasThreshold && (isNegated || f.score.Uncertainty > routingThreshold)
	}
	needsConfirmation := query.mayConfirm && !firstStageDecision.SafeToRefuse
	if !query.mayDecide && !needsConfirmation {
		return nil
	}
	query.call = newLLMCall(prompt.Build(f.message.Text, f.score.Candidates, stage.Descriptions), stage)
	query.call.Prompt.IsLowPriority = !query.mayDecide
	return query
}

func newLLMCall(question *api.Prompt, stage *api.SecondStage) protocol.Call {
	return protocol.Call{Prompt: question, Timeout: time.Duration(stage.TimeoutMS)*time.Millisecond + llmTimeoutMargin}
}

// readAnswer returns the LLM's answer to question, or the reason why result has none.
func readAnswer(question *api.Prompt, result protocol.Result) (answer prompt.AnswerDistribution, failure api.Reason) {
	if failure := result.GetLLMFailure(); failure != "" {
		return nil, failure
	}
	answer = prompt.ParseAnswer(question, result.Completion.Tokens)
	if answer == nil {
		return nil, api.ReasonLLMUnreadable
	}
	return answer, ""
}

// mayConfirmRefusal reports whether the first stage puts the message out of scope, above the fusion's ConfirmThreshold,
// and no exemption is known to apply. The threshold was calibrated on the bundle's candidates, and not on a caller's.
func (f *Flow) mayConfirmRefusal(firstStageDecision api.Decision) bool {
	threshold := f.score.LLM.Fusion.ConfirmThreshold
	exceedsThreshold := threshold > 0 && f.score.Uncertainty > threshold
	return exceedsThreshold && firstStageDecision.Verdict == api.OutOfScope && !f.mayBeExempt(firstStageDecision) && f.callerCandidates == nil
}

// mayBeExempt reports whether the message or one of its sentences may be exempt from refusal, so that an LLM must not cause one.
func (f *Flow) mayBeExempt(firstStageDecision api.Decision) bool {
	return firstStageDecision.Reason != "" || f.score.Topic.Exemption != "" || f.message.IsPrompted || f.mayHaveProtectedSentence()
}

// IsInRoutingBand reports whether api.RouteMeasured sends a message to the LLM. margin is its uncertainty minus the threshold.
func IsInRoutingBand(fusion api.Fusion, margin float64) bool {
	return -fusion.BandBelow < margin && margin < fusion.BandAbove
}

// MaxBandFraction is the largest fraction of messages that a routing band should contain.
// Further from its threshold, the first stage is right too often for an LLM to improve on it.
const MaxBandFraction = 0.5

// FitRoutingBand returns a fusion with only its band set, which contains the given fraction of margins, those nearest to 0.
func FitRoutingBand(margins []float64, fraction float64) api.Fusion {
	distances := make([]float64, len(margins))
	for i, margin := range margins {
		distances[i] = math.Abs(margin)
	}
	slices.Sort(distances)
	width := 1.0
	if routedCount := int(math.Round(fraction * float64(len(margins)))); routedCount < len(margins) {
		width = distances[routedCount]
	}
	return api.Fusion{BandBelow: width, BandAbove: width}
}

// applyAnswer returns the first-stage decision, updated with the LLM's answer or failure in result.
// isConfirmed is true if the answer is evidence for a refusal.
func (q *llmQuery) applyAnswer(result protocol.Result) (decision api.Decision, isConfirmed bool) {
	decision = q.firstStageDecision
	answer, failure := readAnswer(q.call.Prompt, result)
	if failure != "" {
		return applyExemption(decision, failure), false
	}
	decision.DecidedBy = api.ByLLM
	if q.mayConfirm && answer.IsConfidentNone(q.fusion) {
		decision.SafeToRefuse = true
		return decision, true
	}
	if q.needsConfidence && !answer.IsDecisive(api.Fusion{IntentConfidence: api.MinConfidence}) {
		return decision, false
	}
	candidateIndex := answer.SelectTopAnswer()
	if candidateIndex != prompt.NoCandidate {
		// An intent that is too uncertain to change the verdict still shows that the stages disagree.
		decision.SafeToRefuse = false
	}
	if !q.mayDecide || !answer.IsDecisive(q.fusion) {
		return decision, false
	}
	if candidateIndex == prompt.NoCandidate {
		decision.Verdict = api.OutOfScope
		decision.Intent = ""
	} else {
		decision.Verdict = api.InScope
		decision.Intent = decision.Candidates[candidateIndex].Intent
		if decision.Reason == api.ReasonNegated {
			decision.Reason = ""
		}
	}
	return decision, false
}

// queryLLM executes query, and continues the flow with the decision of both stages.
func (f *Flow) queryLLM(query *llmQuery) Step {
	return f.startCall(query.call, func(result protocol.Result) Step {
		decision, isConfirmed := query.applyAnswer(result)
		f.isRefusalConfirmed = isConfirmed
		return f.finalizeDecision(decision)
	})
}
