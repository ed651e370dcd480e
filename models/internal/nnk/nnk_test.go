package nnk

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/models/internal/vector"
)

// newMixedVector returns a vector with the dense coordinates a and b, and the sparse coordinates c and d.
func newMixedVector(a, b, c, d float32) vector.Vector {
	return vector.Vector{Dense: []float32{a, b}, Sparse: []vector.Term{{ID: 5, Value: c}, {ID: 9, Value: d}}}
}

// generateCluster returns count unit vectors. Each is the basis vector of axis plus Gaussian noise, with a sparse term whose ID is axis.
func generateCluster(random *rand.Rand, count, width, axis int, standardDeviation float64) []vector.Vector {
	var points []vector.Vector
	for range count {
		point := vector.Vector{Dense: make([]float32, width), Sparse: []vector.Term{{ID: int32(axis), Value: 0.5}}}
		for i := range point.Dense {
			point.Dense[i] = float32(standardDeviation * random.NormFloat64())
		}
		point.Dense[axis]++
		point.ScaleValues(1 / point.ComputeNorm())
		points = append(points, point)
	}
	return points
}

func computeMeanError(dictionary *Dictionary, points []vector.Vector) float64 {
	mean := 0.0
	for _, point := range points {
		mean += dictionary.ComputeError(point) / float64(len(points))
	}
	return mean
}

// The expected errors are the squared residuals from scipy.optimize.nnls.
func TestComputeErrorMatchesNNLSResidual(t *testing.T) {
	atoms := []vector.Vector{
		newMixedVector(1, 0, 0, 0), newMixedVector(.6, .8, 0, 0), newMixedVector(0, .6, .8, 0), newMixedVector(.5, .5, .5, .5),
	}
	for _, dictionary := range []*Dictionary{NewDictionary(atoms), NewDictionary(slices.Repeat(atoms, 3))} {
		assert.InDelta(t, 0, dictionary.ComputeError(newMixedVector(.8, .6, 0, 0)), 1e-5)
		assert.InDelta(t, 0.666667, dictionary.ComputeError(newMixedVector(.5, -.5, .5, .5)), 1e-5)
		assert.InDelta(t, 0.465882, dictionary.ComputeError(newMixedVector(0, .8, 0, .6)), 1e-5)
		assert.InDelta(t, 1, dictionary.ComputeError(newMixedVector(-1, 0, 0, 0)), 1e-5)
	}
}

func TestSolveNNLSSatisfiesKKTConditions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		atomCount := 1 + random.IntN(neighborCount)
		width := 2 + random.IntN(30)
		// The last point is the query, and the others are the atoms.
		points := generateCluster(random, atomCount+1, width, 0, 1)
		index := vector.NewIndex(points)
		var gram, similarities []float64
		for _, atom := range points[:atomCount] {
			dots := index.ComputeDots(atom)
			for _, dot := range dots[:atomCount] {
				gram = append(gram, float64(dot))
			}
			similarities = append(similarities, float64(dots[atomCount]))
		}

		weights := solveNNLS(gram, similarities)
		for i, weight := range weights {
			negativeGradient := similarities[i] - blas.Ddot(atomCount, gram[i*atomCount:], 1, weights, 1) - ridge*weight
			require.GreaterOrEqual(t, weight, 0.0, "primal feasibility")
			require.Less(t, negativeGradient, 1e-5, "dual feasibility")
			require.InDelta(t, 0, weight*negativeGradient, 1e-5, "complementary slackness")
		}
	}
}

func TestLearnDictionaryReconstructsOnlyTrainingClusters(t *testing.T) {
	const (
		width             = 48
		standardDeviation = 0.08
		maxAtoms          = 12
	)
	random := rand.New(rand.NewPCG(3, 4))
	var trainingRows, testRows []vector.Vector
	for axis := range 4 {
		trainingRows = append(trainingRows, generateCluster(random, 100, width, axis, standardDeviation)...)
		testRows = append(testRows, generateCluster(random, 20, width, axis, standardDeviation)...)
	}
	dictionary, err := LearnDictionary(trainingRows, maxAtoms)
	require.NoError(t, err)

	assert.LessOrEqual(t, len(dictionary.Atoms), maxAtoms)
	for _, atom := range dictionary.Atoms {
		assert.InDelta(t, 1, atom.ComputeNorm(), 1e-5)
	}
	initialError := computeMeanError(NewDictionary(selectInitialAtoms(trainingRows, maxAtoms)), testRows)
	assert.Less(t, computeMeanError(dictionary, testRows), 0.8*initialError, "learning must reduce the error of the initial atoms")
	otherCluster := generateCluster(random, 20, width, 9, standardDeviation)
	assert.Greater(t, computeMeanError(dictionary, otherCluster), 0.8)

	relearned, err := LearnDictionary(trainingRows, maxAtoms)
	require.NoError(t, err)
	assert.Equal(t, dictionary.Atoms, relearned.Atoms, "learning must be deterministic")
}

func TestLearnDictionaryDeduplicatesRows(t *testing.T) {
	distinctRows := generateCluster(rand.New(rand.NewPCG(5, 6)), 3, 16, 0, 1)
	dictionary, err := LearnDictionary(slices.Repeat(distinctRows, 20), 10)
	require.NoError(t, err)
	assert.Len(t, dictionary.Atoms, 3)
	assert.InDelta(t, 0, computeMeanError(dictionary, distinctRows), 1e-3)
}
