package main

import (
	"fmt"
	"math"
	"slices"
)

const (
	testSplit = "test"
	// maxF1Gap is the target for the mean F1 at the oracle threshold minus that at the bundle's threshold.
	maxF1Gap = 0.015
	// Each set is also scored with these fractions of out-of-scope messages.
	lowOutOfScopeFraction  = 0.1
	highOutOfScopeFraction = 0.6
)

// suiteResult holds the metrics of one suiteSet.
type suiteResult struct {
	family string
	f1     float64
	// f1Gap is the F1 at the oracle threshold minus f1.
	f1Gap float64
	// lowF1Gap and highF1Gap are f1Gap at lowOutOfScopeFraction and at highOutOfScopeFraction.
	lowF1Gap, highF1Gap float64
	auroc               float64
	// softmaxAUROC is the AUROC of the softmax baseline, or NaN where that baseline is not fitted.
	softmaxAUROC float64
}

func newSuiteResult(set suiteSet, predictions []prediction) suiteResult {
	return suiteResult{
		family:       set.family,
		f1:           computeF1(predictions),
		f1Gap:        computeF1Gap(predictions),
		lowF1Gap:     computeF1Gap(resampleOutOfScope(predictions, lowOutOfScopeFraction)),
		highF1Gap:    computeF1Gap(resampleOutOfScope(predictions, highOutOfScopeFraction)),
		auroc:        computeAUROC(predictions),
		softmaxAUROC: math.NaN(),
	}
}

func computeF1Gap(predictions []prediction) float64 {
	return computeF1(applyBestThreshold(predictions)) - computeF1(predictions)
}

func selectSuiteSets(r *runContext, sets []suiteSet) []suiteSet {
	return selectCases(r, sets, func(set suiteSet) string { return set.name })
}

// getScoredRows returns the rows that --split selects.
func (s suiteSet) getScoredRows(r *runContext) []labeledRow {
	if r.options.Split == testSplit {
		return s.testRows
	}
	return s.validationRows
}

func measureSuiteWithExamples(r *runContext) {
	setTable := r.addTable("Set, "+r.options.Split+" rows", "F1", "Below the best threshold's", "AUROC", "AUROC minus plain softmax's")
	var results []suiteResult
	for _, set := range selectSuiteSets(r, addVariants(listFullSets(r), allExampleCounts...)) {
		bundlePath := set.writeFiles(r).trainBundle(r)
		rows := set.getScoredRows(r)
		predictions := predictRows(r, bundlePath, rows)
		result := newSuiteResult(set, predictions)
		differenceCell := ""
		if set.isNearDomain && (set.exampleCount == 0 || set.exampleCount == fewShotExampleCount) {
			softmaxPredictions := predictWithSoftmax(r, bundlePath, set.trainRows, rows)
			result.softmaxAUROC = computeAUROC(softmaxPredictions)
			difference := estimateDifference([][]prediction{predictions}, [][]prediction{softmaxPredictions}, computeAUROC)
			differenceCell = fmt.Sprintf("%+.3f (%+.3f to %+.3f)", difference.value, difference.low, difference.high)
			r.checkAtLeast(set.name+": AUROC minus plain softmax's", difference.value, 0)
		}
		setTable.addRowf("%s | %.3f | %.3f | %.3f | %s", set.name, result.f1, result.f1Gap, result.auroc, differenceCell)
		results = append(results, result)
	}
	familyMeans := addFamilyTable(r, results)
	isOtherBots := func(mean suiteResult) bool { return mean.family == otherBotsFamily }
	for _, mean := range filterSlice(familyMeans, isOtherBots) {
		r.checkAtLeast("F1 of the other bots", mean.f1, 0.8)
		r.checkAtMost("F1 below the best threshold's, other bots", mean.f1Gap, maxF1Gap)
	}
	if remainingMeans := slices.DeleteFunc(familyMeans, isOtherBots); len(remainingMeans) > 0 {
		r.checkAtMost("F1 below the best threshold's, mean of the remaining families", averageSuiteResults(remainingMeans).f1Gap, maxF1Gap)
	}
}

func measureSuiteWithLiveLabels(r *runContext) {
	setTable := r.addTable("Set, "+r.options.Split+" rows", "F1", "Below the best threshold's")
	var results []suiteResult
	largeSets := filterSlice(buildSuite(r), func(set suiteSet) bool { return len(set.validationRows) > liveLabelCount })
	for _, set := range selectSuiteSets(r, largeSets) {
		liveRows, scoredRows := set.sampleLiveRows(r)
		bundlePath := set.writeFiles(r).trainBundle(r, "--live", writeCSV(r, liveRows))
		result := newSuiteResult(set, predictRows(r, bundlePath, scoredRows))
		setTable.addNumberRow(set.name, "%.3f", result.f1, result.f1Gap)
		r.checkAtMost(set.name+": F1 below the best threshold's", result.f1Gap, 0.02)
		results = append(results, result)
	}
	addFamilyTable(r, results)
}

// sampleLiveRows returns liveLabelCount rows for train --live, and disjoint rows to score. With --split test, a near-domain set
// takes the live rows from its validation split. CLINC150's has too few out-of-scope rows, so its live rows are test rows.
func (s suiteSet) sampleLiveRows(r *runContext) (liveRows, scoredRows []labeledRow) {
	rows := shuffleCopy(s.getScoredRows(r), 1)
	if s.isNearDomain && r.options.Split == testSplit {
		return shuffleCopy(s.validationRows, 1)[:liveLabelCount], rows
	}
	return rows[:liveLabelCount], rows[liveLabelCount:]
}

// addFamilyTable reports and returns the mean of each family of sets.
func addFamilyTable(r *runContext, results []suiteResult) (familyMeans []suiteResult) {
	familyTable := r.addTable("Mean", "F1", "Below the best threshold's",
		fmt.Sprintf("The same at %.0f%% out of scope", 100*lowOutOfScopeFraction), fmt.Sprintf("At %.0f%%", 100*highOutOfScopeFraction),
		"AUROC", "Plain softmax's")
	addMeanRow := func(label string, members []suiteResult) suiteResult {
		mean := averageSuiteResults(members)
		softmaxCell := ""
		if !math.IsNaN(mean.softmaxAUROC) {
			softmaxCell = fmt.Sprintf("%.4f", mean.softmaxAUROC)
		}
		familyTable.addRowf("%s | %.4f | %.4f | %.4f | %.4f | %.4f | %s",
			label, mean.f1, mean.f1Gap, mean.lowF1Gap, mean.highF1Gap, mean.auroc, softmaxCell)
		mean.family = label
		return mean
	}
	families := slices.Compact(mapSlice(results, func(result suiteResult) string { return result.family }))
	for _, family := range families {
		members := filterSlice(results, func(result suiteResult) bool { return result.family == family })
		familyMeans = append(familyMeans, addMeanRow(family, members))
	}
	addMeanRow("mean of the families", familyMeans)
	addMeanRow("mean of the sets", results)
	return familyMeans
}

// averageSuiteResults returns the mean of each metric. The mean softmaxAUROC is NaN unless every result has one.
func averageSuiteResults(results []suiteResult) suiteResult {
	return suiteResult{
		f1:           computeMean(results, func(result suiteResult) float64 { return result.f1 }),
		f1Gap:        computeMean(results, func(result suiteResult) float64 { return result.f1Gap }),
		lowF1Gap:     computeMean(results, func(result suiteResult) float64 { return result.lowF1Gap }),
		highF1Gap:    computeMean(results, func(result suiteResult) float64 { return result.highF1Gap }),
		auroc:        computeMean(results, func(result suiteResult) float64 { return result.auroc }),
		softmaxAUROC: computeMean(results, func(result suiteResult) float64 { return result.softmaxAUROC }),
	}
}

func measureCLINC150WithLiveLabels(r *runContext) {
	clinc150 := readCLINC150(r)
	files := clinc150.writeFiles(r)
	evaluation := files.evaluateBundle(r, files.trainBundle(r, "--live", writeCSV(r, clinc150.validationRows)))
	r.addNotef("The weighted F1 is %.3f.", evaluation.WeightedF1)
	r.checkAtLeast("in-scope accuracy", *evaluation.InScopeAccuracy, 0.95)
	r.checkAtLeast("out-of-scope recall", *evaluation.OutOfScopeRecall, 0.80)
}
