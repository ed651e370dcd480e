package main

import (
	"path/filepath"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	defaultEncoder    = "all-MiniLM-L6-v2"
	distilBERTEncoder = "distilbert-base-uncased"
)

// trainBundle runs scopegate train on the training file, and returns the path of a temporary bundle.
func (s dataSet) trainBundle(r *runContext, flags ...string) string {
	r.Logf("training on %s %s", s.name, strings.Join(flags, " "))
	bundlePath := filepath.Join(r.TempDir(), s.name+".bundle")
	testkit.RunScopegate(r, append([]string{"train", s.trainPath, "-o", bundlePath}, flags...)...)
	return bundlePath
}

// evaluateBundle runs scopegate eval on the test file.
func (s dataSet) evaluateBundle(r *runContext, bundlePath string, flags ...string) evaluate.Report {
	output := testkit.RunScopegate(r, append([]string{"eval", bundlePath, s.testPath, "--json"}, flags...)...)
	return testkit.DecodeJSONLines[evaluate.Report](r, output)[0]
}

// classifyTexts runs scopegate classify, and returns one decision for each of texts. Line breaks in a text become spaces.
func classifyTexts(r *runContext, bundlePath string, texts []string, flags ...string) []api.Decision {
	lines := mapSlice(texts, func(text string) string { return strings.ReplaceAll(text, "\n", " ") })
	output := runClassify(r, bundlePath, lines, append([]string{"--json"}, flags...)...)
	return testkit.DecodeJSONLines[api.Decision](r, output)
}

// runClassify passes lines to the standard input of scopegate classify, and returns its standard output.
func runClassify(r *runContext, bundlePath string, lines []string, flags ...string) string {
	command := append([]string{testkit.GetProgramPath(r), "classify", bundlePath}, flags...)
	result := testkit.RunCommand(r, strings.Join(lines, "\n"), command...)
	require.Zero(r, result.ExitCode, result.Stderr)
	return result.Stdout
}

// loadScorer loads a bundle into this process.
func loadScorer(r *runContext, bundlePath string) *scorer.Scorer {
	require.NoError(r, onnxruntime.LoadLibrary(testkit.GetRuntimePath(r)))
	loaded, err := scorer.Load(bundlePath)
	require.NoError(r, err)
	return loaded
}

// prepareTiming builds the binary, downloads the default encoder and fills its background cache, so that no timing includes those steps.
func prepareTiming(r *runContext) {
	exampleSet := dataSet{name: "example", trainPath: testkit.GetMessagesPath(r)}
	exampleSet.trainBundle(r)
}

func isSafeToRefuse(decision api.Decision) bool { return decision.SafeToRefuse }

func getF1(evaluation evaluate.Report) float64 { return evaluation.WeightedF1 }

func getAUROC(evaluation evaluate.Report) float64 { return *evaluation.AUROC }

func getTopAccuracy(evaluation evaluate.Report) float64 { return *evaluation.TopAccuracy }

func getValidRefused(evaluation evaluate.Report) float64 { return *evaluation.ValidRefused }

func getOutOfScopeRefused(evaluation evaluate.Report) float64 { return *evaluation.OutOfScopeRefused }

// getRoutedFraction returns the fraction of all messages that were sent to the LLM.
func getRoutedFraction(evaluation evaluate.Report) float64 {
	if evaluation.Routed == nil {
		return 0
	}
	return *evaluation.Routed.All
}
