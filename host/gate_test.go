package host

import (
	"context"
	"errors"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

func decideText(t *testing.T, gate *Gate, text string) api.Decision {
	decision, err := gate.Decide(t.Context(), text)
	assert.NoError(t, err)
	return decision
}

// failingSidecar returns err from Score. If err is nil, Score blocks until its context is done.
type failingSidecar struct {
	Sidecar
	err error
}

func (s failingSidecar) Score(ctx context.Context, _ api.Envelope, _ string, _ ...string) (api.Score, error) {
	if s.err == nil {
		<-ctx.Done()
		return api.Score{}, ctx.Err()
	}
	return api.Score{}, s.err
}

func TestHandleDecideMapsSidecarErrorToReason(t *testing.T) {
	for sidecarErr, expectedReason := range map[error]api.Reason{
		nil:                          api.ReasonSidecarTimeout,
		api.ErrOverloaded:            api.ReasonSidecarOverloaded,
		errors.New("internal error"): api.ReasonSidecarError,
	} {
		gate, err := New(Config{TimeoutMS: 20}, failingSidecar{err: sidecarErr}, nil)
		require.NoError(t, err)
		status, response := gate.HandleDecide(t.Context(), nil, []byte(`{"text":"hi"}`))
		assert.Equal(t, http.StatusServiceUnavailable, status)
		assert.Equal(t, api.Decision{Verdict: api.Unavailable, Reason: expectedReason}, response)
	}
}

func TestNewRemoteRejectsInvalidAddress(t *testing.T) {
	for _, address := range []string{"", "localhost:5005", "ftp://127.0.0.1", "http://", "http://me:secret@127.0.0.1", "http://127.0.0.1?a=b"} {
		_, err := NewRemote(address)
		require.ErrorContains(t, err, "an address like", address)
		assert.NotContains(t, err.Error(), "secret")
	}
}

func TestNewWasmRejectsInvalidPlugin(t *testing.T) {
	const emptyModule = "\x00asm\x01\x00\x00\x00"
	for _, plugin := range []string{"text", emptyModule} {
		_, err := NewWasm(t.Context(), Wasm{Plugin: []byte(plugin)}, Config{}, nil, nil)
		assert.ErrorContains(t, err, "use the scopegate-extism.wasm of this release")
	}
}
