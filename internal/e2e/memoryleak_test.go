//go:build integration && leak

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

// The memory test sends roundCount rounds of 20,000 requests to each host.
const (
	roundCount               = 10
	completeRequestsPerRound = 19_500
	abortedRequestsPerRound  = 500
)

var mixedTexts = []string{inScopeText, offTopicText, "/affirm", "", strings.Repeat("long ", 400), confidentText}

// buildMixedTraffic returns the bodies of one round. Each has a new sender, and every 50th is invalid JSON.
func buildMixedTraffic(round int) testkit.Traffic {
	traffic := make(testkit.Traffic, completeRequestsPerRound)
	for index := range traffic {
		body := buildRasaBodyFrom(fmt.Sprint(round, "-", index), mixedTexts[index%len(mixedTexts)])
		if index%50 == 0 {
			body = body[1:]
		}
		traffic[index] = []byte(body)
	}
	return traffic
}

// sendAbortedRequests closes half of its connections before the body is complete, and half while an uncached text is being scored.
func sendAbortedRequests(t *testing.T, gate runningGate, round int) {
	for index := range abortedRequestsPerRound {
		body := buildFirstTurnBody(fmt.Sprint("order ", round, " ", index))
		contentLength := len(body) + index%2
		connection := dialTCP(t, gate.address)
		fmt.Fprintf(connection, "POST %s HTTP/1.1\r\nHost: bot\r\nContent-Length: %d\r\n\r\n%s", rasaPath, contentLength, body)
		require.NoError(t, connection.Close())
	}
}

func TestPeakMemoryIsStableOver200000Requests(t *testing.T) {
	t.Parallel()
	t.Run("proxy", func(t *testing.T) { assertPeakMemoryIsStable(t, startProxy) })
	// The peak memory of the shared Envoy process would include that of other tests.
	t.Run("envoy", func(t *testing.T) { assertPeakMemoryIsStable(t, startEnvoyProcess) })
}

func assertPeakMemoryIsStable(t *testing.T, startGate gateStarter) {
	// The second half of the test has 100,000 requests, so a leak of more than 150 bytes per request exceeds this limit.
	const maxGrowthMegabytes = 15
	sidecar := startSidecar(t, "--conversations", "5000")
	gate := startGate(t, gateOptions{
		botAddress:     serveHandler(t, newFixedHandler(http.StatusOK, statementReply)),
		sidecarAddress: sidecar.Address,
		settings:       gateSettings{"mode": "reply"},
	})
	readPeaks := func() []float64 { return []float64{gate.process.ReadPeakMegabytes(t), sidecar.ReadPeakMegabytes(t)} }

	var halfwayPeaks []float64
	for round := range roundCount {
		buildMixedTraffic(round).SendRequests(t, gate.buildURL(rasaPath), 32)
		sendAbortedRequests(t, gate, round)
		if round == roundCount/2-1 {
			halfwayPeaks = readPeaks()
		}
	}
	finalPeaks := readPeaks()
	t.Logf("peak MB of the gate and the sidecar: %.0f halfway, %.0f at the end", halfwayPeaks, finalPeaks)
	t.Logf("CPU time of the gate and the sidecar: %s and %s", gate.process.ReadCPUTime(t), sidecar.ReadCPUTime(t))
	assert.InDeltaSlice(t, halfwayPeaks, finalPeaks, maxGrowthMegabytes)

	offTopicRequestCount := roundCount * completeRequestsPerRound / len(mixedTexts)
	assert.Greater(t, gate.countVerdicts(t, "out_of_scope"), offTopicRequestCount*9/10)
}
