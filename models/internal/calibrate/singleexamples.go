package calibrate

import (
	"slices"

	"gonum.org/v1/gonum/stat"
)

// maxSingleExampleThreshold keeps meaningless text out of scope for a bot whose intents are unrelated to each other.
// It exceeds maxThreshold, because one example reconstructs a valid message far worse than several do.
const maxSingleExampleThreshold = 0.97

// SingleExamples describes the intents that have only one example, which cross-validation cannot hold out.
type SingleExamples struct {
	// IntentCount is the number of all intents of the bot.
	IntentCount int
	// UnknownIntentUncertainties holds, for each such example, the uncertainty that it has when its own intent is excluded.
	UnknownIntentUncertainties []float64
}

// adjustToSingleExamples returns the out-of-scope threshold of a bot, given heldOutThreshold from computeHeldOutThreshold.
// It returns heldOutThreshold unchanged unless most intents have a single example.
//
// Such an intent gives no sample of valid messages, but its example is a sample of an unknown intent in the bot's own domain,
// on the scale of the bot's encoder. A capped quantile q of those uncertainties is averaged with heldOutThreshold,
// weighted by the fraction s of the intents that have a single example. In log-odds:
//
//	threshold = s × q + (1 − s) × heldOutThreshold
func (p Parameters) adjustToSingleExamples(heldOutThreshold float64, examples SingleExamples) float64 {
	singleCount := len(examples.UnknownIntentUncertainties)
	if 2*singleCount <= examples.IntentCount {
		return heldOutThreshold
	}
	sortedUncertainties := slices.Sorted(slices.Values(examples.UnknownIntentUncertainties))
	quantile := stat.Quantile(p.SingleExampleQuantile, stat.Empirical, sortedUncertainties, nil)
	singleLogOdds := convertToLogOdds(min(quantile, maxSingleExampleThreshold))
	singleFraction := float64(singleCount) / float64(examples.IntentCount)
	return convertLogOddsToUncertainty(singleFraction*singleLogOdds + (1-singleFraction)*convertToLogOdds(heldOutThreshold))
}
