package scorer

import (
	"io"

	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/internal/progress"
)

// RunInBatches splits inputs into batches of at most BatchTokens tokens, calls processBatch on all cores,
// and returns the results in the order of inputs.
func RunInBatches[T any](inputs []Input, processBatch func([]Input) ([]T, error)) ([]T, error) {
	var batchStarts []int
	tokenCount := BatchTokens // so that the first input starts a batch
	for index, input := range inputs {
		tokenCount += input.CountTokens()
		if tokenCount > BatchTokens {
			batchStarts = append(batchStarts, index)
			tokenCount = input.CountTokens()
		}
	}
	batchCount := len(batchStarts)
	batchStarts = append(batchStarts, len(inputs))

	results := make([]T, len(inputs))
	err := parallel.For(batchCount, func(batchIndex int) error {
		start := batchStarts[batchIndex]
		batchResults, err := processBatch(inputs[start:batchStarts[batchIndex+1]])
		copy(results[start:], batchResults)
		return err
	})
	return results, err
}

// RunWithProgress is RunInBatches with a progress bar, which it writes to progressOutput.
func RunWithProgress[T any](progressOutput io.Writer, label string, inputs []Input, processBatch func([]Input) ([]T, error)) ([]T, error) {
	bar := progress.NewStepBar(progressOutput, label, len(inputs))
	defer bar.Close()
	return RunInBatches(inputs, func(batch []Input) ([]T, error) {
		defer bar.Add(len(batch))
		return processBatch(batch)
	})
}
