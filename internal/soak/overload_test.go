//go:build soak

package soak

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/valyala/fasthttp"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// overloadFactor is the offered request rate as a multiple of the sidecar's peak throughput.
	overloadFactor     = 5
	roundDuration      = 3 * time.Second
	overloadRoundCount = 5
	// maxRejectionLatency is the limit on the 99th percentile latency of 429 responses.
	maxRejectionLatency = 50 * time.Millisecond
	// overloadSenderCount exceeds the capacity of the sidecar's queue, so a sender is always available.
	overloadSenderCount = 1500
)

// overloadClient sends score requests directly to a sidecar, as a gate does.
type overloadClient struct {
	t          *testing.T
	sidecar    *testkit.Server
	httpClient *fasthttp.HostClient
	bodies     testkit.Traffic
	// bundleNames are the bundles that requests select in rotation. The empty name selects the first bundle.
	bundleNames []string
}

// newOverloadClient starts a sidecar with no cache on core 0, and pins the test process to core 1.
func newOverloadClient(t *testing.T) *overloadClient {
	address := testkit.AllocateAddress(t)
	command := []string{"taskset", "-c", "0", testkit.GetProgramPath(t), "serve", "--cache", "0", "--listen", address}
	command = append(command, buildBundleArguments(getBotFixtures(t))...)
	client := &overloadClient{t: t, sidecar: testkit.StartServer(t, address, command...), bundleNames: []string{""}}
	client.httpClient = &fasthttp.HostClient{
		Addr:                address,
		MaxConns:            overloadSenderCount,
		MaxIdleConnDuration: time.Hour,
		ConnPoolStrategy:    fasthttp.LIFO, // Envoy and net/http also reuse the most recently used connection.
	}
	t.Cleanup(client.httpClient.CloseIdleConnections)

	random := newRandom(t, 0)
	texts := readTrafficTexts(t)
	for i := range 200_000 {
		client.bodies = append(client.bodies, fmt.Append(nil, selectRandom(random, texts), " ", i))
	}
	testkit.PinCurrentProcess(t, "1")
	runtime.GOMAXPROCS(1)
	t.Cleanup(runtime.SetDefaultGOMAXPROCS)
	return client
}

// scoreResult is the result of one score request. sendDelay and latency are measured from scheduledTime,
// which prevents coordinated omission: a client that sends late cannot hide a slow sidecar.
type scoreResult struct {
	// status is 0 if the request failed with no response.
	status        int
	bodyBytes     int
	scheduledTime time.Time
	sendDelay     time.Duration
	latency       time.Duration
}

func (r scoreResult) isScoredInTime() bool {
	return r.status == fasthttp.StatusOK && r.latency <= scoreTimeout
}

func (r scoreResult) isRejected() bool { return r.status == fasthttp.StatusTooManyRequests }

func (r scoreResult) isSentOnSchedule() bool { return r.sendDelay < maxRejectionLatency }

// sendRequests runs senderCount goroutines, which send one request for each call to getNextTime that returns ok.
func (c *overloadClient) sendRequests(senderCount int, getNextTime func() (scheduledTime time.Time, ok bool)) []scoreResult {
	baseURL := fmt.Sprint(c.sidecar.URL(), api.ScorePath, "?", api.TimeoutParameter, "=", scoreTimeout.Milliseconds())
	var urls []string
	for _, name := range c.bundleNames {
		urls = append(urls, baseURL+"&"+api.BundleParameter+"="+name)
	}
	var senders sync.WaitGroup
	var requestCount atomic.Int64
	resultsBySender := make([][]scoreResult, senderCount)
	for i := range senderCount {
		senders.Go(func() {
			var request fasthttp.Request
			var response fasthttp.Response
			request.Header.SetMethod(fasthttp.MethodPost)
			for {
				scheduledTime, ok := getNextTime()
				if !ok {
					return
				}
				bodyIndex := int(requestCount.Add(1)) % len(c.bodies)
				request.SetRequestURI(urls[bodyIndex%len(urls)])
				request.SetBodyRaw(c.bodies[bodyIndex])
				result := scoreResult{bodyBytes: len(request.Body()), scheduledTime: scheduledTime, sendDelay: time.Since(scheduledTime)}
				if err := c.httpClient.DoTimeout(&request, &response, waitTimeout); err == nil {
					result.status = response.StatusCode()
				}
				result.latency = time.Since(scheduledTime)
				resultsBySender[i] = append(resultsBySender[i], result)
			}
		})
	}
	senders.Wait()
	return slices.Concat(resultsBySender...)
}

// computeGoodput returns the number of requests per second that were scored within scoreTimeout and before endTime.
func computeGoodput(results []scoreResult, endTime time.Time) float64 {
	completed := filterResults(results, func(result scoreResult) bool {
		return result.isScoredInTime() && result.scheduledTime.Add(result.latency).Before(endTime)
	})
	return float64(len(completed)) / roundDuration.Seconds()
}

func computeMeanBodyBytes(results []scoreResult) (mean float64) {
	for _, result := range results {
		mean += float64(result.bodyBytes) / float64(len(results))
	}
	return mean
}

func filterResults(results []scoreResult, shouldKeep func(scoreResult) bool) []scoreResult {
	return slices.DeleteFunc(slices.Clone(results), func(result scoreResult) bool { return !shouldKeep(result) })
}

// measurePeakRate returns the goodput under a closed-loop load of 64 senders, which is enough to fill every batch.
func (c *overloadClient) measurePeakRate() float64 {
	endTime := time.Now().Add(roundDuration)
	results := c.sendRequests(64, func() (time.Time, bool) { return time.Now(), time.Now().Before(endTime) })
	goodput := computeGoodput(results, endTime)
	require.Positive(c.t, goodput)
	return goodput
}

// sendAtRate applies an open-loop load for roundDuration: it sends at fixed intervals, without waiting for responses.
func (c *overloadClient) sendAtRate(requestsPerSecond float64) (results []scoreResult, endTime time.Time) {
	requestCount := int(requestsPerSecond * roundDuration.Seconds())
	startTime := time.Now()
	schedule := make(chan time.Time, requestCount)
	go func() {
		defer close(schedule)
		for i := range requestCount {
			scheduledTime := startTime.Add(roundDuration * time.Duration(i) / time.Duration(requestCount))
			time.Sleep(time.Until(scheduledTime))
			schedule <- scheduledTime
		}
	}()
	results = c.sendRequests(overloadSenderCount, func() (time.Time, bool) {
		scheduledTime, ok := <-schedule
		return scheduledTime, ok
	})
	return results, startTime.Add(roundDuration)
}

// The test alternates between peak load and overload, because the speed of a machine varies over time.
// Each assertion applies to the median of the rounds.
func TestSidecarShedsExcessLoad(t *testing.T) {
	client := newOverloadClient(t)
	client.sendAtRate(overloadFactor * client.measurePeakRate()) // This round warms up the sidecar and opens the connections.
	var loadFactors, goodputFractions, rejectionSeconds, failedFractions []float64
	peakBefore := client.measurePeakRate()
	for range overloadRoundCount {
		results, endTime := client.sendAtRate(overloadFactor * peakBefore)
		peakAfter := client.measurePeakRate()

		rejected := filterResults(results, scoreResult.isRejected)
		require.NotEmpty(t, rejected)
		slices.SortFunc(rejected, func(first, second scoreResult) int { return cmp.Compare(first.latency, second.latency) })
		medianLatency := rejected[len(rejected)/2].latency
		p99Latency := rejected[len(rejected)*99/100].latency
		scored := filterResults(results, scoreResult.isScoredInTime)
		failedCount := len(results) - len(rejected) - len(scored)
		offeredRate := float64(len(filterResults(results, scoreResult.isSentOnSchedule))) / roundDuration.Seconds()
		goodput := computeGoodput(results, endTime)

		t.Logf("requests per second: peak %4.0f and %4.0f, offered %5.0f, goodput %4.0f", peakBefore, peakAfter, offeredRate, goodput)
		t.Logf("rejection latency: median %s, p99 %s; %d requests were neither rejected nor scored in time",
			medianLatency.Round(100*time.Microsecond), p99Latency.Round(100*time.Microsecond), failedCount)
		t.Logf("mean text size: %.0f bytes offered, %.0f bytes scored", computeMeanBodyBytes(results), computeMeanBodyBytes(scored))
		loadFactors = append(loadFactors, offeredRate/peakBefore)
		goodputFractions = append(goodputFractions, goodput/((peakBefore+peakAfter)/2))
		rejectionSeconds = append(rejectionSeconds, p99Latency.Seconds())
		failedFractions = append(failedFractions, float64(failedCount)/float64(len(results)))
		peakBefore = peakAfter
	}
	t.Logf("at %.2f times the peak rate: goodput %.0f%% of the peak, p99 rejection latency %.0f ms",
		testkit.ComputeMedian(loadFactors), 100*testkit.ComputeMedian(goodputFractions), 1000*testkit.ComputeMedian(rejectionSeconds))
	assert.Greater(t, testkit.ComputeMedian(loadFactors), overloadFactor*0.98, "the client did not reach the scheduled request rate")
	assert.GreaterOrEqual(t, testkit.ComputeMedian(goodputFractions), 0.9)
	assert.Less(t, testkit.ComputeMedian(rejectionSeconds), maxRejectionLatency.Seconds())
	assert.Less(t, testkit.ComputeMedian(failedFractions), 0.01, "fraction of requests that timed out instead of being rejected")
}

// The test overloads the gate's sidecar directly, because one core cannot send enough requests through a gate.
func TestBotReceivesEveryMessageDuringOverload(t *testing.T) {
	for _, gateName := range []string{"envoy", "proxy"} {
		t.Run(gateName, func(t *testing.T) {
			client := newOverloadClient(t)
			// Each bundle has its own subqueues, so the gate's messages to a bundle are shed only if that bundle is overloaded.
			client.bundleNames = []string{"shop", "bank"}
			generator := newLoadGenerator(t, false)
			if gateName == "envoy" {
				generator.setTarget(generator.startEnvoy(client.sidecar, client.sidecar).Server)
			} else {
				generator.setTarget(generator.startProxy("--sidecar", client.sidecar.URL()))
			}
			peakRate := client.measurePeakRate()
			defer generator.stopAndReport()
			// Without jitter, a client sends as soon as its previous batch ends, which is when the queue has free capacity.
			generator.maxSendJitter = 100 * time.Millisecond
			generator.startTraffic(300)
			for range 3 {
				client.sendAtRate(overloadFactor * peakRate)
			}
			assert.Greater(t, generator.getEventCount(eventSidecarOverloaded), generator.getEventCount(eventSent)/5)
			generator.waitForEvents(eventInScope)
		})
	}
}
