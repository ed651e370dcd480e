package evaluate

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func newComparedReport(fixedCount, regressedCount int) Report {
	return Report{Compared: &Comparison{Bundle: "old.bundle", FixedCount: fixedCount, Regressed: make([]Misclassification, regressedCount)}}
}

func TestCriteriaRejectOnlyTheReportsThatFailThem(t *testing.T) {
	tenthRefused := Report{InScope: 30, WeightedF1: 0.6, ValidRefused: computeFraction(3, 30)}
	for name, testCase := range map[string]struct {
		criteria      Criteria
		report        Report
		expectedError string
	}{
		"no criteria":              {Criteria{}, newComparedReport(0, 50), ""},
		"refusals at the limit":    {Criteria{MaxValidRefused: new(0.1)}, tenthRefused, ""},
		"refusals above the limit": {Criteria{MaxValidRefused: new(0.09)}, tenthRefused, "30 valid messages is 0.1000, above the 0.09"},
		"a limit of zero":          {Criteria{MaxValidRefused: new(0.0)}, tenthRefused, "above the 0 "},
		"no valid messages":        {Criteria{MaxValidRefused: new(0.1)}, Report{}, "needs valid messages"},
		"two failed criteria":      {Criteria{MinWeightedF1: 0.7, MaxValidRefused: new(0.0)}, tenthRefused, "--fail-below asks for\nthe refusal rate"},
		"significantly worse":      {Criteria{RejectsRegression: true}, newComparedReport(0, 5), "worse than old.bundle, with 5 rows regressed and 0 fixed"},
		"worse within chance":      {Criteria{RejectsRegression: true}, newComparedReport(0, 4), ""},
		"significantly better":     {Criteria{RejectsRegression: true}, newComparedReport(5, 0), ""},
	} {
		err := testCase.criteria.CheckReport(&testCase.report)
		if testCase.expectedError == "" {
			assert.NoError(t, err, name)
		} else {
			assert.ErrorContains(t, err, testCase.expectedError, name)
		}
	}
}
