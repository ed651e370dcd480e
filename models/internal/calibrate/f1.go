package calibrate

import "math"

const (
	// outOfScopeFraction is the fraction of traffic that is assumed to be out of scope when F1 is maximized.
	// It is not fitted, because a fit would only recover the fraction of intents that the validation sets hold out.
	outOfScopeFraction = 0.2
	// outOfScopeClass is the class of out-of-scope messages in an outcome. The classes of intents are positive.
	outOfScopeClass = 0
	// logOddsOffset keeps the log-odds of the uncertainties 0 and 1 finite.
	logOddsOffset = 1e-4
)

// convertToLogOdds returns ln((uncertainty + logOddsOffset) / (1 − uncertainty + logOddsOffset)).
func convertToLogOdds(uncertainty float64) float64 {
	return math.Log((uncertainty + logOddsOffset) / (1 - uncertainty + logOddsOffset))
}

// convertLogOddsToUncertainty is the inverse of convertToLogOdds. Like every uncertainty, the result is in [0, 1] and has four decimals.
func convertLogOddsToUncertainty(logOdds float64) float64 {
	uncertainty := (1+2*logOddsOffset)/(1+math.Exp(-logOdds)) - logOddsOffset
	rounded := math.Round(1e4*uncertainty) / 1e4
	return min(max(rounded, 0), 1)
}

// outcome is the classification of one held-out message, before a threshold is applied.
type outcome struct {
	uncertainty float64
	// weight is the number of messages that the outcome counts as.
	weight    float64
	trueClass int
	// predictedClass is the class that the message gets if its uncertainty is below the threshold.
	predictedClass int
	// isCorrect is true if the predicted intent is the labeled one. Equal classes do not imply this where intents are pooled.
	isCorrect bool
}

// listOutcomes returns an outcome of weight 1 for each of scores, with one class for each intent.
func listOutcomes(scores []HeldOutScore) []outcome {
	classByIntent := map[string]int{"": outOfScopeClass}
	assignClass := func(intent string) int {
		if _, isAssigned := classByIntent[intent]; !isAssigned {
			classByIntent[intent] = len(classByIntent)
		}
		return classByIntent[intent]
	}
	outcomes := make([]outcome, len(scores))
	for i, score := range scores {
		outcomes[i] = outcome{
			uncertainty:    score.Uncertainty,
			weight:         1,
			trueClass:      assignClass(score.Intent),
			predictedClass: assignClass(score.PredictedIntent),
			isCorrect:      score.IsCorrect(),
		}
	}
	return outcomes
}

// ComputeF1 returns the support-weighted F1 of scores, with out of scope as one class, at each of thresholds.
func ComputeF1(scores []HeldOutScore, thresholds []float64) []float64 {
	outcomes := listOutcomes(scores)
	classCount := countClasses(outcomes)
	values := make([]float64, len(thresholds))
	for i, threshold := range thresholds {
		counts := make(classCounts, classCount)
		for _, message := range outcomes {
			acceptedFraction := 0.0
			if message.uncertainty <= threshold {
				acceptedFraction = 1
			}
			counts.addOutcome(message, acceptedFraction)
		}
		values[i] = counts.sumWeightedF1() / float64(len(outcomes))
	}
	return values
}

// countClasses returns 1 plus the highest class of outcomes.
func countClasses(outcomes []outcome) int {
	classCount := 0
	for _, message := range outcomes {
		classCount = max(classCount, message.trueClass+1, message.predictedClass+1)
	}
	return classCount
}

// maximizeF1 returns the threshold up to upperBound that maximizes the support-weighted F1 of outcomes, minus computePenalty of the
// threshold's log-odds. It is a grid search in log-odds, because a step near an uncertainty of 1 matters far more than one near 0.5.
//
// With the threshold at the log-odds z, a message at the log-odds x is accepted to the degree σ((z − x) / smoothingWidth),
// where σ is the logistic function. Without this smoothing, one or two messages would determine the optimum.
func maximizeF1(outcomes []outcome, smoothingWidth, upperBound float64, computePenalty func(logOdds float64) float64) float64 {
	const (
		minLogOdds  = -5
		logOddsStep = 0.02
	)
	// σ((z − x) / w) equals 1 / (1 + e^(x/w) × e^(−z/w)), so the factor e^(x/w) is computed once for each message.
	messageFactors := make([]float64, len(outcomes))
	classCount := countClasses(outcomes)
	for i, message := range outcomes {
		messageFactors[i] = math.Exp(convertToLogOdds(message.uncertainty) / smoothingWidth)
	}

	bestLogOdds := 0.0
	bestObjective := math.Inf(-1)
	for logOdds := convertToLogOdds(upperBound); logOdds > minLogOdds; logOdds -= logOddsStep {
		thresholdFactor := math.Exp(-logOdds / smoothingWidth)
		counts := make(classCounts, classCount)
		for i, message := range outcomes {
			acceptedFraction := 1 / (1 + messageFactors[i]*thresholdFactor)
			counts.addOutcome(message, acceptedFraction)
		}
		objective := counts.sumWeightedF1() - computePenalty(logOdds)
		if objective > bestObjective {
			bestLogOdds = logOdds
			bestObjective = objective
		}
	}
	return convertLogOddsToUncertainty(bestLogOdds)
}

// classCounts holds the weighted message counts that F1 is computed from, indexed by class.
type classCounts []struct {
	support       float64
	predicted     float64
	truePositives float64
}

// addOutcome counts acceptedFraction of message under its predicted class, and the remainder as out of scope.
func (c classCounts) addOutcome(message outcome, acceptedFraction float64) {
	acceptedWeight := message.weight * acceptedFraction
	rejectedWeight := message.weight * (1 - acceptedFraction)
	c[message.trueClass].support += message.weight
	c[message.predictedClass].predicted += acceptedWeight
	c[outOfScopeClass].predicted += rejectedWeight
	if message.isCorrect {
		c[message.trueClass].truePositives += acceptedWeight
	} else if message.trueClass == outOfScopeClass {
		c[outOfScopeClass].truePositives += rejectedWeight
	}
}

// sumWeightedF1 returns Σ support × F1 over the classes, where F1 = 2 × truePositives / (support + predicted). Its unit is messages.
func (c classCounts) sumWeightedF1() float64 {
	sum := 0.0
	for _, class := range c {
		if class.support > 0 {
			sum += class.support * 2 * class.truePositives / (class.support + class.predicted)
		}
	}
	return sum
}
