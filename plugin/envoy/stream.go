//go:build wasip1

package main

import (
	"strconv"
	"time"

	"github.com/proxy-wasm/proxy-wasm-go-sdk/proxywasm"
	"github.com/proxy-wasm/proxy-wasm-go-sdk/proxywasm/types"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// streamState is the stage that the processing of a request has reached.
type streamState int

const (
	stateForwarding streamState = iota // The request continues to the bot with no further processing.
	stateBuffering                     // The plugin is receiving the request body.
	stateDeciding                      // The decision is running inside a request callback, or is deferred in shadow mode.
	statePaused                        // The request callback has returned, so the plugin must resume the request explicitly.
	stateResponded                     // The plugin has sent a local reply.
)

// stream is the proxy-wasm HTTP context of one request and its response.
type stream struct {
	types.DefaultHttpContext
	plugin       *plugin
	contextID    uint32
	isShadowMode bool
	state        streamState

	request      router.Request
	reservation  *router.BufferReservation
	bodyDeadline time.Time
	// decisionStartTime is zero unless the latency of this decision is sampled.
	decisionStartTime time.Time

	// responseAction is nil unless the router needs the bot's response, which is then accumulated in response.
	responseAction *router.ResponseAction
	response       router.BotResponse
	// responseHeaders is nil unless it must replace the x-scope-* headers of the bot's response.
	responseHeaders [][2]string
}

func (s *stream) OnHttpRequestHeaders(_ int, endOfStream bool) types.Action {
	headers, err := proxywasm.GetHttpRequestHeaders()
	logHostError("reading the request headers", err)
	stripScopeHeaders(headers, proxywasm.RemoveHttpRequestHeader)

	var now time.Time
	if s.plugin.config.Mode == router.Reply {
		now = time.Now() // Only a refusal includes a timestamp, and reading the clock is a host call.
	}
	getHeader := func(name string) string { return router.FindHeader(headers, name) }
	contentLength := parseContentLength(headers, endOfStream)
	s.request = router.NewRequest(getHeader(":method"), getHeader(":path"), getHeader, contentLength, now)
	s.reservation = s.plugin.router.NewBufferReservation(s.request)

	if skipReason := s.plugin.router.FilterRequest(s.request); skipReason != "" {
		s.applyOutcome(router.NewSkippedOutcome(skipReason))
	} else {
		s.state = stateBuffering
		s.plugin.startBodyTimeout(s)
	}
	return s.getRequestAction()
}

// parseContentLength returns the length of the request body in bytes, or -1 if it is unknown.
func parseContentLength(headers [][2]string, endOfStream bool) int64 {
	if endOfStream {
		return 0
	}
	contentLength, err := strconv.ParseInt(router.FindHeader(headers, "content-length"), 10, 64)
	if err != nil {
		return -1
	}
	return contentLength
}

func (s *stream) OnHttpRequestBody(bufferBytes int, endOfStream bool) types.Action {
	if s.state != stateBuffering {
		return s.getRequestAction()
	}
	skipReason := s.bufferRequestChunk(bufferBytes)
	if skipReason != "" {
		s.applyOutcome(router.NewSkippedOutcome(skipReason))
	} else if endOfStream {
		s.startDecision()
	}
	return s.getRequestAction()
}

// bufferRequestChunk appends the latest chunk to s.request.Body. It returns a skip reason if that exceeds a size limit.
func (s *stream) bufferRequestChunk(bufferBytes int) api.Reason {
	isPaused := !s.isShadowMode
	body, isWithinLimit := appendBodyChunk(s.request.Body, proxywasm.GetHttpRequestBody, bufferBytes, s.plugin.config.MaxBodyBytes, isPaused)
	if !isWithinLimit {
		return api.ReasonTooLarge
	}
	s.request.Body = body
	return s.reservation.ReserveBytes(len(body))
}

// OnHttpRequestTrailers starts the decision for a request with trailers, whose body callbacks never have endOfStream set.
func (s *stream) OnHttpRequestTrailers(int) types.Action {
	trailers, err := proxywasm.GetHttpRequestTrailers()
	logHostError("reading the request trailers", err)
	stripScopeHeaders(trailers, proxywasm.RemoveHttpRequestTrailer)
	if s.state == stateBuffering {
		s.startDecision()
	}
	return s.getRequestAction()
}

func (s *stream) OnHttpStreamDone() {
	// A shadow mode decision can outlive its request. In that case, applyOutcome releases the reservation.
	hasPendingShadowDecision := s.isShadowMode && s.state == stateDeciding
	if s.reservation != nil && !hasPendingShadowDecision {
		s.reservation.ReleaseBytes()
	}
	s.state = stateForwarding
	if s.responseAction != nil { // The response is incomplete, so the turn is recorded without the bot's reply.
		s.response.Status = 0
		s.processResponse()
	}
}

// getRequestAction returns the value that a request callback must return to Envoy in the current state.
func (s *stream) getRequestAction() types.Action {
	if s.isShadowMode || s.state == stateForwarding {
		return types.ActionContinue
	}
	return types.ActionPause
}

func (s *stream) startDecision() {
	s.state = stateDeciding
	if s.isShadowMode {
		s.plugin.deferTask(s.runDecision)
		return
	}
	s.runDecision()
	if s.state == stateDeciding { // The flow is waiting for a response from the sidecar.
		s.state = statePaused
	}
}

func (s *stream) runDecision() {
	s.decisionStartTime = s.plugin.metrics.startLatencySample()
	flow, step := s.plugin.router.StartRequest(s.request)
	s.plugin.runFlow(flow, step, s.applyOutcome)
}

// abortBuffering forwards the request unscored after the body timeout. It is called from the root context.
//
// Unless allow_on_headers_stop_iteration is set, Envoy does not deliver the body to a filter that paused at the headers.
// Without this timeout, such a request would hang.
func (s *stream) abortBuffering() {
	if err := proxywasm.SetEffectiveContext(s.contextID); err != nil {
		s.state = stateForwarding
		return
	}
	if len(s.request.Body) == 0 && !s.isShadowMode {
		s.plugin.logWarningOnce("no request body arrived within body_timeout_ms; " +
			"if this happens for every request, set allow_on_headers_stop_iteration: true")
	}
	s.state = statePaused
	s.applyOutcome(router.NewSkippedOutcome(api.ReasonSlowBody))
}

// applyOutcome reports outcome and, except in shadow mode, either sends its response or forwards the request with its headers.
func (s *stream) applyOutcome(outcome router.Outcome) {
	s.reportOutcome(outcome)
	s.reservation.ReleaseBytes()
	s.request.Body = nil
	s.responseAction = outcome.ResponseAction
	wasPaused := s.state == statePaused
	s.state = stateForwarding
	if s.isShadowMode {
		return
	}
	if response := outcome.Response; response != nil {
		const noGRPCStatus = -1
		s.state = stateResponded
		err := proxywasm.SendHttpResponse(uint32(response.Status), response.Headers, response.Body, noGRPCStatus)
		logHostError("sending a local reply", err)
		return
	}
	s.responseHeaders = s.plugin.router.BuildResponseHeaders(outcome.Decision)
	for _, header := range outcome.BuildHeaders() {
		logHostError("setting a request header", proxywasm.ReplaceHttpRequestHeader(header[0], header[1]))
	}
	if wasPaused {
		logHostError("resuming the request", proxywasm.ResumeHttpRequest())
	}
}

// reportOutcome records outcome in the metrics and the decision log, and logs the remediation for a failure.
func (s *stream) reportOutcome(outcome router.Outcome) {
	s.plugin.metrics.recordLatency(s.decisionStartTime)
	s.plugin.metrics.countDecision(outcome.Decision)
	if outcome.Decision.Verdict == api.Unavailable {
		if remediation := api.Remediations[outcome.Decision.Reason]; remediation != "" {
			s.plugin.logWarningOnce(remediation)
		}
	}
	if outcome.IsPatternUnmatched {
		s.plugin.metrics.getCounter(unmatchedPatternMetric).Increment(1)
		s.plugin.logWarningOnce(router.UnmatchedPatternWarning)
	}
	s.plugin.enqueueLogEntry(s.request, outcome)
}

// stripScopeHeaders calls removeField for each x-scope-* header or trailer in fields, so that no peer can spoof a verdict.
func stripScopeHeaders(fields [][2]string, removeField func(name string) error) {
	for _, field := range fields {
		name := field[0]
		if router.IsVerdictHeader(name) {
			logHostError("removing a spoofed header", removeField(name))
		}
	}
}
