package main

import (
	"slices"

	"github.com/scopegate/scopegate/sdk/api"
)

// maxNegationCost is the target for the mean F1 that negation detection costs on ordinary messages.
const maxNegationCost = 0.005

// measureNegation counts the negated test rows of CLINC150 and Banking77 that keep the intent of the original row.
func measureNegation(r *runContext) {
	banking77 := dataSet{name: "banking77", trainPath: resolveDataFile(r, "banking77/train.csv")}
	results := r.addTable("Data set", "Keep the intent without detection", "With detection")
	var keptFractions []float64
	for _, set := range selectSets(r, []dataSet{writeCLINC150Files(r), banking77}) {
		rows := readRows(r, resolveDataFile(r, "negation/"+set.name+".csv"))
		decisions := classifyTexts(r, set.trainBundle(r), listTexts(rows))
		keptFraction := computeKeptFraction(rows, decisions)
		keptFractions = append(keptFractions, keptFraction)
		results.addNumberRow(set.name, "%.3f", computeKeptFraction(rows, restoreNegatedIntents(decisions)), keptFraction)
	}
	r.checkAtMost("mean fraction that keeps the intent", computeMean(keptFractions, func(fraction float64) float64 { return fraction }), 0.3)
	checkNegationCost(r, "HINT3", listHINT3Sets(r))
}

func measureSuiteNegationCost(r *runContext) {
	sets := mapSlice(buildSuite(r), func(set suiteSet) dataSet { return set.writeFiles(r) })
	checkNegationCost(r, "the suite", selectSets(r, sets))
}

// checkNegationCost compares the mean F1 on the test rows of sets with and without negation detection.
func checkNegationCost(r *runContext, groupName string, sets []dataSet) {
	cost := computeMean(sets, func(set dataSet) float64 {
		rows := readRows(r, set.testPath)
		decisions := classifyTexts(r, set.trainBundle(r), listTexts(rows))
		return computeF1(listPredictions(rows, restoreNegatedIntents(decisions))) - computeF1(listPredictions(rows, decisions))
	})
	r.checkAtMost("mean F1 that detection costs on "+groupName, cost, maxNegationCost)
}

// restoreNegatedIntents returns decisions as they would be without negation detection.
func restoreNegatedIntents(decisions []api.Decision) []api.Decision {
	restored := slices.Clone(decisions)
	for index, decision := range restored {
		if decision.Reason == api.ReasonNegated {
			restored[index] = api.Decision{Verdict: api.InScope, Intent: decision.Candidates[0].Intent}
		}
	}
	return restored
}

// computeKeptFraction returns the fraction of rows whose decision has the row's intent.
func computeKeptFraction(rows []labeledRow, decisions []api.Decision) float64 {
	keptCount := 0
	for index, row := range rows {
		if decisions[index].Intent == row.intent {
			keptCount++
		}
	}
	return float64(keptCount) / float64(len(rows))
}
