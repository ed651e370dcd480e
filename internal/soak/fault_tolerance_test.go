//go:build soak

package soak

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/valyala/fasthttp"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// minTrafficDuration limits the request rate, so that a small SOAK_REQUESTS is spread over minRoundCount rounds.
	minTrafficDuration = 3 * time.Minute
	// minRoundCount is the number of rounds of faults that complete regardless of SOAK_REQUESTS.
	minRoundCount = 3
)

// Each round injects the faults in random order. Only the first round kills sidecars,
// so that their final processes run long enough for a memory leak to be measurable.
func TestMixedTrafficIsHandledCorrectlyDuringFaults(t *testing.T) {
	system := startDeployment(t)
	injector := faultInjector{deployment: system, random: newRandom(t, 0)}
	targetRequestCount := getTargetRequestCount(t)
	for _, sidecar := range system.sidecars {
		status, _, err := fasthttp.Post(nil, sidecar.URL()+api.ScorePath, nil)
		require.NoError(t, err)
		require.Equal(t, http.StatusUnauthorized, status)
	}
	initialUsage := system.readResourceUsage()
	stopOnce := sync.OnceFunc(system.stopAndReport)
	defer stopOnce()
	system.startTraffic(float64(targetRequestCount) / minTrafficDuration.Seconds())
	system.startLLMTraffic()
	system.waitUntilOperational()

	startTime := time.Now()
	faultCount, megabytesByServer := injector.runRounds(targetRequestCount)
	stopOnce()
	t.Logf("%d requests and %d faults in %s", system.getEventCount(eventSent), faultCount, time.Since(startTime).Round(time.Second))

	system.assertUncachedTextsWereScored()
	assert.NotRegexp(t, "panic|scopegate: ", system.envoy.GetOutput())

	// A window has the length of one round, so both windows contain about the same faults.
	windowSize := len(removeSidecarKills(injector.listFaults()))
	for name, megabytes := range megabytesByServer {
		earlyMedian := testkit.ComputeMedian(megabytes[:windowSize])
		lateMedian := testkit.ComputeMedian(megabytes[len(megabytes)-windowSize:])
		t.Logf("%s: %.0f MB resident early and %.0f MB late; after each fault %.0f", name, earlyMedian, lateMedian, megabytes)
		// A leak of 30 bytes per request amounts to 15 MB over 500,000 requests.
		assert.Less(t, lateMedian, earlyMedian+15, "%s: resident memory grew by 15 MB or more", name)
	}
	system.assertResourcesAreReleased(initialUsage)
}

// runRounds injects faults until minRoundCount rounds are complete and targetRequestCount requests have been sent.
// megabytesByServer contains the resident memory of each server after each fault, from the second round on.
func (f faultInjector) runRounds(targetRequestCount int) (faultCount int, megabytesByServer map[string][]float64) {
	megabytesByServer = map[string][]float64{}
	isFinished := func(round int) bool {
		return round >= minRoundCount && f.getEventCount(eventSent) >= targetRequestCount
	}
	for round := 0; !isFinished(round); round++ {
		schedule := f.listFaults()
		if round > 0 {
			schedule = removeSidecarKills(schedule)
		}
		f.random.Shuffle(len(schedule), func(i, j int) { schedule[i], schedule[j] = schedule[j], schedule[i] })
		for _, scenario := range schedule {
			f.t.Logf("%s, request %d: %s", time.Now().Format(time.TimeOnly), f.getEventCount(eventSent), scenario.name)
			scenario.injectFault()
			f.waitUntilOperational()
			faultCount++
			if round > 0 {
				for name, server := range f.getServersByName() {
					megabytesByServer[name] = append(megabytesByServer[name], server.ReadResidentMegabytes(f.t))
				}
			}
			if isFinished(round) {
				break
			}
		}
	}
	return faultCount, megabytesByServer
}

func removeSidecarKills(scenarios []faultScenario) []faultScenario {
	return slices.DeleteFunc(scenarios, func(scenario faultScenario) bool { return scenario.killsSidecar })
}

func (d *deployment) getServersByName() map[string]*testkit.Server {
	return map[string]*testkit.Server{"Envoy": d.envoy.Server, "sidecar 1": d.sidecars[0].Server, "sidecar 2": d.sidecars[1].Server}
}

// assertUncachedTextsWereScored checks that each sidecar's cache miss rate is above 90% of uncachedTextFraction.
func (d *deployment) assertUncachedTextsWereScored() {
	for i, sidecar := range d.sidecars {
		countResults := func(metricName, result string) float64 {
			return sidecar.sumMetric(d.t, metricName+`\{.*result="`+result+`".*\}`)
		}
		scoredCount := countResults("scopegate_scores_total", "scored")
		cachedCount := countResults("scopegate_scores_total", "cached")
		loadedCount := countResults("scopegate_bundle_reloads_total", "loaded")
		refusedCount := countResults("scopegate_bundle_reloads_total", "refused")
		d.t.Logf("sidecar %d, since its last restart: %.0f texts encoded and %.0f cached; %.0f bundles loaded and %.0f refused",
			i+1, scoredCount, cachedCount, loadedCount, refusedCount)
		assert.Greater(d.t, scoredCount/(scoredCount+cachedCount), uncachedTextFraction*0.9, "cache miss rate of sidecar %d", i+1)
	}
}

// resourceUsage is the number of open files or goroutines of a process.
type resourceUsage struct {
	count int
	// maxPooledCount is the amount by which pools may keep count above its initial value after traffic has stopped.
	maxPooledCount int
}

func (d *deployment) readResourceUsage() map[string]resourceUsage {
	// Envoy keeps up to two connections to the bot for each client, and a sidecar keeps up to 64 connections to Valkey.
	usage := map[string]resourceUsage{"Envoy's open files": {count: d.envoy.CountOpenFiles(d.t), maxPooledCount: 2 * clientCount}}
	for i, sidecar := range d.sidecars {
		name := fmt.Sprintf("sidecar %d", i+1)
		usage[name+"'s open files"] = resourceUsage{count: sidecar.CountOpenFiles(d.t), maxPooledCount: 64 + 8}
		usage[name+"'s goroutines"] = resourceUsage{count: int(sidecar.sumMetric(d.t, "go_goroutines")), maxPooledCount: 12}
	}
	return usage
}

// assertResourcesAreReleased waits until each count is at most its value in initialUsage plus maxPooledCount.
// Call it after traffic has stopped: under load, the counts reflect only the peak number of concurrent requests.
func (d *deployment) assertResourcesAreReleased(initialUsage map[string]resourceUsage) {
	// Envoy closes its idle connections to a sidecar that fails a health check.
	d.runWhileSuspended(d.sidecars, func() { d.envoy.waitForHealthySidecars(d.t, 0) })
	d.envoy.waitForHealthySidecars(d.t, 2)
	for _, name := range slices.Sorted(maps.Keys(initialUsage)) {
		initialCount := initialUsage[name].count
		var current resourceUsage
		// The call is deferred so that it also runs if waitUntil fails the test.
		defer func() { d.t.Logf("%s: %d at the start, %d when idle", name, initialCount, current.count) }()
		waitUntil(d.t, name+" to decrease", func() bool {
			current = d.readResourceUsage()[name]
			return current.count <= initialCount+current.maxPooledCount
		})
	}
}
