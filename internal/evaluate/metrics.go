package evaluate

import (
	"slices"

	"gonum.org/v1/gonum/integrate"
	"gonum.org/v1/gonum/stat"

	"github.com/scopegate/scopegate/sdk/api"
)

// computeScoreAUROC returns the AUROC of the score that getScore selects, over the rows that have that score.
func computeScoreAUROC(expectedLabels []label, decisions []api.Decision, getScore func(api.Decision) *float64) *float64 {
	var scores []float64
	var areOutOfScope []bool
	for index, decision := range decisions {
		if score := getScore(decision); score != nil {
			scores = append(scores, *score)
			areOutOfScope = append(areOutOfScope, expectedLabels[index] == outOfScope)
		}
	}
	return computeAUROC(scores, areOutOfScope)
}

// computeAUROC returns nil unless both classes occur. It sorts both arguments in place.
func computeAUROC(scores []float64, positive []bool) *float64 {
	if !slices.Contains(positive, true) || !slices.Contains(positive, false) {
		return nil
	}
	stat.SortWeightedLabeled(scores, positive, nil)
	truePositives, falsePositives, _ := stat.ROC(nil, scores, positive, nil)
	return new(integrate.Trapezoidal(falsePositives, truePositives))
}

// routingCounts count the rows of one group, and those of them that the LLM decided.
type routingCounts struct{ rows, routed int }

func (c *routingCounts) addDecision(decision api.Decision) {
	c.rows++
	if decision.DecidedBy == api.ByLLM {
		c.routed++
	}
}

// computeFirstCandidateMetrics returns the top-1 accuracy, and the routed fractions, which are nil if the LLM decided no row.
func computeFirstCandidateMetrics(expectedLabels []label, decisions []api.Decision) (accuracy *float64, routed *Routed) {
	var all, outOfScopeRows, misclassified, correct routingCounts
	for index, decision := range decisions {
		all.addDecision(decision)
		switch expected := expectedLabels[index]; {
		case expected == outOfScope:
			outOfScopeRows.addDecision(decision)
		case len(decision.Candidates) > 0 && decision.Candidates[0].Intent == expected.intent:
			correct.addDecision(decision)
		default:
			misclassified.addDecision(decision)
		}
	}
	if all.routed > 0 {
		routed = &Routed{
			All:           computeFraction(all.routed, all.rows),
			OutOfScope:    computeFraction(outOfScopeRows.routed, outOfScopeRows.rows),
			Misclassified: computeFraction(misclassified.routed, misclassified.rows),
			Correct:       computeFraction(correct.routed, correct.rows),
		}
	}
	return computeFraction(correct.rows, correct.rows+misclassified.rows), routed
}

// computeFraction returns count / total, or nil if total is 0.
func computeFraction(count, total int) *float64 {
	if total == 0 {
		return nil
	}
	return new(float64(count) / float64(total))
}
