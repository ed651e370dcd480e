package train

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/models/internal/calibrate"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestSummaryDescribesTheLiveSampleAndTheRefusalBound(t *testing.T) {
	for _, testCase := range []struct {
		validCount int
		expected   string
	}{
		{validCount: 0, expected: "needs 49 more"},
		{validCount: 10, expected: "needs 39 more"},
		{validCount: 48, expected: "needs 1 more"},
		{validCount: 49, expected: "the 95% upper limit is 8.2%"},
	} {
		scores := slices.Repeat([]calibrate.HeldOutScore{{Intent: "a", PredictedIntent: "a", Uncertainty: 0.3}}, testCase.validCount)
		thresholds, report := calibrate.AdjustToLiveScores(api.Thresholds{OutOfScope: 0.5, Refuse: 1, OffTopic: 0.6}, scores, 0.02)
		summary := &Summary{Thresholds: thresholds, Live: report}

		actual := summary.String()

		assert.Contains(t, actual, testCase.expected)
		assert.Contains(t, actual, "from the examples", "the sample has no out-of-scope message")
	}
}
