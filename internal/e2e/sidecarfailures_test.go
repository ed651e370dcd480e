//go:build integration

package e2e

import (
	"context"
	"fmt"
	"io"
	"math"
	"net/http"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestGateFailsOpenWhileSidecarIsSuspendedOrDown(t *testing.T) {
	t.Parallel()
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		sidecar := startSidecar(t)
		settings := gateSettings{"mode": "reply"}
		gate := startGate(t, gateOptions{botAddress: startEchoBot(t).address, sidecarAddress: sidecar.Address, settings: settings})
		gate.assertRefusesOffTopicText(t)

		sidecar.SendSignal(t, syscall.SIGSTOP)
		assert.Equal(t, buildUnrefusedHeaders("unavailable", "sidecar_timeout"), gate.forwardOffTopicText(t))
		sidecar.SendSignal(t, syscall.SIGCONT)
		gate.assertRefusesOffTopicText(t)

		killServer(t, sidecar)
		assert.Equal(t, buildUnrefusedHeaders("unavailable", "sidecar_down"), gate.forwardOffTopicText(t))
		testkit.StartServer(t, sidecar.Address, testkit.GetProgramPath(t), "serve", testkit.GetBundlePath(t), "--listen", sidecar.Address)
		gate.assertRefusesOffTopicText(t)
		assert.Equal(t, 2, gate.countVerdicts(t, "unavailable"))
	})
}

func encodeScore(t *testing.T, uncertainty float64) string {
	body, err := protocol.AppendScore(nil, api.Score{Uncertainty: uncertainty, Candidates: []api.Candidate{{Intent: "a"}}})
	require.NoError(t, err)
	return string(body)
}

func TestInvalidSidecarResponseCausesNoRefusal(t *testing.T) {
	t.Parallel()
	validScore := encodeScore(t, 1)
	infiniteScore := encodeScore(t, math.Inf(1))
	stallResponse := func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, validScore[:9])
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		scoreHandlers := make(chan http.HandlerFunc, 1)
		sidecarAddress := serveHandler(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			assert.NotEmpty(t, r.URL.Query().Get(api.TimeoutParameter))
			if r.URL.Path != api.ScorePath {
				fmt.Fprint(w, "{}")
				return
			}
			handleScore := <-scoreHandlers
			handleScore(w, r)
		}))
		settings := gateSettings{"mode": "reply"}
		gate := startGate(t, gateOptions{botAddress: startEchoBot(t).address, sidecarAddress: sidecarAddress, settings: settings})
		assertUnavailable := func(expectedReason string, scoreHandler http.HandlerFunc) {
			t.Helper()
			scoreHandlers <- scoreHandler
			assert.Equal(t, buildUnrefusedHeaders("unavailable", expectedReason), gate.forwardOffTopicText(t))
		}
		assertUnavailable("sidecar_timeout", stallResponse)
		assertUnavailable("sidecar_overloaded", newFixedHandler(http.StatusTooManyRequests, ""))
		assertUnavailable("sidecar_error", newFixedHandler(http.StatusInternalServerError, `{"error":"broken"}`))
		for _, invalidBody := range []string{"", "<html>", validScore[:20], infiniteScore, validScore + strings.Repeat(" ", 1<<19)} {
			assertUnavailable("sidecar_error", newFixedHandler(http.StatusOK, invalidBody))
		}
	})
}

func TestFailClosedRejectsOnlyMessages(t *testing.T) {
	t.Parallel()
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		gate := startGate(t, gateOptions{
			botAddress:     startEchoBot(t).address,
			sidecarAddress: testkit.AllocateAddress(t),
			settings:       gateSettings{"fail_closed": true},
		})
		response := gate.postWebhook(t, buildRasaBody(inScopeText))
		assert.Equal(t, http.StatusServiceUnavailable, response.status)
		assert.Equal(t, "unavailable", response.header.Get("X-Scope-Verdict"))
		getURL(t, gate.buildURL("/status")).requireForwarded(t, "")
	})
}

func TestClientDisconnectsCauseNoErrors(t *testing.T) {
	t.Parallel()
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		sidecar := startSidecar(t)
		settings := gateSettings{"body_timeout_ms": 200, "timeout_ms": 5000}
		gate := startGate(t, gateOptions{botAddress: startEchoBot(t).address, sidecarAddress: sidecar.Address, settings: settings})

		sidecar.SendSignal(t, syscall.SIGSTOP)
		for range 5 {
			completeBody := strings.NewReader(buildRasaBody(inScopeText))
			incompleteBody := newSlowReader(30*time.Millisecond, "{", `"`, "m", "e")
			for _, body := range []io.Reader{completeBody, incompleteBody} {
				ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
				request := newRequest(t, http.MethodPost, gate.buildURL(rasaPath), body).WithContext(ctx)
				_, err := defaultClient.Do(request) //nolint:bodyclose // The request times out, so there is no response body.
				cancel()
				require.Error(t, err)
			}
		}
		sidecar.SendSignal(t, syscall.SIGCONT)
		time.Sleep(300 * time.Millisecond) // The scores and body timeouts of the canceled requests arrive during this delay.

		assert.Equal(t, "out_of_scope", gate.forwardOffTopicText(t)["verdict"])
		assert.NotRegexp(t, "panic|scopegate: ", gate.getOutput())
		assert.Zero(t, gate.countVerdicts(t, "unavailable"), "a client disconnect must not count as a sidecar failure")
	})
}

func TestFlagOverridesConfigFileWithFalse(t *testing.T) {
	t.Parallel()
	options := gateOptions{
		botAddress:     startEchoBot(t).address,
		sidecarAddress: testkit.AllocateAddress(t),
		settings:       gateSettings{"config": testkit.WriteTempFile(t, "gate.json", `{"fail_closed":true}`)},
	}
	assert.Equal(t, http.StatusServiceUnavailable, startProxy(t, options).postWebhook(t, buildRasaBody(inScopeText)).status)

	options.settings["fail_closed"] = false
	assert.Equal(t, "unavailable", startProxy(t, options).forwardOffTopicText(t)["verdict"])
}
