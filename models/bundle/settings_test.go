package bundle

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestComputePercentileInterpolatesBetweenQuantiles(t *testing.T) {
	settings := Settings{Quantiles: []float64{0.1, 0.3, 0.5, 0.5, 0.9}}
	for uncertainty, expected := range map[float64]float64{0: 0, 0.1: 0, 0.2: 0.125, 0.3: 0.25, 0.5: 0.625, 0.6: 0.8125, 0.9: 1, 1: 1} {
		assert.InDelta(t, expected, settings.ComputePercentile(uncertainty), 1e-9, uncertainty)
	}
	assert.InDelta(t, 0.5, Settings{}.ComputePercentile(0.9), 0)
}
