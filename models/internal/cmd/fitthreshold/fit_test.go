package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/models/internal/calibrate"
)

// newSingleExampleBot returns a bot whose ten intents have one example each, and whose threshold at the quantile q is q.
// Only a threshold within 0.01 of bestThreshold classifies both of its validation rows correctly.
func newSingleExampleBot(bestThreshold float64) bot {
	examples := calibrate.SingleExamples{IntentCount: 10}
	for i := range examples.IntentCount {
		examples.UnknownIntentUncertainties = append(examples.UnknownIntentUncertainties, float64(i+1)/10)
	}
	return newBot(calibrate.Samples{SingleExamples: examples}, []calibrate.HeldOutScore{
		{Intent: "a", PredictedIntent: "a", Uncertainty: bestThreshold - 0.01},
		{PredictedIntent: "a", Uncertainty: bestThreshold + 0.01},
	})
}

func TestFitParametersWeightsSourcesEqually(t *testing.T) {
	low := newSingleExampleBot(0.2)
	high := newSingleExampleBot(0.5)
	sources := []*source{{bots: []bot{low, low, low}}, {bots: []bot{high}}, {bots: []bot{high}}}

	parameters := fitParameters(sources)

	assert.InDelta(t, 0.5, parameters.SingleExampleQuantile, 0)
	// Accepting both rows gives the F1 scores 2/3 and 0.
	assert.InDelta(t, 1-1.0/3, sources[0].computeMeanGap(parameters), 1e-12)
	assert.Zero(t, sources[1].computeMeanGap(parameters))
}
