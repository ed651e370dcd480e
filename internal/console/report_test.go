package console

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// The compiler does not check the field and method names in report.html. The first two tests together execute
// every branch of that template, so that a rename in package evaluate fails here.

var htmlTagPattern = regexp.MustCompile(`(?s)<style>.*?</style>|<script>.*?</script>|<[^>]*>`)

// renderReport writes report to a file. It returns the HTML, and the visible text with its whitespace collapsed.
func renderReport(t *testing.T, report *evaluate.Report) (html, text string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "report.html")
	page := Report{Report: report, Bundle: "new.bundle", Paths: []string{"a.csv", "b.csv"}, Curves: Curves{ValidCount: 7}}
	require.NoError(t, page.Write(path))
	html = testkit.ReadFile(t, path)
	words := strings.Fields(htmlTagPattern.ReplaceAllString(html, " "))
	return html, strings.Join(words, " ")
}

func TestReportRendersEveryOptionalSection(t *testing.T) {
	refusedRow := evaluate.Misclassification{
		File:     "data/a.csv",
		Line:     2,
		Text:     "<b>hello</b>",
		Expected: "greet",
		Decision: api.Decision{Verdict: api.OutOfScope, SafeToRefuse: true, Uncertainty: new(0.91), OffTopicScore: new(0.82)},
	}
	unscoredRow := evaluate.Misclassification{
		File:     "data/b.csv",
		Line:     3,
		Text:     "cheers",
		Expected: "thanks",
		Decision: api.Decision{Verdict: api.InScope, Intent: "goodbye"},
	}
	html, text := renderReport(t, &evaluate.Report{
		InScope:       7,
		OutOfScope:    4,
		WeightedF1:    0.75,
		Misclassified: []evaluate.Misclassification{refusedRow, unscoredRow},
		Notes:         []string{"First note.", "Second note."},
		Compared: &evaluate.Comparison{
			Bundle:    "old.bundle",
			Report:    &evaluate.Report{WeightedF1: 0.5},
			Regressed: []evaluate.Misclassification{unscoredRow},
		},
	})

	for _, expected := range []string{
		"new.bundle on a.csv b.csv",
		"Weighted F1 0.750 7 messages in scope and 4 out of scope; 2 ",
		"Against old.bundle",
		"First note. Second note.",
		"Change Weighted F1 0.750 0.500 &#43;0.250",
		"Rows greet out_of_scope 1 thanks goodbye 1",
		"Line cheers thanks goodbye b.csv:3",
		"Line &lt;b&gt;hello&lt;/b&gt; greet out_of_scope safe to refuse 0.91 0.82 a.csv:2 cheers thanks goodbye b.csv:3",
	} {
		assert.Contains(t, text, expected)
	}
	assert.Contains(t, html, `class="tag out_of_scope"`)
	assert.Contains(t, html, `"valid":7`)
}

func TestReportOmitsEmptySections(t *testing.T) {
	_, text := renderReport(t, &evaluate.Report{WeightedF1: 1})
	assert.Contains(t, text, "Weighted F1 1.000 In-scope accuracy")
	assert.NotContains(t, text, "Change")
	assert.NotContains(t, text, "Uncertainty")

	_, text = renderReport(t, &evaluate.Report{Compared: &evaluate.Comparison{Report: &evaluate.Report{}}})
	assert.Contains(t, text, "Change")
	assert.NotContains(t, text, "Uncertainty")
}

func TestCheckReportPathAllowsReplacingOnlyReports(t *testing.T) {
	html, _ := renderReport(t, &evaluate.Report{})
	assert.NoError(t, CheckReportPath(testkit.WriteTempFile(t, "report.html", html)))
	assert.ErrorContains(t, CheckReportPath(testkit.WriteTempFile(t, "index.html", "<!doctype html>")), "is not a report")
}
