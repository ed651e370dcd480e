package calibrate

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// confidenceLevel is the confidence of LiveReport.UpperLimit.
	confidenceLevel = 0.95
	// liveSmoothingWidth is the smoothingWidth of maximizeF1 for live messages.
	liveSmoothingWidth = 0.2
	// penaltyScale is the distance, in log-odds, that normalizes the penalty in optimizeLiveThreshold.
	penaltyScale = 0.3
	// maxOutOfScopeWeight is the maximum number of messages that one out-of-scope live message counts as.
	maxOutOfScopeWeight = 10
)

// LiveReport describes the result of AdjustToLiveScores. Its counts are of the randomly sampled live messages, each held out,
// that people labelled.
type LiveReport struct {
	// ValidCount and OutOfScopeCount are the numbers of messages that are labeled with an intent, and as out of scope.
	ValidCount      int
	OutOfScopeCount int
	// ValidRefusedCount and OutOfScopeRefusedCount are the numbers of those messages that are safe to refuse.
	ValidRefusedCount      int
	OutOfScopeRefusedCount int
	// CorrectCount is the number of messages whose verdict and intent match their label.
	CorrectCount int

	// ModelLabeledCount is the number of live messages that a model labelled. The other counts exclude them.
	ModelLabeledCount int
	// UsesModelLabels is true if those messages helped to set the out-of-scope threshold.
	UsesModelLabels bool

	// MaxRefused is the requested bound on the expected fraction of valid traffic that is safe to refuse.
	MaxRefused float64
	// MissingValidCount is the number of additional valid messages that the bound requires.
	MissingValidCount int
	// UpperLimit is the 95% upper confidence limit of that fraction. It is valid only if MissingValidCount is 0.
	UpperLimit float64
}

// HasBothClasses reports whether the sample has both valid and out-of-scope messages.
// If it does not, it has probably been filtered, and the threshold with the best F1 would be at one end of the range.
func (r *LiveReport) HasBothClasses() bool {
	return r.ValidCount > 0 && r.OutOfScopeCount > 0
}

// countDecision adds the decision that thresholds make for score to the correct and refused counts.
func (r *LiveReport) countDecision(score HeldOutScore, thresholds api.Thresholds) {
	decidedIntent := score.PredictedIntent
	if score.IsOutOfScope(thresholds) {
		decidedIntent = ""
	}
	if decidedIntent == score.Intent {
		r.CorrectCount++
	}
	if !score.IsRefused(thresholds) {
		return
	}
	if score.Intent == "" {
		r.OutOfScopeRefusedCount++
	} else {
		r.ValidRefusedCount++
	}
}

// AdjustToLiveScores adjusts thresholds, which were calibrated on training examples, to a random sample of traffic.
// The expected fraction of valid traffic that the result refuses is at most maxRefused, if the sample is large enough for that bound.
//
// Model-labelled messages set no refusal threshold. They help to set the out-of-scope threshold, because learning from them
// changes the scale of the uncertainty, unless people labelled at least minLiveReferenceCount messages of both classes.
func AdjustToLiveScores(thresholds api.Thresholds, allLiveScores []HeldOutScore, maxRefused float64) (api.Thresholds, *LiveReport) {
	liveScores := removeModelLabeled(allLiveScores)
	validScores := selectValidScores(liveScores)
	report := &LiveReport{
		ValidCount:        len(validScores),
		OutOfScopeCount:   len(liveScores) - len(validScores),
		ModelLabeledCount: len(allLiveScores) - len(liveScores),
		MaxRefused:        maxRefused,
	}
	hasEnoughLabels := report.HasBothClasses() && len(liveScores) >= minLiveReferenceCount
	report.UsesModelLabels = report.ModelLabeledCount > 0 && !hasEnoughLabels && hasBothClasses(allLiveScores)
	if report.UsesModelLabels {
		thresholds.OutOfScope = optimizeLiveThreshold(allLiveScores, thresholds.OutOfScope)
	} else if report.HasBothClasses() {
		thresholds.OutOfScope = optimizeLiveThreshold(liveScores, thresholds.OutOfScope)
	}

	rank := ComputeRefusalRank(report.ValidCount, maxRefused)
	switch {
	case rank >= 1:
		report.UpperLimit = computeUpperLimit(report.ValidCount, rank)
		thresholds = boundRefusals(validScores, thresholds, rank)
	case maxRefused > 0:
		requiredValidCount := int(math.Ceil(1/maxRefused-epsilon)) - 1
		report.MissingValidCount = requiredValidCount - report.ValidCount
		// The sample is too small to set thresholds.Refuse. Only the off-topic threshold is raised, so that it refuses no valid message.
		thresholds.OffTopic = boundRefusals(validScores, thresholds, 1).OffTopic
	}
	for _, score := range liveScores {
		report.countDecision(score, thresholds)
	}
	return thresholds, report
}

// ComputeRefusalRank returns k = ⌊(validCount + 1) × maxRefused⌋. A new valid message ranks above the kth highest of validCount
// others with a probability of at most maxRefused. If k is 0, the sample is too small for that bound.
func ComputeRefusalRank(validCount int, maxRefused float64) int {
	return min(int(float64(validCount+1)*maxRefused+epsilon), validCount)
}

// removeModelLabeled returns a copy of scores without the model-labelled messages.
func removeModelLabeled(scores []HeldOutScore) []HeldOutScore {
	return slices.DeleteFunc(slices.Clone(scores), func(score HeldOutScore) bool { return score.IsModelLabeled })
}

func hasBothClasses(scores []HeldOutScore) bool {
	validCount := len(selectValidScores(scores))
	return validCount > 0 && validCount < len(scores)
}

// selectValidScores returns the scores of the messages that are labeled with an intent.
func selectValidScores(scores []HeldOutScore) []HeldOutScore {
	return slices.DeleteFunc(slices.Clone(scores), func(score HeldOutScore) bool { return score.Intent == "" })
}

// optimizeLiveThreshold returns the out-of-scope threshold with the best F1 on liveScores, regularized toward exampleThreshold.
// A threshold at the distance d from it, in log-odds, has a penalty of ln(1 + (d / penaltyScale)²) messages.
//
// Out-of-scope messages are weighted up to outOfScopeFraction of the sample. Where they are rare, the unweighted optimum
// would accept about a third of them.
func optimizeLiveThreshold(liveScores []HeldOutScore, exampleThreshold float64) float64 {
	validCount := float64(len(selectValidScores(liveScores)))
	outOfScopeCount := float64(len(liveScores)) - validCount
	balancingWeight := outOfScopeFraction / (1 - outOfScopeFraction) * validCount / outOfScopeCount

	outcomes := listOutcomes(liveScores)
	for i, score := range liveScores {
		if score.Intent == "" {
			outcomes[i].weight = min(max(1, balancingWeight), maxOutOfScopeWeight)
		}
	}
	exampleLogOdds := convertToLogOdds(exampleThreshold)
	return maximizeF1(outcomes, liveSmoothingWidth, max(maxThreshold, exampleThreshold), func(logOdds float64) float64 {
		scaledDistance := (logOdds - exampleLogOdds) / penaltyScale
		return math.Log1p(scaledDistance * scaledDistance)
	})
}

// boundRefusals returns thresholds that refuse fewer than rank of validScores. It is split conformal prediction over a single
// ranking: first the off-topic messages by descending off-topic score, then the other non-exempt ones by descending uncertainty.
func boundRefusals(validScores []HeldOutScore, thresholds api.Thresholds, rank int) api.Thresholds {
	var offTopicScores, uncertainties []float64
	for _, score := range validScores {
		if score.isOffTopic(thresholds) {
			offTopicScores = append(offTopicScores, score.OffTopicScore)
		} else if !score.IsExempt {
			uncertainties = append(uncertainties, score.Uncertainty)
		}
	}
	slices.Sort(offTopicScores)
	slices.Sort(uncertainties)

	remainingRank := rank - len(offTopicScores)
	switch {
	case remainingRank <= 0:
		thresholds.OffTopic = offTopicScores[len(offTopicScores)-rank]
	case remainingRank <= len(uncertainties):
		thresholds.Refuse = max(thresholds.OutOfScope, uncertainties[len(uncertainties)-remainingRank])
	default:
		thresholds.Refuse = thresholds.OutOfScope
	}
	return thresholds
}

// computeUpperLimit returns the upper limit, at confidenceLevel, of the fraction of n new scores that exceed the kth largest of
// n calibration scores. The number x of such scores is beta-binomial: P(x) = C(x+k−1, x) × C(2n−k−x, n−x) / C(2n, n).
// Unlike the limit for infinite traffic, this one also holds for the fraction that is observed in a test sample of size n.
func computeUpperLimit(n, k int) float64 {
	x := -1
	cumulativeProbability := 0.0
	for cumulativeProbability < confidenceLevel && x < n {
		x++
		logProbability := computeLogBinomial(x+k-1, x) + computeLogBinomial(2*n-k-x, n-x) - computeLogBinomial(2*n, n)
		cumulativeProbability += math.Exp(logProbability)
	}
	return float64(x) / float64(n)
}

// computeLogBinomial returns ln C(n, k).
func computeLogBinomial(n, k int) float64 {
	return combin.LogGeneralizedBinomial(float64(n), float64(k))
}
