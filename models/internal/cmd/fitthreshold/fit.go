package main

import (
	"math"
	"slices"

	"github.com/scopegate/scopegate/models/internal/calibrate"
)

// These are the axes of the grid search.
var (
	smoothingWidths        = []float64{0.0625, 0.125, 0.25, 0.5}
	singleExampleQuantiles = []float64{0.2, 0.3, 0.4, 0.5, 0.6, 0.7}
)

// bot holds the scores of one training set and its validation rows.
type bot struct {
	samples          calibrate.Samples
	validationScores []calibrate.HeldOutScore
	// bestF1 is the F1 of validationScores at the oracle threshold.
	bestF1 float64
}

func newBot(samples calibrate.Samples, validationScores []calibrate.HeldOutScore) bot {
	thresholds := make([]float64, len(validationScores))
	for i, score := range validationScores {
		thresholds[i] = score.Uncertainty
	}
	return bot{samples: samples, validationScores: validationScores, bestF1: slices.Max(calibrate.ComputeF1(validationScores, thresholds))}
}

// computeGap returns b.bestF1 minus the F1 at the threshold that parameters give.
func (b bot) computeGap(parameters calibrate.Parameters) float64 {
	threshold := parameters.ComputeOutOfScopeThreshold(b.samples)
	return b.bestF1 - calibrate.ComputeF1(b.validationScores, []float64{threshold})[0]
}

// source holds the bots that are derived from one data set.
type source struct {
	name string
	bots []bot
}

func (s *source) computeMeanGap(parameters calibrate.Parameters) float64 {
	sum := 0.0
	for _, b := range s.bots {
		sum += b.computeGap(parameters)
	}
	return sum / float64(len(s.bots))
}

// fitParameters returns the point of the grid with the smallest mean gap. Every source has the same weight.
func fitParameters(sources []*source) calibrate.Parameters {
	var bestParameters calibrate.Parameters
	bestGapSum := math.Inf(1)
	for _, width := range smoothingWidths {
		for _, quantile := range singleExampleQuantiles {
			parameters := calibrate.Parameters{SmoothingWidth: width, SingleExampleQuantile: quantile}
			gapSum := 0.0
			for _, s := range sources {
				gapSum += s.computeMeanGap(parameters)
			}
			if gapSum < bestGapSum {
				bestParameters = parameters
				bestGapSum = gapSum
			}
		}
	}
	return bestParameters
}
