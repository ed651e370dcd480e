package router

import (
	"cmp"

	"github.com/scopegate/scopegate/sdk/api"
)

// OverrideThresholds returns a bundle's thresholds with the configured overrides applied.
//
// Only out-of-scope messages are refused, so a positive RefuseThreshold also caps the bundle's OutOfScope
// threshold, and Refuse is raised to at least OutOfScope. A RefuseThreshold of 0 therefore equals OutOfScope.
func (r *Router) OverrideThresholds(thresholds api.Thresholds) api.Thresholds {
	if r.config.RefuseThreshold != nil {
		thresholds.Refuse = *r.config.RefuseThreshold
		if thresholds.Refuse > 0 {
			thresholds.OutOfScope = min(thresholds.OutOfScope, thresholds.Refuse)
		}
	}
	if r.config.Threshold != nil {
		thresholds.OutOfScope = *r.config.Threshold
	}
	// An OffTopic of 0 means that the score has no topic fields. A threshold of 1 disables the off-topic check.
	thresholds.OffTopic = cmp.Or(thresholds.OffTopic, 1)
	if r.config.OffTopicThreshold != nil {
		thresholds.OffTopic = *r.config.OffTopicThreshold
	}
	thresholds.Refuse = max(thresholds.Refuse, thresholds.OutOfScope)
	return thresholds
}

// applyThresholds returns the first-stage decision on f.score, without conversation context.
func (f *Flow) applyThresholds() api.Decision {
	score := f.score
	decision := api.Decision{
		Verdict:       api.OutOfScope,
		SafeToRefuse:  f.isRefusable(score),
		DecidedBy:     api.ByClassifier,
		OffTopicScore: new(score.Topic.ComputeOffTopicScore(api.Turn{})),
		Candidates:    score.Candidates,
		Bundle:        score.Bundle,
	}
	if !score.HasNoIntents {
		decision.Uncertainty = new(score.Uncertainty)
	}
	if score.Topic.IsDenied && !score.Truncated {
		decision.SafeToRefuse = true
		decision.Reason = api.ReasonDenied
		return decision
	}
	if !f.isOutOfScope(score) {
		decision.Verdict = api.InScope
		if len(score.Candidates) > 0 {
			decision.Intent = score.Candidates[0].Intent
		}
		if score.IsIntentNegated {
			return applyNegation(decision)
		}
	}
	// A message is never refused if only a part of its content was scored.
	switch {
	case score.Truncated:
		return applyExemption(decision, api.ReasonTruncated)
	case f.message.HasAttachment:
		return applyExemption(decision, api.ReasonAttachment)
	}
	return decision
}

// isOutOfScope reports whether the first-stage verdict for score is api.OutOfScope.
func (r *Router) isOutOfScope(score api.Score) bool {
	return r.OverrideThresholds(score.Thresholds).IsOutOfScope(score.Uncertainty, score.Topic.ComputeEvidence())
}

// isOffTopic reports whether the off-topic score, in the context of lastTurn, exceeds the OffTopic threshold.
func (r *Router) isOffTopic(score api.Score, lastTurn api.Turn) bool {
	return score.Topic.ComputeOffTopicScore(lastTurn) > r.OverrideThresholds(score.Thresholds).OffTopic
}

// hasRefusalEvidence reports whether score is off topic in the context of lastTurn, or its uncertainty exceeds the Refuse threshold.
func (r *Router) hasRefusalEvidence(score api.Score, lastTurn api.Turn) bool {
	return r.OverrideThresholds(score.Thresholds).HasRefusalEvidence(score.Uncertainty, score.Topic.ComputeOffTopicScore(lastTurn))
}

// isRefusable reports whether score is safe to refuse without conversation context.
func (r *Router) isRefusable(score api.Score) bool {
	return !score.Truncated && score.IsRefusable(r.OverrideThresholds(score.Thresholds))
}

// isRefusableAsOffTopic reports whether score is refusable because of its off-topic score, and not only its uncertainty.
func (r *Router) isRefusableAsOffTopic(score api.Score) bool {
	return r.isRefusable(score) && r.isOffTopic(score, api.Turn{})
}
