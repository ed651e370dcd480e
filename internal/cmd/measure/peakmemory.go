package main

import (
	"fmt"
	"net"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// measurePeakMemory applies four workloads to each server in sequence, and reports its peak resident memory after each.
func measurePeakMemory(r *runContext) {
	idleConnectionCount := r.scaleCount(4000)
	largeBodyCount := r.scaleCount(200)
	botAddress := startStubBackend(r)
	results := r.addTable("Peak MB so far", "Under load", "After three reloads",
		fmt.Sprint(idleConnectionCount, " connections"), fmt.Sprint(largeBodyCount, " bodies of 1 MB at once"))
	for _, hostName := range selectNames(r, "serve", "proxy", "envoy") {
		r.runInScope(func(r *runContext) {
			server, path := startTwoThreadHost(r, hostName, botAddress)
			sendDistinctMessages(r, server.URL()+path, 0)
			afterLoad := server.ReadPeakMegabytes(r)

			for batchIndex := 1; batchIndex <= 3; batchIndex++ {
				if hostName != "envoy" { // Envoy has no bundle to reload.
					server.SendSignal(r, syscall.SIGHUP)
				}
				sendDistinctMessages(r, server.URL()+path, batchIndex)
			}
			afterReloads := server.ReadPeakMegabytes(r)

			for range idleConnectionCount {
				openIdleConnection(r, server.Address, path)
			}
			afterConnections := server.ReadPeakMegabytes(r)

			sendLargeBodies(r, server.URL()+path, largeBodyCount)
			results.addNumberRow(hostName, "%.0f", afterLoad, afterReloads, afterConnections, server.ReadPeakMegabytes(r))
		})
	}
}

// startTwoThreadHost starts the named host with two inference threads, and returns the URL path at which it accepts Rasa messages.
func startTwoThreadHost(r *runContext, hostName, botAddress string) (server *testkit.Server, path string) {
	const threadsFlag = "--threads=2"
	switch hostName {
	case "proxy":
		return startProxy(r, botAddress, testkit.GetBundlePath(r), threadsFlag).Server, rasaPath
	case "envoy":
		sidecar := startSidecar(r, threadsFlag)
		return startEnvoy(r, envoyOptions{botAddress: botAddress, sidecarAddress: sidecar.Address}).Server, rasaPath
	default:
		return startSidecar(r, threadsFlag), api.CheckPath + rasaPath
	}
}

// sendDistinctMessages sends a batch of messages that differ from each other and from those of any other batchIndex.
func sendDistinctMessages(r *runContext, url string, batchIndex int) {
	traffic := make(testkit.Traffic, r.scaleCount(2500))
	for i := range traffic {
		text := fmt.Sprintf("%s %d", inScopeText, batchIndex*len(traffic)+i)
		traffic[i] = []byte(formatRasaBody(text))
	}
	traffic.SendRequests(r, url, connectionCount)
}

// openIdleConnection sends one request on a new connection, and leaves the connection open until the scope ends.
func openIdleConnection(r *runContext, address, path string) {
	connection, err := new(net.Dialer).DialContext(r.Context(), "tcp", address)
	require.NoError(r, err)
	r.Cleanup(func() { _ = connection.Close() })
	require.NoError(r, connection.SetDeadline(time.Now().Add(10*time.Second)))
	body := formatRasaBody(inScopeText)
	fmt.Fprintf(connection, "POST %s HTTP/1.1\r\nHost: bot\r\nContent-Length: %d\r\n\r\n%s", path, len(body), body)
	_, err = connection.Read(make([]byte, 1024))
	require.NoError(r, err)
}

// sendLargeBodies sends requestCount concurrent requests, each padded to 1 MB.
func sendLargeBodies(r *runContext, url string, requestCount int) {
	body := formatRasaBody(inScopeText) + strings.Repeat(" ", 1_000_000)
	var requests sync.WaitGroup
	for range requestCount {
		requests.Go(func() { postBody(r, url, body) })
	}
	requests.Wait()
}
