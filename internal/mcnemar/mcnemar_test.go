package mcnemar

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// The expected values follow from the statistic (wins − losses)² / (wins + losses), which must exceed 4.
func TestIsSignificantlyBetter(t *testing.T) {
	for _, testCase := range []struct {
		winCount, lossCount int
		expected            bool
	}{
		{winCount: 0, lossCount: 0, expected: false},
		{winCount: 4, lossCount: 0, expected: false},
		{winCount: 5, lossCount: 0, expected: true},
		{winCount: 60, lossCount: 40, expected: false},
		{winCount: 61, lossCount: 39, expected: true},
		{winCount: 0, lossCount: 50, expected: false},
	} {
		assert.Equal(t, testCase.expected, IsSignificantlyBetter(testCase.winCount, testCase.lossCount), "%+v", testCase)
	}
}
