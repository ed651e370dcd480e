//go:build integration

package e2e

import (
	"net/http"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
)

func TestLabelAppliesFusedRuleResumesAndKeepsPeoplesLabels(t *testing.T) {
	t.Parallel()
	const (
		rejectedText = "can I change the delivery address of my order"
		acceptedText = "my chain keeps slipping, could someone look at it"
		unsureText   = "is the shop busy on saturdays"
	)
	intentsByText := readExampleIntents(t)
	var callCount atomic.Int32
	var isDown atomic.Bool
	mock := testkit.NewMockLLMWithProbabilities(t, func(question testkit.Question) (string, float64) {
		assert.NotContains(t, question.Text, "ana@example.com")
		switch question.Message {
		case acceptedText:
			return question.FindLetter("book_repair"), 0.95
		case unsureText:
			return "A", 0.6
		}
		return question.FindLetter(intentsByText[question.Message]), 0.95
	})
	llmURL := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if callCount.Add(1) > 40 && isDown.Load() {
			panic(http.ErrAbortHandler)
		}
		mock.ServeHTTP(w, r)
	}))
	extraTexts := []string{rejectedText, acceptedText, unsureText, "write to ana@example.com", "write to bo@example.com", "will it rain"}
	extraPath := testkit.WriteTempFile(t, "extra.csv", "text\n\""+strings.Join(extraTexts, "\"\n\"")+"\"\n")
	const personsLabels = "\ufefftext,intent,sample,labels_version\nwill it rain,opening_hours,random,1\n"
	labelsPath := testkit.WriteTempFile(t, "labels.csv", personsLabels)
	arguments := []string{"label", testkit.GetBundlePath(t), testkit.GetMessagesPath(t), extraPath, "--llm", llmURL, "-o", labelsPath}

	isDown.Store(true)
	assert.Contains(t, tryScopegate(t, arguments...).Stderr, "run the same command again to resume")
	assert.Equal(t, personsLabels, testkit.ReadFile(t, labelsPath))

	isDown.Store(false)
	assert.Regexp(t, `1 already had a label\n(?s:.*)Not labelled +1 .*\nLLM +\d\d calls\nResumed +3\d answers`, testkit.RunScopegate(t, arguments...))
	labels := testkit.ReadFile(t, labelsPath)
	assert.True(t, strings.HasPrefix(labels, personsLabels))
	rows, err := dataset.ReadLabels(labelsPath)
	require.NoError(t, err)
	actualIntents := map[string]string{}
	for _, row := range rows[1:] {
		assert.True(t, row.IsModelLabeled)
		actualIntents[row.Text] = row.Intent
	}
	assert.Len(t, actualIntents, len(rows)-1, "each text has one row")
	assert.Subset(t, actualIntents, map[string]string{rejectedText: "", acceptedText: "book_repair", confidentText: "cancel_order"})
	assert.NotContains(t, actualIntents, unsureText)
	assert.NotContains(t, actualIntents, "will it rain")
	assert.NotContains(t, labels, "ana@")

	assert.Regexp(t, `LLM +0 calls`, testkit.RunScopegate(t, arguments...))
	assert.Equal(t, labels, testkit.ReadFile(t, labelsPath))
}

func TestLabelRejectsUninformativeLLMAndOtherOutputFiles(t *testing.T) {
	t.Parallel()
	messagesPath := testkit.GetMessagesPath(t)
	labelsPath := filepath.Join(t.TempDir(), "labels.csv")
	for _, reply := range []string{"A", testkit.NoneLetter} {
		result := tryScopegate(t, "label", testkit.GetBundlePath(t), messagesPath, "--llm", startConstantLLM(t, reply), "-o", labelsPath)
		assert.Contains(t, result.Stderr, "its labels would be unreliable")
		assert.NoFileExists(t, labelsPath)
	}
	dataPath := testkit.WriteTempFile(t, "data.csv", "text,intent\nhi,greet\n")
	result := tryScopegate(t, "label", testkit.GetBundlePath(t), dataPath, "--llm", startOracleLLM(t), "-o", dataPath)
	assert.Contains(t, result.Stderr, "this is not a labels file")
}
