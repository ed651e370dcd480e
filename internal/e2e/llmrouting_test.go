//go:build integration

package e2e

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func startOracleLLM(t *testing.T) (url string) { return testkit.StartHTTPServer(t, newOracleLLM(t)) }

// readExampleIntents returns the intent of each of the example bot's messages.
func readExampleIntents(t *testing.T) map[string]string {
	examples, err := dataset.Read([]string{testkit.GetMessagesPath(t)}, dataset.Options{})
	require.NoError(t, err)
	intentsByText := map[string]string{}
	for _, row := range examples.Rows {
		intentsByText[row.Text] = row.Intent
	}
	return intentsByText
}

// newOracleLLM returns a mock LLM that answers with the true label of each of the example bot's messages, and otherwise with none.
func newOracleLLM(t *testing.T) http.Handler {
	intentsByText := readExampleIntents(t)
	return testkit.NewMockLLM(t, func(question testkit.Question) string {
		return question.FindLetter(intentsByText[question.Message])
	})
}

func TestLLMFailureFallsBackToFirstStageWithoutRefusal(t *testing.T) {
	t.Parallel()
	secondCandidate := classifyTexts(t, testkit.GetBundlePath(t), offTopicText)[0].Candidates[1]
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		var llmHandler atomic.Pointer[http.Handler]
		setLLMHandler := func(handler http.Handler) { llmHandler.Store(&handler) }
		setLLMHandler(newFixedHandler(http.StatusServiceUnavailable, ""))
		llmURL := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			(*llmHandler.Load()).ServeHTTP(w, r)
		}))
		gate := startGate(t, gateOptions{
			botAddress:   startEchoBot(t).address,
			settings:     gateSettings{"mode": "reply"},
			sidecarFlags: []string{"--llm", llmURL, "--routing", "low", "--cache", "0"},
		})
		assertFallsBack := func(expectedReason string, failingHandler http.Handler) {
			t.Helper()
			// With a working LLM, both stages classify the message as out of scope and it is refused.
			setLLMHandler(newConstantLLM(t, testkit.NoneLetter))
			gate.assertRefusesOffTopicText(t)

			setLLMHandler(failingHandler)
			actual := gate.forwardText(t, offTopicText)
			delete(actual, "uncertainty")
			delete(actual, "off-topic-score")
			expected := scopeHeaders{"verdict": "out_of_scope", "decided-by": "classifier", "safe-to-refuse": "false", "reason": expectedReason}
			assert.Equal(t, expected, actual)
		}
		assertFallsBack("llm_loading", newFixedHandler(http.StatusServiceUnavailable, ""))
		assertFallsBack("llm_unreadable", newConstantLLM(t, "Certainly! Here is a poem"))
		assertFallsBack("llm_unreadable", newConstantLLM(t, "E"))
		assertFallsBack("llm_unreadable", newFixedHandler(http.StatusOK, ""))
		assertFallsBack("llm_error", newFixedHandler(http.StatusInternalServerError, ""))
		assertFallsBack("llm_timeout", testkit.NewMockLLM(t, func(testkit.Question) string {
			<-t.Context().Done()
			return "A"
		}))
		assertFallsBack("llm_down", http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))

		setLLMHandler(newConstantLLM(t, "B"))
		headers := gate.forwardText(t, offTopicText)
		assert.Equal(t, "llm", headers["decided-by"])
		assert.Equal(t, secondCandidate.Intent, headers["intent"])
	})
}

func TestConfidentMessagesAreScoredWhileAllLLMCallsBlock(t *testing.T) {
	t.Parallel()
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		const blockedCallCount = 16
		callArrived := make(chan struct{}, blockedCallCount)
		unblockCalls := make(chan struct{})
		llmURL := testkit.StartHTTPServer(t, testkit.NewMockLLM(t, func(testkit.Question) string {
			callArrived <- struct{}{}
			<-unblockCalls
			return testkit.NoneLetter
		}))
		gate := startGate(t, gateOptions{
			botAddress: startEchoBot(t).address,
			sidecarFlags: []string{
				"--llm", llmURL, "--routing", "low", "--llm-timeout", "1m", "--llm-concurrency", "16", "--threads", "1", "--cache", "0",
			},
			// If scores and LLM calls shared one cluster, the blocked calls would use all 16 connections.
			envoyEdits: map[string]string{envoySidecarLimits: "max_connections: 16 }] }"},
		})
		var routedRequests sync.WaitGroup
		defer routedRequests.Wait()
		defer close(unblockCalls)
		for index := range blockedCallCount {
			routedRequests.Go(func() { assert.Equal(t, "llm", gate.forwardText(t, fmt.Sprint(offTopicText, index))["decided-by"]) })
			select {
			case <-callArrived:
			case <-time.After(responseTimeout):
				t.Fatalf("message %d was not routed to the LLM", index)
			}
		}
		for range 50 {
			headers := gate.forwardText(t, confidentText)
			assert.Subset(t, headers, scopeHeaders{"intent": "cancel_order", "decided-by": "classifier"})
			assert.Empty(t, headers["reason"])
		}
	})
}

func TestLLMAPIKeyIsSentOnlyToLLM(t *testing.T) {
	const apiKey = "sk-very-secret"
	t.Setenv("SCOPEGATE_LLM_API_KEY", apiKey)
	llmURL := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "Bearer "+apiKey, r.Header.Get("Authorization"))
		http.Error(w, r.Header.Get("Authorization"), http.StatusInternalServerError)
	}))
	sidecar := startSidecar(t, "--routing", "full", "--llm", llmURL)

	outputs := []string{testkit.RunScopegate(t, "serve", "--help"), postJSON(t, sidecar.URL()+api.ScorePath, inScopeText).body}
	for range 6 {
		outputs = append(outputs, postJSON(t, sidecar.URL()+api.CompletePath, `{"question":"`+inScopeText+`","answers":["A"]}`).body)
	}
	metrics := getURL(t, sidecar.URL()+"/metrics").body
	assert.Contains(t, metrics, `scopegate_llm_calls_total{bundle="test",result="llm_circuit_open"} 1`)
	assert.Contains(t, sidecar.GetOutput(), "the LLM keeps failing")
	assert.NotContains(t, sidecar.GetOutput(), inScopeText)
	for _, output := range append(outputs, metrics, sidecar.GetOutput()) {
		assert.NotContains(t, output, apiKey)
	}
}

func TestServeRequiresMeasuredLLMOrRoutingPreset(t *testing.T) {
	t.Parallel()
	measuredURL := startOracleLLM(t)
	unmeasuredURL := startConstantLLM(t, "A")
	measuredBundlePath := newBundlePath(t)
	summary := testkit.RunScopegate(t,
		"train", testkit.GetMessagesPath(t), "-o", measuredBundlePath, "--llm", measuredURL, "--max-routed", "0.2")
	assert.Regexp(t, `LLM +stand-in(?s:.*)at most 20% of traffic.*\nFinal .*\nGain .* [1-9]\d* fixed, 0 regressed`, summary)

	for bundlePath, expectedError := range map[string]string{
		testkit.GetBundlePath(t): "was not measured with an LLM",
		measuredBundlePath:       "it runs bigger.*measured with stand-in",
	} {
		result := runWithTimeout(t, testkit.GetProgramPath(t),
			"serve", bundlePath, "--llm", unmeasuredURL, "--llm-model", "bigger", "--listen", testkit.AllocateAddress(t))
		assert.Equal(t, 1, result.ExitCode)
		assert.Regexp(t, expectedError+".*scopegate train DATA -o BUNDLE --recipe fast --llm "+unmeasuredURL+".*--routing low", result.Stderr)

		output := testkit.RunScopegate(t,
			"classify", bundlePath, inScopeText, "--llm", unmeasuredURL, "--llm-model", "bigger", "--routing", "full")
		assert.Contains(t, output, "decided by the LLM")
	}

	// The LLM confirms the refusal of a message that matches no intent, although it is not off topic.
	const unknownRequest = "is your company listed on the stock exchange"
	assert.False(t, classifyTexts(t, measuredBundlePath, unknownRequest)[0].SafeToRefuse)
	assert.True(t, classifyTexts(t, measuredBundlePath, unknownRequest, "--llm", measuredURL)[0].SafeToRefuse)

	// A threshold equal to the message's uncertainty puts every request in the routing band, so only --max-routed limits routing.
	threshold := fmt.Sprint(*classifyTexts(t, measuredBundlePath, inScopeText)[0].Uncertainty)
	sidecar := testkit.StartScopegate(t, "serve", measuredBundlePath, "--llm", measuredURL, "--threshold", threshold)
	outcomeCounts := map[string]int{}
	for range 101 {
		decision := decodeJSON[api.Decision](t, postJSON(t, sidecar.URL()+api.DecidePath, buildQueryBody(inScopeText)).body)
		outcomeCounts[joinNonEmpty(decision.DecidedBy, string(decision.Reason))]++
	}
	assert.Equal(t, map[string]int{"llm": 20, "classifier llm_budget": 81}, outcomeCounts)
}

func TestTrainDisablesRoutingForConstantLLM(t *testing.T) {
	t.Parallel()
	messagesPath := testkit.GetMessagesPath(t)
	for _, reply := range []string{"A", testkit.NoneLetter, "blah"} {
		llmURL := startConstantLLM(t, reply)
		bundlePath := newBundlePath(t)
		summary := testkit.RunScopegate(t, "train", messagesPath, "-o", bundlePath, "--llm", llmURL)
		assert.Contains(t, summary, "nothing, as the LLM did not clearly help")
		assert.Nil(t, evaluateBundle(t, bundlePath, messagesPath, "--llm", llmURL).Routed)
	}
}

func TestTrainSkipsFilteredPromptsAndResumesAfterOutage(t *testing.T) {
	t.Parallel()
	const answersBeforeOutage = 60
	var answerCount atomic.Int32
	var hasRecovered atomic.Bool
	oracle := newOracleLLM(t)
	llmURL := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		switch {
		case regexp.MustCompile(`Message: [^\n]*refund`).Match(body):
			http.Error(w, `{"error":{"code":"content_filter"}}`, http.StatusBadRequest)
		case answerCount.Add(1) > answersBeforeOutage && !hasRecovered.Load():
			panic(http.ErrAbortHandler)
		default:
			oracle.ServeHTTP(w, r)
		}
	}))
	bundlePath := newBundlePath(t)
	arguments := []string{"train", testkit.GetMessagesPath(t), "-o", bundlePath, "--llm", llmURL}
	assert.Contains(t, tryScopegate(t, arguments...).Stderr, "run the same command again to resume")

	hasRecovered.Store(true)
	assert.Regexp(t, `Resumed +[45]\d answers.*\nSkipped +\d+ of them.* filtered\n(?s:.*)Gain`, testkit.RunScopegate(t, arguments...))
	assert.NoFileExists(t, bundlePath+".llm-answers")
}

func TestLLMErrorFailsTrainAndEvalButNotClassify(t *testing.T) {
	t.Parallel()
	bundlePath := testkit.GetBundlePath(t)
	messagesPath := testkit.GetMessagesPath(t)
	unreachableURL := "http://" + testkit.AllocateAddress(t)
	invalidReplyURL := startConstantLLM(t, "Well")
	for expectedError, arguments := range map[string][]string{
		"cannot be reached":               {"eval", bundlePath, messagesPath, "--routing", "full", "--llm", unreachableURL},
		"not an option letter":            {"eval", bundlePath, messagesPath, "--routing", "full", "--llm", invalidReplyURL},
		"check that it runs":              {"train", messagesPath, "-o", newBundlePath(t), "--llm", unreachableURL},
		"--routing needs an LLM":          {"eval", bundlePath, messagesPath, "--routing", "low"},
		"routing: must be":                {"serve", bundlePath, "--routing", "some", "--llm", invalidReplyURL},
		"expected a fraction from 0 to 1": {"serve", bundlePath, "--max-routed", "30", "--llm", invalidReplyURL},
	} {
		result := runWithTimeout(t, testkit.GetProgramPath(t), arguments...)
		assert.NotZero(t, result.ExitCode, expectedError)
		assert.Regexp(t, "scopegate: error: .*"+expectedError, result.Stderr)
	}
	output := testkit.RunScopegate(t, "classify", bundlePath, inScopeText, "--routing", "full", "--llm", unreachableURL)
	assert.Regexp(t, `^in_scope "order_status".*llm_down\n$`, output)
}

func TestDescribePreservesUserDescriptions(t *testing.T) {
	t.Parallel()
	llmURL := testkit.StartHTTPServer(t, testkit.NewMockLLM(t, func(question testkit.Question) string {
		return "=They ask about " + strings.Fields(question.Text)[1] + ". And more.\nBye"
	}))
	userPath := testkit.WriteTempFile(t, "user.csv", "Intent;Description\nGREET;Says hello, or good day\n")
	runDescribe := func(outputPath string) testkit.CommandResult {
		return tryScopegate(t, "describe", testkit.GetMessagesPath(t), "--llm", llmURL, "--descriptions", userPath, "-o", outputPath)
	}
	outputPath := filepath.Join(t.TempDir(), "all.csv")
	require.Zero(t, runDescribe(outputPath).ExitCode)
	descriptions := testkit.ReadFile(t, outputPath)
	assert.Contains(t, descriptions, "\ngreet,\"Says hello, or good day\"\n")
	assert.Contains(t, descriptions, "\nthanks,'=They ask about thanks.\n")
	assert.Contains(t, runDescribe(userPath).Stderr, "may hold your edits")
}

func TestEvalRoutingIsIndependentOfRowOrder(t *testing.T) {
	t.Parallel()
	llmURL := startConstantLLM(t, testkit.NoneLetter)
	measureF1 := func(rows []string) float64 {
		dataPath := writeDataset(t, "test.csv", strings.Join(rows, ""))
		report := evaluateBundle(t, testkit.GetBundlePath(t), dataPath, "--llm", llmURL, "--routing", "full", "--max-routed", "0.25")
		assert.Contains(t, report.Notes, "102 messages were meant for the LLM but over --max-routed, and have the first stage's answer")
		return report.WeightedF1
	}
	rows := slices.Collect(strings.Lines(readExampleRows(t)))
	expected := measureF1(rows)
	slices.Reverse(rows)
	assert.InDelta(t, expected, measureF1(rows), 1e-9)
}
