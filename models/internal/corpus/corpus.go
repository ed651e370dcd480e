// Package corpus holds the deduplicated and embedded rows that training works on.
// It also assigns rows to cross-validation folds, and generates augmented texts.
package corpus

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/limit"
	"github.com/scopegate/scopegate/internal/mask"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// Corpus holds the distinct rows of a data set. A row is identified by its index in Messages, Labels and the other per-row slices.
// Rows are sorted by normalized text and then by intent, so training does not depend on the order of the input files.
type Corpus struct {
	classifier.Examples
	// Inputs holds the tokenized text of each row.
	Inputs []scorer.Input
	// NormalizedTexts holds the normalized text of each row, with personal data masked.
	NormalizedTexts []string
	// OriginalTexts holds the text of each row as the data set spells it, with personal data masked.
	OriginalTexts []string
	// Occurrences holds the number of data set rows that were merged into each row.
	Occurrences []Occurrences

	// DuplicateCount is the number of data set rows that repeat the normalized text and the intent of another row.
	DuplicateCount int
	// Conflicts describes each text that has two different labels.
	Conflicts []string
	// Notes holds the notes of the data set, and one for each row that was skipped.
	Notes []string

	// calibratesOnDraftedRows is true if drafted rows count as examples, because people wrote too few.
	calibratesOnDraftedRows bool

	// Tokenize converts a text to an input with the tokenizer that produced Inputs.
	Tokenize func(text string) scorer.Input
}

// Occurrences counts the copies of a row in a data set, by their source.
type Occurrences struct {
	// ExampleCount counts the copies among the training examples.
	ExampleCount int
	// RandomCount counts the copies among the live messages that were sampled at random.
	RandomCount int
	// SelectedCount counts the copies among the live messages that were selected manually.
	SelectedCount int
	// DraftedCount and ModelLiveCount count the model-labelled copies among the training examples and among the live messages.
	// The other counts exclude those copies.
	DraftedCount   int
	ModelLiveCount int
}

// CountLiveRows returns the number of copies among the live messages, regardless of who labelled them.
func (o Occurrences) CountLiveRows() int {
	return o.RandomCount + o.SelectedCount + o.ModelLiveCount
}

func (o *Occurrences) countRow(row dataset.Row) {
	switch {
	case row.IsModelLabeled && row.IsLive:
		o.ModelLiveCount++
	case row.IsModelLabeled:
		o.DraftedCount++
	case !row.IsLive:
		o.ExampleCount++
	case row.IsSelected:
		o.SelectedCount++
	default:
		o.RandomCount++
	}
}

// tokenizedRow is a row of a data set with its encoder input.
type tokenizedRow struct {
	dataset.Row
	input       scorer.Input
	occurrences Occurrences
}

// New deduplicates the rows of data and embeds them with extractor. It writes a progress bar to progressOutput.
func New(data *dataset.Set, extractor scorer.FeatureExtractor, progressOutput io.Writer) (*Corpus, error) {
	c := &Corpus{Tokenize: extractor.Tokenize, Notes: slices.Clone(data.Notes)}
	rows := tokenizeAndSortRows(data, extractor)
	rows = c.removeOverriddenRows(rows)
	rows = c.deduplicateRows(rows)
	intents, err := collectIntents(rows)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", data.Rows[0].File, err)
	}
	c.Intents = intents
	for _, row := range rows {
		c.appendRow(row)
	}
	c.decideDraftedCalibration()
	c.Messages, err = scorer.RunWithProgress(progressOutput, "embedding", c.Inputs, extractor.ExtractFeatures)
	if err != nil {
		return nil, err
	}
	return c, nil
}

// tokenizeAndSortRows returns the rows of data, sorted by normalized text, intent and original text.
func tokenizeAndSortRows(data *dataset.Set, extractor scorer.FeatureExtractor) []tokenizedRow {
	rows := make([]tokenizedRow, len(data.Rows))
	for i, input := range extractor.TokenizeAll(data.ListTexts()) {
		rows[i] = tokenizedRow{Row: data.Rows[i], input: input}
	}
	slices.SortStableFunc(rows, func(left, right tokenizedRow) int {
		return cmp.Or(
			cmp.Compare(left.input.Normalized, right.input.Normalized),
			cmp.Compare(left.Intent, right.Intent),
			cmp.Compare(left.Text, right.Text),
		)
	})
	return rows
}

// deduplicateRows merges the rows that have the same normalized text and intent, and skips those whose normalized text is empty.
// It records what it finds in c.DuplicateCount, c.Conflicts and c.Notes.
func (c *Corpus) deduplicateRows(sortedRows []tokenizedRow) []tokenizedRow {
	var distinctRows []tokenizedRow
	var previous tokenizedRow
	for _, row := range sortedRows {
		hasSameText := row.input.Normalized == previous.input.Normalized
		switch {
		case row.input.Normalized == "":
			c.Notes = append(c.Notes, row.FormatLocation()+": skipped, because it has no visible text")
			continue
		case hasSameText && row.Intent == previous.Intent:
			c.DuplicateCount++
			distinctRows[len(distinctRows)-1].occurrences.countRow(row.Row)
			continue
		case hasSameText:
			c.Conflicts = append(c.Conflicts, formatConflict(row.Row, previous.Row))
		}
		row.occurrences.countRow(row.Row)
		distinctRows = append(distinctRows, row)
		previous = row
	}
	return distinctRows
}

func formatConflict(row, previous dataset.Row) string {
	previousLabel := cmp.Or(previous.Intent, string(api.OutOfScope))
	return fmt.Sprintf("%s: %.80q is labelled %q here and %q at %s",
		row.FormatLocation(), row.Text, row.Intent, previousLabel, previous.FormatLocation())
}

// collectIntents returns the sorted intents of rows, or an error if a classifier cannot be trained on them.
func collectIntents(rows []tokenizedRow) ([]string, error) {
	const checkColumns = "check that the text and intent columns are not swapped"
	var intents []string
	distinctTexts := map[string]bool{}
	for _, row := range rows {
		if row.Intent != "" {
			intents = append(intents, row.Intent)
			distinctTexts[row.input.Normalized] = true
		}
	}
	inScopeRowCount := len(intents)
	slices.Sort(intents)
	intents = slices.Compact(intents)
	switch {
	case len(intents) == 0:
		return nil, errors.New("no message has an intent; add examples of what the bot can do")
	// A FAQ also has one row for each intent, but its texts do not repeat as labels do.
	case len(intents) == inScopeRowCount && 2*len(distinctTexts) <= max(inScopeRowCount, 2):
		return nil, errors.New("no intent has two different examples; write five or more for each, and " + checkColumns)
	case len(intents) > limit.MaxIntents:
		return nil, fmt.Errorf("%d intents is over the limit of %d; %s", len(intents), limit.MaxIntents, checkColumns)
	}
	return intents, nil
}

// appendRow appends row to every per-row slice except Messages.
func (c *Corpus) appendRow(row tokenizedRow) {
	label, isInScope := slices.BinarySearch(c.Intents, row.Intent)
	if !isInScope {
		label = classifier.OutOfScope
	}
	c.Labels = append(c.Labels, label)
	c.Inputs = append(c.Inputs, row.input)
	c.NormalizedTexts = append(c.NormalizedTexts, row.input.Normalized)
	c.OriginalTexts = append(c.OriginalTexts, mask.Text(row.Text))
	c.Occurrences = append(c.Occurrences, row.occurrences)
}
