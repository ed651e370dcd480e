package classifier

import (
	"math"
	"sync"
)

// The Wright omega function ω(y) is the solution w of w + ln w = y. Fitting a head evaluates it for every class of every row,
// and the logarithms would dominate the running time. So arguments from minOmegaArgument to maxOmegaArgument use a lookup table.
const (
	minOmegaArgument   = -24
	maxOmegaArgument   = 40
	omegaPointsPerUnit = 16
)

// taylorCoefficients is a second-order Taylor expansion of ω at one point.
type taylorCoefficients struct {
	value                float64
	derivative           float64
	halfSecondDerivative float64
}

type omegaTable [(maxOmegaArgument-minOmegaArgument)*omegaPointsPerUnit + 1]taylorCoefficients

var getOmegaTable = sync.OnceValue(buildOmegaTable)

// buildOmegaTable uses the derivatives ω′ = ω / (1 + ω) and ω″ = ω / (1 + ω)³.
func buildOmegaTable() *omegaTable {
	var table omegaTable
	for i := range table {
		w := solveOmega(minOmegaArgument + float64(i)/omegaPointsPerUnit)
		table[i] = taylorCoefficients{
			value:                w,
			derivative:           w / (1 + w),
			halfSecondDerivative: w / (2 * (1 + w) * (1 + w) * (1 + w)),
		}
	}
	return &table
}

// approximateOmega returns ω(y) to about five significant digits, or 0 if y is below minOmegaArgument.
func (t *omegaTable) approximateOmega(y float64) float64 {
	if y < minOmegaArgument {
		return 0
	}
	if !(y <= maxOmegaArgument) { // The negated comparison also keeps NaN from indexing the table.
		return solveOmega(y)
	}
	fractionalIndex := (y - minOmegaArgument) * omegaPointsPerUnit
	nearestIndex := int(fractionalIndex + 0.5)
	point := &t[nearestIndex]
	offset := (fractionalIndex - float64(nearestIndex)) / omegaPointsPerUnit
	return point.value + offset*(point.derivative+offset*point.halfSecondDerivative)
}

// solveOmega computes ω(y) by applying Newton's method to w + ln w = y.
func solveOmega(y float64) float64 {
	const relativeTolerance = 1e-6
	w := math.Exp(min(y, 0)) / 2
	if y > 1 {
		w = y - math.Log(y)
	}
	for {
		step := w * (y - w - math.Log(w)) / (1 + w)
		w += step
		if !(math.Abs(step) > relativeTolerance*w) { // The negated comparison also ends the loop on NaN.
			return w
		}
	}
}
