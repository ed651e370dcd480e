package evaluate

import (
	"fmt"

	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/models/scorer"
)

// TrainingOverlap counts the test rows whose masked, normalised text was among a bundle's training rows.
type TrainingOverlap struct {
	RowCount int `json:"rows"`
	// IsLowerBound is set for a version 1 bundle, which has no hashes of its training texts. Only its stored examples can then be matched.
	IsLowerBound bool `json:"is_lower_bound"`
}

func (o TrainingOverlap) String() string {
	if o.IsLowerBound {
		return fmt.Sprintf("at least %d", o.RowCount)
	}
	return fmt.Sprint(o.RowCount)
}

// MeasureTrainingOverlap sets TrainedOn from the test texts, and adds a note if any was trained on.
func (r *Report) MeasureTrainingOverlap(trained *scorer.Scorer, texts []string) {
	hashes := trained.TrainingTexts
	r.TrainedOn = TrainingOverlap{IsLowerBound: len(hashes) == 0 && trained.HasIntents()}
	if r.TrainedOn.IsLowerBound {
		hashes = hashStoredExamples(trained)
	}
	for _, input := range trained.TokenizeAll(texts) {
		if hashes.Contains(input.Normalized) {
			r.TrainedOn.RowCount++
		}
	}
	if r.TrainedOn.RowCount > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("the bundle was trained on %s of the %d test rows, so the figures overstate its accuracy on new messages",
			r.TrainedOn, len(texts)))
	}
}

func hashStoredExamples(trained *scorer.Scorer) bundle.TextHashes {
	var normalizedTexts []string
	for _, example := range trained.IntentIndex.ListExamples() {
		normalizedTexts = append(normalizedTexts, trained.Tokenize(example.Text).Normalized)
	}
	return bundle.HashTexts(normalizedTexts)
}

// formatTrainingOverlap returns the counts of this report and of the compared one as a line of the printed table.
func (r *Report) formatTrainingOverlap() Figure {
	figure := Figure{Name: "Test rows that were trained on", Value: r.TrainedOn.String()}
	if r.Compared != nil {
		figure.Value += fmt.Sprintf(" (other bundle: %s)", r.Compared.Report.TrainedOn)
	}
	return figure
}
