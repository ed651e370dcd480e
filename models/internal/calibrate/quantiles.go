package calibrate

const (
	// quantileIntervals is the number of equal probability intervals between the quantiles that a bundle stores.
	quantileIntervals = 20
	// minLiveReferenceCount is the number of live messages that determines the mean percentile of later ones to within about 0.03.
	minLiveReferenceCount = 100
)

// ComputeReferenceQuantiles returns the quantiles of the uncertainty that drift is measured against, from the minimum to the maximum.
func ComputeReferenceQuantiles(exampleScores, liveScores []HeldOutScore) []float64 {
	return computeQuantiles(selectReferenceSamples(exampleScores, removeModelLabeled(liveScores)))
}

// selectReferenceSamples returns the sorted uncertainties of all live messages if they represent traffic, and otherwise those of
// the examples. Live messages do not represent traffic if they are too few, or if none is valid, which indicates a filtered list.
func selectReferenceSamples(exampleScores, liveScores []HeldOutScore) []weightedSample {
	if len(liveScores) < minLiveReferenceCount || len(selectValidScores(liveScores)) == 0 {
		return collectUncertainties(exampleScores)
	}
	samples := make([]weightedSample, len(liveScores))
	for i, score := range liveScores {
		samples[i] = weightedSample{value: score.Uncertainty, weight: 1}
	}
	sortSamples(samples)
	return samples
}

// computeQuantiles returns the weighted empirical quantiles at the probabilities i / quantileIntervals, or nil if there is no sample.
// It does not use gonum's stat.Quantile, which compares cumulative weights without a tolerance: with fractional weights,
// that can select the next sample, or panic at the probability 1.
func computeQuantiles(sortedSamples []weightedSample) []float64 {
	totalWeight := sumWeights(sortedSamples)
	cumulativeWeight := 0.0
	var quantiles []float64
	for _, sample := range sortedSamples {
		cumulativeWeight += sample.weight
		for len(quantiles) <= quantileIntervals && cumulativeWeight >= totalWeight*float64(len(quantiles))/quantileIntervals-epsilon {
			quantiles = append(quantiles, sample.value)
		}
	}
	return quantiles
}
