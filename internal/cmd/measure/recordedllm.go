package main

import (
	"encoding/csv"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/stat"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// These are the probabilities with which a recorded answer is replayed, depending on whether the LLM said that it was confident.
const (
	confidentProbability   = 0.95
	unconfidentProbability = 0.6
)

// recordedAnswer is an LLM's answer for one message. An intent that is not among a prompt's options is replayed as "None of these".
type recordedAnswer struct {
	intent      string
	probability float64
}

// readRecordedAnswers returns the answer for each message of set, keyed by its text in a prompt, with and without masking.
// The recording covers only the test rows, so a training row gets its own label, confidently.
func readRecordedAnswers(r *runContext, set dataSet) map[string]recordedAnswer {
	answers := map[string]recordedAnswer{}
	addAnswer := func(text string, answer recordedAnswer) {
		answers[prompt.EscapeText(text)] = answer
		answers[prompt.EscapeText(dataset.NormalizeMessage(text))] = answer
	}
	for _, row := range readRows(r, set.trainPath) {
		addAnswer(row.text, recordedAnswer{intent: row.intent, probability: confidentProbability})
	}
	content := testkit.ReadFile(r, resolveDataFile(r, "recorded-llm/"+set.name+".csv"))
	records, err := csv.NewReader(strings.NewReader(content)).ReadAll()
	require.NoError(r, err)
	testTexts := readTexts(r, set.testPath)
	require.Len(r, records, len(testTexts)+1, "the recording must have a header, and one row for each test row")
	for i, record := range records[1:] {
		answer := recordedAnswer{intent: record[1], probability: unconfidentProbability}
		if record[2] == "1" {
			answer.probability = confidentProbability
		}
		addAnswer(testTexts[i], answer)
	}
	return answers
}

// replayServer is a mock OpenAI server that replays recorded answers.
type replayServer struct {
	url string
	// callCount counts the prompts about a recorded message.
	callCount atomic.Int64
}

func startReplayServer(r *runContext, set dataSet) *replayServer {
	answers := readRecordedAnswers(r, set)
	server := &replayServer{}
	server.url = testkit.StartHTTPServer(r, testkit.NewMockLLMWithProbabilities(r, func(question testkit.Question) (string, float64) {
		answer, isRecorded := answers[question.Message]
		if !isRecorded {
			return "A", unconfidentProbability // This is the client's connection check.
		}
		server.callCount.Add(1)
		return question.FindLetter(answer.intent), answer.probability
	}))
	return server
}

// measureRecordedLLM measures train --llm and eval --llm with default settings, on a replay of a large model's answers.
func measureRecordedLLM(r *runContext) {
	results := r.addTable("Replay", "First stage F1", "F1", "Routed", "Valid refused", "Out-of-scope refused", "Refusable at most")
	var baselines, evaluations []evaluate.Report
	var routedFractions, refusableFractions []float64
	for _, set := range selectHINT3Sets(r) {
		server := startReplayServer(r, set)
		bundlePath := set.trainBundle(r, "--llm", server.url)
		baseline := set.evaluateBundle(r, bundlePath)
		evaluation := set.evaluateBundle(r, bundlePath, "--llm", server.url)
		refusableFraction := computeRefusableFraction(r, set, bundlePath)
		results.addNumberRow(set.name, "%.4f", getF1(baseline), getF1(evaluation), getRoutedFraction(evaluation),
			getValidRefused(evaluation), getOutOfScopeRefused(evaluation), refusableFraction)
		baselines = append(baselines, baseline)
		evaluations = append(evaluations, evaluation)
		routedFractions = append(routedFractions, getRoutedFraction(evaluation))
		refusableFractions = append(refusableFractions, refusableFraction)
	}
	meanF1 := computeMean(evaluations, getF1)
	baselineF1 := computeMean(baselines, getF1)
	validRefused := computeMean(evaluations, getValidRefused)
	outOfScopeRefused := computeMean(evaluations, getOutOfScopeRefused)
	results.addNumberRow("mean", "%.4f", baselineF1, meanF1, stat.Mean(routedFractions, nil),
		validRefused, outOfScopeRefused, stat.Mean(refusableFractions, nil))

	r.checkAtLeast("mean F1", meanF1, 0.81)
	r.checkAtLeast("mean gain in F1", meanF1-baselineF1, 0.03)
	r.checkAtMost("most routed", slices.Max(routedFractions), 0.3)
	r.checkAtMost("mean valid refused", validRefused, 0.01)
	r.checkAtLeast("mean out-of-scope refused", outOfScopeRefused, 0.4)
}

// computeRefusableFraction returns the fraction of the out-of-scope test rows that the first stage puts out of scope with
// no exemption. A perfect LLM that is asked about every message could confirm no more refusals than that.
func computeRefusableFraction(r *runContext, set dataSet, bundlePath string) float64 {
	texts := listTexts(filterSlice(readRows(r, set.testPath), isOutOfScope))
	return computeFraction(classifyTexts(r, bundlePath, texts), func(decision api.Decision) bool {
		return decision.Verdict == api.OutOfScope && decision.Reason == ""
	})
}

// measureRecordedLabels runs label on a random half of each test set with the replay, trains with those labels as --live,
// and evaluates on the other half without an LLM.
func measureRecordedLabels(r *runContext) {
	results := r.addTable("Replay, mean of the seeds", "Gain in F1", "Labelled", "LLM calls per message")
	var meanGains []float64
	for _, set := range selectHINT3Sets(r) {
		server := startReplayServer(r, set)
		baselinePath := set.trainBundle(r)
		messageCount := len(readRows(r, set.testPath)) / 2
		seedCount := r.getRoundCount(4)
		var gains, labeledFractions []float64
		for seed := range uint64(seedCount) {
			remainder, messagesPath := set.splitLiveRows(r, messageCount, seed)
			labelsPath := filepath.Join(r.TempDir(), "labels.csv")
			testkit.RunScopegate(r, "label", baselinePath, messagesPath, "--llm", server.url, "-o", labelsPath)
			evaluation := remainder.evaluateBundle(r, set.trainBundle(r, "--live", labelsPath))
			gains = append(gains, getF1(evaluation)-getF1(remainder.evaluateBundle(r, baselinePath)))
			labeledFractions = append(labeledFractions, float64(len(readRows(r, labelsPath)))/float64(messageCount))
		}
		callsPerMessage := float64(server.callCount.Load()) / float64(seedCount*messageCount)
		meanGains = append(meanGains, stat.Mean(gains, nil))
		results.addRowf("%s | %+.4f | %.3f | %.3f", set.name, stat.Mean(gains, nil), stat.Mean(labeledFractions, nil), callsPerMessage)
	}
	r.checkAtLeast("mean gain in F1", stat.Mean(meanGains, nil), 0.015)
}
