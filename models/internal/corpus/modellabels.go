package corpus

import (
	"fmt"
	"slices"
)

// minCalibrationExamples is the number of in-scope examples written by people from which drafted rows stay out of calibration.
const minCalibrationExamples = 10

// removeOverriddenRows removes each model-labelled row whose normalized text a person has also labelled.
func (c *Corpus) removeOverriddenRows(rows []tokenizedRow) []tokenizedRow {
	isLabeledByPerson := map[string]bool{}
	for _, row := range rows {
		if !row.IsModelLabeled {
			isLabeledByPerson[row.input.Normalized] = true
		}
	}
	originalCount := len(rows)
	rows = slices.DeleteFunc(rows, func(row tokenizedRow) bool { return row.IsModelLabeled && isLabeledByPerson[row.input.Normalized] })
	if removedCount := originalCount - len(rows); removedCount > 0 {
		c.Notes = append(c.Notes, fmt.Sprintf("%d model-labelled rows were ignored, because a person labelled the same text", removedCount))
	}
	return rows
}

// decideDraftedCalibration sets c.calibratesOnDraftedRows, and adds a note if there are drafted rows.
func (c *Corpus) decideDraftedCalibration() {
	draftedCount := c.SumOccurrences().DraftedCount
	if draftedCount == 0 {
		return
	}
	personRows := c.FilterInScope(c.SelectRows(c.IsCalibrationExample))
	c.calibratesOnDraftedRows = len(personRows) < minCalibrationExamples
	note := fmt.Sprintf("%d model-labelled examples were learned from, but were not held out and set no threshold", draftedCount)
	if c.calibratesOnDraftedRows {
		note = fmt.Sprintf("%d examples are model-labelled and only %d are not, so the accuracy and the thresholds come from a model's text "+
			"and may not hold for your users; add at least %d examples of your own, or live labels",
			draftedCount, len(personRows), minCalibrationExamples)
	}
	c.Notes = append(c.Notes, note)
}

// IsCalibrationExample reports whether row is a training example that may be held out to set thresholds or to evaluate an LLM.
// A drafted row is one only if people wrote fewer than minCalibrationExamples examples.
func (c *Corpus) IsCalibrationExample(row int) bool {
	return c.Occurrences[row].ExampleCount > 0 || c.calibratesOnDraftedRows && c.IsExample(row)
}

// IsModelLabeledLive reports whether row is a live message that a model labelled.
func (c *Corpus) IsModelLabeledLive(row int) bool {
	return c.Occurrences[row].ModelLiveCount > 0
}

// IsModelLabeled reports whether the label of row comes from a model. A person's label removes all model-labelled copies.
func (c *Corpus) IsModelLabeled(row int) bool {
	return c.Occurrences[row].DraftedCount > 0 || c.IsModelLabeledLive(row)
}
