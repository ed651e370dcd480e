package main

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/testkit"
)

// mockLLM is a scripted LLM. It tests the routing, and indicates nothing about the accuracy of a real LLM.
type mockLLM struct {
	description string
	// minF1Gain and maxRouted are the targets for the change in mean F1 on HINT3, and for the routed fraction of any bot's messages.
	minF1Gain   float64
	maxRouted   float64
	selectReply replySelector
}

// replySelector returns a mock LLM's reply to a prompt whose correct answer is correctLetter.
type replySelector func(correctLetter string, random *rand.Rand) string

var answerLetters = []string{"A", "B", "C", testkit.NoneLetter}

var (
	accurateLLM = mockLLM{description: "is right 90% of the time", minF1Gain: 0.04, maxRouted: 0.3, selectReply: selectNoisyCorrectLetter}

	mockLLMs = []mockLLM{
		{description: "answers at random", selectReply: selectRandomLetter},
		{description: "always answers none", selectReply: newConstantSelector(testkit.NoneLetter)},
		{description: "always answers A", selectReply: newConstantSelector("A")},
		accurateLLM,
	}
)

func selectRandomLetter(_ string, random *rand.Rand) string {
	return answerLetters[random.IntN(len(answerLetters))]
}

func newConstantSelector(letter string) replySelector {
	return func(string, *rand.Rand) string { return letter }
}

// selectNoisyCorrectLetter returns correctLetter with probability 0.9, and otherwise a uniformly random incorrect letter.
func selectNoisyCorrectLetter(correctLetter string, random *rand.Rand) string {
	if random.Float64() < 0.9 {
		return correctLetter
	}
	offset := 1 + random.IntN(len(answerLetters)-1)
	return answerLetters[(slices.Index(answerLetters, correctLetter)+offset)%len(answerLetters)]
}

// startServer serves the mock for the training and test rows of set, and returns its URL.
// The random seed is a hash of the prompt, so replies do not depend on request order.
func (m mockLLM) startServer(r *runContext, set dataSet) string {
	intentsByText := map[string]string{}
	for _, row := range readDataset(r, set.testPath, set.trainPath).Rows {
		intentsByText[prompt.EscapeText(row.Text)] = row.Intent
	}
	return testkit.StartHTTPServer(r, testkit.NewMockLLM(r, func(question testkit.Question) string {
		promptHash := fnv.New64()
		promptHash.Write([]byte(question.Text))
		random := rand.New(rand.NewPCG(promptHash.Sum64(), 1))
		return m.selectReply(question.FindLetter(intentsByText[question.Message]), random)
	}))
}

// measureMockLLMRouting checks that train --llm uses an accurate LLM, and that an uninformative one gets no messages.
func measureMockLLMRouting(r *runContext) {
	const roundingTolerance = 1e-9
	gainsByLLM := make([][]float64, len(mockLLMs))
	maxRoutedByLLM := make([]float64, len(mockLLMs))
	for _, set := range selectHINT3Sets(r) {
		baseline := set.evaluateBundle(r, set.trainBundle(r))
		for i, mock := range mockLLMs {
			llmURL := mock.startServer(r, set)
			evaluation := set.evaluateBundle(r, set.trainBundle(r, "--llm", llmURL), "--llm", llmURL)
			gainsByLLM[i] = append(gainsByLLM[i], evaluation.WeightedF1-baseline.WeightedF1)
			maxRoutedByLLM[i] = max(maxRoutedByLLM[i], getRoutedFraction(evaluation))
		}
	}
	results := r.addTable("A mock LLM that", "Change in mean F1", "Worst bot", "Most routed")
	for i, mock := range mockLLMs {
		meanGain := stat.Mean(gainsByLLM[i], nil)
		results.addRowf("%s | %+.4f | %+.3f | %.3f", mock.description, meanGain, slices.Min(gainsByLLM[i]), maxRoutedByLLM[i])
		r.checkAtLeast(mock.description+": change in mean F1", meanGain, mock.minF1Gain-roundingTolerance)
		r.checkAtMost(mock.description+": most routed", maxRoutedByLLM[i], mock.maxRouted)
	}
	measureMockLLMWithLiveLabels(r)
}

// measureMockLLMWithLiveLabels checks the gain from accurateLLM, and the bound on refusals, if live labels are the cases.
func measureMockLLMWithLiveLabels(r *runContext) {
	set := locateHINT3Set(r, "curekart")
	remainder, livePath := set.splitLiveRows(r, liveLabelCount, 1)
	llmURL := accurateLLM.startServer(r, set)
	bundlePath := set.trainBundle(r, "--live", livePath, "--llm", llmURL, liveRefusalBudgetFlag)
	baseline := remainder.evaluateBundle(r, bundlePath)
	evaluation := remainder.evaluateBundle(r, bundlePath, "--llm", llmURL)
	gain := evaluation.WeightedF1 - baseline.WeightedF1
	results := r.addTable("With live labels on curekart, a mock LLM that", "Change in F1", "Routed", "Valid refused")
	results.addRowf("%s | %+.3f | %.3f | %.3f", accurateLLM.description, gain, getRoutedFraction(evaluation), getValidRefused(evaluation))
	r.checkAtLeast("change in F1 with live labels", gain, accurateLLM.minF1Gain)
	r.checkAtMost("valid refused with live labels", getValidRefused(evaluation), liveRefusalBudget)
}
