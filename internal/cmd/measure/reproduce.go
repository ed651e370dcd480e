package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/train"
)

var routingPresets = []string{"low", "moderate", "high", "full"}

// resolveWorkFile returns the path of name in the --work directory, and creates that directory.
func resolveWorkFile(r *runContext, name string) string {
	require.NoError(r, os.MkdirAll(r.options.WorkDirectory, 0o755))
	return filepath.Join(r.options.WorkDirectory, name)
}

// ensureWorkFile runs scopegate with arguments and "-o PATH" unless that file exists, so that an interrupted run can resume.
// The commands write their output atomically, so an existing file is complete.
func ensureWorkFile(r *runContext, name string, arguments ...string) (path string) {
	path = resolveWorkFile(r, name)
	if _, err := os.Stat(path); err != nil {
		r.Logf("creating %s", path)
		r.Logf("%s", testkit.RunScopegate(r, append(arguments, "-o", path)...))
	}
	return path
}

// ensureUDRILBundles returns the path of a bundle of the udril recipe for each of sets.
func ensureUDRILBundles(r *runContext, sets []dataSet, method train.UncertaintyMethod) []string {
	return mapSlice(sets, func(set dataSet) string {
		return ensureWorkFile(r, fmt.Sprintf("%s-%s.bundle", set.name, method), "train", set.trainPath,
			"--recipe", "udril", "--scorer", string(method), "--checkpoints", resolveWorkFile(r, "checkpoints"))
	})
}

// evaluateBundles evaluates bundlePaths[i] on sets[i].
func evaluateBundles(r *runContext, sets []dataSet, bundlePaths []string, flags ...string) (evaluations []evaluate.Report) {
	for i, set := range sets {
		evaluation := set.evaluateBundle(r, bundlePaths[i], flags...)
		r.Logf("%s %v: F1 %.3f", set.name, flags, evaluation.WeightedF1)
		evaluations = append(evaluations, evaluation)
	}
	return evaluations
}

// addF1Table adds a table for addF1Row, with a column for each of sets, their mean and extraColumns.
func addF1Table(r *runContext, sets []dataSet, extraColumns ...string) *table {
	return r.addTable(slices.Concat([]string{"F1"}, listSetNames(sets), []string{"Mean F1"}, extraColumns)...)
}

func addF1Row(results *table, label string, evaluations []evaluate.Report, extraValues ...float64) {
	values := append(mapSlice(evaluations, getF1), computeMean(evaluations, getF1))
	results.addNumberRow(label, "%.3f", append(values, extraValues...)...)
}

// saveReport writes the report to a Markdown file in the --work directory.
func saveReport(r *runContext) {
	path := resolveWorkFile(r, r.name+".md")
	require.NoError(r, os.WriteFile(path, []byte(r.String()), 0o644))
	r.addNotef("This report is also in %s.", path)
}

func getOutOfScopeRouted(evaluation evaluate.Report) float64 { return *evaluation.Routed.OutOfScope }

func getMisclassifiedRouted(evaluation evaluate.Report) float64 {
	return *evaluation.Routed.Misclassified
}

func getCorrectRouted(evaluation evaluate.Report) float64 { return *evaluation.Routed.Correct }

// reproduceFirstStage evaluates the udril recipe on every test message, with each uncertainty method.
func reproduceFirstStage(r *runContext) {
	sets := selectHINT3Sets(r)
	results := addF1Table(r, sets, "Mean top-1 accuracy", "Mean AUROC")
	for _, method := range train.UncertaintyMethods {
		evaluations := evaluateBundles(r, sets, ensureUDRILBundles(r, sets, method))
		topAccuracy := computeMean(evaluations, getTopAccuracy)
		addF1Row(results, fmt.Sprintf("`udril`, %s", method), evaluations, topAccuracy, computeMean(evaluations, getAUROC))
		if method == train.NNKMethod {
			r.checkAtLeast("mean top-1 accuracy", topAccuracy, 0.70)
			r.checkAtLeast("mean F1 with NNK", computeMean(evaluations, getF1), 0.69)
		}
	}

	// The set of routed messages does not depend on the LLM's answers, so a mock is sufficient.
	llmURL := testkit.StartHTTPServer(r, testkit.NewMockLLM(r, func(testkit.Question) string { return "A" }))
	evaluations := evaluateBundles(r, sets, ensureUDRILBundles(r, sets, train.NNKMethod), "--llm", llmURL, "--routing", "low")
	r.checkAtLeast("low routing: out-of-scope messages routed", computeMean(evaluations, getOutOfScopeRouted), 0.70)
	r.checkAtMost("low routing: correctly classified messages routed", computeMean(evaluations, getCorrectRouted), 0.35)
	saveReport(r)
}
