package fusion

import (
	"math"
	"slices"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/models/internal/calibrate"
	"github.com/scopegate/scopegate/sdk/api"
)

// The values that fitConfidences selects from, in order of preference. An intent always needs api.MinConfidence,
// because an LLM that is unsure tends to accept a message that only resembles an intent.
var (
	intentConfidences = []float64{api.MinConfidence, 0.9, 0.99}
	noneConfidences   = []float64{0, api.MinConfidence, 0.9, 0.99}
)

// limits bound the effects of a fusion.
type limits struct {
	// maxRouted is a fraction of all messages, and maxRefused a fraction of the valid ones.
	maxRouted  float64
	maxRefused float64
	// usesLiveMessages is true if the cases are a random sample of traffic.
	usesLiveMessages bool
}

// computeRefusalRank returns the rank, among validCount cases, of the first one that must not be refused.
// With live messages, maxRefused bounds the expected fraction of traffic. Otherwise it bounds the fraction of the cases.
func (l limits) computeRefusalRank(validCount int) int {
	if l.usesLiveMessages || l.maxRefused == 0 || validCount == 0 {
		return calibrate.ComputeRefusalRank(validCount, l.maxRefused)
	}
	return int(float64(validCount)*l.maxRefused) + 1
}

// fitRoutingBand returns a fusion whose band contains routedFraction of cases, those nearest to the out-of-scope threshold.
func fitRoutingBand(cases []*Case, threshold, routedFraction float64) api.Fusion {
	margins := make([]float64, len(cases))
	for i, heldOut := range cases {
		margins[i] = heldOut.uncertainty - threshold
	}
	return router.FitRoutingBand(margins, routedFraction)
}

// fitConfidences returns fusion with the confidences that decide most of cases correctly.
// Each answer depends on only one of the two confidences, so they are selected one after the other.
func fitConfidences(fusion api.Fusion, cases []*Case, thresholds api.Thresholds) api.Fusion {
	selectBestValue := func(confidence *float64, values []float64) {
		correctCounts := make([]int, len(values))
		for i, value := range values {
			*confidence = value
			correctCounts[i] = countCases(cases, func(heldOut *Case) bool { return heldOut.isDecidedCorrectly(thresholds, fusion) })
		}
		*confidence = values[slices.Index(correctCounts, slices.Max(correctCounts))]
	}
	selectBestValue(&fusion.IntentConfidence, intentConfidences)
	selectBestValue(&fusion.NoneConfidence, noneConfidences)
	return fusion
}

// fitConfirmThreshold returns the lowest api.Fusion.ConfirmThreshold that keeps the refusals of valid messages within bounds,
// or 0 if there is none. This is split conformal prediction over a single ranking: first the off-topic cases,
// then those that the LLM confirms, by descending uncertainty. thresholds.Refuse must be disabled.
func fitConfirmThreshold(fusion api.Fusion, cases []*Case, thresholds api.Thresholds, bounds limits) float64 {
	confirmingFusion := fusion
	confirmingFusion.ConfirmThreshold = math.SmallestNonzeroFloat64
	var validCount, offTopicCount int
	var confirmedUncertainties []float64
	for _, heldOut := range cases {
		if heldOut.intent == "" {
			continue
		}
		validCount++
		// The first stage's refusal counts even if the LLM would prevent it, because a gate may not route the message.
		if heldOut.replayDecision(thresholds, api.Fusion{}).SafeToRefuse {
			offTopicCount++
		} else if heldOut.replayDecision(thresholds, confirmingFusion).SafeToRefuse {
			confirmedUncertainties = append(confirmedUncertainties, heldOut.uncertainty)
		}
	}
	slices.Sort(confirmedUncertainties)
	remainingRank := bounds.computeRefusalRank(validCount) - offTopicCount
	switch {
	case remainingRank <= 0:
		return 0
	case remainingRank <= len(confirmedUncertainties):
		return confirmedUncertainties[len(confirmedUncertainties)-remainingRank]
	}
	return thresholds.OutOfScope
}
