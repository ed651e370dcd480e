package evaluate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/mask"
	"github.com/scopegate/scopegate/sdk/api"
)

// Report holds the metrics of one evaluation. A metric with no applicable rows is nil.
type Report struct {
	InScope    int `json:"in_scope"`
	OutOfScope int `json:"out_of_scope"`
	// TrainedOn is set by MeasureTrainingOverlap.
	TrainedOn TrainingOverlap `json:"trained_on"`

	// WeightedF1 is the mean of each label's F1, weighted by its row count. Out of scope is one more label.
	WeightedF1          float64  `json:"weighted_f1"`
	InScopeAccuracy     *float64 `json:"in_scope_accuracy"`
	OutOfScopePrecision *float64 `json:"out_of_scope_precision"`
	OutOfScopeRecall    *float64 `json:"out_of_scope_recall"`
	// TopAccuracy is the fraction of in-scope rows whose first candidate is right, whatever the verdict.
	TopAccuracy *float64 `json:"top_1_accuracy"`
	// AUROC is the area under the ROC curve of the uncertainty, with out-of-scope rows as positives.
	AUROC *float64 `json:"auroc"`
	// OffTopicAUROC is the AUROC of the off-topic score.
	OffTopicAUROC *float64 `json:"off_topic_auroc"`
	// ValidRefused and OutOfScopeRefused are the fractions of each kind that are safe to refuse.
	ValidRefused      *float64 `json:"valid_refused"`
	OutOfScopeRefused *float64 `json:"out_of_scope_refused"`
	// Refusals is nil unless a row is labelled only as one to allow or to refuse.
	Refusals *Refusals `json:"refusals,omitempty"`
	// Routed is nil when the LLM decided nothing.
	Routed *Routed `json:"routed,omitempty"`

	// Compared is nil unless CompareWith was called.
	Compared *Comparison `json:"compared,omitempty"`

	Misclassified []Misclassification `json:"wrong"`
	Notes         []string            `json:"notes,omitempty"`

	// isBinary is true if the labels are allow and refuse instead of intents.
	isBinary bool
}

// Routed holds the fractions that the LLM decided: of all rows, of those out of scope, and of the
// in-scope ones whose first candidate was wrong or right.
type Routed struct {
	All           *float64 `json:"all"`
	OutOfScope    *float64 `json:"out_of_scope"`
	Misclassified *float64 `json:"misclassified"`
	Correct       *float64 `json:"correct"`
}

// Misclassification is a row whose decision is not its label.
type Misclassification struct {
	File     string       `json:"file"`
	Line     int          `json:"line"`
	Text     string       `json:"text"`
	Expected string       `json:"expected"`
	Kind     string       `json:"kind,omitempty"`
	Decision api.Decision `json:"decision"`

	row int
	// actual, if not empty, is the predicted label of a row that is judged by whether it is refused.
	actual string
}

// FormatActual returns allow or refuse for a row with such a label, and otherwise the decision's intent or its verdict.
func (m Misclassification) FormatActual() string {
	return cmp.Or(m.actual, m.Decision.Intent, string(m.Decision.Verdict))
}

// label is a row's expected or predicted class.
type label struct {
	verdict api.Verdict
	intent  string
}

var (
	outOfScope = label{verdict: api.OutOfScope}
	allowed    = label{verdict: api.InScope, intent: dataset.AllowLabel}
)

// predictLabel returns the label that decision gives to row. A row that is judged by whether it is refused
// is predicted as out of scope only if it is safe to refuse.
func (r *Report) predictLabel(row dataset.Row, decision api.Decision) (predicted label, name string) {
	switch {
	case !r.isBinary && getKind(row) != alwaysRefuseKind:
		return label{verdict: decision.Verdict, intent: decision.Intent}, ""
	case decision.SafeToRefuse:
		return outOfScope, dataset.RefuseLabel
	}
	return allowed, dataset.AllowLabel
}

// labelCounts are one label's row counts.
type labelCounts struct{ expected, predicted, correct, refused int }

// ComputeReport compares each row's label with its decision. data must come from PrepareTestSet, with the same intents.
func ComputeReport(data *dataset.Set, decisions []api.Decision, intents []string) *Report {
	report := &Report{Misclassified: []Misclassification{}, isBinary: hasBinaryLabels(data, intents)}
	if report.isBinary {
		intents = []string{dataset.AllowLabel}
	}
	expectedLabels, unknownIntentNotes := resolveExpectedLabels(data, intents)
	report.Notes = slices.Concat(data.Notes, unknownIntentNotes, listLLMNotes(decisions))
	if report.isBinary || len(data.AlwaysRefuseTexts) > 0 {
		report.Refusals = countRefusals(data.Rows, decisions)
	}

	countsByLabel := map[label]*labelCounts{}
	getCounts := func(key label) *labelCounts {
		if countsByLabel[key] == nil {
			countsByLabel[key] = &labelCounts{}
		}
		return countsByLabel[key]
	}
	refusedCount := 0
	for index, decision := range decisions {
		expected := expectedLabels[index]
		row := data.Rows[index]
		predicted, predictedName := report.predictLabel(row, decision)
		getCounts(expected).expected++
		getCounts(predicted).predicted++
		if predicted == expected {
			getCounts(expected).correct++
		} else {
			expectedName := cmp.Or(expected.intent, string(expected.verdict))
			if predictedName != "" {
				expectedName = getBinaryLabel(row)
			}
			report.Misclassified = append(report.Misclassified, Misclassification{
				File:     row.File,
				Line:     row.Line,
				Text:     mask.Text(row.Text),
				Expected: expectedName,
				Kind:     getKind(row),
				Decision: decision,
				row:      index,
				actual:   predictedName,
			})
		}
		if decision.SafeToRefuse {
			getCounts(expected).refused++
			refusedCount++
		}
	}

	// A label's F1 is 2·correct / (expected + predicted). Summing it once per row weights it by its row count.
	rowCount := len(expectedLabels)
	for _, expected := range expectedLabels {
		counts := getCounts(expected)
		report.WeightedF1 += 2 * float64(counts.correct) / float64(counts.expected+counts.predicted)
	}
	report.WeightedF1 /= float64(rowCount)

	outOfScopeCounts := getCounts(outOfScope)
	report.OutOfScope = outOfScopeCounts.expected
	report.InScope = rowCount - report.OutOfScope
	report.InScopeAccuracy = computeFraction(rowCount-len(report.Misclassified)-outOfScopeCounts.correct, report.InScope)
	report.OutOfScopePrecision = computeFraction(outOfScopeCounts.correct, outOfScopeCounts.predicted)
	report.OutOfScopeRecall = computeFraction(outOfScopeCounts.correct, report.OutOfScope)
	report.ValidRefused = computeFraction(refusedCount-outOfScopeCounts.refused, report.InScope)
	report.OutOfScopeRefused = computeFraction(outOfScopeCounts.refused, report.OutOfScope)
	report.AUROC = computeScoreAUROC(expectedLabels, decisions, func(decision api.Decision) *float64 { return decision.Uncertainty })
	report.OffTopicAUROC = computeScoreAUROC(expectedLabels, decisions, func(decision api.Decision) *float64 { return decision.OffTopicScore })
	report.TopAccuracy, report.Routed = computeFirstCandidateMetrics(expectedLabels, decisions)
	if report.isBinary {
		report.TopAccuracy = nil
	}
	return report
}

// resolveExpectedLabels returns each row's label in the bundle's spelling, and a note for each intent that the bundle lacks.
func resolveExpectedLabels(data *dataset.Set, intents []string) (expectedLabels []label, notes []string) {
	canonicalNames := dataset.MapCanonicalNames(intents)
	labelsByIntent := map[string]label{"": outOfScope}
	for _, row := range data.Rows {
		if _, isResolved := labelsByIntent[row.Intent]; !isResolved {
			canonicalName := canonicalNames[dataset.NormalizeIntent(row.Intent)]
			labelsByIntent[row.Intent] = label{verdict: api.InScope, intent: cmp.Or(canonicalName, row.Intent)}
			if canonicalName == "" {
				notes = append(notes, fmt.Sprintf("%s: the bundle has no intent %q, so its rows count as wrong; "+
					"if it means out of scope, pass it as --oos-label", row.FormatLocation(), row.Intent))
			}
		}
		expectedLabels = append(expectedLabels, labelsByIntent[row.Intent])
	}
	return expectedLabels, notes
}

// listLLMNotes returns a note for each cause for which a routed message has the first stage's answer.
func listLLMNotes(decisions []api.Decision) (notes []string) {
	countsByReason := map[api.Reason]int{}
	for _, decision := range decisions {
		countsByReason[decision.Reason]++
	}
	if count := countsByReason[api.ReasonLLMBudget]; count > 0 {
		notes = append(notes, fmt.Sprintf("%d messages were meant for the LLM but over --max-routed, and have the first stage's answer", count))
	}
	if count := countsByReason[api.ReasonLLMError] + countsByReason[api.ReasonLLMUnreadable]; count > 0 {
		notes = append(notes,
			fmt.Sprintf("%d messages were filtered by the LLM's server or got an unreadable reply, and have the first stage's answer", count))
	}
	return notes
}
