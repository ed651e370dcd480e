package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// The overhead measurements isolate the cost of a host by using a sidecar and a bot that return constant responses.
const (
	defaultOverheadRounds   = 15
	overheadConnectionCount = 16
)

// formatOpenAIBody returns an OpenAI chat request of about sizeBytes: a repeated history, followed by text.
func formatOpenAIBody(text string, sizeBytes int) string {
	const exchange = `{"role":"user","content":"And do you have the touring frame in a larger size, in green?"},` +
		`{"role":"assistant","content":"We do: it comes in \"forest\" up to 61 cm.\nIt costs the same, and ships within three working days."},`
	history := strings.Repeat(exchange, sizeBytes/len(exchange))
	return `{"model":"m","messages":[` + history + `{"role":"user","content":` + quoteJSON(text) + `}]}`
}

func repeatBody(body string, requestCount int) testkit.Traffic {
	return slices.Repeat([][]byte{[]byte(body)}, requestCount)
}

// measureCPUPerRequest returns the CPU time of server per request, in microseconds, over up to 10,000 requests or 40 MB.
func measureCPUPerRequest(r *runContext, server *testkit.Server, path, body string) float64 {
	requestCount := r.scaleCount(min(10_000, 40_000_000/len(body)))
	cpuTimeBefore := server.ReadCPUTime(r)
	repeatBody(body, requestCount).SendRequests(r, server.URL()+path, overheadConnectionCount)
	cpuTime := server.ReadCPUTime(r) - cpuTimeBefore
	return float64(cpuTime.Microseconds()) / float64(requestCount)
}

// compareCPUTime alternates Rasa requests between subject and baseline, and returns their CPU time per request.
func compareCPUTime(r *runContext, subject, baseline *testkit.Server) *pairedSamples {
	body := formatRasaBody(inScopeText)
	samples := &pairedSamples{}
	for range r.getRoundCount(defaultOverheadRounds) {
		samples.addRound(measureCPUPerRequest(r, subject, rasaPath, body), measureCPUPerRequest(r, baseline, rasaPath, body))
	}
	return samples
}

// measureBodySizeScaling reports measureMicroseconds for OpenAI requests of three sizes.
// The target is that the cost per byte of a larger request does not exceed that of the smallest one.
func measureBodySizeScaling(r *runContext, label string, measureMicroseconds func(body string) float64) {
	sizesKB := []int{1, 20, 200}
	var medians []float64
	for _, sizeKB := range sizesKB {
		body := formatOpenAIBody(inScopeText, 1000*sizeKB)
		var samples []float64
		for range min(3, r.getRoundCount(3)) {
			samples = append(samples, measureMicroseconds(body))
		}
		medians = append(medians, testkit.ComputeMedian(samples))
	}
	r.addTable("µs per OpenAI request", "1 KB", "20 KB", "200 KB").addNumberRow(label, "%.0f", medians...)
	for i := 1; i < len(sizesKB); i++ {
		r.checkAtMost(fmt.Sprintf("%s: µs per KB at %d KB", label, sizesKB[i]), medians[i]/float64(sizesKB[i]), medians[0])
	}
}

// measureEnvoyOverhead compares the wasm plugin with Envoy's built-in ext_authz filter.
func measureEnvoyOverhead(r *runContext) {
	backend := startStubBackend(r)
	annotating := startEnvoy(r, envoyOptions{botAddress: backend, sidecarAddress: backend})
	replying := startEnvoy(r, envoyOptions{botAddress: backend, sidecarAddress: backend, pluginConfig: `{"mode":"reply"}`})
	extAuthz := startEnvoy(r, envoyOptions{botAddress: backend, sidecarAddress: backend, exampleName: "ext_authz.yaml"})

	results := newComparisonTable(r, "Plugin", "ext_authz")
	annotating.requireAllScored(r, func() {
		samples := compareCPUTime(r, annotating.Server, extAuthz.Server)
		samples.addTableRow(results, "CPU µs per Rasa message, annotate mode", "%.0f")
		r.checkAtMost("CPU time against ext_authz, annotate mode", samples.computeMedianRatio(), 1.5)
		measureBodySizeScaling(r, "Envoy", func(body string) float64 { return measureCPUPerRequest(r, annotating.Server, openAIPath, body) })
	})
	compareCPUTime(r, replying.Server, extAuthz.Server).addTableRow(results, "CPU µs per Rasa message, reply mode", "%.0f")
}

// measureProxyOverhead compares the proxy of package host with httputil.ReverseProxy.
func measureProxyOverhead(r *runContext) {
	programPath := testkit.BuildCommand(r, "internal/cmd/measure/benchproxy")
	botURL := "http://" + startStubBackend(r)
	startBenchProxy := func(kind string) *testkit.Server {
		address := testkit.AllocateAddress(r)
		return testkit.StartServer(r, address, programPath, kind, address, botURL)
	}
	gateProxy := startBenchProxy("gate")
	samples := compareCPUTime(r, gateProxy, startBenchProxy("bare"))
	samples.addTableRow(newComparisonTable(r, "Proxy", "httputil.ReverseProxy"), "CPU µs per Rasa message", "%.0f")
	r.checkAtMost("CPU time against httputil.ReverseProxy", samples.computeMedianRatio(), 1.3)
	measureBodySizeScaling(r, "proxy", func(body string) float64 { return measureCPUPerRequest(r, gateProxy, openAIPath, body) })
}

// measureLogOverhead alternates between two gates with real sidecars, one of which writes a decision log with message texts.
func measureLogOverhead(r *runContext) {
	botAddress := startStubBackend(r)
	results := newComparisonTable(r, "With --log --log-text", "Without")
	for _, hostName := range selectNames(r, "serve", "proxy", "envoy") {
		r.runInScope(func(r *runContext) { compareLoggingThroughput(r, results, hostName, botAddress) })
	}
}

func compareLoggingThroughput(r *runContext, results *table, hostName, botAddress string) {
	startGate := func(sidecarFlags ...string) (url string) {
		sidecar := startSidecar(r, append(sidecarFlags, "--cache", "0")...)
		switch hostName {
		case "proxy":
			return startProxy(r, botAddress, "--sidecar", sidecar.URL()).URL() + rasaPath
		case "envoy":
			return startEnvoy(r, envoyOptions{botAddress: botAddress, sidecarAddress: sidecar.Address}).URL() + rasaPath
		default:
			return sidecar.URL() + api.DecidePath
		}
	}
	logPath := filepath.Join(r.TempDir(), "decisions.jsonl")
	loggingURL := startGate("--log", logPath, "--log-text")
	baselineURL := startGate()
	body := formatRasaBody(inScopeText)
	if hostName == "serve" {
		body = formatQueryBody(inScopeText)
	}
	traffic := repeatBody(body, r.scaleCount(1500))

	roundCount := r.getRoundCount(defaultOverheadRounds)
	var rates pairedSamples
	for range roundCount {
		loggingRate, _ := traffic.SendRequests(r, loggingURL, overheadConnectionCount)
		baselineRate, _ := traffic.SendRequests(r, baselineURL, overheadConnectionCount)
		rates.addRound(loggingRate, baselineRate)
	}
	rates.addTableRow(results, hostName+": requests per second", "%.0f")

	expectedLineCount := roundCount * len(traffic)
	logContent := waitForLogLines(r, logPath, expectedLineCount)
	lineCount := len(testkit.DecodeJSONLines[api.LogEntry](r, logContent))
	results.addNumberRow(hostName+": bytes per log line", "%.0f", float64(len(logContent))/float64(lineCount))
	r.checkCount(hostName+": log lines", lineCount, expectedLineCount)
}

// waitForLogLines returns the content of the file at path as soon as it has lineCount lines, or after 10 seconds.
func waitForLogLines(r *runContext, path string, lineCount int) string {
	deadline := time.Now().Add(10 * time.Second)
	for {
		content := testkit.ReadFile(r, path)
		if strings.Count(content, "\n") >= lineCount || time.Now().After(deadline) {
			return content
		}
		time.Sleep(10 * time.Millisecond)
	}
}
