package encoder

import (
	"slices"

	"github.com/tphakala/simd/f32"

	"github.com/scopegate/scopegate/models/internal/vector"
)

// getRow returns a row of matrix without copying it. All matrices in this package are row-major.
func getRow(matrix []float32, rowIndex, columnCount int) []float32 {
	return matrix[rowIndex*columnCount:][:columnCount]
}

// addVectorMatrixProduct adds input × matrix to sum. matrix has the shape [len(input), len(sum)].
func addVectorMatrixProduct(sum, input, matrix []float32) {
	for i, factor := range input {
		vector.AddScaled(sum, factor, getRow(matrix, i, len(sum)))
	}
}

func computeColumnMeans(matrix []float32, columnCount int) []float32 {
	means := make([]float32, columnCount)
	rowWeight := float32(columnCount) / float32(len(matrix))
	for row := range slices.Chunk(matrix, columnCount) {
		vector.AddScaled(means, rowWeight, row)
	}
	return means
}

// computeColumnAbsMax returns the maximum absolute value in each column of matrix.
func computeColumnAbsMax(matrix []float32, columnCount int) []float32 {
	maxima := make([]float32, columnCount)
	magnitudes := make([]float32, columnCount)
	for row := range slices.Chunk(matrix, columnCount) {
		f32.Abs(magnitudes, row)
		for column, magnitude := range magnitudes {
			if magnitude > maxima[column] {
				maxima[column] = magnitude
			}
		}
	}
	return maxima
}

// roundToInt8 rounds values to integers in place, and also writes them to output as int8.
func roundToInt8(output []byte, values []float32) {
	f32.Round(values, values)
	for i, value := range values {
		output[i] = byte(int8(value))
	}
}
