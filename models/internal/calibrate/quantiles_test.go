package calibrate

import (
	"slices"
	"testing"

	"math/rand/v2"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/models/bundle"
)

// generateTraffic returns count scores, of which a quarter are out of scope and tied at the uncertainty 1.
func generateTraffic(random *rand.Rand, count int) []HeldOutScore {
	valid := generateScores(random, 3*count/4, "a", 0.2, 0.6)
	outOfScope := generateScores(random, count/4, "", 1, 1)
	return slices.Concat(valid, outOfScope)
}

func TestComputeQuantilesAppliesWeights(t *testing.T) {
	quantiles := computeQuantiles([]weightedSample{{value: 0.1, weight: 1}, {value: 0.2, weight: 0.5}, {value: 0.3, weight: 0.5}})
	assert.Equal(t, []float64{0.1, 0.2, 0.2, 0.3}, []float64{quantiles[10], quantiles[11], quantiles[15], quantiles[16]})
}

func TestReferenceSamplesAreTheExamplesUnlessLiveMessagesRepresentTraffic(t *testing.T) {
	random := newTestRandom()
	exampleScores := generateScores(random, 3, "a", 0.1, 0.3)
	expected := collectUncertainties(exampleScores)
	assert.Equal(t, expected, selectReferenceSamples(exampleScores, generateTraffic(random, minLiveReferenceCount-4)))
	assert.Equal(t, expected, selectReferenceSamples(exampleScores, generateScores(random, 1000, "", 0, 1)))
}

func TestLiveReferenceQuantilesCenterThePercentilesOfLaterTraffic(t *testing.T) {
	const laterCount = 4000
	random := newTestRandom()
	exampleScores := generateScores(random, 3, "a", 0.1, 0.3)
	settings := bundle.Settings{Quantiles: ComputeReferenceQuantiles(exampleScores, generateTraffic(random, 1000))}
	meanPercentile := 0.0
	for _, score := range generateTraffic(random, laterCount) {
		meanPercentile += settings.ComputePercentile(score.Uncertainty) / laterCount
	}
	assert.InDelta(t, 0.5, meanPercentile, 0.02)
}
