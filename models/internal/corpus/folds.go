package corpus

import "slices"

const (
	// FoldCount is the number of cross-validation folds of the training examples.
	FoldCount = 5
	// NoFold is the fold of a row that is never held out.
	NoFold = -1
)

// Folds holds the cross-validation fold of each row, or NoFold.
type Folds []int

// Split divides rows into those that a model is fitted to and those that it is evaluated on.
type Split struct {
	TrainingRows []int
	HeldOutRows  []int
}

// AssignFolds implements group k-fold assignment: rows with equal keys in rowKeys get the same fold.
// The group with the key keyOrder[i] gets fold i mod foldCount. If keyOrder repeats a key, its last occurrence applies.
// A group that keyOrder omits gets NoFold.
func AssignFolds[Key comparable](rowKeys, keyOrder []Key, foldCount int) Folds {
	foldByKey := make(map[Key]int, len(keyOrder))
	for i, key := range keyOrder {
		foldByKey[key] = i % foldCount
	}
	folds := make(Folds, len(rowKeys))
	for row, key := range rowKeys {
		fold, isAssigned := foldByKey[key]
		if !isAssigned {
			fold = NoFold
		}
		folds[row] = fold
	}
	return folds
}

// AssignStratifiedFolds assigns every row to one of FoldCount folds, and distributes each label evenly over them.
// groupIDs is the result of GroupNearDuplicates. The rows of a group get the same fold, because the held-out
// uncertainties, and so the thresholds, would otherwise be too low.
func (c *Corpus) AssignStratifiedFolds(groupIDs []int) Folds {
	rowsByIntent, outOfScopeRows := c.groupRowsByLabel()
	strata := slices.Concat([][]int{outOfScopeRows}, rowsByIntent)

	random := NewSeededRandom()
	isListed := map[int]bool{}
	var groupOrder []int
	for _, rows := range strata {
		for _, row := range Gather(rows, random.Perm(len(rows))) {
			group := groupIDs[row]
			if !isListed[group] {
				isListed[group] = true
				groupOrder = append(groupOrder, group)
			}
		}
	}
	return AssignFolds(groupIDs, groupOrder, FoldCount)
}

// AssignLiveFolds distributes the live messages that are randomly sampled or model-labelled over foldCount folds. Any other row with
// the same normalized text gets the same fold, so that no model is evaluated on a text that it was fitted to. The rest get NoFold.
func (c *Corpus) AssignLiveFolds(foldCount int) Folds {
	sampledRows := c.SelectRows(func(row int) bool { return c.IsRandomSample(row) || c.IsModelLabeledLive(row) })
	sampledTexts := Gather(c.NormalizedTexts, sampledRows)
	Shuffle(NewSeededRandom(), sampledTexts)
	return AssignFolds(c.NormalizedTexts, sampledTexts, foldCount)
}

// AssignIntentFolds distributes the intents over FoldCount folds, and gives each row the fold of its intent.
// Out-of-scope rows get NoFold.
func (c *Corpus) AssignIntentFolds() Folds {
	labelOrder := make([]int, len(c.Intents))
	for label, index := range NewSeededRandom().Perm(len(c.Intents)) {
		labelOrder[index] = label
	}
	return AssignFolds(c.Labels, labelOrder, FoldCount)
}

// SplitRows returns the split that holds out the rows of fold, and trains on all other rows.
func (f Folds) SplitRows(fold int) Split {
	var split Split
	for row, rowFold := range f {
		if rowFold == fold {
			split.HeldOutRows = append(split.HeldOutRows, row)
		} else {
			split.TrainingRows = append(split.TrainingRows, row)
		}
	}
	return split
}
