package llmbatch

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const promptCount = 20

// testJob sends promptCount prompts to a mock LLM that answers "A", followed by the message.
type testJob struct {
	options Options
	// status is the status of the next responses.
	status atomic.Int32
}

func newTestJob(t *testing.T) *testJob {
	job := &testJob{}
	job.status.Store(http.StatusOK)
	mock := testkit.NewMockLLM(t, func(question testkit.Question) string { return "A. " + question.Message })
	url := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if status := int(job.status.Load()); status != http.StatusOK && r.Method == http.MethodPost {
			errorCodes := map[int]string{http.StatusBadRequest: "content_filter", http.StatusTooManyRequests: "rate_limit_exceeded"}
			http.Error(w, fmt.Sprintf(`{"error":{"code":%q}}`, errorCodes[status]), status)
			return
		}
		mock.ServeHTTP(w, r)
	}))
	client, err := llm.New(llm.ServerConfig{URL: url + "/v1"})
	require.NoError(t, err)
	_, err = client.CheckServer(t.Context())
	require.NoError(t, err)
	job.options = Options{Completer: client, Limits: llm.Limits{Timeout: time.Minute}, OutputPath: filepath.Join(t.TempDir(), "out")}
	return job
}

// runBatch sends the prompts. Those with an index from firstFailure up to, but excluding, endFailure get failureStatus.
func (j *testJob) runBatch(t *testing.T, failureStatus, firstFailure, endFailure int) *Batch {
	batch, err := Open(j.options)
	require.NoError(t, err)
	for index := range promptCount {
		j.status.Store(http.StatusOK)
		if index >= firstFailure && index < endFailure {
			j.status.Store(int32(failureStatus))
		}
		question := prompt.Build(fmt.Sprint("secret ", index), []api.Candidate{{Intent: "a"}}, make([]api.Description, 1))
		if tokens, err := batch.CompletePrompt(t.Context(), question); err == nil {
			assert.Equal(t, prompt.AnswerDistribution{1, 0}, prompt.ParseAnswer(question, tokens))
		}
	}
	return batch
}

func TestBatchSkipsIsolatedFailuresAndRejectedPrompts(t *testing.T) {
	batch := newTestJob(t).runBatch(t, http.StatusTooManyRequests, 3, 5)
	require.NoError(t, batch.GetError())
	assert.Equal(t, "2 llm_busy", batch.GetCounts().FormatSkipped())

	batch = newTestJob(t).runBatch(t, http.StatusBadRequest, 3, 11)
	require.NoError(t, batch.GetError())
	assert.Equal(t, "8 filtered", batch.GetCounts().FormatSkipped())

	require.Error(t, newTestJob(t).runBatch(t, http.StatusBadRequest, 3, 14).GetError(), "most prompts were rejected")
}

func TestBatchStopsAfterConsecutiveFailuresAndResumes(t *testing.T) {
	job := newTestJob(t)
	batch := job.runBatch(t, http.StatusTooManyRequests, 12, promptCount)
	assert.Regexp(t, "429.*12 answers are saved in .*run the same command again", batch.GetError())
	assert.Equal(t, 12+maxConsecutiveFailures, batch.GetCounts().CallCount)

	checkpointPath := job.options.OutputPath + checkpointSuffix
	content := testkit.ReadFile(t, checkpointPath)
	assert.NotContains(t, content, "secret")
	// The last entry is cut off, as by a crash.
	require.NoError(t, os.WriteFile(checkpointPath, []byte(content[:len(content)-5]), 0o600))

	batch = job.runBatch(t, 0, 0, 0)
	require.NoError(t, batch.GetError())
	assert.Equal(t, Counts{CallCount: 9, ResumedCount: 11, SkippedCounts: map[api.Reason]int{}}, batch.GetCounts())
	assert.Equal(t, promptCount, job.runBatch(t, 0, 0, 0).GetCounts().ResumedCount)

	job.options.ServerKey = "another model"
	batch = job.runBatch(t, 0, 0, 0)
	assert.Zero(t, batch.GetCounts().ResumedCount)
	require.NoError(t, batch.RemoveCheckpoint())
	assert.NoFileExists(t, checkpointPath)
}
