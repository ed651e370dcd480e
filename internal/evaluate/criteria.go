package evaluate

import (
	"errors"
	"fmt"
)

// Criteria are the conditions that a bundle must meet for eval to succeed. The zero value accepts every report.
type Criteria struct {
	MinWeightedF1 float64
	// MaxValidRefused is the largest fraction of valid messages that may be refused, or nil for no limit.
	MaxValidRefused *float64
	// RejectsRegression requires a report with a comparison.
	RejectsRegression bool
}

// CheckReport returns an error that lists every criterion that report fails, or nil.
func (c Criteria) CheckReport(report *Report) error {
	return errors.Join(c.checkWeightedF1(report), c.checkValidRefused(report), c.checkRegression(report))
}

func (c Criteria) checkWeightedF1(report *Report) error {
	if report.WeightedF1 >= c.MinWeightedF1 {
		return nil
	}
	return fmt.Errorf("the weighted F1 is %.4f, below the %v that --fail-below asks for", report.WeightedF1, c.MinWeightedF1)
}

func (c Criteria) checkValidRefused(report *Report) error {
	switch {
	case c.MaxValidRefused == nil:
		return nil
	case report.ValidRefused == nil:
		return errors.New("--fail-above-refused needs valid messages, but every test row is out of scope")
	case *report.ValidRefused > *c.MaxValidRefused:
		return fmt.Errorf("the refusal rate of the %d valid messages is %.4f, above the %v that --fail-above-refused allows",
			report.InScope, *report.ValidRefused, *c.MaxValidRefused)
	}
	return nil
}

func (c Criteria) checkRegression(report *Report) error {
	if !c.RejectsRegression || !report.Compared.isRegression() {
		return nil
	}
	return fmt.Errorf("--fail-on-regression: it is significantly worse than %s, with %d rows regressed and %d fixed",
		report.Compared.Bundle, len(report.Compared.Regressed), report.Compared.FixedCount)
}
