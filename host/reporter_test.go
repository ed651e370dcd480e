package host

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/prometheus/client_golang/prometheus/testutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

// blockingLogSidecar reports loggingMode in each score, and blocks each Log call until unblock is closed.
type blockingLogSidecar struct {
	Sidecar
	loggingMode api.Logging
	unblock     chan struct{}
	loggedCount atomic.Int32
}

func (s *blockingLogSidecar) Score(context.Context, api.Envelope, string, ...string) (api.Score, error) {
	return api.Score{Candidates: []api.Candidate{{Intent: "greet"}}, Logging: s.loggingMode}, nil
}

func (s *blockingLogSidecar) Log(_ context.Context, entries ...api.LogEntry) error {
	<-s.unblock
	s.loggedCount.Add(int32(len(entries)))
	return nil
}

func TestDecideDoesNotBlockOnDecisionLog(t *testing.T) {
	const excessCount = 5
	for _, testCase := range []struct {
		loggingMode         api.Logging
		expectedLoggedCount int
		expectedUnsentCount int
	}{
		{loggingMode: api.LogNothing},
		{loggingMode: api.LogText, expectedLoggedCount: maxPendingLogEntries, expectedUnsentCount: excessCount},
	} {
		sidecar := &blockingLogSidecar{loggingMode: testCase.loggingMode, unblock: make(chan struct{})}
		gate, err := New(Config{}, sidecar, nil)
		require.NoError(t, err)
		for range maxPendingLogEntries + excessCount {
			assert.Equal(t, "greet", decideText(t, gate, "hi").Intent)
		}
		close(sidecar.unblock)
		require.NoError(t, gate.Close())
		assert.EqualValues(t, testCase.expectedLoggedCount, sidecar.loggedCount.Load())
		assert.EqualValues(t, testCase.expectedUnsentCount, testutil.ToFloat64(gate.reporter.unsentLogEntries))
	}
}

func TestNewRequiresMetricsOrLogInShadowMode(t *testing.T) {
	_, err := New(Config{Mode: "shadow"}, &blockingLogSidecar{}, nil)
	require.ErrorIs(t, err, ErrUnobserved)
	_, err = New(Config{Mode: "shadow"}, &blockingLogSidecar{loggingMode: api.LogDecisions}, nil)
	require.NoError(t, err)
	_, err = New(Config{Mode: "shadow", ExpectLog: true}, nil, nil)
	assert.NoError(t, err, "with ExpectLog, New must not call the sidecar")
}
