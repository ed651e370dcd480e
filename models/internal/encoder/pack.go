package encoder

import (
	"cmp"
	"math"
	"slices"
)

// BatchTokens is the batch size, in tokens, above which the cost per token stops decreasing.
const BatchTokens = 256

const (
	// attentionBreakEvenKeys is the approximate number of keys at which attention costs as much as the rest of a layer.
	attentionBreakEvenKeys = 500
	// keyAlignment is the SIMD width of ONNX Runtime's kernels. Attention is a third faster if the key count is a multiple of it.
	keyAlignment = 16
	// maskedBias is the attention bias that gives a key a softmax weight of zero.
	maskedBias = -1e9
)

// batchLayout packs the messages of a batch into rows of equal length, with several messages per row. Padding each message
// separately would waste matrix multiplications, and a single row would waste attention, whose cost is quadratic in rowLength.
type batchLayout struct {
	rowCount  int
	rowLength int
	// skippedTokenCount is 1 in a sink layer, which omits each message's first token, and otherwise 0.
	skippedTokenCount int
	// messageStarts holds the index of each message's first token, as row × rowLength + column.
	messageStarts []int
}

// countKeys returns the number of attention keys per row, which is a multiple of keyAlignment. The tokens' keys are preceded
// by padding keys, whose keys and values are zero. In a sink layer, the first padding key represents the omitted first token.
func (l batchLayout) countKeys() int {
	requiredKeyCount := l.skippedTokenCount + l.rowLength
	return (requiredKeyCount + keyAlignment - 1) / keyAlignment * keyAlignment
}

// estimateCost returns a number that is proportional to the estimated run time of one layer.
func (l batchLayout) estimateCost() int {
	return l.rowCount * l.rowLength * (attentionBreakEvenKeys + max(l.countKeys(), 2*keyAlignment))
}

// packBatch returns the layout with the lowest estimated cost. For each row count, it applies longest-processing-time-first
// scheduling: the messages are taken in descending order of length, and each is appended to the row with the fewest tokens.
func packBatch(batch [][]int32, skippedTokenCount int) batchLayout {
	longestFirst := make([]int, len(batch))
	for i := range longestFirst {
		longestFirst[i] = i
	}
	slices.SortStableFunc(longestFirst, func(left, right int) int { return cmp.Compare(len(batch[right]), len(batch[left])) })

	var bestLayout batchLayout
	bestCost := math.MaxInt
	messageRows := make([]int, len(batch))
	messageColumns := make([]int, len(batch))
	rowLengthBuffer := make([]int, len(batch))
	for rowCount := 1; rowCount <= len(batch); rowCount++ {
		rowLengths := rowLengthBuffer[:rowCount]
		clear(rowLengths)
		for _, i := range longestFirst {
			shortestRow := slices.Index(rowLengths, slices.Min(rowLengths))
			messageRows[i] = shortestRow
			messageColumns[i] = rowLengths[shortestRow]
			rowLengths[shortestRow] += len(batch[i]) - skippedTokenCount
		}
		layout := batchLayout{rowCount: rowCount, rowLength: slices.Max(rowLengths), skippedTokenCount: skippedTokenCount}
		if cost := layout.estimateCost(); cost < bestCost {
			layout.messageStarts = make([]int, len(batch))
			for i := range batch {
				layout.messageStarts[i] = messageRows[i]*layout.rowLength + messageColumns[i]
			}
			bestCost = cost
			bestLayout = layout
		}
		// Once the longest message determines the row length, additional rows would only add padding.
		if layout.rowLength == len(batch[longestFirst[0]])-skippedTokenCount {
			break
		}
	}
	return bestLayout
}

// fillAttentionBias writes a block-diagonal attention mask to bias, so that each token attends only to the tokens of its message.
// The unmasked elements are copied from relativeBias. bias has the shape [rows, heads in relativeBias, rowLength, keys].
func (l batchLayout) fillAttentionBias(bias []float32, batch [][]int32, relativeBias []float32) {
	for i := range bias {
		bias[i] = maskedBias
	}
	headCount := len(relativeBias) / relativePositionCount
	keyCount := l.countKeys()
	paddingKeyCount := keyCount - l.rowLength
	for i, ids := range batch {
		row := l.messageStarts[i] / l.rowLength
		startColumn := l.messageStarts[i] % l.rowLength
		for head := range headCount {
			headBias := getRow(relativeBias, head, relativePositionCount)
			firstQueryIndex := (row*headCount+head)*l.rowLength + startColumn
			for queryOffset := range len(ids) - l.skippedTokenCount {
				queryPosition := queryOffset + l.skippedTokenCount
				biasByKeyPosition := headBias[maxDistance-queryPosition:][:len(ids)]
				queryBias := getRow(bias, firstQueryIndex+queryOffset, keyCount)
				// In a sink layer, the first padding key receives the bias of the omitted first token.
				copy(queryBias, biasByKeyPosition[:l.skippedTokenCount])
				copy(queryBias[paddingKeyCount+startColumn:], biasByKeyPosition[l.skippedTokenCount:])
			}
		}
	}
}
