package main

import (
	"fmt"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxAdapterMicroseconds is the target for the CPU time that an adapter adds to a request of 1 KB.
const maxAdapterMicroseconds = 150

// measureGatewayOverhead compares the sidecar's CPU time for each gateway adapter with that for /v1/decide.
// The score is cached, so the encoder does not run. Envoy is the client of ext_proc, and its CPU time is not included.
func measureGatewayOverhead(r *runContext) {
	extProcAddress := testkit.AllocateAddress(r)
	sidecar := startSidecar(r, "--mode", "reply", "--timeout", "1m", "--ext-proc-listen", extProcAddress)
	envoy := startExtProcEnvoy(r, extProcAddress, startStubBackend(r))

	// The baseline is the cheapest request for the same decision: it has only the message.
	baseline := gatewayAdapter{url: sidecar.URL() + api.DecidePath, formatBody: func(text string, _ int) string { return formatQueryBody(text) }}
	conversationQuery := gatewayAdapter{url: baseline.url, formatBody: formatOpenAIBody}
	sizesKB := []int{1, 20, 200}
	results := r.addTable("CPU µs of the sidecar per request", "1 KB", "20 KB", "200 KB")
	measureSizes := func(adapter gatewayAdapter) []float64 {
		return mapSlice(sizesKB, func(sizeKB int) float64 { return measureAdapter(r, sidecar, adapter, sizeKB) })
	}
	baselineMicroseconds := measureAdapter(r, sidecar, baseline, 1)
	results.addNumberRow(api.DecidePath+" with text only", "%.0f", baselineMicroseconds)
	results.addNumberRow(api.DecidePath+" with messages", "%.0f", measureSizes(conversationQuery)...)
	for _, adapter := range listGatewayAdapters(sidecar, envoy) {
		microseconds := measureSizes(adapter)
		results.addNumberRow(adapter.name, "%.0f", microseconds...)
		r.checkAtMost(adapter.name+": added µs at 1 KB", microseconds[0]-baselineMicroseconds, maxAdapterMicroseconds)
		for i := 1; i < len(sizesKB); i++ {
			r.checkAtMost(fmt.Sprintf("%s: µs per KB at %d KB", adapter.name, sizesKB[i]), microseconds[i]/float64(sizesKB[i]), microseconds[0])
		}
	}
}

// measureAdapter returns the median CPU time of sidecar per request of sizeKB, in microseconds. Each request must be scored.
func measureAdapter(r *runContext, sidecar *testkit.Server, adapter gatewayAdapter, sizeKB int) float64 {
	const roundCount = 3
	traffic := repeatBody(adapter.formatBody(inScopeText, 1000*sizeKB), r.scaleCount(min(5000, 20_000/sizeKB)))
	var samples []float64
	for range min(roundCount, r.getRoundCount(roundCount)) {
		requireScoredCount(r, sidecar, len(traffic), func() {
			cpuTimeBefore := sidecar.ReadCPUTime(r)
			traffic.SendRequests(r, adapter.url, overheadConnectionCount)
			cpuTime := sidecar.ReadCPUTime(r) - cpuTimeBefore
			samples = append(samples, float64(cpuTime.Microseconds())/float64(len(traffic)))
		})
	}
	return testkit.ComputeMedian(samples)
}
