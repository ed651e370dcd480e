package evaluate

import (
	"cmp"
	"slices"
)

// Confusion is an off-diagonal cell of the confusion matrix. Actual is an intent or a verdict.
type Confusion struct {
	Expected, Actual string
	Rows             int
}

// ListConfusions returns the confusions in descending order of row count.
func (r *Report) ListConfusions() (confusions []Confusion) {
	rowCounts := map[Confusion]int{}
	for _, row := range r.Misclassified {
		rowCounts[Confusion{Expected: row.Expected, Actual: row.FormatActual()}]++
	}
	for confusion, rowCount := range rowCounts {
		confusion.Rows = rowCount
		confusions = append(confusions, confusion)
	}
	slices.SortFunc(confusions, func(a, b Confusion) int {
		return cmp.Or(b.Rows-a.Rows, cmp.Compare(a.Expected, b.Expected), cmp.Compare(a.Actual, b.Actual))
	})
	return confusions
}
