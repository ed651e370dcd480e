package recipe

import (
	"slices"
	"testing"

	"math/rand/v2"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/finetune"
)

func TestScheduleBatchesShufflesEveryRowIntoEachEpochOnce(t *testing.T) {
	buildRow := func(index int, _ *rand.Rand) finetune.ClassifierExample {
		return finetune.ClassifierExample{Label: index}
	}
	for rowCount, expectedEpochCount := range map[int]int{40: 50, 600: defaultEpochCount, 50_000: minEpochCount} {
		var rowOrder []int
		for _, example := range slices.Concat(scheduleBatches(rowCount, buildRow)...) {
			rowOrder = append(rowOrder, example.Label)
		}
		epochs := slices.Collect(slices.Chunk(rowOrder, rowCount))
		require.Len(t, epochs, expectedEpochCount)
		assert.NotEqual(t, epochs[0], epochs[1])
		for _, epochRows := range epochs {
			slices.Sort(epochRows)
			assert.Len(t, slices.Compact(epochRows), rowCount)
		}
	}
}
