package main

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"github.com/scopegate/scopegate/sdk/api"
)

// fitLogisticRegression returns the maximum-likelihood weights of a binary logistic regression, rounded to three decimals.
// It uses Newton's method with the damping λ: w ← w + (Σ p(1−p)xxᵀ + λI)⁻¹ Σ (y−p)x.
func fitLogisticRegression(rows [][]float64, labels []bool) []float64 {
	const (
		iterationCount = 12
		damping        = 1e-6
	)
	size := len(rows[0])
	weights := mat.NewVecDense(size, nil)
	for range iterationCount {
		gradient := mat.NewVecDense(size, nil)
		hessian := mat.NewSymDense(size, nil)
		for index := range size {
			hessian.SetSym(index, index, damping)
		}
		for index, values := range rows {
			row := mat.NewVecDense(size, values)
			probability := api.ComputeSigmoid(mat.Dot(weights, row))
			residual := -probability
			if labels[index] {
				residual++
			}
			gradient.AddScaledVec(gradient, residual, row)
			hessian.SymRankOne(hessian, probability*(1-probability), row)
		}
		var step mat.VecDense
		_ = step.SolveVec(hessian, gradient) // The damping keeps the matrix invertible.
		weights.AddVec(weights, &step)
	}
	fitted := weights.RawVector().Data
	for index, weight := range fitted {
		fitted[index] = roundWeight(weight)
	}
	return fitted
}

// roundWeight rounds weight to three decimals, so that parameters.json is readable.
func roundWeight(weight float64) float64 { return math.Round(weight*1e3) / 1e3 }
