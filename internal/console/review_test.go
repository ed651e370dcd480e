package console

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// newOptions returns options with no bundle, a new labels path, and one input file with the given name and content.
func newOptions(t testing.TB, fileName, content string) Options {
	t.Helper()
	return Options{
		Paths:      []string{testkit.WriteTempFile(t, fileName, content)},
		LabelsPath: filepath.Join(t.TempDir(), "labels.csv"),
		Program:    "scopegate",
		Progress:   io.Discard,
	}
}

// formatLog returns entries as a decision log of the current version.
func formatLog(t testing.TB, entries []api.LogEntry) string {
	t.Helper()
	var log strings.Builder
	for _, entry := range entries {
		entry.Version = api.LogVersion
		require.NoError(t, json.NewEncoder(&log).Encode(entry))
	}
	return log.String()
}

// newInScopeLogOptions returns options for a decision log in which all texts are in scope.
func newInScopeLogOptions(t *testing.T, texts ...string) Options {
	t.Helper()
	var entries []api.LogEntry
	for _, text := range texts {
		entries = append(entries, api.LogEntry{Text: text, Verdict: api.InScope, Intent: "greet", Uncertainty: new(0.1)})
	}
	return newOptions(t, "log.jsonl", formatLog(t, entries))
}

// openReview returns a review with no topics, which needs no encoder.
func openReview(t testing.TB, options Options) *Review {
	t.Helper()
	review, err := loadTraffic(t.Context(), options)
	require.NoError(t, err)
	return review
}

func mustApplyEdit(t *testing.T, review *Review, edit labelEdit) editResult {
	t.Helper()
	result, err := review.applyEdit(t.Context(), edit)
	require.NoError(t, err)
	return result
}

// newAssignmentEdit returns an edit from queue that labels texts with intent.
func newAssignmentEdit(queue queueName, intent string, texts ...string) labelEdit {
	edit := labelEdit{Queue: queue}
	for _, text := range texts {
		edit.Assignments = append(edit.Assignments, assignment{Text: text, Intent: &intent})
	}
	return edit
}

// readRows returns the rows of the labels file at path, without their locations.
func readRows(t testing.TB, path string) []dataset.Row {
	t.Helper()
	labels, err := (&labelsFile{path: path}).readLabels()
	require.NoError(t, err)
	return labels.rows
}

// labelRandomQueue labels up to maxCount messages of the random queue as "greet", and returns their texts.
func labelRandomQueue(t *testing.T, review *Review, maxCount int) (texts []string) {
	t.Helper()
	state := mustApplyEdit(t, review, labelEdit{Queue: randomQueue})
	for state.NextMessage != nil && len(texts) < maxCount {
		text := state.NextMessage.Text
		texts = append(texts, text)
		state = mustApplyEdit(t, review, newAssignmentEdit(randomQueue, "greet", text))
	}
	return texts
}

// countRandomRows counts the rows in the labels file that belong to the random sample.
func countRandomRows(t *testing.T, labelsPath string) (countsByText map[string]int, totalCount int) {
	t.Helper()
	rows, err := dataset.ReadLabels(labelsPath)
	require.NoError(t, err)
	countsByText = map[string]int{}
	for _, row := range rows {
		if isRandomRow(row) {
			countsByText[row.Text]++
			totalCount++
		}
	}
	return countsByText, totalCount
}

// generateTexts returns count texts that consist of prefix and an index.
func generateTexts(prefix string, count int) (texts []string) {
	for i := range count {
		texts = append(texts, fmt.Sprintf("%s %d", prefix, i))
	}
	return texts
}

func TestRandomSampleIsUnbiasedBySelectedLabels(t *testing.T) {
	t.Parallel()
	selectedTexts := generateTexts("picked", 100)
	options := newInScopeLogOptions(t, slices.Concat(slices.Repeat([]string{"hi"}, 200), selectedTexts, generateTexts("other", 100))...)
	review := openReview(t, options)
	mustApplyEdit(t, review, newAssignmentEdit("", "", selectedTexts...))
	_, totalCount := countRandomRows(t, options.LabelsPath)
	require.Zero(t, totalCount)

	shownTexts := labelRandomQueue(t, review, 20)
	restartedReview := openReview(t, options)
	shownTexts = append(shownTexts, labelRandomQueue(t, restartedReview, 20)...)
	assert.NotContains(t, strings.Join(shownTexts, " "), "picked")
	countsByText, totalCount := countRandomRows(t, options.LabelsPath)
	otherCount := len(shownTexts) - 1 // Every shown text except "hi" has the prefix "other".
	selectedCount := totalCount - countsByText["hi"] - otherCount
	assert.InDelta(t, 0.5, float64(countsByText["hi"])/float64(totalCount), 0.1)
	assert.InDelta(t, 0.25, float64(selectedCount)/float64(totalCount), 0.1)

	// When the queue is empty, the sample has one row for each input line.
	labelRandomQueue(t, review, 1000)
	countsByText, totalCount = countRandomRows(t, options.LabelsPath)
	assert.Equal(t, 200, countsByText["hi"])
	assert.Equal(t, 400, totalCount)
}

func TestApplyEditPreservesSpecialCharactersAndExternalEdits(t *testing.T) {
	t.Parallel()
	options := newInScopeLogOptions(t, "=SUM(A1)", "'=1", "a\r\nb\u200b ", "\ufeff\"q\";,\x01", "text")
	review := openReview(t, options)
	require.Len(t, labelRandomQueue(t, review, 3), 3)

	editedContent := strings.ReplaceAll(testkit.ReadFile(t, options.LabelsPath), ",greet,", ",thanks,")
	require.NoError(t, os.WriteFile(options.LabelsPath, []byte(editedContent), 0o600))
	require.Len(t, labelRandomQueue(t, review, 10), 2)
	assert.Equal(t, 3, strings.Count(testkit.ReadFile(t, options.LabelsPath), ",thanks,"))

	currentLabel := mustApplyEdit(t, review, labelEdit{}).Labels[0]
	edit := newAssignmentEdit("", "other", currentLabel.Text)
	edit.Assignments[0].ReplacedIntents = []string{"greet"}
	result := mustApplyEdit(t, review, edit)
	assert.Equal(t, []label{currentLabel}, result.Unconfirmed)
	assert.Equal(t, currentLabel, result.Labels[0])
	edit.Assignments[0].ReplacedIntents = []string{currentLabel.Intent}
	assert.Equal(t, "other", mustApplyEdit(t, review, edit).Labels[0].Intent)
}

func TestOpenRejectsInvalidLabelsPath(t *testing.T) {
	t.Parallel()
	options := newInScopeLogOptions(t, "hello")
	trainingPath := testkit.WriteTempFile(t, "messages.csv", "text,intent\nhello,greet\n")
	for path, expectedError := range map[string]string{
		trainingPath: "not a labels file",
		filepath.Join(t.TempDir(), "missing", "labels.csv"): "cannot write",
	} {
		options.LabelsPath = path
		_, err := Open(t.Context(), options)
		assert.ErrorContains(t, err, expectedError)
	}
}

func TestOpenRejectsInputWithoutMessages(t *testing.T) {
	t.Parallel()
	_, err := Open(t.Context(), newOptions(t, "chat.txt", "\n\n"))
	assert.ErrorContains(t, err, "there are no messages")
}

func TestServerAcceptsOnlySameOriginRequests(t *testing.T) {
	t.Parallel()
	handler := openReview(t, newInScopeLogOptions(t, "hello")).NewServer().Handler
	for _, testCase := range []struct {
		method, url, headerName, headerValue string
		expectedStatus                       int
	}{
		{"POST", "http://127.0.0.1:8720/api/overview", "Sec-Fetch-Site", "same-origin", http.StatusOK},
		{"POST", "http://[::1]:8720/api/overview", "Origin", "http://[::1]:8720", http.StatusOK},
		{"GET", "http://localhost:8720/", "Sec-Fetch-Site", "none", http.StatusOK},
		{"POST", "http://rebound.example:8720/api/overview", "Sec-Fetch-Site", "same-origin", http.StatusForbidden},
		{"POST", "http://127.0.0.1:8720/api/labels", "Sec-Fetch-Site", "same-site", http.StatusForbidden},
		{"POST", "http://127.0.0.1:8720/api/labels", "Origin", "null", http.StatusForbidden},
		{"GET", "http://127.0.0.1:8720/api/overview", "Sec-Fetch-Site", "cross-site", http.StatusNotFound},
	} {
		request := httptest.NewRequestWithContext(t.Context(), testCase.method, testCase.url, strings.NewReader("{}"))
		request.Header.Set(testCase.headerName, testCase.headerValue)
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, request)
		assert.Equal(t, testCase.expectedStatus, response.Code, testCase)
	}
}
