package cluster

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/models/internal/vector"
)

func sortClusters(groups [][]int) [][]int {
	for _, group := range groups {
		slices.Sort(group)
	}
	return slices.SortedFunc(slices.Values(groups), slices.Compare)
}

// clusterByBruteForce repeatedly merges the pair of clusters with the highest mean similarity.
func clusterByBruteForce(similarity [][]float32, minSimilarity float32) (groups [][]int) {
	for i := range similarity {
		groups = append(groups, []int{i})
	}
	for {
		first := -1
		second := -1
		best := minSimilarity
		for a := range groups {
			for b := range a {
				var sum float32
				for _, i := range groups[a] {
					for _, j := range groups[b] {
						sum += similarity[i][j]
					}
				}
				if mean := sum / float32(len(groups[a])*len(groups[b])); mean >= best {
					first = b
					second = a
					best = mean
				}
			}
		}
		if first < 0 {
			return groups
		}
		groups[first] = append(groups[first], groups[second]...)
		groups = slices.Delete(groups, second, second+1)
	}
}

func newSymmetricMatrix(size int, generateValue func() float32) [][]float32 {
	matrix := make([][]float32, size)
	for i := range matrix {
		matrix[i] = make([]float32, size)
		for j := range i {
			matrix[i][j] = generateValue()
			matrix[j][i] = matrix[i][j]
		}
	}
	return matrix
}

func TestAverageLinkageMatchesBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		matrix := newSymmetricMatrix(random.IntN(30), random.Float32)
		minSimilarity := 0.4 + random.Float32()/2
		expected := sortClusters(clusterByBruteForce(matrix, minSimilarity))
		require.Equal(t, expected, sortClusters(clusterByAverageLinkage(matrix, minSimilarity)))
	}
}

func TestAverageLinkageKeepsEveryIndexOnTies(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		groups := clusterByAverageLinkage(newSymmetricMatrix(40, func() float32 { return float32(random.IntN(3)) * 0.35 }), 0.35)
		require.Len(t, slices.Compact(slices.Sorted(slices.Values(slices.Concat(groups...)))), 40)
	}
}

func TestSimilarityMatrixCoversAllBlocks(t *testing.T) {
	features := make([]vector.Vector, 600)
	for i := range features {
		features[i] = vector.Vector{Dense: []float32{float32(i)}, Sparse: []vector.Term{{Value: 1}}}
	}
	for i, row := range computeSimilarityMatrix(features) {
		for j, similarity := range row {
			if similarity != float32(i*j+1) {
				t.Fatal(i, j, similarity)
			}
		}
	}
}

func TestAttachSmallClustersAddsOnlySimilarTexts(t *testing.T) {
	var features []vector.Vector
	for _, dense := range [][]float32{{1, 0, 0}, {1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 1, 0}, {0, 1, 0}, {0.6, 0.8, 0}, {0.4, 0, 0.9}} {
		features = append(features, vector.Vector{Dense: dense})
	}
	clusters := attachSmallClusters([][]int{{0, 1, 2}, {3, 4, 5}, {6, 7}}, features, 0.5)
	require.Equal(t, [][]int{{0, 1, 2}, {3, 4, 5, 6}}, clusters)
}

func TestMergeThresholdIsIndependentOfBaseline(t *testing.T) {
	for _, scale := range []similarityScale{{baseline: 0}, {baseline: 0.7}} {
		for similarity, expected := range map[float32]float32{0.1: minMergeThreshold, 0.5: 0.45, 0.9: maxMergeThreshold} {
			matrix := newSymmetricMatrix(10, func() float32 { return scale.convertThreshold(similarity) })
			require.InDelta(t, expected, selectMergeThreshold(matrix, scale), 1e-5)
		}
	}
}
