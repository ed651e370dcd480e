package encoder

import (
	"math/bits"

	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/tokenizer"
)

const (
	// A relative position is a key's index minus its query's index. It ranges from -maxDistance to maxDistance.
	maxDistance           = tokenizer.MaxTokens - 1
	relativePositionCount = 2*maxDistance + 1

	// MPNet groups relative positions into bucketCount buckets, as T5 does, and learns an attention bias for each.
	// The second half of the buckets is for keys that follow the query.
	bucketCount = 32
	// Each distance below exactBucketCount has a separate bucket.
	exactBucketCount = 8
)

// convertRelativeBias expands MPNet's bias per bucket into a table of [heads, relativePositionCount],
// so that a row of the attention bias can be copied from a contiguous range of the table.
func (c *converter) convertRelativeBias() {
	headCount := c.model.Spec.HeadCount
	biasByBucket := c.source.ReadFloats("encoder.relative_attention_bias.weight", bucketCount, headCount)
	if c.source.Err != nil {
		return
	}
	table := make([]float32, headCount*relativePositionCount)
	for head := range headCount {
		row := getRow(table, head, relativePositionCount)
		for i := range row {
			bucket := computeBucket(i - maxDistance)
			row[i] = biasByBucket[bucket*headCount+head]
		}
	}
	c.model.Tensors[relativeBiasName] = safetensors.NewFloatTensor(table, headCount, relativePositionCount)
}

// computeBucket returns MPNet's bucket for relativePosition. For a key at distance d before the query,
// it is d if d < 8, and otherwise 8 + ⌊2 log₂(d / 8)⌋. For a key after the query, bucketCount/2 is added.
func computeBucket(relativePosition int) int {
	if relativePosition > 0 {
		return bucketCount/2 + computeBucket(-relativePosition)
	}
	distance := -relativePosition
	if distance < exactBucketCount {
		return distance
	}
	squaredRatio := distance * distance / (exactBucketCount * exactBucketCount)
	return exactBucketCount + bits.Len(uint(squaredRatio)) - 1
}
