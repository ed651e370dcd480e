package calibrate

import (
	"slices"
	"testing"

	"math/rand/v2"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

var exampleThresholds = api.Thresholds{OutOfScope: 0.5, Refuse: 1, OffTopic: 0.6}

// generateScores returns count scores that are labeled intent and predicted as "a", with uniform uncertainties from low to high.
func generateScores(random *rand.Rand, count int, intent string, low, high float64) []HeldOutScore {
	var scores []HeldOutScore
	for range count {
		scores = append(scores, HeldOutScore{Intent: intent, PredictedIntent: "a", Uncertainty: low + (high-low)*random.Float64()})
	}
	return scores
}

func countRefused(scores []HeldOutScore, thresholds api.Thresholds) int {
	refusedCount := 0
	for _, score := range scores {
		if score.IsRefused(thresholds) {
			refusedCount++
		}
	}
	return refusedCount
}

func TestRefusalBoundAndUpperLimitHaveNominalCoverage(t *testing.T) {
	const runCount = 400
	random := newTestRandom()
	for _, sampleSize := range []int{19, 60, 150} {
		var meanRefusedFraction, trafficViolationCount, sampleViolationCount float64
		for range runCount {
			thresholds, report := AdjustToLiveScores(exampleThresholds, generateScores(random, sampleSize, "a", 0, 1), 0.05)
			require.Zero(t, report.MissingValidCount)

			// The uncertainties are uniform, so this is the exact fraction of traffic that is refused.
			refusedFraction := 1 - thresholds.Refuse
			meanRefusedFraction += refusedFraction / runCount
			if refusedFraction > report.UpperLimit {
				trafficViolationCount++
			}
			refusedCount := countRefused(generateScores(random, sampleSize, "a", 0, 1), thresholds)
			if float64(refusedCount)/float64(sampleSize) > report.UpperLimit {
				sampleViolationCount++
			}
		}
		assert.InDelta(t, 0.046, meanRefusedFraction, 0.006, sampleSize)
		assert.LessOrEqual(t, trafficViolationCount, 0.05*runCount, sampleSize)
		assert.LessOrEqual(t, sampleViolationCount, 0.05*runCount, sampleSize)
	}
}

func TestRefusalBoundCoversOffTopicAndUncertaintyRefusals(t *testing.T) {
	const (
		runCount   = 400
		sampleSize = 99
	)
	random := newTestRandom()
	for _, offTopicFraction := range []float64{0.02, 0.3} {
		generateSample := func() []HeldOutScore {
			scores := generateScores(random, sampleSize, "a", 0.5, 1)
			for i := range scores {
				if random.Float64() < offTopicFraction {
					scores[i].OffTopicScore = 0.6 + 0.4*random.Float64()
				}
			}
			return scores
		}
		refusedCount := 0
		for range runCount {
			thresholds, _ := AdjustToLiveScores(exampleThresholds, generateSample(), 0.05)
			refusedCount += countRefused(generateSample(), thresholds)
		}
		assert.InDelta(t, 0.05, float64(refusedCount)/runCount/sampleSize, 0.005, offTopicFraction)
	}
}

// The expected values are from SciPy's betabinom(n, k, n+1-k).ppf(0.95) / n.
func TestComputeUpperLimitMatchesSciPy(t *testing.T) {
	assert.InDelta(t, 4.0/19, computeUpperLimit(19, 1), 1e-9)
	assert.InDelta(t, 12.0/126, computeUpperLimit(126, 6), 1e-9)
	assert.InDelta(t, 178.0/3000, computeUpperLimit(3000, 150), 1e-9)
}

func TestRefusalBoundRequiresEnoughValidMessages(t *testing.T) {
	random := newTestRandom()
	for validCount, expectedMissingCount := range map[int]int{0: 49, 10: 39, 48: 1} {
		thresholds, report := AdjustToLiveScores(exampleThresholds, generateScores(random, validCount, "a", 0, 0.3), 0.02)
		assert.InDelta(t, 1, thresholds.Refuse, 0)
		assert.Equal(t, expectedMissingCount, report.MissingValidCount)
	}
	thresholds, report := AdjustToLiveScores(exampleThresholds, generateScores(random, 49, "a", 0, 0.6), 0.02)
	assert.Less(t, thresholds.Refuse, exampleThresholds.Refuse)
	assert.InDelta(t, 4.0/49, report.UpperLimit, 1e-9)

	thresholds, _ = AdjustToLiveScores(exampleThresholds, generateScores(random, 500, "a", 0, 0.6), 0)
	assert.InDelta(t, 1, thresholds.Refuse, 0, "a maxRefused of 0 disables refusals")
}

func TestSampleWithoutBothClassesKeepsExampleThresholds(t *testing.T) {
	random := newTestRandom()
	outOfScopeOnly := generateScores(random, 100, "", 0.2, 1)
	validOnly := generateScores(random, 50, "a", 0.2, 0.8)
	for _, scores := range [][]HeldOutScore{nil, outOfScopeOnly, validOnly} {
		thresholds, report := AdjustToLiveScores(exampleThresholds, scores, 0.01)
		assert.Equal(t, exampleThresholds, thresholds)
		assert.False(t, report.HasBothClasses())
	}
}

func TestSmallSampleRaisesOffTopicThresholdToRefuseNoValidMessage(t *testing.T) {
	scores := generateScores(newTestRandom(), 3, "a", 0.95, 0.95)
	scores[1].OffTopicScore = 0.9
	thresholds, _ := AdjustToLiveScores(exampleThresholds, scores, 0.01)
	assert.Equal(t, api.Thresholds{OutOfScope: 0.5, Refuse: 1, OffTopic: 0.9}, thresholds)
}

func TestLiveThresholdApproachesTheOptimumAsTheSampleGrows(t *testing.T) {
	random := newTestRandom()
	computeThreshold := func(countPerClass int) float64 {
		valid := generateScores(random, countPerClass, "a", 0.2, 0.75)
		outOfScope := generateScores(random, countPerClass, "", 0.75, 1)
		return optimizeLiveThreshold(slices.Concat(valid, outOfScope), 0.5)
	}
	assert.InDelta(t, 0.5, computeThreshold(0), 0.005)
	assert.InDelta(t, 0.5, computeThreshold(2), 0.08)
	assert.InDelta(t, 0.73, computeThreshold(300), 0.03)
}

func TestLiveThresholdUpweightsRareOutOfScopeMessages(t *testing.T) {
	computeThreshold := func(outOfScopeCount int) float64 {
		random := newTestRandom()
		valid := generateScores(random, 4000, "a", 0.1, 0.7)
		outOfScope := generateScores(random, outOfScopeCount, "", 0.55, 0.9)
		return optimizeLiveThreshold(slices.Concat(valid, outOfScope), 0.5)
	}
	unweightedThreshold := computeThreshold(1000)
	assert.InDelta(t, unweightedThreshold, computeThreshold(100), 0.02)
	assert.Less(t, computeThreshold(8000), unweightedThreshold-0.05)
	assert.Greater(t, computeThreshold(1), 0.7, "the weight of a single message is capped")
}

func TestModelLabelsMoveOnlyOutOfScopeThresholdAndYieldToPeoplesLabels(t *testing.T) {
	// generateScores returns 200 scores, which are out of scope above boundary.
	generateScores := func(boundary float64, isModelLabeled bool) (scores []HeldOutScore) {
		for index := range 200 {
			score := HeldOutScore{Intent: "a", PredictedIntent: "a", Uncertainty: float64(index) / 200, OffTopicScore: 0.99}
			score.IsModelLabeled = isModelLabeled
			if score.Uncertainty > boundary {
				score.Intent = ""
			}
			scores = append(scores, score)
		}
		return scores
	}
	initial := api.Thresholds{OutOfScope: 0.5, Refuse: 1, OffTopic: 0.9, Veto: 0.95}
	modelScores := generateScores(0.3, true)
	actual, report := AdjustToLiveScores(initial, modelScores, 0.02)
	assert.InDelta(t, 0.3, actual.OutOfScope, 0.05)
	actual.OutOfScope = initial.OutOfScope
	assert.Equal(t, initial, actual)
	assert.Equal(t, &LiveReport{ModelLabeledCount: 200, UsesModelLabels: true, MaxRefused: 0.02, MissingValidCount: 49}, report)

	personScores := generateScores(0.7, false)
	expected, _ := AdjustToLiveScores(initial, personScores, 0.02)
	actual, _ = AdjustToLiveScores(initial, append(personScores, modelScores...), 0.02)
	assert.Equal(t, expected, actual)
}
