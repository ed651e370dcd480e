package main

import (
	"math"
	"slices"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"

	"github.com/scopegate/scopegate/models/scorer"
)

// predictWithSoftmax is the maximum softmax probability baseline. It fits a multinomial logistic regression
// to the bundle's embeddings of trainRows. The uncertainty of each of testRows is 1 minus its largest class probability.
func predictWithSoftmax(r *runContext, bundlePath string, trainRows, testRows []labeledRow) (predictions []prediction) {
	model := loadScorer(r, bundlePath)
	intents := listIntents(trainRows)
	classes := mapSlice(trainRows, func(row labeledRow) int { return slices.Index(intents, row.intent) })
	weights, err := fitLogisticRegression(embedRows(r, model, trainRows), classes, len(intents))
	require.NoError(r, err)

	probabilities := computeProbabilities(embedRows(r, model, testRows), weights)
	for i, row := range testRows {
		topClass := floats.MaxIdx(probabilities.RawRowView(i))
		predictions = append(predictions, prediction{
			trueLabel:   row.intent,
			topLabel:    intents[topClass],
			uncertainty: 1 - probabilities.At(i, topClass),
		})
	}
	return predictions
}

// fitLogisticRegression minimizes ‖W‖²/(2C) − Σᵢ log softmax(xᵢW)[classesᵢ] with L-BFGS, where xᵢ is row i of features and C is 30.
// It returns W in row-major order, with one row per feature and one column per class.
func fitLogisticRegression(features *mat.Dense, classes []int, classCount int) ([]float64, error) {
	const inverseRegularization = 30
	_, featureCount := features.Dims()
	computeLoss := func(weights []float64) float64 {
		probabilities := computeProbabilities(features, weights)
		loss := floats.Dot(weights, weights) / 2 / inverseRegularization
		for i, class := range classes {
			loss -= math.Log(probabilities.At(i, class))
		}
		return loss
	}
	computeGradient := func(gradient, weights []float64) {
		residuals := computeProbabilities(features, weights)
		for i, class := range classes {
			residuals.Set(i, class, residuals.At(i, class)-1)
		}
		mat.NewDense(featureCount, classCount, gradient).Mul(features.T(), residuals)
		floats.AddScaled(gradient, 1.0/inverseRegularization, weights)
	}
	problem := optimize.Problem{Func: computeLoss, Grad: computeGradient}
	initialWeights := make([]float64, featureCount*classCount)
	result, err := optimize.Minimize(problem, initialWeights, &optimize.Settings{GradientThreshold: 1e-3}, &optimize.LBFGS{})
	if err != nil {
		return nil, err
	}
	return result.X, nil
}

// computeProbabilities returns the row-wise softmax of the product of features and weights.
func computeProbabilities(features *mat.Dense, weights []float64) *mat.Dense {
	_, featureCount := features.Dims()
	classCount := len(weights) / featureCount
	var probabilities mat.Dense
	probabilities.Mul(features, mat.NewDense(featureCount, classCount, weights))
	for logits := range slices.Chunk(probabilities.RawMatrix().Data, classCount) {
		logNormalizer := floats.LogSumExp(logits)
		for class := range logits {
			logits[class] = math.Exp(logits[class] - logNormalizer)
		}
	}
	return &probabilities
}

// embedRows returns a matrix with the L2-normalized embedding of each of rows.
func embedRows(r *runContext, model *scorer.Scorer, rows []labeledRow) *mat.Dense {
	messages, err := scorer.RunInBatches(model.TokenizeAll(listTexts(rows)), model.ExtractFeatures)
	require.NoError(r, err)
	embeddings := mat.NewDense(len(rows), len(messages[0].GetScaledEmbedding()), nil)
	for i, message := range messages {
		embedding := embeddings.RawRowView(i)
		for dimension, value := range message.GetScaledEmbedding() {
			embedding[dimension] = float64(value)
		}
		floats.Scale(1/max(floats.Norm(embedding, 2), 1e-9), embedding)
	}
	return embeddings
}
