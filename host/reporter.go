package host

import (
	"context"
	"log/slog"
	"net/http"
	"strconv"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/sync/errgroup"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxPendingLogEntries limits the concurrent Log calls to a slow sidecar. At 32 KiB per text, they use at most 32 MiB.
const maxPendingLogEntries = 1024

// reporter records each decision in the Prometheus metrics and in the sidecar's decision log.
type reporter struct {
	router  *router.Router
	sidecar Sidecar

	decisions         *prometheus.CounterVec
	decisionSeconds   prometheus.Histogram
	botFailures       prometheus.Counter
	unsentLogEntries  prometheus.Counter
	unmatchedPatterns prometheus.Counter

	// warnedReasons is the set of api.Reason values whose remediation has been logged.
	warnedReasons           sync.Map
	unmatchedPatternWarning sync.Once
	pendingLogCalls         errgroup.Group
}

func newReporter(gateRouter *router.Router, sidecar Sidecar, metrics prometheus.Registerer) *reporter {
	factory := promauto.With(metrics)
	decisionReporter := &reporter{
		router:  gateRouter,
		sidecar: sidecar,
		decisions: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "scopegate_decisions_total",
			Help: "Number of decisions.",
		}, []string{"verdict", "safe_to_refuse", "reason", "decided_by"}),
		decisionSeconds: factory.NewHistogram(prometheus.HistogramOpts{
			Name:    "scopegate_decision_seconds",
			Help:    "Latency of a decision in seconds, measured from the end of the request body.",
			Buckets: prometheus.ExponentialBuckets(0.0005, 2, 14),
		}),
		botFailures: factory.NewCounter(prometheus.CounterOpts{
			Name: "scopegate_bot_failures_total",
			Help: "Number of requests that the proxy failed to forward to the bot.",
		}),
		unsentLogEntries: factory.NewCounter(prometheus.CounterOpts{
			Name: "scopegate_log_unsent_total",
			Help: "Number of decisions that could not be sent to the sidecar's decision log.",
		}),
		unmatchedPatterns: factory.NewCounter(prometheus.CounterOpts{
			Name: "scopegate_text_pattern_unmatched_total",
			Help: "Number of messages that the setting text_pattern did not match.",
		}),
	}
	// Export the failure series with the value 0, so that an alert on their increase detects the first failure.
	for reason := range api.Remediations {
		decisionReporter.decisions.WithLabelValues(string(api.Unavailable), "false", string(reason), "")
	}
	decisionReporter.pendingLogCalls.SetLimit(maxPendingLogEntries)
	return decisionReporter
}

// reportOutcome counts outcome and sends it to the decision log. It never blocks: if maxPendingLogEntries calls are
// pending, it drops the log entry.
func (r *reporter) reportOutcome(envelope api.Envelope, outcome router.Outcome) {
	decision := outcome.Decision
	safeToRefuse := strconv.FormatBool(decision.SafeToRefuse)
	r.decisions.WithLabelValues(string(decision.Verdict), safeToRefuse, string(decision.Reason), decision.DecidedBy).Inc()
	r.logRemediationOnce(decision.Reason, envelope.Bundle)
	if outcome.IsPatternUnmatched {
		r.unmatchedPatterns.Inc()
		r.unmatchedPatternWarning.Do(func() { slog.Warn(router.UnmatchedPatternWarning) })
	}

	entry := r.router.BuildLogEntry(envelope, outcome)
	if entry == nil {
		return
	}
	isStarted := r.pendingLogCalls.TryGo(func() error {
		r.sendLogEntry(*entry)
		return nil
	})
	if !isStarted {
		r.unsentLogEntries.Inc()
	}
}

// logRemediationOnce logs the remediation for reason, if there is one, on the first occurrence of reason.
func (r *reporter) logRemediationOnce(reason api.Reason, bundleName string) {
	remediation := api.Remediations[reason]
	if remediation == "" {
		return
	}
	_, isRepeated := r.warnedReasons.LoadOrStore(reason, true)
	if !isRepeated {
		slog.Warn(remediation, "reason", reason, "bundle", bundleName)
	}
}

func (r *reporter) sendLogEntry(entry api.LogEntry) {
	result := callSidecar(context.Background(), r.sidecar, router.NewLogCall(entry))
	if result.Failure != "" {
		r.unsentLogEntries.Inc()
	}
}

// flushLog waits for the pending Log calls.
func (r *reporter) flushLog() {
	_ = r.pendingLogCalls.Wait() // The calls count their failures in unsentLogEntries, and return no error.
}

// handleBotError responds with status 502. It also counts and logs err, unless the client canceled request.
func (r *reporter) handleBotError(writer http.ResponseWriter, request *http.Request, err error) {
	if request.Context().Err() == nil {
		r.botFailures.Inc()
		slog.Warn("the request to the bot failed", "error", err, "request_id", request.Header.Get("X-Request-Id"))
	}
	http.Error(writer, "scopegate could not reach the bot", http.StatusBadGateway)
}

// detectDecisionLog reports whether sidecar has a decision log, and stores its logging mode in gateRouter.
// It scores a dummy text, because every score includes the logging mode.
func detectDecisionLog(gateRouter *router.Router, sidecar Sidecar) bool {
	call := &protocol.Call{Envelope: gateRouter.BuildEnvelope(router.Request{}), Text: "hello", Timeout: gateRouter.GetScoreTimeout()}
	loggingMode := callSidecar(context.Background(), sidecar, call).Score.Logging
	gateRouter.SetLoggingMode(loggingMode)
	return loggingMode != api.LogNothing
}
