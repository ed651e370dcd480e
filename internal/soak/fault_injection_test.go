//go:build soak

package soak

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"
	"time"
)

// faultScenario is one kind of fault that can be injected into a deployment.
type faultScenario struct {
	name         string
	killsSidecar bool
	// injectFault causes the fault, waits until its effects are observed, and then reverts it.
	injectFault func()
}

// faultInjector injects faults into a deployment. random determines their order, targets and durations.
type faultInjector struct {
	*deployment
	random *rand.Rand
}

func (f faultInjector) listFaults() []faultScenario {
	oneSidecar := []*process{selectRandom(f.random, f.sidecars)}
	return slices.Concat(f.listProcessFaults(oneSidecar), f.listBundleFaults(oneSidecar))
}

// listProcessFaults returns the faults that kill or suspend servers. oneSidecar is the target of single-sidecar faults.
func (f faultInjector) listProcessFaults(oneSidecar []*process) []faultScenario {
	llmOnly := []*process{f.llm}
	valkeyOnly := []*process{f.valkey}
	killBothSidecars := func() {
		f.runWhileKilled(f.sidecars, func() { f.sustainSidecarOutage(0, eventSidecarDown) })
	}
	return []faultScenario{
		{name: "one sidecar killed", killsSidecar: true, injectFault: func() {
			f.runWhileKilled(oneSidecar, func() { f.sustainSidecarOutage(1, eventRefusedUsingTurnStore) })
		}},
		{name: "both sidecars killed", killsSidecar: true, injectFault: killBothSidecars},
		{name: "all servers except Envoy killed", killsSidecar: true, injectFault: func() {
			// The sidecars restart first, so they must be able to start without Valkey and the LLM.
			f.runWhileKilled([]*process{f.valkey, f.llm}, func() {
				killBothSidecars()
				f.waitForEvents(eventLLMDown)
				f.sustainValkeyOutage()
			})
		}},
		{name: "one sidecar suspended", injectFault: func() {
			f.runWhileSuspended(oneSidecar, func() { f.sustainSidecarOutage(1, eventRefusedUsingTurnStore) })
		}},
		{name: "both sidecars suspended", injectFault: func() {
			f.runWhileSuspended(f.sidecars, func() { f.sustainSidecarOutage(0, eventSidecarTimeout) })
		}},
		{name: "LLM killed", injectFault: func() {
			f.runWhileKilled(llmOnly, func() { f.sustainFault(0, eventLLMDown, eventLLMCircuitOpen) })
		}},
		{name: "LLM suspended", injectFault: func() {
			f.runWhileSuspended(llmOnly, func() { f.sustainFault(llmTimeout, eventLLMTimeout, eventRefusedUsingTurnStore) })
		}},
		{name: "Valkey killed", injectFault: func() { f.runWhileKilled(valkeyOnly, f.sustainValkeyOutage) }},
		{name: "Valkey suspended", injectFault: func() { f.runWhileSuspended(valkeyOnly, f.sustainValkeyOutage) }},
	}
}

// listBundleFaults returns the faults that replace a bundle file. One of them also suspends oneSidecar.
func (f faultInjector) listBundleFaults(oneSidecar []*process) []faultScenario {
	shop := f.bundles[0]
	bank := f.bundles[1]
	return []faultScenario{
		{name: "bundle replaced atomically", injectFault: func() { f.swapBundle(shop, shop.replaceAtomically) }},
		{name: "bundle overwritten slowly", injectFault: func() { f.swapBundle(shop, shop.overwriteSlowly) }},
		{name: "bundle volume updated", injectFault: func() { f.swapBundle(bank, bank.updateVolume) }},
		{name: "bundle volume updated while one sidecar is suspended", injectFault: func() {
			f.swapBundle(bank, func(t *testing.T, content []byte) {
				f.runWhileSuspended(oneSidecar, func() {
					bank.updateVolume(t, content)
					f.envoy.waitForHealthySidecars(t, 1)
				})
			})
		}},
		{name: "bundle truncated", injectFault: func() {
			truncatedLength := f.random.IntN(len(shop.contents[0]))
			f.injectInvalidBundle(shop, shop.replaceAtomically, shop.contents[0][:truncatedLength])
		}},
		{name: "bundle corrupted by a bit flip", injectFault: func() {
			corrupted := bytes.Clone(bank.contents[0])
			corrupted[f.random.IntN(len(corrupted))] ^= 1
			f.injectInvalidBundle(bank, bank.updateVolume, corrupted)
		}},
	}
}

// sustainFault sleeps for longer than timeout, and then waits until each of events has occurred since the call began.
// The fault must last longer than timeout plus schedulingMargin, or a request that blocks until its end would not be detected as late.
func (f faultInjector) sustainFault(timeout time.Duration, events ...event) {
	jitter := time.Duration(f.random.Int64N(int64(time.Second)))
	waitForOccurrences := f.watchEvents(events...)
	time.Sleep(timeout + 2*schedulingMargin + jitter)
	waitForOccurrences()
}

// sustainSidecarOutage waits until Envoy reports healthyCount healthy sidecars, and then sustains the fault until events occur.
func (f faultInjector) sustainSidecarOutage(healthyCount int, events ...event) {
	f.envoy.waitForHealthySidecars(f.t, healthyCount)
	f.sustainFault(scoreTimeout, events...)
}

// sustainValkeyOutage checks that the gate continues to decide without the turn store. Valkey must already be down.
func (f faultInjector) sustainValkeyOutage() {
	f.updateKnownState(func(state *knownState) { state.isValkeyDown = true })
	f.sustainFault(2*scoreTimeout, eventContextUnavailable, eventInScope)
	f.updateKnownState(func(state *knownState) { state.isValkeyDown = false })
}

// runWhileKilled kills targets, calls action, and restarts targets.
func (d *deployment) runWhileKilled(targets []*process, action func()) {
	for _, target := range targets {
		target.killServer(d.t)
	}
	action()
	for _, target := range targets {
		target.restartServer()
	}
}

// runWhileSuspended sends SIGSTOP to targets, calls action, and sends SIGCONT.
func (d *deployment) runWhileSuspended(targets []*process, action func()) {
	for _, target := range targets {
		target.SendSignal(d.t, syscall.SIGSTOP)
	}
	action()
	for _, target := range targets {
		target.SendSignal(d.t, syscall.SIGCONT)
	}
}

// swapBundle writes the other version of fixture with writeBundle, and waits for a decision from that version.
func (d *deployment) swapBundle(fixture *bundleFixture, writeBundle func(*testing.T, []byte)) {
	d.updateKnownState(func(state *knownState) { delete(state.versionByBot, fixture.bot.name) })
	fixture.currentIndex = 1 - fixture.currentIndex
	writeBundle(d.t, fixture.contents[fixture.currentIndex])
	d.waitForBundle(fixture, 0)
	version := fixture.getCurrentVersion()
	d.updateKnownState(func(state *knownState) { state.versionByBot[fixture.bot.name] = version })
	d.waitForEvents(formatVersionEvent(version))
}

// injectInvalidBundle writes invalidContent, checks that the sidecars keep serving the loaded version, and then writes a valid bundle.
func (d *deployment) injectInvalidBundle(fixture *bundleFixture, writeBundle func(*testing.T, []byte), invalidContent []byte) {
	writeBundle(d.t, invalidContent)
	d.waitForBundle(fixture, 1)
	d.waitForEvents(formatVersionEvent(fixture.getCurrentVersion()))
	d.swapBundle(fixture, writeBundle)
}

// waitForBundle waits until each sidecar serves the current version of fixture, with scopegate_bundle_stale equal to expectedStale.
func (d *deployment) waitForBundle(fixture *bundleFixture, expectedStale float64) {
	infoPattern := `scopegate_bundle_info\{.*id="` + fixture.bundleIDs[fixture.currentIndex] + `".*\}`
	stalePattern := `scopegate_bundle_stale\{bundle="` + fixture.bot.name + `"\}`
	description := fmt.Sprintf("bundle %s to be served with scopegate_bundle_stale = %v", fixture.getCurrentVersion(), expectedStale)
	for _, sidecar := range d.sidecars {
		waitUntil(d.t, description, func() bool {
			return sidecar.sumMetric(d.t, infoPattern) == 1 && sidecar.sumMetric(d.t, stalePattern) == expectedStale
		})
	}
}

// waitUntilOperational waits until each sidecar has scored a text and called Valkey,
// and the gate has forwarded, refused and exempted a message and obtained a decision from the LLM.
func (d *deployment) waitUntilOperational() {
	waitForLLMDecision := d.watchEvents(eventDecidedByLLM)
	d.envoy.waitForHealthySidecars(d.t, 2)
	seriesPatterns := []string{`scopegate_scores_total\{.*result="scored".*\}`, `scopegate_memory_calls_total\{result="ok"\}`}
	for _, sidecar := range d.sidecars {
		for _, pattern := range seriesPatterns {
			initialValue := sidecar.sumMetric(d.t, pattern)
			waitUntil(d.t, pattern+" to increase", func() bool { return sidecar.sumMetric(d.t, pattern) > initialValue })
		}
	}
	d.waitForEvents(eventInScope, eventRefusedUsingTurnStore, eventExemptedUsingTurnStore)
	waitForLLMDecision()
}
