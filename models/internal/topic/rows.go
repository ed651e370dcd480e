package topic

import (
	"math"
	"slices"

	"github.com/scopegate/scopegate/models/internal/vector"
)

// centerEmbedding returns embedding − center, scaled to unit norm.
func centerEmbedding(embedding, center []float32) []float32 {
	centered := slices.Clone(embedding)
	vector.AddScaled(centered, -1, center)
	return normalizeVector(centered)
}

// normalizeVector scales values to unit norm in place, and returns them. A zero vector stays zero.
func normalizeVector(values []float32) []float32 {
	dense := vector.Vector{Dense: values}
	dense.ScaleValues(1 / max(dense.ComputeNorm(), 1e-9))
	return values
}

// rowMatrix holds unit vectors of equal width, in row-major order.
type rowMatrix []float32

func newRowMatrix(embeddings [][]float32, center []float32) rowMatrix {
	matrix := make(rowMatrix, 0, len(embeddings)*len(center))
	for _, embedding := range embeddings {
		matrix = append(matrix, centerEmbedding(embedding, center)...)
	}
	return matrix
}

// findTopCosines returns the count largest dot products of a row with the unit vector query, in descending order.
func (m rowMatrix) findTopCosines(query []float32, count int) []float64 {
	dots := make([]float32, len(m)/len(query))
	vector.ComputeRowDots(dots, m, query)
	return selectTopValues(dots, count)
}

// computeCentroid returns the mean of the rows, scaled to unit norm.
func (m rowMatrix) computeCentroid(width int) []float32 {
	sum := make([]float32, width)
	for row := range slices.Chunk(m, width) {
		vector.AddScaled(sum, 1, row)
	}
	return normalizeVector(sum)
}

// selectTopValues returns the count largest values, in descending order.
func selectTopValues(values []float32, count int) []float64 {
	topValues := make([]float64, 0, count)
	for _, index := range vector.SelectTopIndexes(values, count) {
		topValues = append(topValues, float64(values[index]))
	}
	return topValues
}

// quantizedRows holds vectors of equal width in row-major order, as signed 8-bit integers. Each row has its own scale,
// which is not stored, because it does not affect a cosine.
type quantizedRows []byte

func quantizeRow(values []float32) quantizedRows {
	row := make(quantizedRows, len(values))
	maxMagnitude := max(slices.Max(values), -slices.Min(values), 1e-9)
	for dimension, value := range values {
		row[dimension] = byte(int8(math.Round(float64(math.MaxInt8 * value / maxMagnitude))))
	}
	return row
}

// computeCosine returns the cosine similarity of the row at index to the unit vector query.
func (rows quantizedRows) computeCosine(index int, query []float32) float32 {
	var (
		dot          float32
		sumOfSquares int
	)
	for dimension, quantized := range rows[index*len(query):][:len(query)] {
		value := int(int8(quantized))
		dot += float32(value) * query[dimension]
		sumOfSquares += value * value
	}
	return dot / float32(math.Sqrt(float64(max(sumOfSquares, 1))))
}
