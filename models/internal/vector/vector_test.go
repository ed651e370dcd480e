package vector

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestComputeDotsSumsDenseAndSparseParts(t *testing.T) {
	index := NewIndex([]Vector{
		{Dense: []float32{1, 2}, Sparse: []Term{{ID: 3, Value: 2}, {ID: 7, Value: -1}}},
		{Dense: []float32{0, -1}},
		{Dense: []float32{0, 0}, Sparse: []Term{{ID: 4, Value: 5}, {ID: 7, Value: 3}}},
	})
	query := Vector{Dense: []float32{3, 4}, Sparse: []Term{{ID: 1, Value: 9}, {ID: 7, Value: 2}}}
	assert.Equal(t, []float32{3 + 8 - 2, -4, 6}, index.ComputeDots(query))
}

func TestNormIncludesDenseAndSparseParts(t *testing.T) {
	vector := Vector{Dense: []float32{3, 4}, Sparse: []Term{{ID: 9, Value: 12}}}
	assert.InDelta(t, 13, vector.ComputeNorm(), 1e-6)
}

func TestSelectTopIndexesMatchesStableSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		values := make([]float32, random.IntN(30))
		sortedIndexes := make([]int, len(values))
		for i := range values {
			values[i] = float32(random.IntN(8) - 4)
			sortedIndexes[i] = i
		}
		slices.SortStableFunc(sortedIndexes, func(left, right int) int { return cmp.Compare(values[right], values[left]) })
		count := 1 + random.IntN(10)
		assert.Equal(t, sortedIndexes[:min(count, len(values))], SelectTopIndexes(values, count))
	}
}

// The widths and row counts include values below and above the block sizes of each SIMD instruction set.
func TestSIMDOperationsMatchScalarArithmetic(t *testing.T) {
	for _, width := range []int{1, 7, 16, 33, 384, 391} {
		for _, rowCount := range []int{1, 4, 23} {
			matrix := make([]float32, rowCount*width)
			query := make([]float32, width)
			expected := make([]float32, rowCount)
			for i := range matrix {
				column := i % width
				matrix[i] = float32(i%11 - 5)
				query[column] = float32(column%7 - 3)
				expected[i/width] += matrix[i] * query[column]
			}

			actual := make([]float32, rowCount)
			ComputeRowDots(actual, matrix, query)
			assert.Equal(t, expected, actual)

			var index Index
			for row := range slices.Chunk(matrix, width) {
				index.AddVector(Vector{Dense: row})
			}
			assert.Equal(t, expected, index.ComputeDots(Vector{Dense: query}))

			AddScaled(matrix, 2, query)
			assert.InDelta(t, expected[0]+2*ComputeDotProduct(query, query), ComputeDotProduct(matrix, query), 0)
		}
	}
}
