package nnk

import (
	"slices"

	gonumblas "gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/gonum"
	gonumlapack "gonum.org/v1/gonum/lapack/gonum"
)

// ridge is added to the diagonal of a Gram matrix, so that the matrix is invertible even if atoms are duplicated.
const ridge = 1e-4

var (
	blas   gonum.Implementation
	lapack gonumlapack.Implementation
)

// solveNNLS solves a non-negative least squares problem by the Lawson–Hanson active-set method.
// It returns the w ≥ 0 that minimizes ½wᵀ(K + ridge·I)w − bᵀw, where gram holds K in row-major order.
func solveNNLS(gram, b []float64) []float64 {
	size := len(b)
	weights := make([]float64, size)
	// The passive set holds the indexes of the weights that are not fixed at zero.
	passiveSet := make([]int, 0, size)
	workspace := make([]float64, size*size+size)

	maxIterations := 3 * size // Without a limit, rounding errors could make the method cycle.
	for range maxIterations {
		enteringIndex := selectEnteringIndex(gram, b, weights)
		if enteringIndex < 0 {
			break
		}
		passiveSet = append(passiveSet, enteringIndex)

		for len(passiveSet) > 0 {
			optimum, ok := solveUnconstrained(gram, b, passiveSet, workspace)
			if !ok {
				return weights
			}
			isOptimumReached := stepTowardOptimum(weights, optimum, passiveSet)
			passiveSet = slices.DeleteFunc(passiveSet, func(i int) bool { return weights[i] == 0 })
			if isOptimumReached {
				break
			}
		}
	}
	return weights
}

// selectEnteringIndex returns the index of the zero weight with the largest negative gradient (b − Kw)ᵢ.
// It returns -1 if none exceeds the tolerance, which means that the weights are optimal.
func selectEnteringIndex(gram, b, weights []float64) int {
	const tolerance = 1e-7
	size := len(b)
	enteringIndex := -1
	maxNegativeGradient := tolerance
	for i := range size {
		if weights[i] != 0 {
			continue
		}
		negativeGradient := b[i] - blas.Ddot(size, gram[i*size:], 1, weights, 1)
		if negativeGradient > maxNegativeGradient {
			enteringIndex = i
			maxNegativeGradient = negativeGradient
		}
	}
	return enteringIndex
}

// stepTowardOptimum moves the weights in passiveSet along the line to optimum, which has one value for each of them.
// If a weight would become negative, the step ends where the first such weight is zero, and the result is false.
func stepTowardOptimum(weights, optimum []float64, passiveSet []int) (isOptimumReached bool) {
	stepSize := 1.0
	leavingIndex := -1
	for k, i := range passiveSet {
		if optimum[k] < 0 {
			stepToZero := weights[i] / (weights[i] - optimum[k])
			if stepToZero < stepSize {
				stepSize = stepToZero
				leavingIndex = i
			}
		}
	}
	for k, i := range passiveSet {
		weights[i] = max(weights[i]+stepSize*(optimum[k]-weights[i]), 0)
	}
	if leavingIndex < 0 {
		return true
	}
	weights[leavingIndex] = 0
	return false
}

// solveUnconstrained solves (K + ridge·I)w = b, restricted to the indexes in passiveSet, by Cholesky decomposition.
// The solution is a slice of workspace. If the matrix is not positive definite, ok is false.
func solveUnconstrained(gram, b []float64, passiveSet []int, workspace []float64) (solution []float64, ok bool) {
	gramSize := len(b)
	size := len(passiveSet)
	solution = workspace[:size]
	factor := workspace[size:]
	for row, i := range passiveSet {
		solution[row] = b[i]
		for column, j := range passiveSet[:row+1] {
			factor[row*size+column] = gram[i*gramSize+j]
		}
		factor[row*size+row] += ridge
	}
	ok = lapack.Dpotf2(gonumblas.Lower, size, factor, size)
	if !ok {
		return nil, false
	}
	blas.Dtrsv(gonumblas.Lower, gonumblas.NoTrans, gonumblas.NonUnit, size, factor, size, solution, 1)
	blas.Dtrsv(gonumblas.Lower, gonumblas.Trans, gonumblas.NonUnit, size, factor, size, solution, 1)
	return solution, true
}
