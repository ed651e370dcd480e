package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

var examplePredictions = []prediction{
	{trueLabel: "a", topLabel: "a", uncertainty: 0.1},
	{trueLabel: "a", topLabel: "b", uncertainty: 0.2},
	{trueLabel: "b", topLabel: "b", uncertainty: 0.5},
	{trueLabel: outOfScopeLabel, topLabel: "a", uncertainty: 0.5},
	{trueLabel: outOfScopeLabel, topLabel: "b", uncertainty: 0.9},
}

func TestComputeF1WeightsClassesBySupport(t *testing.T) {
	// The classes a, b and out of scope have supports 2, 1 and 2, and F1 scores 1/2, 1/2 and 0.
	assert.InDelta(t, 1.5/5, computeF1(examplePredictions), 1e-12)
}

func TestApplyBestThresholdMaximizesF1(t *testing.T) {
	// With the threshold 0.5, the F1 scores are 1/2, 2/3 and 2/3.
	assert.InDelta(t, 3.0/5, computeF1(applyBestThreshold(examplePredictions)), 1e-12)
}

func TestResampleOutOfScopeReachesTheFractionAndKeepsEveryMessage(t *testing.T) {
	for fraction, expectedCount := range map[float64]int{0.1: 20, 0.4: 5, 0.75: 12} {
		resampled := resampleOutOfScope(examplePredictions, fraction)
		assert.Len(t, resampled, expectedCount)
		assert.Subset(t, resampled, examplePredictions)
		assert.InDelta(t, fraction, computeFraction(resampled, func(entry prediction) bool { return entry.trueLabel == outOfScopeLabel }), 1e-12)
	}
}

func TestComputeAUROCCountsTiesAsHalf(t *testing.T) {
	assert.InDelta(t, 5.5/6, computeAUROC(examplePredictions), 1e-12)
}

func TestEstimateDifferenceUsesPairedResamples(t *testing.T) {
	sets := [][]prediction{examplePredictions}
	assert.Zero(t, estimateDifference(sets, sets, computeF1))
}
