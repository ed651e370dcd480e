package httpserver

import (
	"net/http"

	"github.com/valyala/fasthttp"

	"github.com/scopegate/scopegate/sdk/api"
)

// Webhook is an endpoint whose caller fails a user's message unless it receives status 200.
type Webhook struct {
	// TokenHeader is a header that may carry the token instead of Authorization, or "".
	TokenHeader string
	// Handle returns a status and a value to encode as JSON.
	Handle func(request *fasthttp.RequestCtx) (status int, response any)
	// Skip returns the value to send with status 200 if the body was not read, because it exceeds a limit of the server.
	Skip func(request *fasthttp.RequestCtx, reason api.Reason) (response any)
}

// MountWebhook routes POST requests for path to webhook.
func (s *Server) MountWebhook(path string, webhook Webhook) {
	handleRequest := func(request *fasthttp.RequestCtx) {
		status, response := webhook.Handle(request)
		WriteResponse(request, status, response)
	}
	s.routes[path] = route{method: http.MethodPost, handler: func(request *fasthttp.RequestCtx) {
		rejected := s.authorizeAndHandle(request, webhook.TokenHeader, handleRequest)
		switch rejected {
		case nil:
		case rejectionTooLarge, rejectionBuffersFull:
			s.rejectionCounter.WithLabelValues(rejected.cause).Inc()
			WriteResponse(request, http.StatusOK, webhook.Skip(request, convertRejection(rejected).Reason))
			closeAfterResponse(request)
		default:
			s.rejectRequest(request, rejected, rejected.status)
		}
	}}
}
