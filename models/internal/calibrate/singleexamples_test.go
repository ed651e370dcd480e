package calibrate

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAdjustToSingleExamplesUsesCappedQuantileOfUnknownIntents(t *testing.T) {
	adjust := func(intentCount int, heldOutThreshold float64, uncertainties ...float64) float64 {
		return testParameters.adjustToSingleExamples(heldOutThreshold, SingleExamples{IntentCount: intentCount, UnknownIntentUncertainties: uncertainties})
	}
	assert.InDelta(t, 0.95, adjust(5, 0.92, 0.99, 0.5, 0.95, 0.7, 0.9), 1e-9)
	assert.InDelta(t, 0.97, adjust(2, 0.92, 1, 1), 1e-9)
	// The odds of the quantile are 16 and those of the held-out threshold are 1, so the result has the odds 16^¾ = 8.
	assert.InDelta(t, 8.0/9, adjust(4, 0.5, 16.0/17, 16.0/17, 0.5), 2e-4)
}

func TestAdjustToSingleExamplesChangesNothingUnlessMostIntentsHaveOneExample(t *testing.T) {
	const heldOutThreshold = 0.654321
	for _, examples := range []SingleExamples{{}, {IntentCount: 5}, {IntentCount: 4, UnknownIntentUncertainties: []float64{0.9, 0.95}}} {
		assert.Equal(t, heldOutThreshold, testParameters.adjustToSingleExamples(heldOutThreshold, examples))
	}
}
