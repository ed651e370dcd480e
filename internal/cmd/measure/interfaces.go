package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	extism "github.com/extism/go-sdk"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk"
	"github.com/scopegate/scopegate/sdk/api"
)

// scoredKey occurs in the JSON of a decision only if the message was scored.
const scoredKey = `"off_topic_score"`

// interfaceBenchmark holds the hosts that all workloads share, because compiling a plugin takes seconds.
// Each workload starts its own sidecar on sidecarAddress.
type interfaceBenchmark struct {
	botAddress, sidecarAddress string
	envoy, wasmProxy           gateHost
	// extProcEnvoy calls the sidecar at extProcAddress.
	extProcEnvoy   *testkit.Server
	extProcAddress string
	client         *sdk.Client
	// extismInstances has one instance for each concurrent caller.
	extismInstances []*extism.Plugin
	pluginsAreWarm  bool

	// These tables have one row for each interface, and get one more column with each workload.
	rateTable, cpuTable *table
}

// measureInterfaces measures the throughput of each command, API and plugin on each of workloadSizes.
// The load generator and the bot run on the same machine, and are included in the CPU time.
func measureInterfaces(r *runContext) {
	corpus := readDataset(r, resolveDataFile(r, "banking77/train.csv")).ListTexts()
	prepareTiming(r)
	benchmark := newInterfaceBenchmark(r)
	for _, size := range selectCases(r, workloadSizes, workloadSize.String) {
		r.Logf("measuring %s", size)
		r.runInScope(func(r *runContext) { benchmark.runWorkload(r, size, corpus) })
	}
}

// newInterfaceBenchmark starts the hosts with one-minute timeouts, so that they score every message even when overloaded.
func newInterfaceBenchmark(r *runContext) *interfaceBenchmark {
	botAddress := startStubBackend(r)
	sidecarAddress := testkit.AllocateAddress(r)
	sidecarURL := "http://" + sidecarAddress
	client, err := sdk.New(sidecarURL)
	require.NoError(r, err)
	pluginPath := testkit.ResolvePath(r, "bin/scopegate-extism.wasm")
	extProcAddress := testkit.AllocateAddress(r)
	return &interfaceBenchmark{
		extProcEnvoy:    startExtProcEnvoy(r, extProcAddress, botAddress),
		extProcAddress:  extProcAddress,
		botAddress:      botAddress,
		sidecarAddress:  sidecarAddress,
		envoy:           startEnvoy(r, envoyOptions{botAddress: botAddress, sidecarAddress: sidecarAddress, pluginConfig: `{"timeout_ms":60000}`}),
		wasmProxy:       startProxy(r, botAddress, "--sidecar", sidecarURL, "--timeout", "1m", "--wasm", pluginPath),
		client:          client,
		extismInstances: startExtismInstances(r, connectionCount, map[string]any{"sidecar": sidecarURL, "timeout_ms": 60_000}),
		rateTable:       r.addTable("Messages per second"),
		cpuTable:        r.addTable("CPU µs per message"),
	}
}

func (b *interfaceBenchmark) runWorkload(r *runContext, size workloadSize, corpus []string) {
	// Training needs several rows per intent, whatever --scale is.
	trainRowCount := max(r.scaleCount(size.trainRowCount), 4*size.intentCount)
	rows := generateSyntheticRows(corpus, size, trainRowCount+r.scaleCount(size.messageCount))
	trainPath := testkit.WriteTempFile(r, "train.csv", string(dataset.FormatRows(rows[:trainRowCount])))
	testPath := testkit.WriteTempFile(r, "test.csv", string(dataset.FormatRows(rows[trainRowCount:])))
	texts := mapSlice(rows[trainRowCount:], func(row dataset.Row) string { return row.Text })
	bundlePath := filepath.Join(r.TempDir(), "bot.bundle")

	var servers []*testkit.Server
	timeInterface := func(name string, messageCount int, action func()) {
		seconds, cpuTime := measureTimeAndCPU(r, servers, action)
		b.rateTable.setCell(name, size.String(), fmt.Sprintf("%.0f", float64(messageCount)/seconds))
		b.cpuTable.setCell(name, size.String(), fmt.Sprintf("%.0f", float64(cpuTime.Microseconds())/float64(messageCount)))
	}
	if size.pageCount > 0 {
		promptPath := testkit.ResolvePath(r, "examples/assistant/prompt.md")
		testkit.RunScopegate(r, "train", "--prompt", promptPath, "--docs", writeSyntheticPages(r, size.pageCount), "-o", bundlePath)
	} else {
		timeInterface("train", trainRowCount, func() { testkit.RunScopegate(r, "train", trainPath, "-o", bundlePath) })
		timeInterface("eval", len(texts), func() { testkit.RunScopegate(r, "eval", bundlePath, testPath) })
	}

	sidecar := testkit.StartServer(r, b.sidecarAddress, testkit.GetProgramPath(r), "serve", bundlePath,
		"--cache", "0", "--timeout", "1m", "--listen", b.sidecarAddress, "--ext-proc-listen", b.extProcAddress)
	proxy := startProxy(r, b.botAddress, bundlePath, "--cache", "0", "--timeout", "1m")
	servers = []*testkit.Server{sidecar, proxy.Server, b.wasmProxy.Server, b.envoy.Server, b.extProcEnvoy}
	queryTraffic := testkit.NewTraffic(r, "text", texts)
	rasaTraffic := testkit.NewTraffic(r, "message", texts)
	sendThroughHost := func(gate gateHost) { rasaTraffic.SendRequests(r, gate.URL()+rasaPath, connectionCount) }
	timeHost := func(name string, gate gateHost) {
		gate.requireAllScored(r, func() {
			timeInterface(name, len(texts), func() { sendThroughHost(gate) })
		})
	}

	timeInterface("classify", len(texts), func() { classifyAndCheckScored(r, bundlePath, texts) })
	timeInterface("review", len(texts), func() { startAndStopReview(r, bundlePath, testPath) })
	timeInterface("serve", len(texts), func() { measureDecisionRate(r, sidecar, queryTraffic) })
	timeInterface("sdk.Decide", len(texts), func() { b.decideWithSDK(r, texts) })
	timeInterface("sdk.DecideAll", len(texts), func() { b.decideBatchWithSDK(r, texts) })
	timeHost("proxy", proxy)
	for _, adapter := range listGatewayAdapters(sidecar, b.extProcEnvoy) {
		traffic := mapSlice(texts, func(text string) []byte { return []byte(adapter.formatBody(text, 0)) })
		requireScoredCount(r, sidecar, len(traffic), func() {
			timeInterface(adapter.name, len(traffic), func() { testkit.Traffic(traffic).SendRequests(r, adapter.url, connectionCount) })
		})
	}

	// The first calls of a plugin grow its linear memory, which would slow down only the first workload.
	if !b.pluginsAreWarm {
		sendThroughHost(b.wasmProxy)
		sendThroughHost(b.envoy)
		b.decideWithExtism(r, texts)
		b.pluginsAreWarm = true
	}
	timeHost("proxy --wasm", b.wasmProxy)
	timeHost("Envoy", b.envoy)
	timeInterface("Extism", len(texts), func() { b.decideWithExtism(r, texts) })
}

func classifyAndCheckScored(r *runContext, bundlePath string, texts []string) {
	output := runClassify(r, bundlePath, texts, "--json")
	require.Equal(r, len(texts), strings.Count(output, scoredKey), "classify did not score every message")
}

// startAndStopReview runs scopegate review until its port opens.
func startAndStopReview(r *runContext, bundlePath, messagesPath string) {
	labelsPath := filepath.Join(r.TempDir(), "labels.csv")
	server := testkit.StartScopegate(r, "review", messagesPath, "--bundle", bundlePath, "--labels", labelsPath)
	server.SendSignal(r, syscall.SIGTERM)
	server.Wait()
}

func (b *interfaceBenchmark) decideWithSDK(r *runContext, texts []string) {
	decideConcurrently(r, texts, func(_ int, text string) error {
		_, err := b.client.Decide(r.Context(), text)
		return err
	})
}

func (b *interfaceBenchmark) decideBatchWithSDK(r *runContext, texts []string) {
	queries := mapSlice(texts, func(text string) api.Query { return api.Query{Text: text} })
	decisions, err := b.client.DecideAll(r.Context(), queries)
	require.NoError(r, err)
	hasUnscored := slices.ContainsFunc(decisions, func(decision api.Decision) bool { return decision.OffTopicScore == nil })
	require.False(r, hasUnscored, "sdk.DecideAll did not score every message")
}

func (b *interfaceBenchmark) decideWithExtism(r *runContext, texts []string) {
	decideConcurrently(r, texts, func(callerIndex int, text string) error {
		return callExtismDecide(b.extismInstances[callerIndex], formatQueryBody(text), scoredKey)
	})
}

// decideConcurrently distributes texts round-robin among connectionCount goroutines, which each call decideText sequentially.
func decideConcurrently(r *runContext, texts []string, decideText func(callerIndex int, text string) error) {
	var callers errgroup.Group
	for callerIndex := range connectionCount {
		callers.Go(func() error {
			for i := callerIndex; i < len(texts); i += connectionCount {
				if err := decideText(callerIndex, texts[i]); err != nil {
					return err
				}
			}
			return nil
		})
	}
	require.NoError(r, callers.Wait())
}

// measureTimeAndCPU returns the wall-clock time of action, and the CPU time that this process,
// servers, and the child processes that exit during action use in that interval.
func measureTimeAndCPU(r *runContext, servers []*testkit.Server, action func()) (seconds float64, cpuTime time.Duration) {
	readTotalCPUTime := func() (total time.Duration) {
		for _, usageScope := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
			var usage syscall.Rusage
			require.NoError(r, syscall.Getrusage(usageScope, &usage))
			total += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		}
		for _, server := range servers {
			total += server.ReadCPUTime(r)
		}
		return total
	}
	cpuTimeBefore := readTotalCPUTime()
	seconds = measureSeconds(action)
	return seconds, readTotalCPUTime() - cpuTimeBefore
}
