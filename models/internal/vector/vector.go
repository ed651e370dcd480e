// Package vector defines the feature vector of a message, which is a dense embedding concatenated with sparse n-gram weights,
// and computes inner products between such vectors.
package vector

import (
	"math"

	"github.com/tphakala/simd/f32"
)

// Vector is the concatenation of a dense part and a sparse part.
type Vector struct {
	Dense  []float32
	Sparse []Term
}

// Term is a non-zero element of a sparse vector.
type Term struct {
	ID    int32
	Value float32
}

// ComputeNorm returns the Euclidean norm of the vector.
func (v Vector) ComputeNorm() float32 {
	sumOfSquares := ComputeDotProduct(v.Dense, v.Dense)
	for _, term := range v.Sparse {
		sumOfSquares += term.Value * term.Value
	}
	return float32(math.Sqrt(float64(sumOfSquares)))
}

// ScaleValues multiplies both parts of the vector by factor, in place.
func (v Vector) ScaleValues(factor float32) {
	f32.Scale(v.Dense, v.Dense, factor)
	for i := range v.Sparse {
		v.Sparse[i].Value *= factor
	}
}
