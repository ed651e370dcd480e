package extproc

import (
	"io"
	"time"

	filterv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/filters/http/ext_proc/v3"
	extprocv3 "github.com/envoyproxy/go-control-plane/envoy/service/ext_proc/v3"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// The errors of a stream that is invalid, or whose filter has unsupported settings.
var (
	errEmptyMessage    = status.Error(codes.InvalidArgument, "the ext_proc message has no headers, body or trailers")
	errRepeatedHeaders = status.Error(codes.InvalidArgument, "the ext_proc stream has request_headers twice")
	errMissingHeaders  = status.Error(codes.FailedPrecondition, "the ext_proc stream has no request_headers; set request_header_mode: SEND")
	errObservability   = status.Error(codes.FailedPrecondition, "ext_proc's observability_mode needs the sidecar's --mode shadow")
	errDuplexMode      = status.Error(codes.FailedPrecondition,
		"ext_proc's body modes FULL_DUPLEX_STREAMED and GRPC are not supported; use NONE with allow_mode_override: true")
)

// exchange is the state of one stream, which carries one HTTP request (request.go) and its response (response.go).
type exchange struct {
	server *Server
	stream extprocv3.ExternalProcessor_ProcessServer
	router *router.Router
	// configuredBodyMode is the filter's request_body_mode, before any override.
	configuredBodyMode filterv3.ProcessingMode_BodySendMode

	request     router.Request
	reservation *router.BufferReservation
	// isAwaitingBody is true while the decision is waiting for the request body.
	isAwaitingBody bool
	// receiveDeadline is the time at which the stream ends unless a message has arrived. It is zero if there is no such limit.
	receiveDeadline time.Time
	// expectsTrailers is true while the request may still have trailers, from which spoofed verdicts must be removed.
	expectsTrailers bool
	// isFinished is true if the stream must end after the current reply.
	isFinished bool

	// responseHeaders is nil unless it must replace the x-scope-* headers of the bot's response.
	responseHeaders [][2]string
	// responseAction is nil unless the router needs the bot's response, which is then accumulated in response.
	responseAction *router.ResponseAction
	response       router.BotResponse
}

// runExchange answers the messages of stream until the gate needs no more of them. It returns io.EOF if Envoy ended the stream first.
func runExchange(server *Server, stream extprocv3.ExternalProcessor_ProcessServer) error {
	message, err := stream.Recv()
	if err != nil {
		return err
	}
	current := &exchange{server: server, stream: stream, router: server.adapter.GetRouter()}
	if err := current.checkFirstMessage(message); err != nil {
		return err
	}
	reply := current.handleRequestHeaders(message)
	defer current.releaseResources()
	for {
		if !message.GetObservabilityMode() {
			if err := stream.Send(reply); err != nil {
				return err
			}
		}
		if !current.needsMoreMessages() {
			return nil
		}
		message, err = current.receiveMessage()
		if err != nil {
			return err
		}
		reply, err = current.handleMessage(message)
		if err != nil {
			return err
		}
	}
}

func (e *exchange) checkFirstMessage(message *extprocv3.ProcessingRequest) error {
	protocol := message.GetProtocolConfig()
	switch {
	case message.GetRequest() == nil:
		return errEmptyMessage
	case message.GetRequestHeaders() == nil:
		return errMissingHeaders
	case max(protocol.GetRequestBodyMode(), protocol.GetResponseBodyMode()) >= filterv3.ProcessingMode_FULL_DUPLEX_STREAMED:
		return errDuplexMode
	case message.GetObservabilityMode() && !e.isShadowMode():
		return errObservability
	}
	return nil
}

// handleMessage returns the reply to any message but the first.
func (e *exchange) handleMessage(message *extprocv3.ProcessingRequest) (*extprocv3.ProcessingResponse, error) {
	switch message.GetRequest().(type) {
	case *extprocv3.ProcessingRequest_RequestHeaders:
		return nil, errRepeatedHeaders
	case *extprocv3.ProcessingRequest_RequestBody:
		return e.handleRequestBody(message), nil
	case *extprocv3.ProcessingRequest_RequestTrailers:
		return e.handleRequestTrailers(message), nil
	case *extprocv3.ProcessingRequest_ResponseHeaders:
		return e.handleResponseHeaders(message), nil
	case *extprocv3.ProcessingRequest_ResponseBody:
		return e.handleResponseBody(message), nil
	case *extprocv3.ProcessingRequest_ResponseTrailers:
		e.applyResponseAction()
		return buildReply(message, nil), nil
	}
	return nil, errEmptyMessage
}

// needsMoreMessages reports whether the stream must stay open. Ending it early keeps a bot's streamed response out of the sidecar.
func (e *exchange) needsMoreMessages() bool {
	return !e.isFinished && (e.isAwaitingBody || e.expectsTrailers || e.responseHeaders != nil || e.responseAction != nil)
}

// receiveMessage returns the next message. If e.receiveDeadline passes first, it returns io.EOF: ending the stream is the
// only way to make Envoy forward a request whose body it is buffering.
func (e *exchange) receiveMessage() (*extprocv3.ProcessingRequest, error) {
	if e.receiveDeadline.IsZero() {
		return e.stream.Recv()
	}
	type result struct {
		message *extprocv3.ProcessingRequest
		err     error
	}
	results := make(chan result, 1)
	go func() {
		message, err := e.stream.Recv() // It returns when the stream ends, at the latest.
		results <- result{message: message, err: err}
	}()
	select {
	case received := <-results:
		if !e.isAwaitingBody {
			e.receiveDeadline = time.Time{}
		}
		return received.message, received.err
	case <-time.After(time.Until(e.receiveDeadline)):
		if e.isAwaitingBody {
			e.decideRequest(api.ReasonSlowBody)
		}
		return nil, io.EOF
	}
}

// releaseResources runs when the stream ends. If the bot's response is incomplete, it records the turn without it.
func (e *exchange) releaseResources() {
	e.reservation.ReleaseBytes()
	e.response.Status = 0
	e.applyResponseAction()
}

func (e *exchange) isShadowMode() bool { return e.router.Config().Mode == router.Shadow }
