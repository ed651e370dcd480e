package recipe

import (
	"math/rand/v2"
	"slices"

	"github.com/scopegate/scopegate/internal/finetune"
	"github.com/scopegate/scopegate/models/internal/corpus"
)

const (
	batchSize = 16
	// batchesPerBucket is the number of consecutive batches whose rows are sorted by length, which reduces padding.
	batchesPerBucket = 4

	// Fine-tuning runs for defaultEpochCount epochs. A small data set gets more, until minStepCount is reached, because it would
	// otherwise not converge. A large one stops after the epoch that reaches maxStepCount, but not before minEpochCount.
	defaultEpochCount = 10
	minEpochCount     = 2
	minStepCount      = 150
	maxStepCount      = 3000
)

// scheduleBatches returns the batches of all epochs. Each epoch calls buildRow once for each index below rowCount, in random order.
func scheduleBatches(rowCount int, buildRow func(index int, random *rand.Rand) finetune.ClassifierExample) [][]finetune.ClassifierExample {
	random := corpus.NewSeededRandom()
	var batches [][]finetune.ClassifierExample
	for epochCount := 0; needsAnotherEpoch(epochCount, len(batches)); epochCount++ {
		rows := make([]finetune.ClassifierExample, rowCount)
		for i, index := range random.Perm(rowCount) {
			rows[i] = buildRow(index, random)
		}
		var epochBatches [][]finetune.ClassifierExample
		for bucket := range slices.Chunk(rows, batchesPerBucket*batchSize) {
			slices.SortStableFunc(bucket, func(left, right finetune.ClassifierExample) int { return len(left.TokenIDs) - len(right.TokenIDs) })
			epochBatches = slices.AppendSeq(epochBatches, slices.Chunk(bucket, batchSize))
		}
		corpus.Shuffle(random, epochBatches)
		batches = append(batches, epochBatches...)
	}
	return batches
}

// needsAnotherEpoch reports whether fine-tuning continues after epochCount epochs with a total of stepCount steps.
func needsAnotherEpoch(epochCount, stepCount int) bool {
	if epochCount < minEpochCount || stepCount < minStepCount {
		return true
	}
	return epochCount < defaultEpochCount && stepCount < maxStepCount
}
