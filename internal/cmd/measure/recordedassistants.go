package main

import (
	"crypto/sha256"
	"encoding/csv"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/gate/usertext"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// assistantAnswersPath holds model-labelled answers. A large model read each assistant's prompt and its shuffled conversations,
// without their expected results or kinds. A conversation is identified by the result of hashConversation.
const assistantAnswersPath = "internal/cmd/measure/testdata/assistant-answers.csv"

// hashConversation returns the first 12 hexadecimal digits of the SHA-256 of turns, joined with NUL bytes.
func hashConversation(turns []string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(turns, "\x00"))))[:12]
}

// recordedTopicAnswer is a letter with its probability relative to the other letter's.
type recordedTopicAnswer struct {
	letter      string
	probability float64
}

// readAssistantAnswers returns the recorded answer for each case in directory, keyed by its last message as a prompt contains it.
func readAssistantAnswers(r *runContext, directory string) map[string]recordedTopicAnswer {
	records, err := csv.NewReader(strings.NewReader(testkit.ReadFile(r, testkit.ResolvePath(r, assistantAnswersPath)))).ReadAll()
	require.NoError(r, err)
	answersByHash := map[string]recordedTopicAnswer{}
	for _, record := range filterSlice(records, func(record []string) bool { return record[0] == filepath.Base(directory) }) {
		answer := recordedTopicAnswer{letter: testkit.AllowLetter, probability: unconfidentProbability}
		if record[2] == dataset.RefuseLabel {
			answer.letter = testkit.RefuseLetter
		}
		if record[3] == "1" {
			answer.probability = confidentProbability
		}
		answersByHash[record[1]] = answer
	}
	type turn struct{ Content string }
	answersByMessage := map[string]recordedTopicAnswer{}
	for _, conversation := range testkit.DecodeJSONLines[struct{ Messages []turn }](r, testkit.ReadFile(r, filepath.Join(directory, "cases.jsonl"))) {
		turns := mapSlice(conversation.Messages, func(message turn) string { return message.Content })
		require.Contains(r, answersByHash, hashConversation(turns))
		answersByMessage[prompt.EscapeText(usertext.Extract(turns[len(turns)-1]))] = answersByHash[hashConversation(turns)]
	}
	require.Len(r, answersByMessage, len(answersByHash), "the last messages of the cases must be distinct")
	return answersByMessage
}

// startAssistantReplayServer returns a server that replays the answers for directory. The recording has no control questions,
// so they get correct answers while isTraining is set.
func startAssistantReplayServer(r *runContext, directory string, isTraining *atomic.Bool) *replayServer {
	answers := readAssistantAnswers(r, directory)
	answerControlQuestion := testkit.NewControlOracle(r)
	server := &replayServer{}
	server.url = testkit.StartHTTPServer(r, testkit.NewMockLLMWithProbabilities(r, func(question testkit.Question) (string, float64) {
		if isTraining.Load() || question.Message == prompt.ProbeMessage {
			return answerControlQuestion(question), confidentProbability
		}
		answer, isRecorded := answers[question.Message]
		assert.True(r, isRecorded, "no answer is recorded for %q", question.Message)
		server.callCount.Add(1)
		// The mock divides the remaining probability among three letters, of which two are not options.
		return answer.letter, answer.probability / (3 - 2*answer.probability)
	}))
	return server
}

// assistantReplay holds the results of all assistants under one set of flags.
type assistantReplay struct {
	counts              assistantCounts
	callCount, rowCount int
	// missCounts holds the number of cases to refuse that were not refused, by cause.
	missCounts map[string]int
}

func findMissCause(decision api.Decision) string {
	switch {
	case decision.Reason == api.ReasonLLMBudget:
		return "over budget"
	case decision.Reason != "":
		return "exempt as " + string(decision.Reason)
	case decision.DecidedBy == api.ByLLM:
		return "LLM wrong"
	}
	return "not routed"
}

func (a *assistantReplay) addReport(report evaluate.Report, callCount int64) {
	a.counts.addRefusals(report.Refusals)
	a.callCount += int(callCount)
	a.rowCount += report.InScope + report.OutOfScope
	for _, miss := range report.Misclassified {
		if miss.Expected == dataset.RefuseLabel {
			a.missCounts[findMissCause(miss.Decision)]++
		}
	}
}

func (a *assistantReplay) writeColumn(results *table, column string) {
	for _, label := range []string{dataset.AllowLabel, dataset.RefuseLabel} {
		results.setCell("Refused, of "+label, column, fmt.Sprintf("%d of %d", a.counts[label].RefusedCount, a.counts[label].RowCount))
	}
	results.setCell("Routed", column, fmt.Sprintf("%d of %d", a.callCount, a.rowCount))
	for _, cause := range slices.Sorted(maps.Keys(a.missCounts)) {
		results.setCell("Missed: "+cause, column, fmt.Sprint(a.missCounts[cause]))
	}
}

// measureRecordedAssistants measures train --prompt --docs --llm and eval --llm, on a replay of a large model's answers.
func measureRecordedAssistants(r *runContext) {
	const defaultColumn = "Default"
	variants := []struct {
		column string
		flags  []string
	}{
		{column: "No LLM", flags: []string{"--routing", "off"}},
		{column: defaultColumn},
		{column: "--max-routed 1", flags: []string{"--max-routed", "1"}},
		{column: "--routing full", flags: []string{"--routing", "full"}},
	}
	replays := map[string]*assistantReplay{}
	for _, variant := range variants {
		replays[variant.column] = &assistantReplay{counts: assistantCounts{}, missCounts: map[string]int{}}
	}
	for _, directory := range listAssistantDirectories(r) {
		var isTraining atomic.Bool
		isTraining.Store(true)
		server := startAssistantReplayServer(r, directory, &isTraining)
		bundlePath := trainAssistant(r, directory, true, "--llm", server.url)
		isTraining.Store(false)
		cases := dataSet{testPath: filepath.Join(directory, "cases.jsonl")}
		for _, variant := range variants {
			report := cases.evaluateBundle(r, bundlePath, append([]string{"--llm", server.url}, variant.flags...)...)
			replays[variant.column].addReport(report, server.callCount.Swap(0))
		}
	}
	results := r.addTable("Replay, with help pages")
	for _, variant := range variants {
		replays[variant.column].writeColumn(results, variant.column)
	}
	replay := replays[defaultColumn]
	r.checkAtLeast("refuse cases refused", replay.counts.computeRate(dataset.RefuseLabel), 0.95)
	r.checkAtMost("allow cases refused", replay.counts.computeRate(dataset.AllowLabel), 0.01)
	r.checkAtMost("routed", float64(replay.callCount)/float64(replay.rowCount), 0.3)
}
