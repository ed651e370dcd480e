package console

import (
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
)

// label assigns an intent to a text. An empty Intent means out of scope.
type label struct {
	Text   string `json:"text"`
	Intent string `json:"intent"`
}

// storedLabel is a row of the labels file, without its text.
type storedLabel struct {
	Intent         string `json:"intent"`
	IsSelected     bool   `json:"selected"`
	IsModelLabeled bool   `json:"model"`
}

func newStoredLabel(row dataset.Row) storedLabel {
	return storedLabel{Intent: row.Intent, IsSelected: row.IsSelected, IsModelLabeled: row.IsModelLabeled}
}

func (l storedLabel) buildRow(text string) dataset.Row {
	return dataset.Row{Text: text, Intent: l.Intent, IsSelected: l.IsSelected, IsModelLabeled: l.IsModelLabeled}
}

// isRandomRow reports whether row is a person's label in the random sample.
func isRandomRow(row dataset.Row) bool { return !row.IsSelected && !row.IsModelLabeled }

// labelSet is an immutable snapshot of the labels file. A person's rows are labels, and model-labelled rows are suggestions.
type labelSet struct {
	rows         []dataset.Row
	storedByText map[string][]storedLabel
	// labels holds each distinct label once, in file order.
	labels []label
	// intentsByText holds the distinct intents of each labelled text. A text has several only if another program wrote them.
	intentsByText map[string][]string
}

func newLabelSet(rows []dataset.Row) *labelSet {
	set := &labelSet{rows: rows, storedByText: map[string][]storedLabel{}, intentsByText: map[string][]string{}}
	for _, row := range rows {
		set.storedByText[row.Text] = append(set.storedByText[row.Text], newStoredLabel(row))
		if !row.IsModelLabeled && !slices.Contains(set.intentsByText[row.Text], row.Intent) {
			set.intentsByText[row.Text] = append(set.intentsByText[row.Text], row.Intent)
			set.labels = append(set.labels, label{Text: row.Text, Intent: row.Intent})
		}
	}
	return set
}

func (s *labelSet) isLabeled(text string) bool { return len(s.intentsByText[text]) > 0 }

// getSuggestion returns the intent that a model gave to text. It returns nil if there is none, or if a person has labelled text.
func (s *labelSet) getSuggestion(text string) *string {
	stored := s.storedByText[text]
	if len(stored) == 0 || slices.ContainsFunc(stored, func(row storedLabel) bool { return !row.IsModelLabeled }) {
		return nil
	}
	return &stored[len(stored)-1].Intent
}

// rowChange replaces all rows of Text, which are Before, with After.
type rowChange struct {
	Text   string        `json:"text"`
	Before []storedLabel `json:"before"`
	After  []storedLabel `json:"after"`
}

// applyChanges returns the set that results from changes. A text's new rows take the indexes of its old rows,
// and the rest are appended. A label that replaces a suggestion is appended too, so that it is the most recent.
func (s *labelSet) applyChanges(changes []rowChange) *labelSet {
	pendingByText := map[string][]storedLabel{}
	for _, change := range changes {
		pendingByText[change.Text] = change.After
	}
	var rows []dataset.Row
	for _, row := range s.rows {
		pending, isChanged := pendingByText[row.Text]
		if !isChanged {
			rows = append(rows, row)
		} else if len(pending) > 0 && pending[0].IsModelLabeled == row.IsModelLabeled {
			rows = append(rows, pending[0].buildRow(row.Text))
			pendingByText[row.Text] = pending[1:]
		}
	}
	for _, change := range changes {
		for _, stored := range pendingByText[change.Text] {
			rows = append(rows, stored.buildRow(change.Text))
		}
		delete(pendingByText, change.Text)
	}
	return newLabelSet(rows)
}

// listChangesTo returns the changes that convert s to target.
func (s *labelSet) listChangesTo(target *labelSet) (changes []rowChange) {
	isListed := map[string]bool{}
	for _, row := range slices.Concat(target.rows, s.rows) {
		change := rowChange{Text: row.Text, Before: s.storedByText[row.Text], After: target.storedByText[row.Text]}
		if !isListed[row.Text] && !slices.Equal(change.Before, change.After) {
			isListed[row.Text] = true
			changes = append(changes, change)
		}
	}
	return changes
}
