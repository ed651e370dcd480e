package evaluate

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/sdk/api"
)

// Figure is one formatted metric of a report. Other and Change are empty unless a bundle was compared.
type Figure struct{ Name, Value, Other, Change string }

// formatFigure formats the metric that getMetric selects, from r and from the compared report if there is one.
func (r *Report) formatFigure(name string, getMetric func(*Report) *float64) Figure {
	value := getMetric(r)
	figure := Figure{Name: name, Value: formatFraction(value)}
	if r.Compared == nil {
		return figure
	}
	otherValue := getMetric(r.Compared.Report)
	figure.Other = formatFraction(otherValue)
	if value != nil && otherValue != nil {
		figure.Change = fmt.Sprintf("%+.3f", *value-*otherValue)
	}
	return figure
}

// ListFigures returns the report's metrics in display order.
func (r *Report) ListFigures() (figures []Figure) {
	addFigure := func(name string, getMetric func(*Report) *float64) {
		figures = append(figures, r.formatFigure(name, getMetric))
	}
	addFigure("Weighted F1", func(r *Report) *float64 { return &r.WeightedF1 })
	if r.isBinary {
		addFigure("AUROC of the off-topic score", func(r *Report) *float64 { return r.OffTopicAUROC })
		if r.Routed != nil {
			addFigure("Sent to the LLM", func(r *Report) *float64 { return cmp.Or(r.Routed, &Routed{}).All })
		}
		return append(figures, r.listRefusalFigures()...)
	}
	addFigure("In-scope accuracy", func(r *Report) *float64 { return r.InScopeAccuracy })
	addFigure("First candidate right, of valid", func(r *Report) *float64 { return r.TopAccuracy })
	addFigure("Out-of-scope precision", func(r *Report) *float64 { return r.OutOfScopePrecision })
	addFigure("Out-of-scope recall", func(r *Report) *float64 { return r.OutOfScopeRecall })
	addFigure("AUROC", func(r *Report) *float64 { return r.AUROC })
	addFigure("AUROC of the off-topic score", func(r *Report) *float64 { return r.OffTopicAUROC })
	addFigure("Reply mode would refuse, of valid", func(r *Report) *float64 { return r.ValidRefused })
	addFigure("Reply mode would refuse, of out-of-scope", func(r *Report) *float64 { return r.OutOfScopeRefused })
	figures = append(figures, r.listKindFigures(dataset.RefuseLabel)...)
	if r.Routed != nil {
		getRouted := func(r *Report) *Routed { return cmp.Or(r.Routed, &Routed{}) }
		addFigure("Sent to the LLM", func(r *Report) *float64 { return getRouted(r).All })
		addFigure("  of out-of-scope", func(r *Report) *float64 { return getRouted(r).OutOfScope })
		addFigure("  of valid, first candidate wrong", func(r *Report) *float64 { return getRouted(r).Misclassified })
		addFigure("  of valid, first candidate right", func(r *Report) *float64 { return getRouted(r).Correct })
	}
	return figures
}

func formatFraction(fraction *float64) string {
	if fraction == nil {
		return "no rows"
	}
	return fmt.Sprintf("%.3f", *fraction)
}

// String lists the misclassified rows before the metrics, so that the metrics stay visible in a terminal.
// In a comparison it lists only the regressed rows.
func (r *Report) String() string {
	var output strings.Builder
	listed := r.Misclassified
	if r.Compared != nil {
		listed = r.Compared.Regressed
	}
	for _, row := range listed {
		fmt.Fprintf(&output, "%s\n", row.formatLine())
	}
	for _, note := range r.Notes {
		fmt.Fprintln(&output, note)
	}
	if output.Len() > 0 {
		output.WriteString("\n")
	}
	writeLine := func(figure Figure) {
		fmt.Fprintln(&output, strings.TrimRight(fmt.Sprintf("%-41s %-9s%-9s%s", figure.Name, figure.Value, figure.Other, figure.Change), " "))
	}
	countFormat := "%d in scope, %d out of scope, %d wrong"
	if r.isBinary {
		countFormat = "%d to allow, %d to refuse, %d wrong"
	}
	writeLine(Figure{Name: "Messages", Value: fmt.Sprintf(countFormat, r.InScope, r.OutOfScope, len(r.Misclassified))})
	writeLine(r.formatTrainingOverlap())
	if r.Compared != nil {
		writeLine(Figure{Value: "this", Other: "other", Change: "change"})
	}
	for _, figure := range r.ListFigures() {
		writeLine(figure)
	}
	if r.Compared != nil {
		fmt.Fprintf(&output, "\n%s\n", r.Compared)
	}
	return output.String()
}

// formatLine returns the row's line in the printed report. An always_refuse row has no location.
func (m Misclassification) formatLine() string {
	line := fmt.Sprintf("%q is %q", m.Text, m.Expected)
	if m.File != "" {
		line = fmt.Sprintf("%s:%d: %s", m.File, m.Line, line)
	}
	if m.Kind != "" {
		line += " (" + m.Kind + ")"
	}
	return line + ", but got " + FormatDecision(m.Decision)
}

// FormatDecision returns a one-line, human-readable form of decision.
func FormatDecision(decision api.Decision) string {
	line := string(decision.Verdict)
	if decision.Intent != "" {
		line += fmt.Sprintf(" %q", decision.Intent)
	}
	if decision.Uncertainty != nil {
		line += fmt.Sprintf(", uncertainty %.2f", *decision.Uncertainty)
	}
	if decision.OffTopicScore != nil {
		line += fmt.Sprintf(", off-topic score %.2f", *decision.OffTopicScore)
	}
	if decision.DecidedBy == api.ByLLM {
		line += ", decided by the LLM"
	}
	if decision.SafeToRefuse {
		line += ", safe to refuse"
	}
	if decision.Reason != "" {
		line += ", " + string(decision.Reason)
	}
	return line
}
