//go:build soak

package soak

import (
	"net/http"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/testkit"
)

const restartCount = 4

// computeDrainTestRate returns a rate in requests per second that saturates every client, unless SOAK_REQUESTS is reduced.
func computeDrainTestRate(t *testing.T) float64 { return float64(getTargetRequestCount(t)) / 100 }

// The test simulates a load balancer, which switches to a new proxy when the old proxy's /readyz returns 503.
func TestProxyDrainsRequestsOnSIGTERM(t *testing.T) {
	generator := newLoadGenerator(t, true)
	valkey := testkit.StartValkey(t, testkit.AllocateAddress(t))
	arguments := append(buildBundleArguments(generator.bots), "--drain-delay", "1s", "--valkey", "redis://"+valkey.Address)
	startReplica := func() (proxy *testkit.Server, readyURL string) {
		adminAddress := testkit.AllocateAddress(t)
		proxy = generator.startProxy(append(arguments, "--admin-listen", adminAddress)...)
		return proxy, "http://" + adminAddress + "/readyz"
	}
	oldProxy, oldReadyURL := startReplica()
	generator.setTarget(oldProxy)
	defer generator.stopAndReport()
	generator.startTraffic(computeDrainTestRate(t))

	for range restartCount {
		newProxy, newReadyURL := startReplica()
		generator.waitForEvents(eventRefusedUsingTurnStore, eventExemptedUsingTurnStore)
		// This request takes longer than --drain-delay, so it is in progress when the proxy closes its listener.
		generator.activeClients.Go(func() { generator.sendRequest(generator.newClient().buildSlowRequest()) })
		generator.waitForEvents(eventInScope)
		oldProxy.SendSignal(t, syscall.SIGTERM)
		waitForStatus(t, oldReadyURL, http.StatusServiceUnavailable)
		generator.setTarget(newProxy)
		assert.Zero(t, oldProxy.Wait())
		oldProxy = newProxy
		oldReadyURL = newReadyURL
	}
	assert.Zero(t, generator.getEventCount(eventUnavailable))
}

func TestRollingSidecarRestartLosesNoVerdicts(t *testing.T) {
	system := startDeployment(t)
	defer system.stopAndReport()
	system.startTraffic(computeDrainTestRate(t))
	system.startLLMTraffic()
	system.waitUntilOperational()

	for i := range restartCount {
		sidecar := system.sidecars[i%len(system.sidecars)]
		sidecar.SendSignal(t, syscall.SIGTERM)
		assert.Zero(t, sidecar.Wait())
		sidecar.restartServer()
		system.waitUntilOperational()
	}
	assert.Zero(t, system.getEventCount(eventUnavailable))
	assert.Zero(t, system.getEventCount(eventLLMDown))
}
