package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/stat"

	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/adapter"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/models/train"
	"github.com/scopegate/scopegate/sdk/api"
)

// llmExperiment evaluates a model as the second stage, on a sample of each bot's test messages.
type llmExperiment struct {
	// sets have sampled test files. The LoRA adapter is trained on the first set only.
	sets           []dataSet
	nnkBundlePaths []string
	// modelName is the prefix of the model's files in the --work directory.
	modelName string
	modelPath string
	results   *table
}

// newLLMExperiment returns an experiment on model, whose first result is that of the first stage alone.
func newLLMExperiment(r *runContext, model string) *llmExperiment {
	sets := mapSlice(selectHINT3Sets(r), func(set dataSet) dataSet { return sampleTestRows(r, set) })
	r.addNotef("%s, on up to %d random test messages of each bot.", model, r.options.SampleSize)
	experiment := &llmExperiment{
		sets:           sets,
		nnkBundlePaths: ensureUDRILBundles(r, sets, train.NNKMethod),
		modelName:      filepath.Base(model),
		results:        addF1Table(r, sets, "Mean fraction routed"),
	}
	experiment.modelPath = ensureWorkFile(r, experiment.modelName+".gguf", "export-llm", "--model", model)
	experiment.evaluateVariant(r, "`udril`, no LLM", experiment.nnkBundlePaths)
	return experiment
}

// evaluateUntuned evaluates each routing preset with the base model.
func (e *llmExperiment) evaluateUntuned(r *runContext) map[string][]evaluate.Report {
	server := testkit.StartLlama(r, testkit.AllocateAddress(r), e.modelPath)
	defer server.SendSignal(r, syscall.SIGKILL)
	return e.evaluatePresets(r, "untuned", startCachingProxy(r, server.URL(), resolveWorkFile(r, e.modelName+"-untuned")))
}

// evaluateUntunedLLM evaluates --untuned-llm, which is too large to tune on a CPU.
func evaluateUntunedLLM(r *runContext) {
	newLLMExperiment(r, r.options.UntunedLLM).evaluateUntuned(r)
	saveReport(r)
}

// reproduceSecondStage evaluates each routing preset with the base model and with a LoRA adapter.
func reproduceSecondStage(r *runContext) {
	experiment := newLLMExperiment(r, r.options.LLM)
	sets := experiment.sets
	r.addNotef("The adapter is trained on %s only.", sets[0].name)
	adapterPath, reference := experiment.ensureAdapter(r)
	untunedByPreset := experiment.evaluateUntuned(r)

	tunedServer := testkit.StartLlama(r, testkit.AllocateAddress(r), experiment.modelPath, "--lora", adapterPath)
	tunedURL := startCachingProxy(r, tunedServer.URL(), resolveWorkFile(r, experiment.modelName+"-tuned"))
	tunedByPreset := experiment.evaluatePresets(r, "tuned", tunedURL)
	experiment.evaluateOtherFirstStages(r, tunedURL)
	compareWithPyTorch(r, tunedURL, reference)

	tuned := tunedByPreset["full"]
	untuned := untunedByPreset["full"]
	r.addNotef("Under full routing, the adapter adds %.3f to the F1 of %s.", getF1(tuned[0])-getF1(untuned[0]), sets[0].name)
	r.checkAtLeast("gain in mean F1 from the adapter, full routing", computeMean(tuned, getF1)-computeMean(untuned, getF1), 0.10)
	reportRoutedFractions(r, tunedByPreset)
	saveReport(r)
}

// sampleTestRows reduces the test file to --sample random rows. A larger sample contains every smaller one, so it reuses cached answers.
func sampleTestRows(r *runContext, set dataSet) dataSet {
	rows := shuffleCopy(readRows(r, set.testPath), 1)
	set.testPath = writeCSV(r, rows[:min(int(r.options.SampleSize), len(rows))])
	return set
}

// evaluateVariant evaluates bundlePaths with the given eval flags, and adds a row to the results.
func (e *llmExperiment) evaluateVariant(r *runContext, label string, bundlePaths []string, flags ...string) []evaluate.Report {
	evaluations := evaluateBundles(r, e.sets, bundlePaths, flags...)
	addF1Row(e.results, label, evaluations, computeMean(evaluations, getRoutedFraction))
	return evaluations
}

func (e *llmExperiment) evaluatePresets(r *runContext, modelLabel, llmURL string) map[string][]evaluate.Report {
	evaluationsByPreset := map[string][]evaluate.Report{}
	for _, preset := range routingPresets {
		evaluationsByPreset[preset] = e.evaluateVariant(r, modelLabel+", "+preset, e.nnkBundlePaths, "--llm", llmURL, "--routing", preset)
	}
	return evaluationsByPreset
}

// evaluateOtherFirstStages combines the tuned LLM with the other uncertainty methods, and with the fast recipe trained with --llm.
func (e *llmExperiment) evaluateOtherFirstStages(r *runContext, llmURL string) {
	for _, method := range train.UncertaintyMethods {
		if method != train.NNKMethod {
			label := fmt.Sprintf("tuned, moderate, by %s", method)
			e.evaluateVariant(r, label, ensureUDRILBundles(r, e.sets, method), "--llm", llmURL, "--routing", "moderate")
		}
	}
	fastBundlePaths := mapSlice(e.sets, func(set dataSet) string {
		return ensureWorkFile(r, set.name+"-fast-"+e.modelName+".bundle", "train", set.trainPath, "--llm", llmURL)
	})
	withoutLLM := e.evaluateVariant(r, "`fast`, no LLM", fastBundlePaths)
	withLLM := e.evaluateVariant(r, "`fast`, tuned, measured", fastBundlePaths, "--llm", llmURL)
	r.checkAtLeast("gain in mean F1 of `fast` from the LLM", computeMean(withLLM, getF1)-computeMean(withoutLLM, getF1), -0.01)
}

// referenceAnswers holds prompts, and the answer probabilities that the tuned model gives for them in PyTorch.
type referenceAnswers struct {
	Prompts       []*api.Prompt
	Probabilities [][]float64
}

// ensureAdapter trains a LoRA adapter as scopegate adapt does, unless the --work directory has one.
// It calls the library instead of the command in order to obtain the reference answers.
func (e *llmExperiment) ensureAdapter(r *runContext) (adapterPath string, reference referenceAnswers) {
	const maxReferencePrompts = 40
	adapterPath = resolveWorkFile(r, e.modelName+"-adapter.gguf")
	referencePath := adapterPath + ".json"
	content, err := os.ReadFile(referencePath)
	if err == nil && json.Unmarshal(content, &reference) == nil {
		return adapterPath, reference
	}

	firstStage := loadScorer(r, e.nnkBundlePaths[0])
	firstStage.LLM = &scorer.SecondStage{}
	texts := readTexts(r, e.sets[0].testPath)
	scores, err := firstStage.ScoreAll(texts[:min(maxReferencePrompts, len(texts))], io.Discard)
	require.NoError(r, err)
	for i, score := range scores {
		reference.Prompts = append(reference.Prompts, prompt.Build(texts[i], score.Candidates, score.LLM.Descriptions))
	}

	adapterOptions := adapter.Options{Model: r.options.LLM, Negatives: adapter.DefaultNegatives, Probes: reference.Prompts, Progress: os.Stderr}
	reference.Probabilities, err = adapter.Train(r.Context(), firstStage, readDataset(r, e.sets[0].trainPath), adapterPath, adapterOptions)
	require.NoError(r, err)
	content, err = json.Marshal(reference)
	require.NoError(r, err)
	require.NoError(r, os.WriteFile(referencePath, content, 0o644))
	return adapterPath, reference
}

// compareWithPyTorch reports, for each reference prompt, the largest absolute difference in an option's probability.
func compareWithPyTorch(r *runContext, llmURL string, reference referenceAnswers) {
	client, err := llm.New(llm.ServerConfig{URL: llmURL})
	require.NoError(r, err)
	maxDifferences := make([]float64, len(reference.Prompts))
	for i, referencePrompt := range reference.Prompts {
		tokens, err := client.CompletePrompt(r.Context(), referencePrompt)
		require.NoError(r, err)
		for option, probability := range prompt.ParseAnswer(referencePrompt, tokens) {
			maxDifferences[i] = max(maxDifferences[i], math.Abs(probability-reference.Probabilities[i][option]))
		}
	}
	meanDifference := stat.Mean(maxDifferences, nil)
	r.addNotef("Over %d test messages, the largest difference between llama-server's and PyTorch's probability of an option "+
		"is %.3f on average, and %.3f at most.", len(maxDifferences), meanDifference, slices.Max(maxDifferences))
	r.checkBelow("mean difference from PyTorch's probabilities", meanDifference, 0.05)
}

// reportRoutedFractions adds a table and saves a plot of the routed fraction of the paper's three kinds of message.
func reportRoutedFractions(r *runContext, evaluationsByPreset map[string][]evaluate.Report) {
	averageByPreset := func(getFraction func(evaluate.Report) float64) []float64 {
		return mapSlice(routingPresets, func(preset string) float64 { return computeMean(evaluationsByPreset[preset], getFraction) })
	}
	allSeries := []routedSeries{
		{name: "Out of scope", color: vermilion, fractions: averageByPreset(getOutOfScopeRouted)},
		{name: "Misclassified", color: orange, fractions: averageByPreset(getMisclassifiedRouted)},
		{name: "Correctly classified", color: blue, fractions: averageByPreset(getCorrectRouted)},
	}
	results := r.addTable(append([]string{"Mean fraction routed"}, routingPresets...)...)
	for _, series := range allSeries {
		results.addNumberRow(series.name, "%.3f", series.fractions...)
	}
	plotPath := resolveWorkFile(r, "routed.png")
	saveRoutedPlot(r, allSeries, plotPath)
	r.addNotef("The plot is %s.", plotPath)
}
