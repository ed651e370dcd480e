package classifier

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/scopegate/scopegate/models/internal/vector"
)

const (
	// inverseRegularization is C, the weight of the loss relative to the L2 penalty.
	inverseRegularization = 30

	maxEpochs = 50
	// Fitting stops when an epoch changes the dual variables by less than convergenceTolerance per row, in class-weighted L1 norm.
	convergenceTolerance = 2e-3
	// With class subsets, the sampling error exceeds the error that further epochs would remove.
	sampledConvergenceTolerance = 1e-2
	// A class-weighted change of at most minDualChange is deferred, which skips the weight update for most classes.
	minDualChange = 2e-5
)

// fitHead fits an L2-regularized multinomial logistic regression, by minimizing ½‖W‖² + Σᵢ cᵢ·crossEntropy(Wxᵢ, yᵢ).
// The row weight cᵢ is C. If isBalanced is set, it is scaled so that all classes have the same total weight.
//
// The solver is stochastic dual coordinate ascent (SDCA), which needs a few epochs where L-BFGS needs dozens. It maintains
// W = Σᵢ cᵢ(onehot(yᵢ) − qᵢ)xᵢᵀ, and each step optimizes the dual variables qᵢ of one row, which are a probability distribution.
//
// With more than maxFullSoftmaxClasses, the cross-entropy of each row covers a subset of the classes.
func fitHead(rows []vector.Vector, labels []int, classCount, ngramCount int, isBalanced bool) *logisticHead {
	var classSubsets [][]uint32
	if classCount > maxFullSoftmaxClasses {
		classSubsets = selectClassSubsets(rows, labels, classCount, ngramCount)
	}
	head := newHead(classCount, len(rows[0].Dense), ngramCount)
	newDualSolver(head, labels, classSubsets).optimizeRows(rows, labels, isBalanced)
	return head
}

// optimizeRows runs epochs over rows until the dual variables converge.
func (s *dualSolver) optimizeRows(rows []vector.Vector, labels []int, isBalanced bool) {
	classWeights := computeClassWeights(labels, s.head.classCount, isBalanced)
	tolerance := convergenceTolerance
	if s.classSubsets != nil {
		tolerance = sampledConvergenceTolerance
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range maxEpochs {
		s.epochChange = 0
		for _, i := range random.Perm(len(rows)) {
			s.optimizeRow(i, rows[i], classWeights[labels[i]])
		}
		if s.epochChange < tolerance*inverseRegularization*float64(len(rows)) {
			break
		}
	}
}

// computeClassWeights returns the loss weight of a row of each class. It is C or, if isBalanced is set,
// C × (number of rows) / (number of non-empty classes × number of rows in the class).
func computeClassWeights(labels []int, classCount int, isBalanced bool) []float64 {
	weights := slices.Repeat([]float64{inverseRegularization}, classCount)
	if !isBalanced {
		return weights
	}
	classSizes := make([]float64, classCount)
	nonEmptyClassCount := 0.0
	for _, label := range labels {
		if classSizes[label] == 0 {
			nonEmptyClassCount++
		}
		classSizes[label]++
	}
	for class, classSize := range classSizes {
		if classSize > 0 {
			weights[class] = inverseRegularization * float64(len(labels)) / (nonEmptyClassCount * classSize)
		}
	}
	return weights
}

// dualSolver holds the state of stochastic dual coordinate ascent.
type dualSolver struct {
	head *logisticHead
	// classSubsets is the result of selectClassSubsets, or nil if the loss of every row covers all classes.
	classSubsets [][]uint32
	// duals holds each row's dual variables, one for each class that its loss covers.
	duals [][]float32
	// epochChange is the sum of cᵢ·|Δq| over the updates of the current epoch.
	epochChange float64

	// These have one value for each dual variable of a row, and are shared by all rows.
	logitOffsets []float64
	linearTerms  []float64
	newDuals     []float64
	stepSizes    []float32
}

// newDualSolver returns a solver in the state qᵢ = onehot(yᵢ), which corresponds to the zero weights of head.
func newDualSolver(head *logisticHead, labels []int, classSubsets [][]uint32) *dualSolver {
	logitOffsets := make([]float64, head.classCount)
	if classSubsets != nil {
		logitOffsets = computeLogitOffsets(head.classCount)
	}
	dualCount := len(logitOffsets)
	duals := make([][]float32, len(labels))
	for i, label := range labels {
		labelIndex := label
		if classSubsets != nil {
			labelIndex = slices.Index(classSubsets[i], uint32(label))
		}
		duals[i] = make([]float32, dualCount)
		duals[i][labelIndex] = 1
	}
	return &dualSolver{
		head:         head,
		classSubsets: classSubsets,
		duals:        duals,
		logitOffsets: logitOffsets,
		linearTerms:  make([]float64, dualCount),
		newDuals:     make([]float64, dualCount),
		stepSizes:    make([]float32, dualCount),
	}
}

// optimizeRow replaces one row's duals with their optimum given all other rows, and updates the head's weights to match.
func (s *dualSolver) optimizeRow(rowIndex int, row vector.Vector, rowWeight float64) {
	norm := float64(row.ComputeNorm())
	curvature := rowWeight * norm * norm
	if curvature == 0 {
		return // The row has a zero embedding and no n-gram in the vocabulary.
	}
	if s.classSubsets == nil {
		s.updateDuals(s.duals[rowIndex], s.head.computeLogits(row), rowWeight, curvature)
		s.head.updateWeights(s.stepSizes, row)
		return
	}
	classes := s.classSubsets[rowIndex]
	s.updateDuals(s.duals[rowIndex], s.head.computeSubsetLogits(classes, row), rowWeight, curvature)
	s.head.updateSubsetWeights(classes, s.stepSizes, row)
}

// updateDuals optimizes the duals of a row that has logits, and sets s.stepSizes to the matching update of the weights.
func (s *dualSolver) updateDuals(duals, logits []float32, rowWeight, curvature float64) {
	for class, logit := range logits {
		s.linearTerms[class] = float64(logit) + s.logitOffsets[class] + curvature*float64(duals[class])
	}
	solveDualSubproblem(s.newDuals, s.linearTerms, curvature)

	clear(s.stepSizes)
	for class, newDual := range s.newDuals {
		change := newDual - float64(duals[class])
		weightedChange := rowWeight * math.Abs(change)
		if weightedChange > inverseRegularization*minDualChange {
			s.stepSizes[class] = float32(-rowWeight * change)
			duals[class] = float32(newDual)
			s.epochChange += weightedChange
		}
	}
}

// solveDualSubproblem writes to duals the probability distribution q that satisfies ln qₖ + a·qₖ = bₖ − μ, where a is
// curvature, b is linearTerms and μ is a Lagrange multiplier. With the Wright omega function, a·qₖ = ω(bₖ + ln a − μ).
// It finds μ by Newton's method. Σqₖ is convex and decreasing in μ, so the iteration from below never overshoots.
func solveDualSubproblem(duals, linearTerms []float64, curvature float64) {
	const (
		maxIterations = 50
		tolerance     = 1e-4
	)
	table := getOmegaTable()
	inverseCurvature := 1 / curvature
	// The shift is ln a − μ. Its initial value makes the largest qₖ equal to 1.
	shift := math.Log(curvature) - (slices.Max(linearTerms) - curvature)
	for range maxIterations {
		var sum, derivative float64
		for k := range duals {
			omega := table.approximateOmega(linearTerms[k] + shift)
			duals[k] = omega * inverseCurvature
			sum += duals[k]
			derivative += duals[k] / (1 + omega)
		}
		if sum-1 < tolerance {
			return
		}
		shift -= (sum - 1) / derivative
	}
}
