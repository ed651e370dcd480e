package router

import (
	"strings"
	"time"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// MaxLogEntries is the number of entries that fit in api.MaxBodyBytes, even with maximum-length, fully escaped texts.
	MaxLogEntries = 8
	// logTimeout is the timeout of a log call. No request waits for that call, so it does not use
	// the score timeout, which may be very short.
	logTimeout = 2 * time.Second
)

// SetLoggingMode stores the sidecar's logging mode. A flow calls it for each score, so the router can
// also log unscored messages, and makes no log calls to a sidecar that has no decision log.
func (r *Router) SetLoggingMode(mode api.Logging) {
	if r.loggingMode.Load() != uint32(mode) { // An unconditional store would cause cache-line contention.
		r.loggingMode.Store(uint32(mode))
	}
}

// BuildLogEntry returns the decision log entry for outcome, or nil if logging is off. It also returns nil for
// excluded paths and for requests with no message, such as health checks, which would dominate the log.
func (r *Router) BuildLogEntry(envelope api.Envelope, outcome Outcome) *api.LogEntry {
	mode := api.Logging(r.loggingMode.Load())
	decision := outcome.Decision
	if mode == api.LogNothing || decision.Reason == api.ReasonNotAMessage || decision.Reason == api.ReasonExcluded {
		return nil
	}
	entry := &api.LogEntry{
		Decision:   decision,
		BundleName: envelope.Bundle,
		Refused:    outcome.Response != nil && decision.Verdict != api.Unavailable,
	}
	entry.RequestID, entry.TraceID = envelope.Trace.ExtractIDs()
	if mode == api.LogText {
		entry.Text = strings.Clone(outcome.Text) // A substring would keep the whole request body in memory.
	}
	return entry
}

// NewLogCall returns the call that sends entries, at most MaxLogEntries, to the sidecar. A host may execute it asynchronously.
func NewLogCall(entries ...api.LogEntry) *protocol.Call {
	return &protocol.Call{Log: entries, Timeout: logTimeout}
}
