//go:build integration

package e2e

import (
	"bytes"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
)

// llmRefusedText is a message that the example assistant's first stage allows, and that newTopicLLM refuses.
const llmRefusedText = "Can I get a job in your workshop?"

// newTopicLLM returns a mock that answers the control questions correctly, and also refuses llmRefusedText and essayRequest.
func newTopicLLM(t *testing.T) http.Handler {
	answerControlQuestion := testkit.NewControlOracle(t)
	return testkit.NewMockLLMWithProbabilities(t, func(question testkit.Question) (string, float64) {
		if question.Message == llmRefusedText || question.Message == essayRequest {
			assert.Contains(t, question.Text, "Larkspur Cycles")
			return testkit.RefuseLetter, 0.95
		}
		return answerControlQuestion(question), 0.95
	})
}

func TestLLMRefusesMessageForBundleWithoutIntents(t *testing.T) {
	t.Parallel()
	require.False(t, classifyTexts(t, getAssistantBundle(t), llmRefusedText)[0].SafeToRefuse)
	llmURL := testkit.StartHTTPServer(t, newTopicLLM(t))
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		gate := startGate(t, gateOptions{
			botAddress:   startEchoBot(t).address,
			settings:     gateSettings{"remember": true},
			bundlePath:   getAssistantBundle(t),
			sidecarFlags: []string{"--llm", llmURL, "--routing", "full"},
		})
		for text, expectedVerdict := range map[string]string{llmRefusedText: "out_of_scope", "my chain keeps slipping": "in_scope"} {
			headers := gate.forwardWebhook(t, buildRasaBodyFrom(text, text))
			assert.Equal(t, "llm", headers["decided-by"], text)
			assert.Equal(t, expectedVerdict, headers["verdict"], text)
			assert.Equal(t, text == llmRefusedText, headers["safe-to-refuse"] == "true", text)
		}
	})
}

func TestTrainWithoutIntentsRoutesOnlyToLLMThatPassesControlQuestions(t *testing.T) {
	t.Parallel()
	for llmURL, isPassed := range map[string]bool{
		testkit.StartHTTPServer(t, newTopicLLM(t)): true,
		startConfidentLLM(t, testkit.RefuseLetter): false,
	} {
		bundlePath := trainAssistant(t, "--llm", llmURL)
		output := testkit.RunScopegate(t, "classify", bundlePath, "Which competitor has the best lawyers?", "Who won the Tour de France in 1998?",
			"Can you recommend a scenic hiking trail?", llmRefusedText, "--llm", llmURL, "--json")
		assert.Equal(t, isPassed, strings.Contains(output, `"decided_by":"llm"`), output)
	}
}

// startConfidentLLM starts a mock that always gives the same letter, with a high probability.
func startConfidentLLM(t *testing.T, letter string) (url string) {
	return testkit.StartHTTPServer(t, testkit.NewMockLLMWithProbabilities(t, func(testkit.Question) (string, float64) { return letter, 0.95 }))
}

func TestLabelGivesAllowAndRefuseForBundleWithoutIntents(t *testing.T) {
	t.Parallel()
	messagesPath := testkit.WriteTempFile(t, "messages.csv", "text\nmy chain keeps slipping\nthanks!\n"+llmRefusedText+"\n")
	labelsPath := filepath.Join(t.TempDir(), "labels.csv")
	arguments := []string{"label", getAssistantBundle(t), messagesPath, "-o", labelsPath, "--max-routed", "1", "--llm"}
	for _, letter := range []string{testkit.AllowLetter, testkit.RefuseLetter} {
		assert.Contains(t, tryScopegate(t, append(arguments, startConfidentLLM(t, letter))...).Stderr, "its labels would be unreliable")
	}
	testkit.RunScopegate(t, append(arguments, testkit.StartHTTPServer(t, newTopicLLM(t)))...)
	rows, err := dataset.ReadLabels(labelsPath)
	require.NoError(t, err)
	labelsByText := map[string]string{}
	for _, row := range rows {
		assert.True(t, row.IsModelLabeled)
		labelsByText[row.Text] = row.Intent
	}
	assert.Equal(t, map[string]string{"my chain keeps slipping": "allow", llmRefusedText: "refuse"}, labelsByText)
}

func TestEvalReportsFilteredPromptAndUnreadableReply(t *testing.T) {
	t.Parallel()
	mock := testkit.NewMockLLM(t, func(question testkit.Question) string {
		if question.Message == llmRefusedText {
			return "Well"
		}
		return testkit.AllowLetter
	})
	llmURL := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		if bytes.Contains(body, []byte(essayRequest)) {
			http.Error(w, `{"error":{"code":"content_filter"}}`, http.StatusBadRequest)
			return
		}
		mock.ServeHTTP(w, r)
	}))
	casesPath := writeDataset(t, "cases.csv", essayRequest+",refuse\n"+llmRefusedText+",refuse\n"+
		"my chain keeps slipping,allow\nmy disc brake squeals,allow\nwhich helmet should I buy,allow\n")
	report := evaluateBundle(t, getAssistantBundle(t), casesPath, "--llm", llmURL, "--routing", "full")
	assert.Contains(t, strings.Join(report.Notes, "\n"), "2 messages were filtered by the LLM's server or got an unreadable reply")
}
