package prompt

import (
	"slices"

	"github.com/scopegate/scopegate/sdk/api"
)

// confidenceTolerance lets a probability that was sent as a rounded logarithm still reach an equal confidence threshold.
const confidenceTolerance = 1e-4

// IsDecisive reports whether the most probable answer is confident enough for fusion to prefer it to the first stage's.
func (d AnswerDistribution) IsDecisive(fusion api.Fusion) bool {
	if d.SelectTopAnswer() == NoCandidate {
		return d.reachesConfidence(fusion.NoneConfidence)
	}
	return d.reachesConfidence(fusion.IntentConfidence)
}

// IsConfidentNone reports whether the answer is "None of these", with enough confidence to confirm a refusal.
func (d AnswerDistribution) IsConfidentNone(fusion api.Fusion) bool {
	return d.SelectTopAnswer() == NoCandidate && d.reachesConfidence(max(fusion.NoneConfidence, api.MinConfidence))
}

func (d AnswerDistribution) reachesConfidence(confidence float64) bool {
	return slices.Max(d) >= confidence-confidenceTolerance
}
