package evaluate

import (
	"fmt"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/sdk/api"
)

// Refusals counts the rows that are safe to refuse, by label and by kind.
type Refusals struct {
	Allow  RefusalCount `json:"allow"`
	Refuse RefusalCount `json:"refuse"`
	// Kinds has an entry for each pair of a kind and a label, in the order of their first rows.
	Kinds []KindCount `json:"kinds"`
}

// RefusalCount holds the counts of one group of rows. Rate is nil if the group is empty.
type RefusalCount struct {
	RowCount     int      `json:"rows"`
	RefusedCount int      `json:"refused"`
	Rate         *float64 `json:"rate"`
}

// KindCount holds the counts of the rows with one kind and the label Expected.
type KindCount struct {
	Kind     string `json:"kind"`
	Expected string `json:"expected"`
	RefusalCount
}

func (c *RefusalCount) addDecision(decision api.Decision) {
	c.RowCount++
	if decision.SafeToRefuse {
		c.RefusedCount++
	}
	c.Rate = computeFraction(c.RefusedCount, c.RowCount)
}

func countRefusals(rows []dataset.Row, decisions []api.Decision) *Refusals {
	refusals := &Refusals{Kinds: []KindCount{}}
	indexByGroup := map[KindCount]int{}
	for rowIndex, row := range rows {
		decision := decisions[rowIndex]
		group := KindCount{Kind: getKind(row), Expected: getBinaryLabel(row)}
		refusals.getLabelCount(group.Expected).addDecision(decision)
		if group.Kind == "" {
			continue
		}
		if _, isKnown := indexByGroup[group]; !isKnown {
			indexByGroup[group] = len(refusals.Kinds)
			refusals.Kinds = append(refusals.Kinds, group)
		}
		refusals.Kinds[indexByGroup[group]].addDecision(decision)
	}
	return refusals
}

func (r *Refusals) getLabelCount(binaryLabel string) *RefusalCount {
	if binaryLabel == dataset.RefuseLabel {
		return &r.Refuse
	}
	return &r.Allow
}

// listRefusalFigures returns the refusal rate of each label, followed by those of its kinds.
func (r *Report) listRefusalFigures() (figures []Figure) {
	for _, binaryLabel := range []string{dataset.AllowLabel, dataset.RefuseLabel} {
		getCount := func(refusals *Refusals) *RefusalCount { return refusals.getLabelCount(binaryLabel) }
		figures = append(figures, r.formatRefusalFigure("Refused, of "+binaryLabel, getCount))
		figures = append(figures, r.listKindFigures(binaryLabel)...)
	}
	return figures
}

// listKindFigures returns the refusal rate of each kind that has the label binaryLabel.
func (r *Report) listKindFigures(binaryLabel string) (figures []Figure) {
	if r.Refusals == nil {
		return nil
	}
	for index, kind := range r.Refusals.Kinds {
		if kind.Expected == binaryLabel {
			// A compared report is of the same rows, so it has the same kinds.
			getCount := func(refusals *Refusals) *RefusalCount { return &refusals.Kinds[index].RefusalCount }
			figures = append(figures, r.formatRefusalFigure("  "+kind.Kind, getCount))
		}
	}
	return figures
}

// formatRefusalFigure formats the rate of the group that getCount selects. The figure's name ends with this report's counts.
func (r *Report) formatRefusalFigure(name string, getCount func(*Refusals) *RefusalCount) Figure {
	count := getCount(r.Refusals)
	name = fmt.Sprintf("%s (%d of %d)", name, count.RefusedCount, count.RowCount)
	return r.formatFigure(name, func(report *Report) *float64 {
		if report.Refusals == nil {
			return nil
		}
		return getCount(report.Refusals).Rate
	})
}
