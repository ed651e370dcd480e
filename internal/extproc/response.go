package extproc

import (
	"strconv"

	filterv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/filters/http/ext_proc/v3"
	extprocv3 "github.com/envoyproxy/go-control-plane/envoy/service/ext_proc/v3"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// handleResponseHeaders sets the verdict headers of the bot's response, if it has any, and asks Envoy for its body if the router needs it.
func (e *exchange) handleResponseHeaders(message *extprocv3.ProcessingRequest) *extprocv3.ProcessingResponse {
	e.expectsTrailers = false
	if e.isAwaitingBody {
		e.server.logWarningOnce("Envoy forwarded a request without sending its body to ext_proc; set allow_mode_override: true")
		e.decideRequest(api.ReasonSlowBody)
	}
	headers := message.GetResponseHeaders()
	e.response.Status, _ = strconv.Atoi(findHeader(headers.GetHeaders(), ":status")) // An invalid status is treated as no response.
	e.response.ContentEncoding = findHeader(headers.GetHeaders(), "content-encoding")
	contentLength := parseContentLength(headers)
	if contentLength == 0 || contentLength > router.MaxReplyBytes {
		e.applyResponseAction()
	}

	var removedNames []string
	if e.responseHeaders != nil {
		removedNames = listScopeHeaders(headers.GetHeaders())
	}
	mode := &filterv3.ProcessingMode{}
	switch {
	case e.responseAction.RewritesBody():
		removedNames = append(removedNames, "content-length")
		mode.ResponseBodyMode = filterv3.ProcessingMode_BUFFERED_PARTIAL
	case e.responseAction != nil:
		mode.ResponseBodyMode = filterv3.ProcessingMode_STREAMED
		mode.ResponseTrailerMode = filterv3.ProcessingMode_SEND
	}
	reply := buildReply(message, &extprocv3.CommonResponse{HeaderMutation: buildHeaderMutation(e.responseHeaders, removedNames...)})
	reply.ModeOverride = mode
	e.responseHeaders = nil
	return reply
}

// handleResponseBody accumulates the bot's response, and applies the response action at its end.
// Envoy holds the last chunk until the reply, so the turn is queued before the user can send the next message.
func (e *exchange) handleResponseBody(message *extprocv3.ProcessingRequest) *extprocv3.ProcessingResponse {
	body := message.GetResponseBody()
	if e.responseAction.RewritesBody() && !body.GetEndOfStream() {
		e.responseAction = nil // Only a body that arrives in one message can be replaced.
	}
	if len(e.response.Body)+len(body.GetBody()) > router.MaxReplyBytes {
		e.response.Body = nil
		e.applyResponseAction()
	}
	if e.responseAction == nil {
		return buildReply(message, nil)
	}
	e.response.Body = append(e.response.Body, body.GetBody()...)
	if !body.GetEndOfStream() {
		return buildReply(message, nil)
	}
	rewrittenBody := e.applyResponseAction()
	if rewrittenBody == nil {
		return buildReply(message, nil)
	}
	mutation := &extprocv3.BodyMutation{Mutation: &extprocv3.BodyMutation_Body{Body: rewrittenBody}}
	return buildReply(message, &extprocv3.CommonResponse{BodyMutation: mutation})
}

// applyResponseAction applies and clears e.responseAction, if it is set. It returns the replacement for the response body, or nil.
func (e *exchange) applyResponseAction() (rewrittenBody []byte) {
	if e.responseAction == nil {
		return nil
	}
	rewrittenBody = e.server.adapter.ProcessResponse(e.stream.Context(), e.responseAction, e.response)
	e.responseAction = nil
	e.response = router.BotResponse{}
	return rewrittenBody
}
