package extproc

import (
	"time"

	filterv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/filters/http/ext_proc/v3"
	extprocv3 "github.com/envoyproxy/go-control-plane/envoy/service/ext_proc/v3"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// minBufferLimitBytes is Envoy Gateway's default buffer limit, which is the lowest in common use.
const minBufferLimitBytes = 32 << 10

// maxUntimedBodyBytes is the largest Content-Length to which the body timeout does not apply. Such a body is not a stream
// and uses none of the buffer quota, so waiting for it has no cost, whereas the timeout needs a goroutine.
const maxUntimedBodyBytes = 16 << 10

// handleRequestHeaders removes spoofed verdicts, and either skips the request or asks Envoy for its body.
func (e *exchange) handleRequestHeaders(message *extprocv3.ProcessingRequest) *extprocv3.ProcessingResponse {
	headers := message.GetRequestHeaders()
	getHeader := func(name string) string { return findHeader(headers.GetHeaders(), name) }
	e.request = router.NewRequest(getHeader(":method"), getHeader(":path"), getHeader, parseContentLength(headers), time.Now())
	e.configuredBodyMode = message.GetProtocolConfig().GetRequestBodyMode()
	e.reservation = e.router.NewBufferReservation(e.request)

	skipReason := e.router.FilterRequest(e.request)
	if skipReason == "" {
		skipReason = e.reservation.ReserveBytes(int(e.request.ContentLength))
	}
	var verdictHeaders [][2]string
	if skipReason == "" {
		e.isAwaitingBody = true
		if e.request.ContentLength < 0 || e.request.ContentLength > maxUntimedBodyBytes {
			e.startReceiveTimeout()
		}
	} else {
		verdictHeaders = e.buildVerdictHeaders(e.decideRequest(skipReason))
		e.expectsTrailers = !headers.GetEndOfStream()
		if e.expectsTrailers && e.configuredBodyMode != filterv3.ProcessingMode_NONE {
			// Envoy may delay an upload or a WebSocket for as long as the stream is open.
			e.isFinished = true
		}
	}
	reply := buildReply(message, buildRequestChanges(verdictHeaders, listScopeHeaders(headers.GetHeaders())...))
	reply.ModeOverride = &filterv3.ProcessingMode{
		RequestBodyMode:    e.selectBodyMode(),
		RequestTrailerMode: filterv3.ProcessingMode_SEND,
		ResponseHeaderMode: filterv3.ProcessingMode_SEND,
	}
	return reply
}

// selectBodyMode returns the mode in which Envoy should send the request body, if the filter has allow_mode_override.
//
// BUFFERED is the only mode in which Envoy keeps Content-Length, without which some bots cannot read the body.
// But it responds with 413 above its buffer limit, so it is used only if the length is known.
func (e *exchange) selectBodyMode() filterv3.ProcessingMode_BodySendMode {
	switch {
	case !e.isAwaitingBody:
		return filterv3.ProcessingMode_NONE
	case e.configuredBodyMode != filterv3.ProcessingMode_NONE:
		return e.configuredBodyMode
	case e.request.ContentLength < 0:
		return filterv3.ProcessingMode_BUFFERED_PARTIAL
	}
	return filterv3.ProcessingMode_BUFFERED
}

// handleRequestBody decides on the request, unless Envoy streams the body and more of it will follow.
func (e *exchange) handleRequestBody(message *extprocv3.ProcessingRequest) *extprocv3.ProcessingResponse {
	body := message.GetRequestBody()
	e.expectsTrailers = !body.GetEndOfStream()
	if !e.isAwaitingBody {
		return buildReply(message, nil)
	}
	if e.request.Body == nil {
		e.request.Body = body.GetBody()
	} else {
		e.request.Body = append(e.request.Body, body.GetBody()...)
	}
	skipReason := e.reservation.ReserveBytes(len(e.request.Body))
	isStreamed := e.configuredBodyMode == filterv3.ProcessingMode_STREAMED
	if isStreamed && !body.GetEndOfStream() && skipReason == "" {
		return buildReply(message, nil)
	}
	isTruncated := !isStreamed && !body.GetEndOfStream() && e.isBodyTruncated()
	if isTruncated {
		skipReason = api.ReasonTooLarge
	}
	outcome := e.decideRequest(skipReason)
	if isTruncated {
		// If only the end-of-stream marker arrives while Envoy 1.40 waits for the reply to a truncated body, Envoy holds
		// the request until the stream ends. The stream therefore waits for trailers for a limited time.
		e.startReceiveTimeout()
	}
	if outcome.Response != nil {
		return buildImmediateResponse(outcome.Response)
	}
	return buildReply(message, buildRequestChanges(e.buildVerdictHeaders(outcome)))
}

// isBodyTruncated reports whether a buffered body that does not end the request was cut at Envoy's buffer limit.
// The alternative is that trailers follow it; the protocol does not distinguish the two.
func (e *exchange) isBodyTruncated() bool {
	if e.request.ContentLength < 0 {
		return len(e.request.Body) >= minBufferLimitBytes
	}
	return int64(len(e.request.Body)) < e.request.ContentLength
}

// handleRequestTrailers removes spoofed verdicts. It also decides on a streamed body that the trailers end.
func (e *exchange) handleRequestTrailers(message *extprocv3.ProcessingRequest) *extprocv3.ProcessingResponse {
	e.expectsTrailers = false
	if e.isAwaitingBody {
		outcome := e.decideRequest("")
		if outcome.Response != nil {
			return buildImmediateResponse(outcome.Response)
		}
	}
	return buildReply(message, buildRequestChanges(nil, listScopeHeaders(message.GetRequestTrailers().GetTrailers())...))
}

// decideRequest returns and reports the outcome for the request, and releases its body.
func (e *exchange) decideRequest(skipReason api.Reason) router.Outcome {
	if e.isShadowMode() {
		e.reservation.ReleaseBytes() // The background decision makes its own reservation.
	}
	outcome := e.server.adapter.DecideRequest(e.stream.Context(), e.request, skipReason)
	e.reservation.ReleaseBytes()
	e.request.Body = nil
	e.isAwaitingBody = false
	e.receiveDeadline = time.Time{}
	e.isFinished = outcome.Response != nil
	e.responseAction = outcome.ResponseAction
	if !e.isShadowMode() {
		e.responseHeaders = e.router.BuildResponseHeaders(outcome.Decision)
	}
	return outcome
}

func (e *exchange) startReceiveTimeout() {
	e.receiveDeadline = time.Now().Add(e.router.GetBodyTimeout())
}

// buildVerdictHeaders returns the headers that the bot receives for outcome.
func (e *exchange) buildVerdictHeaders(outcome router.Outcome) [][2]string {
	if e.isShadowMode() {
		return nil
	}
	return outcome.BuildHeaders()
}
