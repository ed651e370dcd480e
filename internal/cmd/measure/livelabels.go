package main

import (
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	liveLabelCount    = 200
	fewLiveLabelCount = 20
	// liveRefusalBudget is the value of train --max-refused in the live-labels measurement.
	liveRefusalBudget = 0.05
)

var (
	liveRefusalBudgetFlag = "--max-refused=" + formatNumber(liveRefusalBudget)
	// upperLimitPattern matches the bound on the percentage of valid messages refused, in the summary of train --live.
	upperLimitPattern = regexp.MustCompile(`upper limit is ([\d.]+)%`)
)

// splitLiveRows moves rowCount random test rows to a file for train --live. It returns the set with the other test rows, and that file.
func (s dataSet) splitLiveRows(r *runContext, rowCount int, seed uint64) (remainder dataSet, livePath string) {
	rows := shuffleCopy(readRows(r, s.testPath), seed)
	s.testPath = writeCSV(r, rows[rowCount:])
	return s, writeCSV(r, rows[:rowCount])
}

// liveTrial is the result of training with one random sample of live labels.
type liveTrial struct {
	f1Gain            float64
	validRefused      float64
	outOfScopeRefused float64
	// nonExemptRefused is the refused fraction of the out-of-scope rows that have no exemption.
	nonExemptRefused  float64
	exceedsUpperLimit bool
}

func measureLiveLabels(r *runContext) {
	results := r.addTable("200 live labels", "Gain in F1", "Valid refused", "Out-of-scope refused", "The same, with no exemption")
	addMeanRow := func(label string, trials []liveTrial) liveTrial {
		mean := averageTrials(trials)
		results.addRowf("%s | %+.4f | %.4f | %.4f | %.4f", label, mean.f1Gain, mean.validRefused, mean.outOfScopeRefused, mean.nonExemptRefused)
		return mean
	}
	sets := selectHINT3Sets(r)
	var allTrials []liveTrial
	for _, set := range sets {
		baselineBundlePath := set.trainBundle(r)
		var trials []liveTrial
		for seed := range uint64(r.getRoundCount(6)) {
			trials = append(trials, runLiveTrial(r, set, baselineBundlePath, seed))
		}
		addMeanRow(set.name, trials)
		allTrials = append(allTrials, trials...)
	}
	mean := addMeanRow("mean", allTrials)
	exceededCount := countMatches(allTrials, func(trial liveTrial) bool { return trial.exceedsUpperLimit })
	r.addNotef("The printed upper limit was exceeded in %d of %d runs.", exceededCount, len(allTrials))

	r.checkAtLeast("mean gain in F1", mean.f1Gain, 0.03)
	r.checkAtMost("mean valid refused", mean.validRefused, liveRefusalBudget)
	r.checkAtLeast("mean out-of-scope refused, with no exemption", mean.nonExemptRefused, 0.30)
	r.checkAtMost("runs above the upper limit", float64(exceededCount), 0.05*float64(len(allTrials)))
	measureFewLiveLabels(r, sets)
}

// runLiveTrial trains with liveLabelCount test rows, and compares that bundle with baselineBundlePath on the other test rows.
func runLiveTrial(r *runContext, set dataSet, baselineBundlePath string, seed uint64) liveTrial {
	remainder, livePath := set.splitLiveRows(r, liveLabelCount, seed)
	bundlePath := filepath.Join(r.TempDir(), "live.bundle")
	summary := testkit.RunScopegate(r, "train", set.trainPath, "-o", bundlePath, "--live", livePath, liveRefusalBudgetFlag)
	require.Regexp(r, upperLimitPattern, summary)
	upperLimitPercent, err := strconv.ParseFloat(upperLimitPattern.FindStringSubmatch(summary)[1], 64)
	require.NoError(r, err)

	evaluation := remainder.evaluateBundle(r, bundlePath)
	baseline := remainder.evaluateBundle(r, baselineBundlePath)
	outOfScopeTexts := listTexts(filterSlice(readRows(r, remainder.testPath), isOutOfScope))
	decisions := classifyTexts(r, bundlePath, outOfScopeTexts)
	nonExemptDecisions := filterSlice(decisions, func(decision api.Decision) bool { return decision.Reason == "" })
	return liveTrial{
		f1Gain:            evaluation.WeightedF1 - baseline.WeightedF1,
		validRefused:      *evaluation.ValidRefused,
		outOfScopeRefused: *evaluation.OutOfScopeRefused,
		nonExemptRefused:  computeFraction(nonExemptDecisions, isSafeToRefuse),
		exceedsUpperLimit: 100*getValidRefused(evaluation) > upperLimitPercent,
	}
}

// averageTrials returns the mean of each numeric field.
func averageTrials(trials []liveTrial) liveTrial {
	return liveTrial{
		f1Gain:            computeMean(trials, func(trial liveTrial) float64 { return trial.f1Gain }),
		validRefused:      computeMean(trials, func(trial liveTrial) float64 { return trial.validRefused }),
		outOfScopeRefused: computeMean(trials, func(trial liveTrial) float64 { return trial.outOfScopeRefused }),
		nonExemptRefused:  computeMean(trials, func(trial liveTrial) float64 { return trial.nonExemptRefused }),
	}
}

// measureFewLiveLabels checks that the refusal budget also holds with only fewLiveLabelCount labels.
func measureFewLiveLabels(r *runContext, sets []dataSet) {
	evaluations := mapSlice(sets, func(set dataSet) evaluate.Report {
		remainder, livePath := set.splitLiveRows(r, fewLiveLabelCount, 1)
		return remainder.evaluateBundle(r, set.trainBundle(r, "--live", livePath, liveRefusalBudgetFlag))
	})
	validRefused := computeMean(evaluations, getValidRefused)
	results := r.addTable("20 live labels", "F1", "Valid refused", "Out-of-scope refused")
	results.addNumberRow("mean", "%.4f", computeMean(evaluations, getF1), validRefused, computeMean(evaluations, getOutOfScopeRefused))
	r.checkAtMost("mean valid refused with 20 labels", validRefused, liveRefusalBudget)
}
