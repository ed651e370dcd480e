package nnk

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	gonumblas "gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/sampleuv"

	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/models/internal/vector"
)

const (
	epochCount = 8
	// unconstrainedEpochCount is the number of final epochs that run without the entropy constraint.
	unconstrainedEpochCount = 2
	// entropyWeight is the coefficient λ of the entropy constraint.
	entropyWeight = 0.03

	// A learned atom combines the sparse terms of many rows, so it is pruned to the maxAtomTerms terms of
	// largest magnitude, and to those whose magnitude is at least minTermMagnitude.
	maxAtomTerms     = 256
	minTermMagnitude = 0.005
)

// LearnDictionary returns a dictionary of at most maxAtoms atoms for rows of unit norm. It is deterministic.
//
// If there are at most maxAtoms rows, they are the atoms. Otherwise it runs entropy-constrained NNK-Means (EC-NNK-Means),
// which alternates between sparse coding of the rows and a least squares update of the atoms. The entropy constraint
// adds λ·ln p to an atom's similarity, where p is the atom's usage frequency, so that rarely used atoms are eliminated.
func LearnDictionary(rows []vector.Vector, maxAtoms int) (*Dictionary, error) {
	if len(rows) <= maxAtoms {
		return NewDictionary(rows), nil
	}
	dictionary := NewDictionary(selectInitialAtoms(rows, maxAtoms))
	entropyTerms := make([]float32, len(dictionary.Atoms))
	for epoch := range epochCount {
		if epoch >= epochCount-unconstrainedEpochCount {
			clear(entropyTerms)
		}
		codes := dictionary.encodeRows(rows, entropyTerms)
		usageCounts := dropUnusedAtoms(codes, len(dictionary.Atoms))
		atoms, err := fitAtoms(rows, codes, len(usageCounts))
		if err != nil {
			return nil, err
		}
		dictionary = NewDictionary(atoms)

		entropyTerms = entropyTerms[:len(usageCounts)]
		totalUsage := floats.Sum(usageCounts)
		for i, usageCount := range usageCounts {
			entropyTerms[i] = float32(entropyWeight * math.Log(usageCount/totalUsage))
		}
	}
	return dictionary, nil
}

// encodeRows returns the sparse code of each row, with its weights normalized to sum to 1.
// Each value of entropyTerms is added to the similarity of the atom with the same index.
func (d *Dictionary) encodeRows(rows []vector.Vector, entropyTerms []float32) []sparseCode {
	return parallel.Map(rows, func(row vector.Vector) sparseCode {
		similarities := d.index.ComputeDots(row)
		vector.AddScaled(similarities, 1, entropyTerms)
		code := d.computeCode(similarities).dropZeroWeights()
		floats.Scale(1/floats.Sum(code.weights), code.weights)
		return code
	})
}

// selectInitialAtoms implements k-means++ initialization: each atom is a row, sampled with probability proportional to its
// squared distance from the nearest earlier atom. It returns fewer than maxAtoms atoms if only duplicates of them remain.
func selectInitialAtoms(rows []vector.Vector, maxAtoms int) []vector.Vector {
	const (
		// The squared distance of two unit vectors is 2 − 2·cosine, which is at most 4.
		maxSquaredDistance = 4
		// A row whose squared distance from an atom is below duplicateTolerance is a duplicate of that atom.
		duplicateTolerance = 1e-5
	)
	index := vector.NewIndex(rows)
	randomSource := rand.NewPCG(1, 1)
	squaredDistances := slices.Repeat([]float64{maxSquaredDistance}, len(rows))
	var atoms []vector.Vector
	for len(atoms) < maxAtoms {
		sampledIndex, ok := sampleuv.NewWeighted(squaredDistances, randomSource).Take()
		if !ok {
			break
		}
		atoms = append(atoms, rows[sampledIndex])
		for i, cosine := range index.ComputeDots(rows[sampledIndex]) {
			squaredDistances[i] = min(squaredDistances[i], 2-2*float64(cosine))
			if squaredDistances[i] < duplicateTolerance {
				squaredDistances[i] = 0
			}
		}
	}
	return atoms
}

// dropUnusedAtoms renumbers the atom indexes in codes consecutively, in order of first use.
// It returns the number of codes that use each remaining atom.
func dropUnusedAtoms(codes []sparseCode, atomCount int) (usageCounts []float64) {
	newIndexes := slices.Repeat([]int{-1}, atomCount)
	for _, code := range codes {
		for i, oldIndex := range code.atomIndexes {
			if newIndexes[oldIndex] < 0 {
				newIndexes[oldIndex] = len(usageCounts)
				usageCounts = append(usageCounts, 0)
			}
			newIndex := newIndexes[oldIndex]
			code.atomIndexes[i] = newIndex
			usageCounts[newIndex]++
		}
	}
	return usageCounts
}

// fitAtoms is the dictionary update. It solves the ridge regression (WᵀW + ridge·I)D = WᵀX for the atoms D, where X holds
// the rows and W the weights of their codes. It then prunes each atom's sparse terms and scales the atom to unit norm.
func fitAtoms(rows []vector.Vector, codes []sparseCode, atomCount int) ([]vector.Vector, error) {
	// The columns of X and D are the dense dimensions, followed by one column for each of termIDs.
	width := len(rows[0].Dense)
	termIDs, columnByTermID := assignTermColumns(rows, width)
	columnCount := width + len(termIDs)

	normalMatrix := make([]float64, atomCount*atomCount)
	for i := range atomCount {
		normalMatrix[i*atomCount+i] = ridge
	}
	// The solution holds WᵀX until solveCholesky overwrites it with D.
	solution := make([]float32, atomCount*columnCount)
	for rowIndex, code := range codes {
		row := rows[rowIndex]
		for i, atomIndex := range code.atomIndexes {
			for j, otherIndex := range code.atomIndexes {
				normalMatrix[atomIndex*atomCount+otherIndex] += code.weights[i] * code.weights[j]
			}
			vector.AddScaled(solution[atomIndex*columnCount:], float32(code.weights[i]), row.Dense)
		}
		for _, term := range row.Sparse {
			column := columnByTermID[term.ID]
			for i, atomIndex := range code.atomIndexes {
				solution[atomIndex*columnCount+column] += float32(code.weights[i]) * term.Value
			}
		}
	}
	ok := solveCholesky(normalMatrix, solution, atomCount, columnCount)
	if !ok {
		return nil, errors.New("EC-NNK-Means found no atoms; the embeddings are not finite")
	}

	var atoms []vector.Vector
	for values := range slices.Chunk(solution, columnCount) {
		atom := vector.Vector{Dense: slices.Clone(values[:width]), Sparse: selectLargestTerms(termIDs, values[width:])}
		atom.ScaleValues(1 / atom.ComputeNorm())
		atoms = append(atoms, atom)
	}
	return atoms, nil
}

// assignTermColumns returns the sorted distinct term IDs of rows, and assigns them consecutive columns from firstColumn.
func assignTermColumns(rows []vector.Vector, firstColumn int) (termIDs []int32, columnByTermID map[int32]int) {
	columnByTermID = map[int32]int{}
	for _, row := range rows {
		for _, term := range row.Sparse {
			columnByTermID[term.ID] = 0
		}
	}
	termIDs = slices.Sorted(maps.Keys(columnByTermID))
	for i, termID := range termIDs {
		columnByTermID[termID] = firstColumn + i
	}
	return termIDs, columnByTermID
}

// solveCholesky solves AX = B by Cholesky decomposition, where A is size × size and B is size × columnCount.
// It overwrites a with its factor and b with X. It returns false if A is empty or not positive definite.
func solveCholesky(a []float64, b []float32, size, columnCount int) bool {
	if size == 0 {
		return false
	}
	isPositiveDefinite := lapack.Dpotrf(gonumblas.Lower, size, a, size)
	if !isPositiveDefinite {
		return false
	}
	factor := make([]float32, len(a))
	for i, value := range a {
		factor[i] = float32(value)
	}
	for _, transpose := range []gonumblas.Transpose{gonumblas.NoTrans, gonumblas.Trans} {
		blas.Strsm(gonumblas.Left, gonumblas.Lower, transpose, gonumblas.NonUnit, size, columnCount, 1, factor, size, b, columnCount)
	}
	return true
}

// selectLargestTerms returns at most maxAtomTerms terms whose magnitude is at least minTermMagnitude, in descending order of magnitude.
func selectLargestTerms(termIDs []int32, values []float32) []vector.Term {
	var terms []vector.Term
	for i, value := range values {
		magnitude := max(value, -value)
		if magnitude >= minTermMagnitude {
			terms = append(terms, vector.Term{ID: termIDs[i], Value: value})
		}
	}
	slices.SortFunc(terms, func(a, b vector.Term) int { return cmp.Compare(b.Value*b.Value, a.Value*a.Value) })
	return slices.Clone(terms[:min(len(terms), maxAtomTerms)])
}
