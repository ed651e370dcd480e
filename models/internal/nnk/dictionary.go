// Package nnk measures how well a dictionary of unit vectors (atoms) reconstructs a query vector, by non-negative
// kernel regression (NNK). It learns such dictionaries by EC-NNK-Means (Gulati et al., arXiv 2407.13141).
package nnk

import (
	"slices"

	"github.com/scopegate/scopegate/models/internal/vector"
)

// neighborCount is the maximum number of atoms in one sparse code. The atoms most similar to the query are used.
const neighborCount = 20

// Dictionary is a set of atoms of unit norm. It is safe for concurrent use.
type Dictionary struct {
	Atoms []vector.Vector

	index *vector.Index
	// gram is the lower triangle of the Gram matrix: gram[i][j] is the dot product of atoms i and j, for j ≤ i.
	gram [][]float32
}

// NewDictionary indexes atoms and precomputes their Gram matrix.
func NewDictionary(atoms []vector.Vector) *Dictionary {
	dictionary := &Dictionary{Atoms: atoms, index: &vector.Index{}}
	for _, atom := range atoms {
		dictionary.index.AddVector(atom)
		dictionary.gram = append(dictionary.gram, dictionary.index.ComputeDots(atom))
	}
	return dictionary
}

// ComputeError returns the NNK reconstruction error of the unit vector x: the minimum of ‖x − Σ wᵢdᵢ‖² over weights
// w ≥ 0, where d are the neighborCount atoms nearest to x. It ranges from 0, for an exact reconstruction, to 1.
func (d *Dictionary) ComputeError(x vector.Vector) float64 {
	similarities := d.index.ComputeDots(x)
	return d.computeCode(similarities).computeError()
}

// ComputeErrorExcludingSimilar is like ComputeError, but ignores the atoms whose dot product with x is at least similarityLimit.
func (d *Dictionary) ComputeErrorExcludingSimilar(x vector.Vector, similarityLimit float32) float64 {
	similarities := d.index.ComputeDots(x)
	for i := range similarities {
		if similarities[i] >= similarityLimit {
			similarities[i] = -1
		}
	}
	return d.computeCode(similarities).computeError()
}

// sparseCode represents a vector as a non-negative linear combination of atoms.
type sparseCode struct {
	atomIndexes []int
	weights     []float64
	// explainedFraction is 1 minus the squared residual, that is 2bᵀw − wᵀKw in the notation of computeCode.
	explainedFraction float64
}

// computeCode minimizes ½wᵀKw − bᵀw subject to w ≥ 0, over the neighborCount atoms with the largest similarities.
// The vector b holds those similarities, and K is the Gram matrix of those atoms.
func (d *Dictionary) computeCode(similarities []float32) sparseCode {
	atomIndexes := vector.SelectTopIndexes(similarities, neighborCount)
	size := len(atomIndexes)
	b := make([]float64, size)
	gram := make([]float64, size*size)
	for i, first := range atomIndexes {
		b[i] = float64(similarities[first])
		for j, second := range atomIndexes {
			gram[i*size+j] = float64(d.gram[max(first, second)][min(first, second)])
		}
	}
	code := sparseCode{atomIndexes: atomIndexes, weights: solveNNLS(gram, b)}
	for i, weight := range code.weights {
		gramProduct := blas.Ddot(size, gram[i*size:], 1, code.weights, 1)
		code.explainedFraction += weight * (2*b[i] - gramProduct)
	}
	return code
}

// computeError returns the squared residual, clamped to [0, 1].
func (c sparseCode) computeError() float64 {
	return min(max(1-c.explainedFraction, 0), 1)
}

// dropZeroWeights returns the code without its atoms of weight zero. It overwrites c.weights.
func (c sparseCode) dropZeroWeights() sparseCode {
	var atomIndexes []int
	for i, atomIndex := range c.atomIndexes {
		if c.weights[i] > 0 {
			atomIndexes = append(atomIndexes, atomIndex)
		}
	}
	c.atomIndexes = atomIndexes
	c.weights = slices.DeleteFunc(c.weights, func(weight float64) bool { return weight <= 0 })
	return c
}
