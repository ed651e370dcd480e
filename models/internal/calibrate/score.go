// Package calibrate computes a bundle's thresholds from the cross-validated scores of training examples and live messages.
// It works only on scores, and needs no encoder.
package calibrate

import (
	"cmp"
	"maps"
	"slices"

	"github.com/scopegate/scopegate/sdk/api"
)

// maxIntentWeightRatio caps the total weight of an intent at this multiple of the median intent's row count.
// Without the cap, thousands of rows from one template would lower the threshold until every other intent is out of scope.
const maxIntentWeightRatio = 4

// HeldOutScore is the score of a row from models that were not fitted to it. The zero value stands for a row that was not scored.
type HeldOutScore struct {
	// Row is the index of the row in the corpus.
	Row int
	// Intent is the labeled intent, or "" if the row is out of scope.
	Intent string
	// IsModelLabeled is true for a live message whose Intent comes from a model. It sets no refusal threshold.
	IsModelLabeled bool
	// PredictedIntent is the top-ranked intent, regardless of any threshold.
	PredictedIntent string
	Uncertainty     float64

	// UnknownIntentUncertainty estimates the uncertainty that the row would have if the classifier had not learned Intent.
	// It is valid only if HasUnknownIntentUncertainty is true.
	UnknownIntentUncertainty    float64
	HasUnknownIntentUncertainty bool

	// OffTopicScore is the score from the topic classifier. It is 0 if IsExempt is true.
	OffTopicScore float64
	// IsExempt is true if the row is exempt from refusal.
	IsExempt bool
}

// IsScored reports whether s holds a score, as opposed to being the zero value.
func (s HeldOutScore) IsScored() bool {
	return s.PredictedIntent != ""
}

// IsCorrect reports whether the top-ranked intent is the labeled one.
func (s HeldOutScore) IsCorrect() bool {
	return s.PredictedIntent == s.Intent
}

// IsOutOfScope reports whether thresholds give the row the verdict "out of scope".
func (s HeldOutScore) IsOutOfScope(thresholds api.Thresholds) bool {
	return thresholds.IsOutOfScope(s.Uncertainty, s.OffTopicScore)
}

// isOffTopic reports whether thresholds make the row safe to refuse because of its off-topic score.
func (s HeldOutScore) isOffTopic(thresholds api.Thresholds) bool {
	return s.IsOutOfScope(thresholds) && s.OffTopicScore > thresholds.OffTopic
}

// IsRefused reports whether thresholds make the row safe to refuse, because of either its off-topic score or its uncertainty.
func (s HeldOutScore) IsRefused(thresholds api.Thresholds) bool {
	return s.isOffTopic(thresholds) || !s.IsExempt && s.Uncertainty > thresholds.Refuse
}

// weightedSample is a value with a weight, in rows.
type weightedSample struct {
	value  float64
	weight float64
}

func sortSamples(samples []weightedSample) {
	slices.SortStableFunc(samples, func(left, right weightedSample) int { return cmp.Compare(left.value, right.value) })
}

func sumWeights(samples []weightedSample) float64 {
	totalWeight := 0.0
	for _, sample := range samples {
		totalWeight += sample.weight
	}
	return totalWeight
}

// computeWeights returns the weight of each score in calibration. It is 0 for a row that was not scored, and otherwise 1,
// scaled down where the total of an intent would exceed maxIntentWeightRatio times the median intent's row count.
func computeWeights(scores []HeldOutScore) []float64 {
	rowCountByIntent := map[string]float64{}
	for _, score := range scores {
		if score.IsScored() {
			rowCountByIntent[score.Intent]++
		}
	}
	weights := make([]float64, len(scores))
	if len(rowCountByIntent) == 0 {
		return weights
	}
	rowCounts := slices.Sorted(maps.Values(rowCountByIntent))
	medianRowCount := rowCounts[(len(rowCounts)-1)/2]
	maxIntentWeight := maxIntentWeightRatio * medianRowCount
	for i, score := range scores {
		if score.IsScored() {
			weights[i] = min(1, maxIntentWeight/rowCountByIntent[score.Intent])
		}
	}
	return weights
}

// collectUncertainties returns the uncertainties of the scored rows in ascending order, weighted by computeWeights.
func collectUncertainties(scores []HeldOutScore) []weightedSample {
	var samples []weightedSample
	for i, weight := range computeWeights(scores) {
		if weight > 0 {
			samples = append(samples, weightedSample{value: scores[i].Uncertainty, weight: weight})
		}
	}
	sortSamples(samples)
	return samples
}
