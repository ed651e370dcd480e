//go:build wasip1

package main

import (
	"slices"
	"time"

	"github.com/proxy-wasm/proxy-wasm-go-sdk/proxywasm"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	latencyMetric          = "scopegate_decision_ms"
	safeToRefuseMetric     = "scopegate_safe_to_refuse"
	decidedByLLMMetric     = "scopegate_decided_by_llm"
	unsentLogEntriesMetric = "scopegate_log_unsent"
	unmatchedPatternMetric = "scopegate_text_pattern_unmatched"
	verdictMetricPrefix    = "scopegate_verdict_"
	reasonMetricPrefix     = "scopegate_reason_"
)

// latencySampleInterval is the number of decisions per latency sample. Latency is sampled because each clock read is a host call.
const latencySampleInterval = 16

// metrics holds the plugin's counters and histogram in Envoy's statistics.
type metrics struct {
	countersByName map[string]proxywasm.MetricCounter
	// verdictCounters has the same order as api.Verdicts.
	verdictCounters  []proxywasm.MetricCounter
	latencyHistogram proxywasm.MetricHistogram
	decisionCount    int
}

// newMetrics defines the verdict and failure counters with the value 0, so that an alert on their increase detects the first event.
func newMetrics() *metrics {
	pluginMetrics := &metrics{
		countersByName:   map[string]proxywasm.MetricCounter{},
		latencyHistogram: proxywasm.DefineHistogramMetric(latencyMetric),
	}
	for _, verdict := range api.Verdicts {
		counter := pluginMetrics.getCounter(verdictMetricPrefix + string(verdict))
		pluginMetrics.verdictCounters = append(pluginMetrics.verdictCounters, counter)
	}
	for _, name := range []string{safeToRefuseMetric, decidedByLLMMetric, unsentLogEntriesMetric, unmatchedPatternMetric} {
		pluginMetrics.getCounter(name)
	}
	for reason := range api.Remediations {
		pluginMetrics.getCounter(reasonMetricPrefix + string(reason))
	}
	return pluginMetrics
}

func (m *metrics) countDecision(decision api.Decision) {
	verdictIndex := slices.Index(api.Verdicts, decision.Verdict)
	m.verdictCounters[verdictIndex].Increment(1)
	if decision.SafeToRefuse {
		m.getCounter(safeToRefuseMetric).Increment(1)
	}
	if decision.DecidedBy == api.ByLLM {
		m.getCounter(decidedByLLMMetric).Increment(1)
	}
	if decision.Reason != "" {
		m.getCounter(reasonMetricPrefix + string(decision.Reason)).Increment(1)
	}
}

// getCounter returns the counter with the given name, and defines it in Envoy on first use.
func (m *metrics) getCounter(name string) proxywasm.MetricCounter {
	counter, isDefined := m.countersByName[name]
	if !isDefined {
		counter = proxywasm.DefineCounterMetric(name)
		m.countersByName[name] = counter
	}
	return counter
}

// startLatencySample returns the current time for one in latencySampleInterval decisions, and the zero time for the others.
func (m *metrics) startLatencySample() time.Time {
	m.decisionCount++
	if m.decisionCount%latencySampleInterval != 1 {
		return time.Time{}
	}
	return time.Now()
}

// recordLatency records the milliseconds elapsed since startTime, unless startTime is zero.
func (m *metrics) recordLatency(startTime time.Time) {
	if !startTime.IsZero() {
		latency := time.Since(startTime).Round(time.Millisecond)
		m.latencyHistogram.Record(uint64(latency.Milliseconds()))
	}
}
