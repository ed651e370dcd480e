package main

import (
	"fmt"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// The comparisons in this file pin the servers to serverCore and the load generator to clientCore. The servers alternate,
// and each ratio is the median of the per-round ratios, so that other load on the machine affects both servers equally.
const (
	serverCore = "0"
	clientCore = "1"

	connectionCount         = 32
	defaultThroughputRounds = 5
	// timedBotName is the HINT3 bot that the timed servers are trained on.
	timedBotName = "curekart"
	// maxServeMegabytes is the target for the peak memory of serve with the default encoder.
	maxServeMegabytes = 200
)

// startPinnedServer runs the serve command of programPath on serverCore, with one thread and no score cache.
// The long timeout prevents it from rejecting queued requests on a slow machine.
func startPinnedServer(r *runContext, programPath, bundlePath string) *testkit.Server {
	address := testkit.AllocateAddress(r)
	return testkit.StartServer(r, address, "taskset", "-c", serverCore,
		programPath, "serve", bundlePath, "--threads", "1", "--cache", "0", "--timeout", "1m", "--listen", address)
}

// startPeer runs the --peer script on serverCore, which trains the baseline server on set.
func startPeer(r *runContext, set dataSet) *testkit.Server {
	address := testkit.AllocateAddress(r)
	_, port, err := net.SplitHostPort(address)
	require.NoError(r, err)
	return testkit.StartServer(r, address, "taskset", "-c", serverCore, "bash", r.options.PeerScript, set.trainPath, port)
}

// newHINT3Traffic returns queries for HINT3's test messages. A --scale below 1 selects a subset.
func newHINT3Traffic(r *runContext) testkit.Traffic {
	traffic := testkit.NewTraffic(r, "text", readHINT3TestTexts(r))
	return traffic[:min(len(traffic), r.scaleCount(len(traffic)))]
}

// measureDecisionRate returns the decisions per second of server over connectionCount connections.
func measureDecisionRate(r *runContext, server *testkit.Server, traffic testkit.Traffic) float64 {
	rate, _ := traffic.SendRequests(r, server.URL()+api.DecidePath, connectionCount)
	return rate
}

// measureSingleClientLatency returns the median latency, in milliseconds, of up to maxRequestCount sequential requests.
func measureSingleClientLatency(r *runContext, server *testkit.Server, traffic testkit.Traffic, maxRequestCount int) float64 {
	_, latencyMS := traffic[:min(maxRequestCount, len(traffic))].SendRequests(r, server.URL()+api.DecidePath, 1)
	return latencyMS
}

// pairedSamples holds one measurement per round of a subject and of its baseline.
type pairedSamples struct{ subject, baseline, ratios []float64 }

func (p *pairedSamples) addRound(subject, baseline float64) {
	p.subject = append(p.subject, subject)
	p.baseline = append(p.baseline, baseline)
	p.ratios = append(p.ratios, subject/baseline)
}

func (p *pairedSamples) computeMedianRatio() float64 { return testkit.ComputeMedian(p.ratios) }

// newComparisonTable adds a table for pairedSamples.addTableRow.
func newComparisonTable(r *runContext, subjectName, baselineName string) *table {
	return r.addTable("Median of the rounds", subjectName, baselineName, "Ratio", "Range of the ratio")
}

// addTableRow adds the medians to results. The subject and the baseline are formatted with numberFormat.
func (p *pairedSamples) addTableRow(results *table, label, numberFormat string) {
	medians := []float64{testkit.ComputeMedian(p.subject), testkit.ComputeMedian(p.baseline)}
	results.addRowf("%s | %s | %.2f | %.2f to %.2f", label, formatCells(numberFormat, medians),
		p.computeMedianRatio(), slices.Min(p.ratios), slices.Max(p.ratios))
}

// compareServers measures throughput and latency after one warm-up round, and adds them and the peak memory to the report.
func compareServers(r *runContext, subject, baseline *testkit.Server, baselineName string) (rateRatio, latencyRatio float64) {
	const latencyRequestCount = 1000
	traffic := newHINT3Traffic(r)
	testkit.PinCurrentProcess(r, clientCore)
	var rates, latencies pairedSamples
	for round := range 1 + r.getRoundCount(defaultThroughputRounds) {
		subjectRate := measureDecisionRate(r, subject, traffic)
		baselineRate := measureDecisionRate(r, baseline, traffic)
		subjectLatency := measureSingleClientLatency(r, subject, traffic, latencyRequestCount)
		baselineLatency := measureSingleClientLatency(r, baseline, traffic, latencyRequestCount)
		if round == 0 {
			continue
		}
		r.Logf("round %d: %.0f against %.0f decisions/s, %.2f against %.2f ms", round, subjectRate, baselineRate, subjectLatency, baselineLatency)
		rates.addRound(subjectRate, baselineRate)
		latencies.addRound(subjectLatency, baselineLatency)
	}
	results := newComparisonTable(r, "This build", baselineName)
	rates.addTableRow(results, fmt.Sprintf("decisions per second, %d connections", connectionCount), "%.0f")
	latencies.addTableRow(results, "median latency of a single client, ms", "%.2f")
	results.addNumberRow("peak resident memory, MB", "%.0f", subject.ReadPeakMegabytes(r), baseline.ReadPeakMegabytes(r))
	return rates.computeMedianRatio(), latencies.computeMedianRatio()
}

func compareServeWithPeer(r *runContext) {
	set := locateHINT3Set(r, timedBotName)
	server := startPinnedServer(r, testkit.GetProgramPath(r), set.trainBundle(r))
	rateRatio, latencyRatio := compareServers(r, server, startPeer(r, set), "Baseline")
	r.checkAtLeast("throughput ratio", rateRatio, 2)
	r.checkAtMost("latency ratio", latencyRatio, 0.75)
	r.checkBelow("peak MB", server.ReadPeakMegabytes(r), maxServeMegabytes)
}

// compareServeWithBinary compares this build with --other-binary. Each serves a bundle that it trained itself.
// It also times how this build loads the other binary's bundle, which includes the migration of an older bundle version.
func compareServeWithBinary(r *runContext) {
	set := locateHINT3Set(r, timedBotName)
	programPath := testkit.GetProgramPath(r)
	otherBundlePath := filepath.Join(r.TempDir(), "other.bundle")
	training := testkit.RunCommand(r, "", r.options.OtherBinary, "train", set.trainPath, "-o", otherBundlePath)
	require.Zero(r, training.ExitCode, training.Stderr)
	bundlePath := set.trainBundle(r)

	startupTable := r.addTable("Startup", "Seconds until the port is open", "Peak MB at that time")
	startTimedServer := func(scope *runContext, label, programPath, bundlePath string) *testkit.Server {
		start := time.Now()
		server := startPinnedServer(scope, programPath, bundlePath)
		startupTable.addRowf("%s | %.2f | %.0f", label, time.Since(start).Seconds(), server.ReadPeakMegabytes(scope))
		return server
	}
	r.runInScope(func(scope *runContext) {
		startTimedServer(scope, "this build, with the other's bundle", programPath, otherBundlePath)
	})
	server := startTimedServer(r, "this build", programPath, bundlePath)
	otherServer := startTimedServer(r, "the other binary", r.options.OtherBinary, otherBundlePath)

	rateRatio, _ := compareServers(r, server, otherServer, "The other binary")
	r.checkAtLeast("throughput ratio", rateRatio, 0.85)
	r.checkBelow("peak MB", server.ReadPeakMegabytes(r), maxServeMegabytes)
}

// measureUDRILSpeed times fine-tuned DistilBERT with the NNK uncertainty score, through serve on one core.
func measureUDRILSpeed(r *runContext) {
	bundlePath := locateHINT3Set(r, timedBotName).trainBundle(r, "--recipe", "udril")
	server := startPinnedServer(r, testkit.GetProgramPath(r), bundlePath)
	traffic := newHINT3Traffic(r)
	testkit.PinCurrentProcess(r, clientCore)
	var timesMS []float64
	for range r.getRoundCount(defaultThroughputRounds) {
		timesMS = append(timesMS, 1000/measureDecisionRate(r, server, traffic))
	}
	medianMS := testkit.ComputeMedian(timesMS)
	latencyMS := measureSingleClientLatency(r, server, traffic, 500)
	results := r.addTable("ms per message under load", "ms for a single client", "Peak MB")
	results.addRowf("%.2f | %.2f | %.0f", medianMS, latencyMS, server.ReadPeakMegabytes(r))
	r.checkAtMost("ms per message under load", medianMS, 2)
}

// measureEncoders times scopegate classify with one thread, including its startup.
func measureEncoders(r *runContext) {
	set := locateHINT3Set(r, timedBotName)
	texts := readHINT3TestTexts(r)
	texts = texts[:min(len(texts), r.scaleCount(len(texts)))]
	results := r.addTable("Encoder", "Decisions per second", "Bundle, MB")
	for _, encoder := range selectNames(r, defaultEncoder, distilBERTEncoder) {
		bundlePath := set.trainBundle(r, "--encoder", encoder)
		start := time.Now()
		output := runClassify(r, bundlePath, texts, "--threads", "1")
		rate := float64(strings.Count(output, "\n")) / time.Since(start).Seconds()
		bundleMegabytes := float64(len(testkit.ReadFile(r, bundlePath))) / 1e6
		results.addNumberRow(encoder, "%.0f", rate, bundleMegabytes)
	}
}
