package encoder

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/models/internal/tokenizer"
)

// The IDs of [CLS] and [SEP] in BERT's vocabulary.
const (
	clsTokenID = 101
	sepTokenID = 102
)

// generateRandomBatch returns messageCount sequences of 2 to maxTokens token IDs from BERT's vocabulary.
func generateRandomBatch(random *rand.Rand, messageCount, maxTokens int) [][]int32 {
	batch := make([][]int32, messageCount)
	for i := range batch {
		ids := []int32{clsTokenID}
		for range random.IntN(maxTokens - 1) {
			ids = append(ids, 1000+random.Int32N(20000))
		}
		ids = append(ids, sepTokenID)
		batch[i] = ids
	}
	return batch
}

func TestPackBatchAssignsDisjointRangesWithinRows(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		messageCount := 1 + random.IntN(40)
		maxTokens := 2 + random.IntN(tokenizer.MaxTokens-1)
		batch := generateRandomBatch(random, messageCount, maxTokens)
		layout := packBatch(batch, random.IntN(2))

		isOccupied := make([]bool, layout.rowCount*layout.rowLength)
		totalTokenCount := 0
		for i, ids := range batch {
			tokenCount := len(ids) - layout.skippedTokenCount
			start := layout.messageStarts[i]
			require.LessOrEqual(t, start%layout.rowLength+tokenCount, layout.rowLength)
			messageRange := isOccupied[start:][:tokenCount]
			require.NotContains(t, messageRange, true)
			copy(messageRange, slices.Repeat([]bool{true}, tokenCount))
			totalTokenCount += tokenCount
		}
		assert.Less(t, float64(len(isOccupied)), 1.5*float64(totalTokenCount), "padding must add less than 50%")
	}
}

func TestAttentionBiasUnmasksOnlySameMessageAndSinkKey(t *testing.T) {
	// Each relative position's bias equals that position, so the expected values below are relative positions.
	relativeBias := make([]float32, relativePositionCount)
	for i := range relativeBias {
		relativeBias[i] = float32(i - maxDistance)
	}
	batch := [][]int32{{clsTokenID, 7, sepTokenID}, {clsTokenID, sepTokenID}}
	layout := batchLayout{rowCount: 1, rowLength: 3, skippedTokenCount: 1, messageStarts: []int{0, 2}}
	actual := make([]float32, layout.rowLength*layout.countKeys())
	layout.fillAttentionBias(actual, batch, relativeBias)

	const masked = -1e9
	padding := slices.Repeat([]float32{masked}, keyAlignment-4)
	expected := slices.Concat(
		[]float32{-1}, padding, []float32{0, 1, masked},
		[]float32{-2}, padding, []float32{-1, 0, masked},
		[]float32{-1}, padding, []float32{masked, masked, 0},
	)
	assert.Equal(t, expected, actual)
}
