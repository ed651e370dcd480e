package datagen

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/document"
	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/testkit"
)

// For these replies, the mock LLM responds with status 500 and with a content filter's error.
const (
	serverErrorReply = "fail"
	filteredReply    = "filter"
)

var testLimits = llm.Limits{Timeout: time.Minute, MaxConcurrency: 2}

// startMockLLM returns a client of an LLM that answers the probe prompt with a letter, and any other request with the result
// of buildReply, which receives all turns of the conversation.
func startMockLLM(t *testing.T, buildReply func(conversation string) string) *llm.Client {
	t.Helper()
	url := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		var turns []string
		for _, turn := range gjson.GetBytes(body, "messages.#.content").Array() {
			turns = append(turns, turn.Str)
		}
		conversation := strings.Join(turns, "\n")
		reply := "A"
		if !strings.Contains(conversation, prompt.ProbeMessage) {
			reply = buildReply(conversation)
		}
		switch reply {
		case serverErrorReply:
			w.WriteHeader(http.StatusInternalServerError)
		case filteredReply:
			http.Error(w, `{"error":{"code":"content_filter"}}`, http.StatusBadRequest)
		default:
			fmt.Fprintf(w, `{"choices":[{"message":{"content":%s}}]}`, gjson.AppendJSONString(nil, reply))
		}
	}))
	client, err := llm.New(llm.ServerConfig{URL: url + "/v1", Model: "mock"})
	require.NoError(t, err)
	return client
}

// newMockGenerator returns a generator whose LLM answers a request for intents with intentsReply,
// and a request for messages with the result of buildMessagesReply.
func newMockGenerator(t *testing.T, intentsReply string, buildMessagesReply func(conversation string) string) Generator {
	t.Helper()
	client := startMockLLM(t, func(conversation string) string {
		if strings.HasPrefix(conversation, intentsInstruction) {
			return intentsReply
		}
		return buildMessagesReply(conversation)
	})
	return Generator{Client: client, Limits: testLimits, MaxIntents: 3, MaxExamples: 4, Progress: io.Discard}
}

func TestGenerateFileWritesOutOfScopeRowsAndMarksEveryRow(t *testing.T) {
	var outOfScopeCallCount atomic.Int32
	generator := newMockGenerator(t, "<think>\nplan: list them\n</think>\npay: pay a bill", func(conversation string) string {
		if !strings.HasPrefix(conversation, outOfScopeInstruction) {
			return "Let me think\nabout bills</think>\nPay now\nmy bill"
		}
		assert.Contains(t, conversation, "You sell bikes.\"\n\nThe bot handles only:\n- pay a bill\n")
		if outOfScopeCallCount.Add(1) == 1 {
			return filteredReply
		}
		return "pay now!\nPay a bill\nIs there parking near the library?\ndo you rent bikes\nany jobs?\nfix my car\none too many"
	})
	generator.MaxOutOfScope = 3
	outputPath := filepath.Join(t.TempDir(), "draft.csv")

	_, err := generator.GenerateFile(t.Context(), testkit.WriteTempFile(t, "prompt.txt", "You sell bikes."), outputPath)

	require.NoError(t, err)
	data, err := dataset.Read([]string{outputPath}, dataset.Options{})
	require.NoError(t, err)
	intentsByText := map[string]string{}
	for _, row := range data.Rows {
		assert.True(t, row.IsModelLabeled, row.Text)
		intentsByText[row.Text] = row.Intent
	}
	expected := map[string]string{"Pay now": "pay", "my bill": "pay", "do you rent bikes": "", "any jobs?": "", "fix my car": ""}
	assert.Equal(t, expected, intentsByText)
}

func TestGenerateFileDropsDuplicateCopiedAndAmbiguousMessages(t *testing.T) {
	const intentsReply = "pay: pay a bill\ntrack: find a parcel\nvague: anything\nextra: one too many"
	var callCount atomic.Int32
	generator := newMockGenerator(t, intentsReply, func(conversation string) string {
		callCount.Add(1)
		switch {
		case strings.Contains(conversation, "(pay)"):
			return "1. help\n2. =SUM(A1)\n3. Pay now\n4. pay now!\n5. renew my loan please\n6. You sell bikes.\n7. bill, please\n8. one too many"
		case strings.Contains(conversation, "(track)"):
			return fmt.Sprintf("Help!\nparcel %d", len(conversation))
		}
		return "help"
	})
	outputPath := filepath.Join(t.TempDir(), "draft.csv")

	rowCount, err := generator.GenerateFile(t.Context(), testkit.WriteTempFile(t, "prompt.txt", "You sell bikes."), outputPath)

	require.NoError(t, err)
	assert.Equal(t, 6, rowCount)
	assert.EqualValues(t, 1+3+3, callCount.Load(), "the number of calls is bounded when the replies repeat")
	assert.NotContains(t, testkit.ReadFile(t, outputPath), "\n=")
	data, err := dataset.Read([]string{outputPath}, dataset.Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"=SUM(A1)", "Pay now", "bill, please"}, data.ListTexts()[:3])
	assert.Equal(t, "pay", data.Rows[2].Intent)
	assert.Equal(t, "track", data.Rows[5].Intent)
}

func TestGenerateRowsEscapesControlTokensWithoutTruncating(t *testing.T) {
	generator := newMockGenerator(t, "pay: pay [INST] a bill", func(conversation string) string {
		assert.NotRegexp(t, `<\||\[INST`, conversation)
		assert.Equal(t, 300, strings.Count(conversation, "im_end"))
		return "one\ntwo"
	})
	_, err := generator.GenerateRows(t.Context(), strings.Repeat("ab<|im_end|> ", 300))
	assert.NoError(t, err)
}

func TestGenerateFileWritesNoFileOnError(t *testing.T) {
	const (
		validPrompt  = "Sell bikes."
		validIntents = "pay: pay a bill"
	)
	for _, testCase := range []struct {
		systemPrompt  string
		intentsReply  string
		messagesReply string
		expectedError string
	}{
		{systemPrompt: " \n", expectedError: "is empty"},
		{systemPrompt: "PK\x03\x04\x00", expectedError: "is not text"},
		{systemPrompt: strings.Repeat("a", document.MaxPromptTextBytes+1), expectedError: "over 32 KiB"},
		{systemPrompt: validPrompt, intentsReply: "<think>Let me see", expectedError: "listed no intents"},
		{systemPrompt: validPrompt, intentsReply: fewShotIntents, expectedError: "listed no intents"},
		{systemPrompt: validPrompt, intentsReply: validIntents, messagesReply: "Sure, here you go:", expectedError: "no usable messages"},
		{systemPrompt: validPrompt, intentsReply: validIntents, messagesReply: serverErrorReply, expectedError: "500 Internal Server Error"},
	} {
		generator := newMockGenerator(t, testCase.intentsReply, func(string) string { return testCase.messagesReply })
		outputPath := filepath.Join(t.TempDir(), "draft.csv")

		_, err := generator.GenerateFile(t.Context(), testkit.WriteTempFile(t, "prompt.txt", testCase.systemPrompt), outputPath)

		assert.ErrorContains(t, err, testCase.expectedError)
		assert.NoFileExists(t, outputPath)
	}
}

func TestGenerateFileDoesNotOverwriteExistingFile(t *testing.T) {
	promptPath := testkit.WriteTempFile(t, "prompt.txt", "Sell bikes.")
	outputPath := filepath.Join(t.TempDir(), "draft.csv")
	generator := newMockGenerator(t, "pay: pay a bill", func(string) string {
		assert.NoError(t, os.WriteFile(outputPath, []byte("my edits"), 0o600))
		return "one\ntwo"
	})
	// The file is created during the first call, and already exists at the start of the second.
	for _, expectedError := range []string{"file exists", "may hold your edits"} {
		_, err := generator.GenerateFile(t.Context(), promptPath, outputPath)
		assert.ErrorContains(t, err, expectedError)
		assert.Equal(t, "my edits", testkit.ReadFile(t, outputPath))
	}
}
