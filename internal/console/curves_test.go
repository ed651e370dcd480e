package console

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestRoutedFractionsFollowBandAndBudget(t *testing.T) {
	t.Parallel()
	uncertainties := []float64{0.2, 0.5, 0.5, 0.6, 0.9}
	measurement := &llm.Measurement{Fusion: api.Fusion{BandBelow: 0.01, BandAbove: 0.15}, MaxRoutedFraction: 0.3}
	assert.Equal(t, []float64{0.2, 0.3, 0}, computeRoutedFractions(measurement, []float64{0.1, 0.5, 1}, uncertainties))
	assert.Nil(t, computeRoutedFractions(nil, []float64{0.5}, uncertainties))
}

func TestSweepIncludesExactValueInUse(t *testing.T) {
	t.Parallel()
	for _, currentValue := range []float64{0.5, 0.8237, 1} {
		result := newSweep(thresholdSettings[0], currentValue)
		assert.InDelta(t, currentValue, result.Values[result.CurrentIndex], 0)
		assert.IsIncreasing(t, result.Values)
	}
}
