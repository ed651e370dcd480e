package calibrate

import (
	"slices"
	"testing"

	"math/rand/v2"

	"github.com/stretchr/testify/assert"
)

var testParameters = Parameters{SmoothingWidth: 0.125, SingleExampleQuantile: 2.0 / 3}

func computeTestThreshold(exampleScores []HeldOutScore) float64 {
	return testParameters.ComputeOutOfScopeThreshold(Samples{ExampleScores: exampleScores, MaxFalseRejectRate: 0.06})
}

func newTestRandom() *rand.Rand {
	return rand.New(rand.NewPCG(1, 2))
}

func TestConformalQuantileIsExceededWithTheTailProbability(t *testing.T) {
	const runCount = 2000
	random := newTestRandom()
	for _, sampleCount := range []int{3, 19, 99, 1000} {
		meanTailProbability := 0.0
		for range runCount {
			values := make([]float64, sampleCount)
			for i := range values {
				values[i] = random.Float64()
			}
			slices.Sort(values)
			samples := make([]weightedSample, sampleCount)
			for i, value := range values {
				samples[i] = weightedSample{value: value, weight: 1}
			}
			meanTailProbability += (1 - computeConformalQuantile(samples, 0.05)) / runCount
		}
		assert.InDelta(t, 0.05, meanTailProbability, 0.003, sampleCount)
	}
}

func TestOutOfScopeThresholdIsLowerWhenIntentsAreSimilar(t *testing.T) {
	computeThreshold := func(minUnknownIntentUncertainty float64) float64 {
		random := newTestRandom()
		scores := make([]HeldOutScore, 1000)
		for i := range scores {
			scores[i] = HeldOutScore{
				Intent:                      "a",
				PredictedIntent:             "a",
				Uncertainty:                 0.2 + 0.4*random.Float64(),
				UnknownIntentUncertainty:    minUnknownIntentUncertainty + 0.1*random.Float64(),
				HasUnknownIntentUncertainty: true,
			}
		}
		return computeTestThreshold(scores)
	}
	assert.InDelta(t, 0.58, computeThreshold(0.55), 0.04)
	// The valid messages end at 0.6 and the unknown intents start at 0.85. The midpoint in log-odds is 0.745.
	assert.InDelta(t, 0.745, computeThreshold(0.85), 0.02)
}

func TestOutOfScopeThresholdIsAtLeastTheMedianWhenAllExamplesAreMisclassified(t *testing.T) {
	misclassified := HeldOutScore{
		Intent:                      "b",
		PredictedIntent:             "a",
		Uncertainty:                 0.8,
		UnknownIntentUncertainty:    0.8,
		HasUnknownIntentUncertainty: true,
	}
	for _, scoreCount := range []int{2, 20, 200} {
		scores := slices.Repeat([]HeldOutScore{misclassified}, scoreCount)
		assert.GreaterOrEqual(t, computeTestThreshold(scores), 0.8, scoreCount)
	}
}

func TestOutOfScopeThresholdIsTheMaximumWithFewOrNoScores(t *testing.T) {
	scores := []HeldOutScore{
		{Intent: "a", PredictedIntent: "a", Uncertainty: 0.2},
		{Intent: "a", PredictedIntent: "a", Uncertainty: 0.4},
		{},
		{Intent: "b", PredictedIntent: "b", Uncertainty: 0.9},
	}
	assert.InDelta(t, maxThreshold, computeTestThreshold(scores), 0)
	assert.InDelta(t, maxThreshold, computeTestThreshold(nil), 0)
}

func TestComputeF1AtEachThreshold(t *testing.T) {
	scores := []HeldOutScore{
		{Intent: "a", PredictedIntent: "a", Uncertainty: 0.1},
		{Intent: "a", PredictedIntent: "b", Uncertainty: 0.2},
		{Intent: "b", PredictedIntent: "b", Uncertainty: 0.5},
		{PredictedIntent: "a", Uncertainty: 0.5},
		{PredictedIntent: "b", Uncertainty: 0.9},
	}
	// The classes a, b and out of scope have the supports 2, 1 and 2. Their F1 scores are 0, 0 and 4/7 at the threshold 0,
	// 1/2, 2/3 and 2/3 at 0.5, and 1/2, 1/2 and 0 at 1.
	assert.InDeltaSlice(t, []float64{8.0 / 35, 3.0 / 5, 1.5 / 5}, ComputeF1(scores, []float64{0, 0.5, 1}), 1e-12)
}
