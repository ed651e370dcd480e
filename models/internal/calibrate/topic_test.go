package calibrate

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestRaiseTopicThresholdsExceedsTheScoresOfOffTopicExamples(t *testing.T) {
	scores := slices.Repeat([]HeldOutScore{{Intent: "a", PredictedIntent: "a", Uncertainty: 0.9, OffTopicScore: 0.1}}, 1000)
	for row := range 10 {
		scores[row].OffTopicScore = float64(79-row) / 100
	}
	defaults := api.Thresholds{OutOfScope: 0.5, OffTopic: 0.6, Veto: 0.8}
	for maxRefused, expected := range map[float64]float64{0: 1, 0.0025: 0.77, 0.02: 0.74} {
		assert.InDelta(t, expected, RaiseTopicThresholds(defaults, scores, maxRefused).OffTopic, 1e-9, maxRefused)
	}
	assert.Equal(t, defaults, RaiseTopicThresholds(defaults, scores[9:], 0.02), "one outlier is tolerated")

	for row := range 3 {
		scores[row] = HeldOutScore{Intent: "a", PredictedIntent: "a", Uncertainty: 0.2, OffTopicScore: 0.99}
	}
	assert.InDelta(t, 0.99, RaiseTopicThresholds(defaults, scores, 0.02).Veto, 0)
}
