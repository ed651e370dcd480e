package classifier

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/models/internal/vector"
)

// Each epoch of a full softmax takes time proportional to rows × classes. A head with more than maxFullSoftmaxClasses is therefore
// fitted by sampled softmax: the loss of a row covers only its label, the nearestClassCount classes that are nearest to
// that label, and a uniform sample of sampledClassCount of the remaining classes.
const (
	maxFullSoftmaxClasses = 256
	nearestClassCount     = 31
	sampledClassCount     = 32
	classSubsetSize       = 1 + nearestClassCount + sampledClassCount
)

// selectClassSubsets returns the classes of each row's loss: its label, then the nearest classes, then the sampled ones.
func selectClassSubsets(rows []vector.Vector, labels []int, classCount, ngramCount int) [][]uint32 {
	nearestClasses := findNearestClasses(computeCentroids(rows, labels, classCount), ngramCount)
	random := rand.New(rand.NewPCG(1, 1))
	subsets := make([][]uint32, len(rows))
	for i, label := range labels {
		subset := make([]uint32, 0, classSubsetSize)
		for _, class := range nearestClasses[label] {
			subset = append(subset, uint32(class))
		}
		for len(subset) < classSubsetSize {
			if class := random.Uint32N(uint32(classCount)); !slices.Contains(subset, class) {
				subset = append(subset, class)
			}
		}
		subsets[i] = subset
	}
	return subsets
}

// computeCentroids returns the mean of each class's rows, or a zero vector if it has none.
func computeCentroids(rows []vector.Vector, labels []int, classCount int) []vector.Vector {
	rowsByClass := make([][]vector.Vector, classCount)
	for i, label := range labels {
		rowsByClass[label] = append(rowsByClass[label], rows[i])
	}
	return parallel.Map(rowsByClass, func(classRows []vector.Vector) vector.Vector {
		centroid := vector.Vector{Dense: make([]float32, len(rows[0].Dense))}
		sumsByTermID := map[int32]float32{}
		for _, row := range classRows {
			vector.AddScaled(centroid.Dense, 1, row.Dense)
			for _, term := range row.Sparse {
				sumsByTermID[term.ID] += term.Value
			}
		}
		for _, termID := range slices.Sorted(maps.Keys(sumsByTermID)) {
			centroid.Sparse = append(centroid.Sparse, vector.Term{ID: termID, Value: sumsByTermID[termID]})
		}
		centroid.ScaleValues(1 / float32(max(1, len(classRows))))
		return centroid
	})
}

// findNearestClasses returns, for each class, that class and the nearestClassCount others whose centroids have the largest
// dot products with its own.
func findNearestClasses(centroids []vector.Vector, ngramCount int) [][]int {
	head := newHead(len(centroids), len(centroids[0].Dense), ngramCount)
	classes := make([]uint32, len(centroids))
	for class, centroid := range centroids {
		classes[class] = uint32(class)
		head.updateSubsetWeights([]uint32{uint32(class)}, []float32{1}, centroid)
	}
	return parallel.Map(classes, func(class uint32) []int {
		dots := head.computeLogits(centroids[class])
		dots[class] = math.MaxFloat32
		return vector.SelectTopIndexes(dots, 1+nearestClassCount)
	})
}

// computeLogitOffsets returns the term to add to each logit of a class subset. For a sampled class it is −ln(sampling probability),
// which makes Σ exp(logit + offset) an unbiased estimate of the sum over all classes.
func computeLogitOffsets(classCount int) []float64 {
	offsets := make([]float64, classSubsetSize)
	samplingProbability := sampledClassCount / float64(classCount-1-nearestClassCount)
	for i := 1 + nearestClassCount; i < classSubsetSize; i++ {
		offsets[i] = -math.Log(samplingProbability)
	}
	return offsets
}
