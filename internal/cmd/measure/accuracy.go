package main

import (
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/gate/router"
)

// trainAndEvaluate trains on each of sets with trainFlags, and adds a table of the evaluations to the report.
func trainAndEvaluate(r *runContext, sets []dataSet, trainFlags ...string) (evaluations []evaluate.Report) {
	if len(trainFlags) > 0 {
		r.addNotef("With `train %s`:", strings.Join(trainFlags, " "))
	}
	results := r.addTable("Data set", "Weighted F1", "In-scope accuracy", "Out-of-scope precision", "Recall", "AUROC",
		"Valid refused", "Out-of-scope refused")
	for _, set := range sets {
		evaluation := set.evaluateBundle(r, set.trainBundle(r, trainFlags...))
		evaluations = append(evaluations, evaluation)
		results.addNumberRow(set.name, "%.3f", evaluation.WeightedF1, *evaluation.InScopeAccuracy, *evaluation.OutOfScopePrecision,
			*evaluation.OutOfScopeRecall, *evaluation.AUROC, *evaluation.ValidRefused, *evaluation.OutOfScopeRefused)
	}
	results.addRowf("mean | %.4f |  |  |  | %.4f | %.4f | %.4f", computeMean(evaluations, getF1), computeMean(evaluations, getAUROC),
		computeMean(evaluations, getValidRefused), computeMean(evaluations, getOutOfScopeRefused))
	return evaluations
}

func measureHINT3(r *runContext) {
	evaluations := trainAndEvaluate(r, selectHINT3Sets(r))
	r.checkAtLeast("mean F1", computeMean(evaluations, getF1), 0.77)
	r.checkAtMost("mean valid refused", computeMean(evaluations, getValidRefused), maxValidRefused)
}

func measureCLINC150(r *runContext) {
	evaluation := trainAndEvaluate(r, []dataSet{writeCLINC150Files(r)})[0]
	r.checkAtLeast("F1", evaluation.WeightedF1, 0.91)
	r.checkAtMost("valid refused", *evaluation.ValidRefused, 0.05)
}

func measureAccurateRecipe(r *runContext) {
	evaluations := trainAndEvaluate(r, selectHINT3Sets(r), "--recipe", "accurate")
	r.checkAtLeast("mean F1", computeMean(evaluations, getF1), 0.785)
}

func measureQuantization(r *runContext) {
	sets := selectHINT3Sets(r)
	for _, encoder := range selectNames(r, defaultEncoder, distilBERTEncoder) {
		measureMeanF1 := func(precision string) float64 {
			// A small background corpus saves minutes of training. With --max-refused=0, the off-topic score changes no verdict.
			flags := []string{"--encoder", encoder, "--precision", precision, "--background-rows=20", "--max-refused=0"}
			return computeMean(trainAndEvaluate(r, sets, flags...), getF1)
		}
		r.checkAtMost(encoder+": F1 of fp32 minus F1 of int8", measureMeanF1("fp32")-measureMeanF1("int8"), 0.005)
	}
}

// measureBatchInvariance counts the messages whose decision in a batch differs from their decision when scored alone.
func measureBatchInvariance(r *runContext) {
	defaultRouter, err := router.New(router.Config{})
	require.NoError(r, err)
	differingCount := 0
	totalCount := 0
	for _, set := range selectHINT3Sets(r) {
		decider := evaluate.Decider{Router: defaultRouter, Scorer: loadScorer(r, set.trainBundle(r))}
		texts := readTexts(r, set.testPath)
		batchDecisions, err := decider.Decide(r.Context(), texts)
		require.NoError(r, err)
		for i, expected := range batchDecisions {
			singleDecisions, err := decider.Decide(r.Context(), texts[i:i+1])
			require.NoError(r, err)
			actual := singleDecisions[0]
			if actual.Verdict != expected.Verdict || actual.Intent != expected.Intent || actual.SafeToRefuse != expected.SafeToRefuse {
				differingCount++
			}
		}
		totalCount += len(texts)
	}
	r.addNotef("%d of %d decisions differ.", differingCount, totalCount)
	r.checkBelow("fraction of decisions that differ", float64(differingCount)/float64(totalCount), 0.01)
}
