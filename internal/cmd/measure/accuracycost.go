package main

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// comparedSystem is a recipe or the baseline in the accuracy-cost measurement.
type comparedSystem struct {
	name             string
	predictionsBySet [][]prediction
	// server is trained on timedBotName.
	server *testkit.Server
	// timesMS holds the time per message on one core, for each round.
	timesMS []float64
}

// measureAccuracyAndCost evaluates the frozen-encoder recipes and the baseline on HINT3, times them in alternation, and plots both.
func measureAccuracyAndCost(r *runContext) {
	sets := selectHINT3Sets(r)
	if !slices.ContainsFunc(sets, func(set dataSet) bool { return set.name == timedBotName }) {
		sets = append(sets, locateHINT3Set(r, timedBotName))
	}
	baseline := evaluateBaseline(r, sets)
	systems := []*comparedSystem{baseline}
	for _, recipe := range selectNames(r, "fast", "accurate") {
		systems = append(systems, evaluateRecipe(r, sets, recipe))
	}

	traffic := newHINT3Traffic(r)
	testkit.PinCurrentProcess(r, clientCore)
	for range r.getRoundCount(3) {
		for _, system := range systems {
			system.timesMS = append(system.timesMS, 1000/measureDecisionRate(r, system.server, traffic))
		}
	}

	summaryColumns := []string{"Mean F1", "Over the baseline", "Mean AUROC", "ms per message", "Peak MB"}
	results := r.addTable(slices.Concat([]string{"F1"}, listSetNames(sets), summaryColumns)...)
	var points []costPoint
	for _, system := range systems {
		f1 := estimateMean(system.predictionsBySet, computeF1)
		difference := estimateDifference(system.predictionsBySet, baseline.predictionsBySet, computeF1)
		medianMS := testkit.ComputeMedian(system.timesMS)
		results.addRowf("%s | %s | %.3f (%.3f to %.3f) | %+.3f (%+.3f to %+.3f) | %.3f | %.2f | %.0f",
			system.name, formatCells("%.3f", mapSlice(system.predictionsBySet, computeF1)),
			f1.value, f1.low, f1.high, difference.value, difference.low, difference.high,
			computeMean(system.predictionsBySet, computeAUROC), medianMS, system.server.ReadPeakMegabytes(r))
		points = append(points, costPoint{name: system.name, timeMS: medianMS, f1: f1})
	}
	plotPath := filepath.Join(testkit.ResolvePath(r, "bin"), "cost.png")
	saveCostPlot(r, points, plotPath)
	r.addNotef("The plot is %s.", plotPath)
}

// evaluateBaseline evaluates the --peer server. That server has no threshold, so it gets the oracle threshold of each test set.
func evaluateBaseline(r *runContext, sets []dataSet) *comparedSystem {
	system := &comparedSystem{name: "baseline"}
	for _, set := range sets {
		peer := startPeer(r, set)
		predictions := mapSlice(readRows(r, set.testPath), func(row labeledRow) prediction { return predictWithPeer(r, peer, row) })
		system.predictionsBySet = append(system.predictionsBySet, applyBestThreshold(predictions))
		if set.name == timedBotName {
			system.server = peer
		} else {
			peer.SendSignal(r, syscall.SIGKILL)
		}
	}
	return system
}

func predictWithPeer(r *runContext, peer *testkit.Server, row labeledRow) prediction {
	_, body := postBody(r, peer.URL()+api.DecidePath, formatQueryBody(row.text))
	var decision api.Decision
	require.NoError(r, json.Unmarshal(body, &decision))
	require.NotNil(r, decision.Uncertainty, "the response of --peer has no uncertainty: %s", body)
	return prediction{trueLabel: row.intent, topLabel: decision.Intent, uncertainty: *decision.Uncertainty}
}

func evaluateRecipe(r *runContext, sets []dataSet, recipe string) *comparedSystem {
	system := &comparedSystem{name: recipe}
	for _, set := range sets {
		bundlePath := set.trainBundle(r, "--recipe", recipe)
		system.predictionsBySet = append(system.predictionsBySet, predictRows(r, bundlePath, readRows(r, set.testPath)))
		if set.name == timedBotName {
			system.server = startPinnedServer(r, testkit.GetProgramPath(r), bundlePath)
		}
	}
	return system
}
