package fusion

import (
	"slices"
	"time"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/llmbatch"
	"github.com/scopegate/scopegate/internal/mcnemar"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/sdk/api"
)

// Evaluation is the measured benefit and cost of an LLM on held-out messages.
type Evaluation struct {
	// Measurement is stored in the bundle. Its Fusion is zero if the LLM gave no significant improvement.
	llm.Measurement
	// ValidCount and OutOfScopeCount are the numbers of cases of each class, including those that were skipped.
	ValidCount      int
	OutOfScopeCount int
	// AnsweredCount is the number of cases whose call succeeded. The counts of decisions cover only those.
	AnsweredCount int
	// UsesLiveMessages is true if the cases are live messages, and false if they are training examples.
	UsesLiveMessages bool

	// Tested compares the stages on the widest routing band, with cross-validated confidences. The significance test uses it.
	Tested DecisionCounts
	// Served compares them under the stored Fusion.
	Served DecisionCounts
	// ValidRefusedCount and OutOfScopeRefusedCount are the numbers of cases that are safe to refuse if the LLM confirms refusals.
	ValidRefusedCount      int
	OutOfScopeRefusedCount int

	// Calls holds the numbers of cases that were resumed or skipped.
	Calls llmbatch.Counts
	// MedianLatency is the duration of a call without concurrent load.
	MedianLatency time.Duration
}

// DecisionCounts compares the decisions of a baseline with those that include the LLM.
type DecisionCounts struct {
	// BaselineCorrectCount is the number of correct decisions of the baseline.
	BaselineCorrectCount int
	// FixedCount is the number of incorrect decisions that the LLM made correct.
	FixedCount int
	// RegressedCount is the number of correct decisions that the LLM made incorrect.
	RegressedCount int
}

func (c *DecisionCounts) countDecision(isBaselineCorrect, isFusedCorrect bool) {
	if isBaselineCorrect {
		c.BaselineCorrectCount++
	}
	if isFusedCorrect && !isBaselineCorrect {
		c.FixedCount++
	}
	if isBaselineCorrect && !isFusedCorrect {
		c.RegressedCount++
	}
}

func (c *DecisionCounts) isSignificantImprovement() bool {
	return mcnemar.IsSignificantlyBetter(c.FixedCount, c.RegressedCount)
}

// evaluateAnswers fits the fusion to cases, all of which have a reply. The fusion is zero unless the LLM passes testSignificance.
func evaluateAnswers(cases []*Case, thresholds api.Thresholds, bounds limits) *Evaluation {
	evaluation := &Evaluation{}
	widestBand := fitRoutingBand(cases, thresholds.OutOfScope, router.MaxBandFraction)
	casesInBand := slices.DeleteFunc(slices.Clone(cases), func(heldOut *Case) bool {
		return !router.IsInRoutingBand(widestBand, heldOut.uncertainty-thresholds.OutOfScope)
	})
	var isSignificant bool
	evaluation.Tested, isSignificant = testSignificance(casesInBand, thresholds, widestBand)
	if !isSignificant || bounds.maxRouted == 0 {
		return evaluation
	}

	evaluation.Fusion = fitConfidences(widestBand, casesInBand, thresholds)
	servedBand := fitRoutingBand(cases, thresholds.OutOfScope, min(bounds.maxRouted, router.MaxBandFraction))
	evaluation.Fusion.BandBelow = servedBand.BandBelow
	evaluation.Fusion.BandAbove = servedBand.BandAbove
	for _, heldOut := range cases {
		isFirstStageCorrect := heldOut.isDecidedCorrectly(thresholds, api.Fusion{})
		evaluation.Served.countDecision(isFirstStageCorrect, heldOut.isDecidedCorrectly(thresholds, evaluation.Fusion))
	}
	evaluation.enableConfirmation(cases, thresholds, bounds)
	return evaluation
}

// testSignificance reports whether the LLM decides cases significantly better than the first stage alone, and also better than
// its own answers do when they are shuffled among the cases. The second test rejects an LLM whose constant bias happens to suit
// the fraction of out-of-scope cases. Each case is decided with confidences that were fitted to the other folds.
func testSignificance(cases []*Case, thresholds api.Thresholds, band api.Fusion) (againstFirstStage DecisionCounts, isSignificant bool) {
	var againstShuffled DecisionCounts
	permutation := corpus.NewSeededRandom().Perm(len(cases))
	for fold := range corpus.FoldCount {
		isHeldOut := func(candidate *Case) bool { return candidate.row%corpus.FoldCount == fold }
		fusion := fitConfidences(band, slices.DeleteFunc(slices.Clone(cases), isHeldOut), thresholds)
		for i, heldOut := range cases {
			if !isHeldOut(heldOut) {
				continue
			}
			shuffled := *heldOut
			shuffled.tokens = cases[permutation[i]].tokens
			isCorrect := heldOut.isDecidedCorrectly(thresholds, fusion)
			againstFirstStage.countDecision(heldOut.isDecidedCorrectly(thresholds, api.Fusion{}), isCorrect)
			againstShuffled.countDecision(shuffled.isDecidedCorrectly(thresholds, fusion), isCorrect)
		}
	}
	return againstFirstStage, againstFirstStage.isSignificantImprovement() && againstShuffled.isSignificantImprovement()
}

// enableConfirmation sets the fusion's ConfirmThreshold, if that refuses more out-of-scope cases than the first stage does.
// Confirmation replaces thresholds.Refuse, because each of the two may use all of bounds.maxRefused.
func (e *Evaluation) enableConfirmation(cases []*Case, thresholds api.Thresholds, bounds limits) {
	countRefused := func(isValid bool, thresholds api.Thresholds, fusion api.Fusion) int {
		return countCases(cases, func(heldOut *Case) bool {
			return (heldOut.intent != "") == isValid && heldOut.replayDecision(thresholds, fusion).SafeToRefuse
		})
	}
	firstStageRefusedCount := countRefused(false, thresholds, api.Fusion{})
	thresholds.Refuse = 1
	fusion := e.Fusion
	fusion.ConfirmThreshold = fitConfirmThreshold(fusion, cases, thresholds, bounds)
	refusedCount := countRefused(false, thresholds, fusion)
	if refusedCount > firstStageRefusedCount {
		e.Fusion = fusion
		e.OutOfScopeRefusedCount = refusedCount
		e.ValidRefusedCount = countRefused(true, thresholds, fusion)
	}
}
