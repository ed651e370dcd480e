package corpus

import (
	"bytes"
	"crypto/sha256"
	"slices"

	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/intentindex"
)

// AdapterRowsPerIntent is the maximum number of each intent's rows that a LoRA adapter is trained on.
const AdapterRowsPerIntent = 5

// GetIntent returns the intent of row, or "" if the row is out of scope.
func (c *Corpus) GetIntent(row int) string {
	if !c.IsInScope(row) {
		return ""
	}
	return c.Intents[c.Labels[row]]
}

// IsInScope reports whether row has an intent.
func (c *Corpus) IsInScope(row int) bool {
	return c.Labels[row] != classifier.OutOfScope
}

// IsExample reports whether row occurs among the training examples, as opposed to only among the live messages.
func (c *Corpus) IsExample(row int) bool {
	return c.Occurrences[row].ExampleCount+c.Occurrences[row].DraftedCount > 0
}

// IsRandomSample reports whether row occurs among the live messages that were sampled at random.
func (c *Corpus) IsRandomSample(row int) bool {
	return c.Occurrences[row].RandomCount > 0
}

// isOverriddenByIntent reports whether row is out of scope and its text also occurs with an intent.
// Because the rows are sorted by text and then by intent, the row with the intent is the next one.
func (c *Corpus) isOverriddenByIntent(row int) bool {
	next := row + 1
	return !c.IsInScope(row) && next < len(c.NormalizedTexts) && c.NormalizedTexts[row] == c.NormalizedTexts[next]
}

// SumOccurrences returns the total of Occurrences over all rows.
func (c *Corpus) SumOccurrences() Occurrences {
	var total Occurrences
	for _, occurrences := range c.Occurrences {
		total.ExampleCount += occurrences.ExampleCount
		total.RandomCount += occurrences.RandomCount
		total.SelectedCount += occurrences.SelectedCount
		total.DraftedCount += occurrences.DraftedCount
		total.ModelLiveCount += occurrences.ModelLiveCount
	}
	return total
}

// ListRows returns the indexes of all rows.
func (c *Corpus) ListRows() []int {
	return c.SelectRows(func(int) bool { return true })
}

// SelectRows returns the indexes of the rows for which isSelected is true, in ascending order.
func (c *Corpus) SelectRows(isSelected func(row int) bool) []int {
	var rows []int
	for row := range c.Labels {
		if isSelected(row) {
			rows = append(rows, row)
		}
	}
	return rows
}

// FilterInScope returns a copy of rows without the out-of-scope ones.
func (c *Corpus) FilterInScope(rows []int) []int {
	return slices.DeleteFunc(slices.Clone(rows), func(row int) bool { return !c.IsInScope(row) })
}

// groupRowsByLabel returns the rows of each intent, indexed by label, and the out-of-scope rows.
func (c *Corpus) groupRowsByLabel() (rowsByIntent [][]int, outOfScopeRows []int) {
	rowsByIntent = make([][]int, len(c.Intents))
	for row, label := range c.Labels {
		if c.IsInScope(row) {
			rowsByIntent[label] = append(rowsByIntent[label], row)
		} else {
			outOfScopeRows = append(outOfScopeRows, row)
		}
	}
	return rowsByIntent, outOfScopeRows
}

// SelectAdapterRows returns the training examples that a LoRA adapter is trained on, indexed by label.
// For each intent, they are the AdapterRowsPerIntent examples whose texts have the lowest SHA-256 hashes.
// The LLM evaluation can therefore recompute the selection and exclude it, and adding rows to the data changes little of it.
func (c *Corpus) SelectAdapterRows() [][]int {
	hashes := make([][sha256.Size]byte, len(c.OriginalTexts))
	for row, text := range c.OriginalTexts {
		hashes[row] = sha256.Sum256([]byte(text))
	}
	rowsByIntent, _ := c.groupRowsByLabel()
	for label, rows := range rowsByIntent {
		rows = slices.DeleteFunc(rows, func(row int) bool { return !c.IsExample(row) })
		slices.SortFunc(rows, func(left, right int) int { return bytes.Compare(hashes[left][:], hashes[right][:]) })
		rowsByIntent[label] = rows[:min(len(rows), AdapterRowsPerIntent)]
	}
	return rowsByIntent
}

// BuildExamples returns rows as the input of a classifier, with the labels renumbered over the intents that occur in rows.
// It omits an out-of-scope row whose text also has an intent, because the classifier would otherwise reject that text.
func (c *Corpus) BuildExamples(rows []int) classifier.Examples {
	rows = slices.DeleteFunc(slices.Clone(rows), c.isOverriddenByIntent)
	usedLabels := Gather(c.Labels, c.FilterInScope(rows))
	slices.Sort(usedLabels)
	usedLabels = slices.Compact(usedLabels)

	examples := classifier.Examples{
		Intents:  Gather(c.Intents, usedLabels),
		Messages: Gather(c.Messages, rows),
		Labels:   Gather(c.Labels, rows),
	}
	for i, label := range examples.Labels {
		if label != classifier.OutOfScope {
			examples.Labels[i], _ = slices.BinarySearch(usedLabels, label)
		}
	}
	return examples
}

// BuildIntentIndex returns an index of the in-scope rows among rows. messages holds the features of every row of the corpus.
// It differs from c.Messages if the encoder has been fine-tuned.
func (c *Corpus) BuildIntentIndex(rows []int, messages []classifier.Message, descriptions map[string]string) *intentindex.Index {
	var examples []intentindex.Example
	for _, row := range c.FilterInScope(rows) {
		examples = append(examples, intentindex.Example{
			Intent:    c.GetIntent(row),
			Text:      c.OriginalTexts[row],
			Embedding: messages[row].GetScaledEmbedding(),
		})
	}
	return intentindex.New(examples, descriptions)
}

// Gather returns the elements of items at indexes, in the order of indexes.
func Gather[T any](items []T, indexes []int) []T {
	gathered := make([]T, len(indexes))
	for i, index := range indexes {
		gathered[i] = items[index]
	}
	return gathered
}
