package router

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestBuildLogEntryUsesLoggingModeOfLatestScore(t *testing.T) {
	router := newTestRouter(t, defaultConfig)
	buildEntry := func(request Request, result protocol.Result) *api.LogEntry {
		flow, step := router.StartRequest(request)
		return router.BuildLogEntry(api.Envelope{}, flow.RunToCompletion(step, newStubSidecar(result)))
	}
	newLoggingResult := func(mode api.Logging) protocol.Result {
		result := newScoreResult(0.1)
		result.Score.Logging = mode
		return result
	}
	oversizedRequest := newPostRequest(rasaPath, `{"message":"`+strings.Repeat("a", api.MaxTextBytes+1)+`"}`)
	skippedEntry := &api.LogEntry{Decision: NewSkippedOutcome(api.ReasonTooLarge).Decision}

	assert.Nil(t, buildEntry(oversizedRequest, protocol.Result{}), "logging is off before the first score")
	assert.Empty(t, buildEntry(rasaRequest, newLoggingResult(api.LogDecisions)).Text)
	assert.Equal(t, "hi", buildEntry(rasaRequest, newLoggingResult(api.LogText)).Text)
	assert.Equal(t, skippedEntry, buildEntry(oversizedRequest, protocol.Result{}))
	assert.Equal(t, api.Unavailable, buildEntry(rasaRequest, protocol.Result{Failure: api.ReasonSidecarOverloaded}).Verdict)
	assert.Nil(t, router.BuildLogEntry(api.Envelope{}, NewSkippedOutcome(api.ReasonNotAMessage)))
	assert.Nil(t, buildEntry(rasaRequest, newLoggingResult(api.LogNothing)))
	assert.Nil(t, buildEntry(oversizedRequest, protocol.Result{}))
}

func TestExpectLogEnablesLoggingBeforeFirstScore(t *testing.T) {
	router := newTestRouter(t, `{"expect_log":true}`)
	assert.NotNil(t, router.BuildLogEntry(api.Envelope{}, NewSkippedOutcome(api.ReasonButton)))
}

func TestLargestLogCallIsWithinSidecarBodyLimit(t *testing.T) {
	entries := make([]api.LogEntry, MaxLogEntries)
	for i := range entries {
		entries[i].Text = strings.Repeat("<", api.MaxTextBytes) // JSON escapes each "<" as six bytes.
	}
	call := NewLogCall(entries...)
	target, body := call.EncodeRequest()
	assert.Less(t, len(body), api.MaxBodyBytes)

	parsedCall, err := protocol.ParseCall(target, body)
	require.NoError(t, err)
	assert.True(t, assert.ObjectsAreEqual(call, parsedCall)) // assert.Equal would print megabytes on failure.
}
