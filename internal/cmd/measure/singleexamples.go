package main

import (
	"slices"

	"github.com/scopegate/scopegate/internal/evaluate"
)

// exampleCut reduces a training set so that most of its intents have one example.
type exampleCut struct {
	name string
	// One in every largeIntentPeriod intents keeps largeIntentExampleCount examples. If it is 0, none does.
	largeIntentPeriod int
}

const (
	largeIntentExampleCount = 6
	// maxHeldOutThreshold is the out-of-scope threshold that cross-validation gives if it has no held-out example.
	maxHeldOutThreshold = "0.92"
)

// selectRows returns a random subset of rows, which depends only on seed.
func (c exampleCut) selectRows(rows []labeledRow, seed uint64) (keptRows []labeledRow) {
	rows = shuffleCopy(filterSlice(rows, isInScope), seed)
	remainingCountByIntent := map[string]int{}
	for i, intent := range shuffleCopy(listIntents(rows), seed) {
		remainingCountByIntent[intent] = 1
		if c.largeIntentPeriod > 0 && i%c.largeIntentPeriod == 0 {
			remainingCountByIntent[intent] = largeIntentExampleCount
		}
	}
	for _, row := range rows {
		if remainingCountByIntent[row.intent] > 0 {
			remainingCountByIntent[row.intent]--
			keptRows = append(keptRows, row)
		}
	}
	return keptRows
}

// measureSingleExamples trains each public bot on one random example of each intent, or of most, and scores its test messages.
// The rule for the threshold was selected on CLINC150's validation rows and Banking77's training rows, which are not scored here.
func measureSingleExamples(r *runContext) {
	for _, cut := range []exampleCut{{name: "One example each"}, {name: "One example in three intents of four", largeIntentPeriod: 4}} {
		results := r.addTable(cut.name, "F1", "F1 at "+maxHeldOutThreshold, "Valid refused", "Valid refused at "+maxHeldOutThreshold)
		addRow := func(label string, calibrated, fixed []evaluate.Report) {
			results.addNumberRow(label, "%.4f", computeMean(calibrated, getF1), computeMean(fixed, getF1),
				computeMean(calibrated, getValidRefused), computeMean(fixed, getValidRefused))
		}
		var allCalibrated, allFixed []evaluate.Report
		for _, set := range selectSets(r, listPublicBots(r)) {
			calibrated, fixed := evaluateCut(r, set, cut)
			addRow(set.name, calibrated, fixed)
			allCalibrated = slices.Concat(allCalibrated, calibrated)
			allFixed = slices.Concat(allFixed, fixed)
		}
		addRow("mean", allCalibrated, allFixed)
	}
}

// evaluateCut returns one report for each round with the bundle's threshold, and one with maxHeldOutThreshold.
func evaluateCut(r *runContext, set dataSet, cut exampleCut) (calibrated, fixed []evaluate.Report) {
	const defaultRoundCount = 3
	rows := readRows(r, set.trainPath)
	for round := range r.getRoundCount(defaultRoundCount) {
		r.runInScope(func(r *runContext) {
			set.trainPath = writeCSV(r, cut.selectRows(rows, uint64(round)))
			bundlePath := set.trainBundle(r, "--encoder="+r.options.Encoder)
			calibrated = append(calibrated, set.evaluateBundle(r, bundlePath))
			fixed = append(fixed, set.evaluateBundle(r, bundlePath, "--threshold", maxHeldOutThreshold))
		})
	}
	return calibrated, fixed
}
