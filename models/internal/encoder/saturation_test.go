package encoder

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestExceedsPairSumLimit(t *testing.T) {
	for _, testCase := range []struct {
		column   []int8
		expected bool
	}{
		{column: []int8{64, 64}},
		{column: []int8{-127, -1}},
		{column: []int8{127, -127}},
		{column: []int8{0, 127, 127, 0}},
		{column: []int8{0, 0, 127}},
		{column: []int8{65, 64}, expected: true},
		{column: []int8{0, 0, -127, -2}, expected: true},
	} {
		// The tested column is the second of two.
		var weight []byte
		for _, value := range testCase.column {
			weight = append(weight, 0, byte(value))
		}
		assert.Equal(t, testCase.expected, exceedsPairSumLimit(weight, 2), "%v", testCase.column)
	}
}

func TestQuantizeWeightRespectsPairSumLimit(t *testing.T) {
	const outputWidth = 200
	random := rand.New(rand.NewPCG(1, 2))
	for _, inputWidth := range []int{1, 2, 7, 64} {
		weight := make([]float32, inputWidth*outputWidth)
		for i := range weight {
			weight[i] = float32(random.NormFloat64())
		}
		dequantizedWeight := slices.Clone(weight)
		quantizedWeight, scales := quantizeWeight(dequantizedWeight, outputWidth)
		assert.False(t, exceedsPairSumLimit(quantizedWeight, outputWidth))
		for i, value := range weight {
			scale := scales[i%outputWidth]
			assert.InDelta(t, value, scale*float32(int8(quantizedWeight[i])), 0.501*float64(scale))
		}
	}
}
