package corpus

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/models/internal/classifier"
)

func TestAssignFoldsGivesEqualKeysTheSameFold(t *testing.T) {
	rowKeys := []string{"a", "b", "a", "c", "d"}
	assert.Equal(t, Folds{1, 0, 1, 0, NoFold}, AssignFolds(rowKeys, []string{"c", "a", "b"}, 2))
	assert.Equal(t, Folds{2, 1, 2, NoFold, NoFold}, AssignFolds(rowKeys, []string{"a", "b", "a"}, 3), "the last occurrence of a key applies")
}

func TestAssignLiveFoldsHoldsOutEveryCopyOfASampledText(t *testing.T) {
	source := &Corpus{
		Labels:          make([]int, 5),
		NormalizedTexts: []string{"example", "sampled", "sampled", "sampled twice", "selected"},
		Occurrences:     []Occurrences{{ExampleCount: 1}, {ExampleCount: 1}, {RandomCount: 1}, {RandomCount: 2}, {SelectedCount: 1}},
	}
	folds := source.AssignLiveFolds(2)
	assert.Equal(t, []int{NoFold, NoFold}, Gather(folds, []int{0, 4}))
	assert.ElementsMatch(t, []int{0, 1}, folds[2:4])
	assert.Equal(t, Split{TrainingRows: []int{0, 3, 4}, HeldOutRows: []int{1, 2}}, folds.SplitRows(folds[2]))
}

func TestAssignIntentFoldsKeepsEachIntentInOneFold(t *testing.T) {
	source := &Corpus{
		Intents: []string{"a", "b", "c", "d", "e"},
		Labels:  []int{0, 1, 2, 3, 4, 0, classifier.OutOfScope},
	}
	folds := source.AssignIntentFolds()
	assert.ElementsMatch(t, []int{0, 1, 2, 3, 4}, folds[:5])
	assert.Equal(t, Folds{folds[0], NoFold}, folds[5:])
}
