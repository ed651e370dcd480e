package protocol

import (
	"cmp"
	"math"
	"slices"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/sdk/api"
)

// Result is the result of a Call. If Failure is empty, the field that corresponds to the type of the call is set.
type Result struct {
	Score      api.Score
	Completion api.Completion
	// Turn is the stored turn that the call's Record replaced.
	Turn    api.Turn
	Failure api.Reason
}

// GetScoreFailure returns the reason why a score call failed, or "". An invalid score gives api.ReasonSidecarError.
func (r Result) GetScoreFailure() api.Reason {
	if r.Failure != "" {
		return r.Failure
	}
	if !isValidScore(r.Score) {
		return api.ReasonSidecarError
	}
	return ""
}

// GetLLMFailure returns the reason why an LLM call failed, or "". It maps a failure of the sidecar to the corresponding LLM failure.
func (r Result) GetLLMFailure() api.Reason {
	failure := cmp.Or(r.Failure, r.Completion.Failure)
	switch {
	case failure == "" || slices.Contains(api.LLMFailures, failure):
		return failure
	case failure == api.ReasonSidecarTimeout:
		return api.ReasonLLMTimeout
	case failure == api.ReasonSidecarDown:
		return api.ReasonLLMDown
	}
	return api.ReasonLLMError
}

func isValidScore(score api.Score) bool {
	hasValidCandidates := (score.HasNoIntents || len(score.Candidates) > 0) && !slices.ContainsFunc(score.Candidates, IsInvalidCandidate)
	hasValidSecondStage := score.LLM == nil || isValidSecondStage(score.LLM, len(score.Candidates))
	return hasValidCandidates && hasValidSecondStage &&
		IsFraction(score.Uncertainty) && areValidThresholds(score.Thresholds) && isValidTopicScore(score.Topic)
}

func areValidThresholds(thresholds api.Thresholds) bool {
	return IsFraction(thresholds.OutOfScope) && IsFraction(thresholds.Refuse) &&
		IsFraction(thresholds.OffTopic) && IsFraction(thresholds.Veto) && IsFraction(thresholds.Sentence)
}

func isValidTopicScore(score api.TopicScore) bool {
	hasValidExemption := score.Exemption == "" || slices.Contains(api.Exemptions, score.Exemption)
	hasValidNumbers := score.ContextWeight >= 0 && isFinite(score.LogOdds+score.ContextWeight) && IsFraction(score.DenialScore)
	return hasValidExemption && hasValidNumbers && len(score.Sketch) <= api.MaxSketchBytes
}

// isValidSecondStage reports whether a prompt with candidateCount options can be built from stage, and its answer fused.
func isValidSecondStage(stage *api.SecondStage, candidateCount int) bool {
	fusion := stage.Fusion
	hasValidFusion := IsFraction(fusion.IntentConfidence) && IsFraction(fusion.NoneConfidence) && IsFraction(fusion.ConfirmThreshold)
	hasValidOptions := candidateCount <= prompt.MaxOptions && len(stage.Descriptions) == candidateCount
	return hasValidFusion && hasValidOptions && stage.Topic.Scope.CountBytes() <= api.MaxScopeBytes && stage.TimeoutMS > 0
}

func isFinite(value float64) bool { return !math.IsNaN(value) && !math.IsInf(value, 0) }

// IsFraction reports whether value is in [0, 1]. It is false for NaN.
func IsFraction(value float64) bool { return value >= 0 && value <= 1 }

// IsInvalidCandidate reports whether candidate has no intent, or a score outside [0, 1].
func IsInvalidCandidate(candidate api.Candidate) bool {
	return candidate.Intent == "" || !IsFraction(candidate.Score)
}
