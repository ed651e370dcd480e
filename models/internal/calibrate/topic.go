package calibrate

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// maxVetoedFraction is the fraction of held-out examples that the topic classifier may move out of scope.
	maxVetoedFraction = 0.001
	// maxOffTopicFraction is the fraction of held-out examples that may be refused as off topic.
	maxOffTopicFraction = 0.005
	// minValidScoreCount is the smallest sample that can raise the threshold of a bundle without intents.
	minValidScoreCount = 100
)

// RaiseTopicThresholds raises thresholds.Veto and thresholds.OffTopic where too many training examples exceed them.
// This protects a bot whose valid messages resemble off-topic requests, such as a dictionary. maxRefused caps the fraction
// of examples that may exceed either threshold. If it is 0, off-topic refusals are disabled.
func RaiseTopicThresholds(thresholds api.Thresholds, exampleScores []HeldOutScore, maxRefused float64) api.Thresholds {
	if maxRefused == 0 {
		thresholds.OffTopic = 1
		return thresholds
	}
	weights := computeWeights(exampleScores)
	totalWeight := floats.Sum(weights)

	// findBound returns the lowest off-topic score that is exceeded by selected examples of at most maxFraction of the total weight.
	findBound := func(maxFraction float64, isSelected func(HeldOutScore) bool) float64 {
		var samples []weightedSample
		for i, score := range exampleScores {
			if isSelected(score) {
				samples = append(samples, weightedSample{value: score.OffTopicScore, weight: weights[i]})
			}
		}
		return findTailBound(samples, computeMaxTailWeight(maxFraction, maxRefused, totalWeight))
	}

	vetoBound := findBound(maxVetoedFraction, func(score HeldOutScore) bool { return score.Uncertainty <= thresholds.OutOfScope })
	thresholds.Veto = max(thresholds.Veto, vetoBound)
	offTopicBound := findBound(maxOffTopicFraction, func(score HeldOutScore) bool { return score.IsOutOfScope(thresholds) })
	thresholds.OffTopic = max(thresholds.OffTopic, offTopicBound)
	return thresholds
}

// RaiseOffTopicThreshold is RaiseTopicThresholds for a bundle without intents. validScores are held-out scores of valid messages.
func RaiseOffTopicThreshold(threshold float64, validScores []float64, maxRefused float64) float64 {
	if maxRefused == 0 {
		return 1
	}
	// A few rows are usually the wrongly refused messages themselves, whose scores would disable refusals.
	if len(validScores) < minValidScoreCount {
		return threshold
	}
	samples := make([]weightedSample, len(validScores))
	for i, score := range validScores {
		samples[i] = weightedSample{value: score, weight: 1}
	}
	return max(threshold, findTailBound(samples, computeMaxTailWeight(maxOffTopicFraction, maxRefused, float64(len(samples)))))
}

// computeMaxTailWeight returns maxFraction of totalWeight. One outlier is tolerated if maxRefused allows it.
func computeMaxTailWeight(maxFraction, maxRefused, totalWeight float64) float64 {
	return min(maxRefused*totalWeight, max(1, maxFraction*totalWeight))
}

// findTailBound sorts samples, and returns the lowest value such that the samples above it weigh at most maxTailWeight.
// It returns 0 if all samples together weigh no more than that.
func findTailBound(samples []weightedSample, maxTailWeight float64) float64 {
	sortSamples(samples)
	remainingWeight := maxTailWeight
	for _, sample := range slices.Backward(samples) {
		remainingWeight -= sample.weight
		if remainingWeight < 0 {
			return sample.value
		}
	}
	return 0
}
