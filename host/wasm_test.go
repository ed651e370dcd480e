//go:build integration

package host

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func startWasmGate(t *testing.T, wasm Wasm, config Config, sidecar Sidecar) *Gate {
	gate, err := NewWasm(t.Context(), wasm, config, sidecar, nil)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, gate.Close()) })
	return gate
}

func TestWasmGateReplacesFailedInstanceAndFailsOpen(t *testing.T) {
	plugin := []byte(testkit.ReadFile(t, testkit.BuildWasm(t, "host/testdata/failingplugin")))
	gate := startWasmGate(t, Wasm{Plugin: plugin, Instances: 1, MemoryBytes: 32 << 20, TimeLimit: time.Second}, Config{}, nil)
	expected := api.Decision{Verdict: api.Unavailable, Reason: api.ReasonPluginError}
	for _, failureMode := range []string{"trap", "infinite_loop", "leak_guest_memory", "leak_host_memory"} {
		assert.Equal(t, expected, decideText(t, gate, failureMode), failureMode)
		assert.Equal(t, api.Skipped, decideText(t, gate, "hi").Verdict, failureMode)
	}

	var actualReason string
	bot := http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { actualReason = r.Header.Get(api.HeaderReason) })
	request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", strings.NewReader("trap"))
	gate.Middleware(bot).ServeHTTP(httptest.NewRecorder(), request)
	assert.Equal(t, "plugin_error", actualReason)
}

const blockingText = "block"

// echoSidecar returns each text as its intent. For blockingText, it sends on blocked and then waits until unblock is closed.
type echoSidecar struct {
	Sidecar
	blocked chan struct{}
	unblock chan struct{}
}

func (s echoSidecar) Score(_ context.Context, _ api.Envelope, text string, _ ...string) (api.Score, error) {
	if text == blockingText {
		s.blocked <- struct{}{}
		<-s.unblock
	}
	return api.Score{Candidates: []api.Candidate{{Intent: text}}}, nil
}

func TestWasmGateLimitsInstancesAndExcludesSidecarCallsFromTimeLimit(t *testing.T) {
	const instanceCount = 3
	sidecar := echoSidecar{blocked: make(chan struct{}), unblock: make(chan struct{})}
	wasm := Wasm{Plugin: testkit.ReadExtismPlugin(t), Instances: instanceCount, TimeLimit: time.Second}
	gate := startWasmGate(t, wasm, Config{TimeoutMS: 1200}, sidecar)

	var callers sync.WaitGroup
	for range instanceCount {
		callers.Go(func() { assert.Equal(t, blockingText, decideText(t, gate, blockingText).Intent) })
		<-sidecar.blocked
	}
	// This call waits TimeoutMS for an instance, so the blocked calls last longer than TimeLimit.
	assert.Equal(t, api.ReasonPluginBusy, decideText(t, gate, "hi").Reason)
	close(sidecar.unblock)
	callers.Wait()

	for i := range 30 {
		text := strings.Repeat("é", i+1)
		callers.Go(func() { assert.Equal(t, text, decideText(t, gate, text).Intent) })
	}
	callers.Wait()
	assert.Equal(t, api.ReasonInvalidUTF8, decideText(t, gate, "\xff").Reason)
}
