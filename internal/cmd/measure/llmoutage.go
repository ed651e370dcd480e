package main

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/scopegate/scopegate/internal/testkit"
)

// The example bot decides confidentText without the LLM, and routes uncertainText to it.
const (
	confidentText = "cancel my order"
	uncertainText = "Explain photosynthesis in plants"
)

// measureLLMOutage compares the latency of confident messages through Envoy between a sidecar
// whose LLM never responds and a sidecar that has no LLM.
func measureLLMOutage(r *runContext) {
	// circuitBreakerDelay is long enough for the LLM client's circuit breaker to allow calls again.
	const circuitBreakerDelay = 5 * time.Second
	llmURL := testkit.StartHTTPServer(r, testkit.NewMockLLM(r, func(testkit.Question) string {
		<-r.Context().Done()
		return "A"
	}))
	botURL := testkit.StartHTTPServer(r, http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body) // The content of the echoed body is not checked.
		_, _ = w.Write(body)
	}))
	startGate := func(sidecarFlags ...string) gateHost {
		sidecar := startSidecar(r, append(sidecarFlags, "--cache", "0")...)
		return startEnvoy(r, envoyOptions{botAddress: strings.TrimPrefix(botURL, "http://"), sidecarAddress: sidecar.Address})
	}
	gateWithoutLLM := startGate()
	gateWithLLM := startGate("--llm", llmURL, "--routing", "low")

	var latencies pairedSamples
	for range r.getRoundCount(7) {
		time.Sleep(circuitBreakerDelay)
		baselineMS := measureConfidentP99(r, gateWithoutLLM)
		latencies.addRound(measureConfidentP99(r, gateWithLLM), baselineMS)
	}
	latencies.addTableRow(newComparisonTable(r, "Unresponsive LLM", "No LLM"), "p99 latency of confident messages, ms", "%.2f")
	r.checkBelow("p99 latency ratio", latencies.computeMedianRatio(), 1.25)
}

// measureConfidentP99 returns the 99th percentile latency, in milliseconds, of sequential confident messages.
// With every tenth one, it also sends an uncertain message concurrently.
func measureConfidentP99(r *runContext, gate gateHost) float64 {
	url := gate.URL() + rasaPath
	var uncertainRequests sync.WaitGroup
	defer uncertainRequests.Wait()
	latenciesMS := make([]float64, r.scaleCount(1000))
	for i := range latenciesMS {
		if i%10 == 0 {
			uncertainRequests.Go(func() { postBody(r, url, formatRasaBody(fmt.Sprint(uncertainText, i))) })
		}
		start := time.Now()
		postBody(r, url, formatRasaBody(confidentText))
		latenciesMS[i] = 1000 * time.Since(start).Seconds()
	}
	slices.Sort(latenciesMS)
	return latenciesMS[(99*len(latenciesMS)-1)/100]
}
