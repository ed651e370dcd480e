package encoder

import (
	"math"
	"slices"

	"github.com/tphakala/simd/f32"
)

// maxPairSum limits |w[2i] + w[2i+1]| for the int8 weights w of one output channel. On x86 without VNNI, the fastest multiplication,
// PMADDUBSW, adds the products of two consecutive uint8 inputs and int8 weights into a saturating int16, and 255 × 128 fits in that.
// A pair with opposite signs cannot saturate. The limit loses about half a bit of precision, where 7-bit weights would lose one.
const maxPairSum = math.MaxInt16 / math.MaxUint8

// computePairSumAbsMax returns the maximum of |w[2i] + w[2i+1]| for each column w of weight.
func computePairSumAbsMax(weight []float32, outputWidth int) []float32 {
	pairSums := make([]float32, len(weight)/(2*outputWidth)*outputWidth)
	for pairIndex := range len(pairSums) / outputWidth {
		evenRow := getRow(weight, 2*pairIndex, outputWidth)
		oddRow := getRow(weight, 2*pairIndex+1, outputWidth)
		f32.Add(getRow(pairSums, pairIndex, outputWidth), evenRow, oddRow)
	}
	return computeColumnAbsMax(pairSums, outputWidth)
}

// exceedsPairSumLimit reports whether a pair in the int8 matrix weight exceeds maxPairSum, as in a version 1 bundle.
func exceedsPairSumLimit(weight []byte, outputWidth int) bool {
	for rowPair := range slices.Chunk(weight, 2*outputWidth) {
		for column, oddWeight := range rowPair[outputWidth:] {
			pairSum := int(int8(rowPair[column])) + int(int8(oddWeight))
			if pairSum > maxPairSum || pairSum < -maxPairSum {
				return true
			}
		}
	}
	return false
}
