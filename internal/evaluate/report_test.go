package evaluate

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/sdk/api"
)

type testRow struct {
	expected, predicted string // empty for out of scope
	uncertainty         float64
}

func computeTestReport(rows ...testRow) *Report {
	var (
		data      dataset.Set
		decisions []api.Decision
	)
	for i, row := range rows {
		data.Rows = append(data.Rows, dataset.Row{Text: "text", Intent: row.expected, File: "test.csv", Line: i + 2})
		decision := api.Decision{Verdict: api.InScope, Intent: row.predicted, Uncertainty: &row.uncertainty, SafeToRefuse: row.uncertainty > 0.9}
		if row.predicted == "" {
			decision.Verdict = api.OutOfScope
		}
		decisions = append(decisions, decision)
	}
	return ComputeReport(&data, decisions, []string{"a", "b"})
}

// F1 and AUROC are scikit-learn's f1_score(average="weighted") and roc_auc_score.
func TestComputeReportMatchesScikitLearn(t *testing.T) {
	report := computeTestReport(testRow{"a", "a", .1}, testRow{"A", "a", .2}, testRow{"a", "b", .4}, testRow{"b", "b", .3},
		testRow{"b", "", .95}, testRow{"", "", .99}, testRow{"", "", .7}, testRow{"", "a", .4})
	assert.InDelta(t, 0.625, report.WeightedF1, 1e-9)
	assert.InDelta(t, 0.833333, *report.AUROC, 1e-6)
	assert.InDeltaSlice(t, []float64{3. / 5, 2. / 3, 2. / 3, 1. / 5, 1. / 3},
		[]float64{*report.InScopeAccuracy, *report.OutOfScopePrecision, *report.OutOfScopeRecall, *report.ValidRefused, *report.OutOfScopeRefused}, 1e-9)
	require.Len(t, report.Misclassified, 3)
	assert.Contains(t, report.String(), `test.csv:6: "text" is "b", but got out_of_scope, uncertainty 0.95, safe to refuse`)
	assert.Empty(t, report.Notes)
}

func TestComputeReportOmitsEmptyMetricsAndNotesUnknownIntent(t *testing.T) {
	report := computeTestReport(testRow{"a", "a", .1}, testRow{"other", "b", .2})
	assert.Nil(t, report.AUROC)
	assert.Nil(t, report.OutOfScopeRecall)
	assert.InDelta(t, 0.5, report.WeightedF1, 1e-9)
	assert.Contains(t, report.String(), `test.csv:3: the bundle has no intent "other"`)
}

func TestComputeReportDistinguishesIntentFromVerdictOfSameName(t *testing.T) {
	data := &dataset.Set{Rows: []dataset.Row{{Text: "\u200b", Intent: "skipped"}}}
	assert.Len(t, ComputeReport(data, []api.Decision{{Verdict: api.Skipped}}, []string{"skipped"}).Misclassified, 1)
}

func TestCompareWithCountsFixedAndRegressedRows(t *testing.T) {
	report := computeTestReport(testRow{"a", "a", .1}, testRow{"a", "b", .2}, testRow{"a", "b", .2}, testRow{"", "", .99})
	report.CompareWith("old", computeTestReport(testRow{"a", "", .8}, testRow{"a", "a", .2}, testRow{"a", "", .8}, testRow{"", "a", .3}))
	assert.Regexp(t, `^test.csv:3: .*\n\nMessages`, report.String(), "only the regressed row is listed")
	assert.Contains(t, report.String(), "Against old, this bundle fixes 2 rows and regresses 1, which is within chance.")
	assert.Contains(t, report.ListFigures(), Figure{"Out-of-scope recall", "1.000", "0.000", "+1.000"})
	assert.Equal(t, []Confusion{{"a", "b", 2}}, report.ListConfusions())

	assert.Contains(t, (&Comparison{FixedCount: 20, Regressed: make([]Misclassification, 8)}).String(), "clearly better")
	assert.Contains(t, (&Comparison{FixedCount: 8, Regressed: make([]Misclassification, 20)}).String(), "clearly worse")
}
