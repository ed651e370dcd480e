package classifier

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/models/internal/vector"
)

// generateClusteredRows returns rowsPerClass unit vectors for each class, in order of class.
// Each is the sum of Gaussian noise, the center of its class, and a center that its class shares with nine others.
func generateClusteredRows(classCount, rowsPerClass int) (rows []vector.Vector, labels []int) {
	const width = 48
	random := rand.New(rand.NewPCG(1, 1))
	addNoise := func(center []float32, deviation float64) []float32 {
		values := slices.Clone(center)
		for i := range values {
			values[i] += float32(deviation * random.NormFloat64())
		}
		return values
	}
	var groupCenter []float32
	for class := range classCount {
		if class%10 == 0 {
			groupCenter = addNoise(make([]float32, width), 1)
		}
		classCenter := addNoise(groupCenter, 0.7)
		for range rowsPerClass {
			row := vector.Vector{Dense: addNoise(classCenter, 0.7), Sparse: []vector.Term{{ID: int32(class % 7), Value: 3}}}
			row.ScaleValues(1 / row.ComputeNorm())
			rows = append(rows, row)
			labels = append(labels, class)
		}
	}
	return rows, labels
}

func TestSampledSoftmaxApproximatesFullSoftmax(t *testing.T) {
	const (
		classCount   = maxFullSoftmaxClasses + 44
		rowsPerClass = 4
		ngramCount   = 7
	)
	allRows, allLabels := generateClusteredRows(classCount, rowsPerClass)
	var rows, heldOutRows []vector.Vector
	var labels []int
	for i, row := range allRows {
		if i%rowsPerClass == 0 {
			heldOutRows = append(heldOutRows, row)
		} else {
			rows = append(rows, row)
			labels = append(labels, allLabels[i])
		}
	}
	sampledHead := fitHead(rows, labels, classCount, ngramCount, true)
	fullHead := newHead(classCount, len(rows[0].Dense), ngramCount)
	newDualSolver(fullHead, labels, nil).optimizeRows(rows, labels, true)

	meanError := 0.0
	for class, row := range heldOutRows {
		expected := applySoftmax(fullHead.computeLogits(row))[class]
		actual := applySoftmax(sampledHead.computeLogits(row))[class]
		meanError += math.Abs(float64(actual-expected)) / classCount
	}
	assert.Positive(t, meanError)
	assert.Less(t, meanError, 0.02)
	assert.Equal(t, sampledHead, fitHead(rows, labels, classCount, ngramCount, true))
}

func TestSelectClassSubsetsReturnsLabelAndDistinctClasses(t *testing.T) {
	rows, labels := generateClusteredRows(100, 2)
	rows[0] = vector.Vector{Dense: make([]float32, len(rows[0].Dense))}
	// The last class has no rows.
	for i, subset := range selectClassSubsets(rows, labels, 101, 7) {
		assert.Equal(t, uint32(labels[i]), subset[0])
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(subset))), classSubsetSize)
	}
}

func TestLogitOffsetsGiveUnbiasedSumForEqualLogits(t *testing.T) {
	sum := 0.0
	for _, offset := range computeLogitOffsets(2000) {
		sum += math.Exp(offset)
	}
	assert.InDelta(t, 2000, sum, 1e-6)
}
