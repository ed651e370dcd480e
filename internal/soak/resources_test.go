//go:build soak

package soak

import (
	"fmt"
	"net/http"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
	"github.com/scopegate/scopegate/sidecar"
)

func TestSidecarDecidesWithinOneSecondOfStart(t *testing.T) {
	bundlePath := getBotFixtures(t)[0].bundlePaths[0]
	var startupSeconds []float64
	for range 9 {
		startTime := time.Now()
		server := &process{Server: testkit.StartScopegate(t, "serve", bundlePath)}
		waitForStatus(t, server.URL()+"/readyz", http.StatusOK)
		traffic := testkit.NewTraffic(t, "text", []string{"cancel my order"})
		traffic.SendRequests(t, server.URL()+api.DecidePath, 1)
		startupSeconds = append(startupSeconds, time.Since(startTime).Seconds())
		server.killServer(t)
	}
	maxSeconds := slices.Max(startupSeconds)
	t.Logf("time from start to the first decision: median %.2f s, maximum %.2f s", testkit.ComputeMedian(startupSeconds), maxSeconds)
	assert.Less(t, maxSeconds, 1.0)
}

// The servers are measured after they have handled traffic, while they poll their files and answer Envoy's health checks.
func TestIdleServersUseUnderOnePercentCPU(t *testing.T) {
	const idleDuration = 20 * time.Second
	system := startDeployment(t)
	proxy := system.startProxy(buildBundleArguments(system.bots)...)
	client := system.newClient()
	for _, gate := range []*testkit.Server{system.envoy.Server, proxy} {
		system.setTarget(gate)
		for range 1000 {
			system.sendRequest(client.buildMixedRequest())
		}
	}
	system.stopAndReport()

	servers := map[string]*testkit.Server{"sidecar": system.sidecars[0].Server, "proxy": proxy}
	initialCPUTimes := map[string]time.Duration{}
	for name, server := range servers {
		initialCPUTimes[name] = server.ReadCPUTime(t)
	}
	time.Sleep(idleDuration)
	for name, server := range servers {
		cpuTime := server.ReadCPUTime(t) - initialCPUTimes[name]
		cpuPercent := 100 * cpuTime.Seconds() / idleDuration.Seconds()
		t.Logf("an idle %s uses %.2f%% of a core", name, cpuPercent)
		assert.Less(t, cpuPercent, 1.0, name)
	}
}

func TestTwentyBundlesWithSharedEncoderUseUnder400MB(t *testing.T) {
	const bundleCount = 20
	rows := readRows(t, testkit.GetMessagesPath(t))
	serveArguments := []string{"serve"}
	for i := range bundleCount {
		// Each bundle omits a different row, so no two bundles have the same weights.
		trainingRows := slices.Delete(slices.Clone(rows), i, i+1)
		bundleName := fmt.Sprintf("bot%d", i)
		bundlePath := filepath.Join(t.TempDir(), bundleName+".bundle")
		trainPrefixedBundle(t, trainingRows, bundleName, bundlePath)
		serveArguments = append(serveArguments, bundlePath)
	}
	startTime := time.Now()
	server := &process{Server: testkit.StartScopegate(t, serveArguments...)}
	t.Logf("%d bundles were loaded in %.1f s", bundleCount, time.Since(startTime).Seconds())

	// The total number of distinct requests is about twice the capacity of the score cache.
	texts := readTrafficTexts(t)
	traffic := make(testkit.Traffic, 1000)
	for i := range bundleCount {
		for j := range traffic {
			text := fmt.Sprint(texts[j%len(texts)], " ", j)
			traffic[j] = fmt.Appendf(nil, `{"bundle":"bot%d","text":%s}`, i, quoteJSON(text))
		}
		traffic.SendRequests(t, server.URL()+api.DecidePath, clientCount)
		scoredCount := server.sumMetric(t, fmt.Sprintf(`scopegate_scores_total\{bundle="bot%d",result="scored"\}`, i))
		assert.EqualValues(t, len(traffic), scoredCount)
	}
	t.Logf("after %d texts for each bundle: %.0f MB resident, %.0f MB peak",
		len(traffic), server.ReadResidentMegabytes(t), server.ReadPeakMegabytes(t))
	assert.Less(t, server.ReadPeakMegabytes(t), 400.0)
}

func TestThroughputScalesToTwoThreads(t *testing.T) {
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	bundles := []sidecar.BundleSource{{Name: "shop", Path: getBotFixtures(t)[0].bundlePaths[0]}}
	texts := readTrafficTexts(t)
	defer runtime.SetDefaultGOMAXPROCS()

	var speedups []float64
	for range 9 {
		oneThreadRate := measureScoresPerSecond(t, bundles, texts, 1)
		twoThreadRate := measureScoresPerSecond(t, bundles, texts, 2)
		t.Logf("scores per second: %4.0f on one thread, %4.0f on two", oneThreadRate, twoThreadRate)
		speedups = append(speedups, twoThreadRate/oneThreadRate)
	}
	medianSpeedup := testkit.ComputeMedian(speedups)
	t.Logf("median speedup with two threads: %.2f", medianSpeedup)
	assert.GreaterOrEqual(t, medianSpeedup, 1.7)
}

// measureScoresPerSecond calls an in-process sidecar from 128 goroutines for one second.
// It sets GOMAXPROCS to threadCount, as the --threads flag does, and does not restore it.
func measureScoresPerSecond(t *testing.T, bundles []sidecar.BundleSource, texts []string, threadCount int) float64 {
	runtime.GOMAXPROCS(threadCount)
	options := sidecar.Options{Bundles: bundles, LoadBundle: scorer.Load, ThreadCount: threadCount, Metrics: prometheus.NewRegistry()}
	service, err := sidecar.New(options)
	require.NoError(t, err)
	defer service.Close()

	var callers sync.WaitGroup
	var callCount atomic.Int64
	startTime := time.Now()
	for range 128 {
		callers.Go(func() {
			for time.Since(startTime) < time.Second {
				textIndex := int(callCount.Add(1)) % len(texts)
				_, err := service.Score(t.Context(), api.Envelope{}, texts[textIndex])
				assert.NoError(t, err)
			}
		})
	}
	callers.Wait()
	return float64(callCount.Load()) / time.Since(startTime).Seconds()
}
