package calibrate

import "github.com/scopegate/scopegate/sdk/api"

const (
	// maxThreshold caps a threshold from held-out rows. It keeps meaningless text out of scope for a bot whose few examples
	// have little similarity to each other.
	maxThreshold = 0.92
	// epsilon absorbs floating-point rounding errors in the computation of a rank.
	epsilon = 1e-9
)

// These are the fractions of held-out examples that the routing presets send to an LLM. The UDRIL paper defines its presets as
// uncertainties, which are specific to its models. These fractions route about as much real traffic as those presets do.
const (
	lowRoutedFraction      = 0.15
	moderateRoutedFraction = 0.30
	highRoutedFraction     = 0.50
)

// Samples holds what the out-of-scope threshold of one bot is computed from.
type Samples struct {
	// ExampleScores holds the cross-validated scores of the training examples.
	ExampleScores  []HeldOutScore
	SingleExamples SingleExamples
	// MaxFalseRejectRate is the fraction of ExampleScores that the threshold rejects if unknown intents cannot be simulated.
	MaxFalseRejectRate float64
}

// ComputeOutOfScopeThreshold returns the uncertainty above which a message is out of scope.
func (p Parameters) ComputeOutOfScopeThreshold(samples Samples) float64 {
	return p.adjustToSingleExamples(p.computeHeldOutThreshold(samples), samples.SingleExamples)
}

// computeHeldOutThreshold returns the threshold with the best F1 on simulated traffic, or a quantile if there is no simulation.
func (p Parameters) computeHeldOutThreshold(samples Samples) float64 {
	outcomes := simulateUnknownIntents(samples.ExampleScores)
	if len(outcomes) == 0 {
		return ComputeQuantileThreshold(samples.ExampleScores, samples.MaxFalseRejectRate)
	}
	simulatedThreshold := maximizeF1(outcomes, p.SmoothingWidth, maxThreshold, func(float64) float64 { return 0 })
	// If all examples are misclassified, rejecting every message has the best F1. The median is a lower bound that prevents this.
	return max(simulatedThreshold, ComputeQuantileThreshold(samples.ExampleScores, 0.5))
}

// ComputeQuantileThreshold returns the threshold that rejects at most rejectRate of messages like scores, capped at maxThreshold.
func ComputeQuantileThreshold(scores []HeldOutScore, rejectRate float64) float64 {
	return min(computeConformalQuantile(collectUncertainties(scores), rejectRate), maxThreshold)
}

// ComputeRoutingPresets returns the uncertainty above which each routing preset sends a message to an LLM.
func ComputeRoutingPresets(exampleScores []HeldOutScore) api.Presets {
	return api.Presets{
		Low:      ComputeQuantileThreshold(exampleScores, lowRoutedFraction),
		Moderate: ComputeQuantileThreshold(exampleScores, moderateRoutedFraction),
		High:     ComputeQuantileThreshold(exampleScores, highRoutedFraction),
	}
}

// simulateUnknownIntents returns the outcomes of simulated traffic. Each example that has an UnknownIntentUncertainty occurs twice:
// as a valid message, and as an out-of-scope message with that uncertainty. The latter have outOfScopeFraction of the weight.
// All intents count as one class, because their frequencies in real traffic are unknown.
func simulateUnknownIntents(exampleScores []HeldOutScore) []outcome {
	const inScopeClass = outOfScopeClass + 1
	var outcomes []outcome
	for i, weight := range computeWeights(exampleScores) {
		score := exampleScores[i]
		if !score.HasUnknownIntentUncertainty {
			continue
		}
		valid := outcome{
			uncertainty:    score.Uncertainty,
			weight:         weight * (1 - outOfScopeFraction),
			trueClass:      inScopeClass,
			predictedClass: inScopeClass,
			isCorrect:      score.IsCorrect(),
		}
		outOfScope := outcome{
			uncertainty:    score.UnknownIntentUncertainty,
			weight:         weight * outOfScopeFraction,
			trueClass:      outOfScopeClass,
			predictedClass: inScopeClass,
		}
		outcomes = append(outcomes, valid, outOfScope)
	}
	return outcomes
}

// computeConformalQuantile returns a value that a new sample exceeds with a probability of at most tailFraction.
// For samples of total weight n, it is the sample of rank ⌈(n+1)(1−tailFraction)⌉. If that rank exceeds n, the probability
// 1/(n+1) of exceeding the largest sample is assumed to be distributed uniformly up to 1, which overestimates the quantile.
func computeConformalQuantile(sortedSamples []weightedSample, tailFraction float64) float64 {
	totalWeight := sumWeights(sortedSamples)
	var cumulativeWeight, maxValue float64
	for _, sample := range sortedSamples {
		cumulativeWeight += sample.weight
		maxValue = sample.value
		if cumulativeWeight >= (totalWeight+1)*(1-tailFraction)-epsilon {
			return sample.value
		}
	}
	return 1 - (1-maxValue)*tailFraction*(totalWeight+1)
}
