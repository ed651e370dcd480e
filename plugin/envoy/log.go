//go:build wasip1

package main

import (
	"slices"

	"github.com/proxy-wasm/proxy-wasm-go-sdk/proxywasm"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/gate/router"
)

// enqueueLogEntry queues outcome for the decision log. The next tick sends the queued entries in batches, so no request waits for them.
func (p *plugin) enqueueLogEntry(request router.Request, outcome router.Outcome) {
	if entry := p.router.BuildLogEntry(p.router.BuildEnvelope(request), outcome); entry != nil {
		p.pendingLogEntries = append(p.pendingLogEntries, *entry)
		p.setTickEnabled(true)
	}
}

// flushLogEntries sends the queued entries to the sidecar's decision log. It must be called in the root context.
func (p *plugin) flushLogEntries() {
	for entries := range slices.Chunk(p.pendingLogEntries, router.MaxLogEntries) {
		p.callSidecar(router.NewLogCall(entries...), func(result protocol.Result) {
			if result.Failure != "" {
				p.metrics.getCounter(unsentLogEntriesMetric).Increment(uint64(len(entries)))
			}
		})
	}
	p.pendingLogEntries = nil
}

// logWarningOnce writes warning to Envoy's log on its first occurrence, so that a configuration error does not flood the log.
// The counters show how many requests are affected.
func (p *plugin) logWarningOnce(warning string) {
	if !slices.Contains(p.loggedWarnings, warning) {
		p.loggedWarnings = append(p.loggedWarnings, warning)
		proxywasm.LogWarn("scopegate: " + warning)
	}
}

// logHostError writes err to Envoy's log unless it is nil. Use it for host calls that fail only if the request has already ended.
func logHostError(operation string, err error) {
	if err != nil {
		proxywasm.LogWarn("scopegate: " + operation + ": " + err.Error())
	}
}
