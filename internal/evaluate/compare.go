package evaluate

import (
	"fmt"

	"github.com/scopegate/scopegate/internal/mcnemar"
)

// Comparison holds another bundle's report on the same rows, and the rows on which the two differ.
type Comparison struct {
	Bundle string  `json:"bundle"`
	Report *Report `json:"report"`
	// FixedCount counts the rows that only the other bundle misclassifies. Regressed lists those that only this one does.
	FixedCount int                 `json:"mended"`
	Regressed  []Misclassification `json:"spoiled"`
}

// CompareWith sets r.Compared from other, the report of the bundle at bundlePath.
func (r *Report) CompareWith(bundlePath string, other *Report) {
	wasWrong := map[int]bool{}
	for _, wrongRow := range other.Misclassified {
		wasWrong[wrongRow.row] = true
	}
	r.Compared = &Comparison{Bundle: bundlePath, Report: other, Regressed: []Misclassification{}}
	for _, wrongRow := range r.Misclassified {
		if !wasWrong[wrongRow.row] {
			r.Compared.Regressed = append(r.Compared.Regressed, wrongRow)
		}
	}
	r.Compared.FixedCount = len(other.Misclassified) - (len(r.Misclassified) - len(r.Compared.Regressed))
}

func (c *Comparison) isRegression() bool {
	return mcnemar.IsSignificantlyBetter(len(c.Regressed), c.FixedCount)
}

// String gives both row counts, and says whether their difference is significant.
func (c *Comparison) String() string {
	conclusion := "which is within chance"
	switch {
	case c.isRegression():
		conclusion = "so it is clearly worse"
	case mcnemar.IsSignificantlyBetter(c.FixedCount, len(c.Regressed)):
		conclusion = "so it is clearly better"
	}
	return fmt.Sprintf("Against %s, this bundle fixes %d rows and regresses %d, %s.", c.Bundle, c.FixedCount, len(c.Regressed), conclusion)
}
