// Package httpserver is the HTTP server of the sidecar and of the proxy's admin port. It owns routing, bearer token
// authentication, request body limits, health checks and graceful shutdown.
package httpserver

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/valyala/fasthttp"
	"github.com/valyala/fasthttp/fasthttpadaptor"
	"golang.org/x/sync/semaphore"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// ioTimeout is the maximum time for a client to send a request, or to receive the response.
	ioTimeout = 10 * time.Second
	// idleTimeout exceeds Envoy's idle timeout of one hour, so that the client closes an idle connection first.
	idleTimeout = 70 * time.Minute
	// maxHeaderBytes exceeds Envoy's header limit of 60 KiB.
	maxHeaderBytes = 64 << 10
)

// Endpoint handles a POST request, and returns a status and a value to encode as JSON. It must not retain body.
type Endpoint func(ctx context.Context, trace api.Trace, body []byte) (status int, response any)

// Server serves the health checks, the metrics and the mounted handlers.
type Server struct {
	// ConnState is the same hook as http.Server.ConnState. Set it before calling Serve.
	ConnState func(net.Conn, http.ConnState)

	server fasthttp.Server
	// routes is keyed by exact path, and subtreeHandlers by path prefix.
	routes          map[string]route
	subtreeHandlers map[string]fasthttp.RequestHandler
	tokenVerifier   TokenVerifier
	// bufferQuota counts the bytes that request bodies have reserved, up to maxBufferedBytes.
	bufferQuota      *semaphore.Weighted
	rejectionCounter *prometheus.CounterVec
	isDraining       atomic.Bool
}

type route struct {
	method  string
	handler fasthttp.RequestHandler
}

// New returns a server with /healthz, /readyz and /metrics. /readyz succeeds immediately, so start the server only after the
// bundles are loaded. Mounted handlers require token as a bearer token, unless it is empty.
func New(token string, registerer prometheus.Registerer, gatherer prometheus.Gatherer) *Server {
	s := &Server{
		subtreeHandlers:  map[string]fasthttp.RequestHandler{},
		tokenVerifier:    NewTokenVerifier(token),
		bufferQuota:      semaphore.NewWeighted(maxBufferedBytes),
		rejectionCounter: RegisterRejectionCounter(registerer),
	}
	// These series are exported at zero from the start, so that an alert detects their first increase.
	for _, rejected := range []*rejection{rejectionUnauthorized, rejectionTooLarge, rejectionBuffersFull} {
		s.rejectionCounter.WithLabelValues(rejected.cause)
	}
	metricsHandler := promhttp.HandlerFor(gatherer, promhttp.HandlerOpts{})
	s.routes = map[string]route{
		"/healthz": {method: http.MethodGet, handler: handleLiveness},
		"/readyz":  {method: http.MethodGet, handler: s.handleReadiness},
		"/metrics": {method: http.MethodGet, handler: fasthttpadaptor.NewFastHTTPHandler(metricsHandler)},
	}
	s.server = fasthttp.Server{
		Handler:                      s.dispatchRequest,
		ErrorHandler:                 s.handleReadError,
		ReadBufferSize:               maxHeaderBytes,
		ReadTimeout:                  ioTimeout,
		WriteTimeout:                 ioTimeout,
		IdleTimeout:                  idleTimeout,
		CloseOnShutdown:              true,
		DisablePreParseMultipartForm: true,
		NoDefaultServerHeader:        true,
		// Streaming lets the server check the token and the size limits before it reads a body.
		StreamRequestBody: true,
		// By default, fasthttp's errors and log lines can quote a request. The metrics count those failures instead.
		SecureErrorLogMessage: true,
		Logger:                log.New(io.Discard, "", 0),
	}
	return s
}

// MountHandler routes POST requests for path to handler, after authenticating them and reading their bodies.
func (s *Server) MountHandler(path string, handler fasthttp.RequestHandler) {
	s.routes[path] = route{method: http.MethodPost, handler: func(request *fasthttp.RequestCtx) {
		if rejected := s.authorizeAndHandle(request, "", handler); rejected != nil {
			s.rejectRequest(request, rejected, rejected.status)
		}
	}}
}

// MountEndpoint routes POST requests for path to endpoint, and writes its response.
func (s *Server) MountEndpoint(path string, endpoint Endpoint) {
	s.MountHandler(path, func(request *fasthttp.RequestCtx) {
		// request is not used as the context: it is canceled when shutdown begins, which would fail the requests being drained.
		status, response := endpoint(context.Background(), ReadTrace(request), request.PostBody())
		WriteResponse(request, status, response)
	})
}

// MountSubtree routes requests of any method for path and its subpaths to handler. The remainder of the request target
// after path is in the request's RequestURI, and not in its URL.
func (s *Server) MountSubtree(path string, handler http.Handler) {
	// A rejected request gets status 503, which makes Envoy skip the check. Envoy would return a 4xx status to its client.
	s.mountSubtreeWithFallback(path, handler, func(*fasthttp.RequestCtx, *rejection) int { return http.StatusServiceUnavailable })
}

// requestTargetKey is the context key of the part of a request target that follows a subtree's path.
type requestTargetKey struct{}

// mountSubtreeWithFallback is MountSubtree with handleRejection, which returns the status for a rejected request
// and may set response headers.
func (s *Server) mountSubtreeWithFallback(path string, handler http.Handler, handleRejection func(*fasthttp.RequestCtx, *rejection) int) {
	adaptedHandler := fasthttpadaptor.NewFastHTTPHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.RequestURI = r.Context().Value(requestTargetKey{}).(string)
		// The original context is canceled when shutdown begins, which would fail the requests being drained.
		handler.ServeHTTP(w, r.WithContext(context.Background()))
	}))
	handleRequest := func(request *fasthttp.RequestCtx) {
		// The target bypasses the adaptor, which responds with 500 if net/url cannot parse it, as with an invalid percent-encoding.
		request.SetUserValue(requestTargetKey{}, string(request.RequestURI()[len(path):]))
		request.Request.Header.SetRequestURI(path)
		adaptedHandler(request)
	}
	s.subtreeHandlers[path] = func(request *fasthttp.RequestCtx) {
		if rejected := s.authorizeAndHandle(request, "", handleRequest); rejected != nil {
			status := handleRejection(request, rejected)
			s.rejectRequest(request, rejected, status)
		}
	}
}

// Serve accepts connections from listener, and blocks until Shutdown is called.
func (s *Server) Serve(listener net.Listener) error {
	if s.ConnState != nil {
		s.server.ConnState = func(connection net.Conn, state fasthttp.ConnState) {
			s.ConnState(connection, standardConnStates[state])
		}
	}
	return s.server.Serve(listener)
}

// standardConnStates maps the connection states of fasthttp to those of net/http.
var standardConnStates = [...]http.ConnState{
	fasthttp.StateNew:      http.StateNew,
	fasthttp.StateActive:   http.StateActive,
	fasthttp.StateIdle:     http.StateIdle,
	fasthttp.StateHijacked: http.StateHijacked,
	fasthttp.StateClosed:   http.StateClosed,
}

// Shutdown closes the listener, and waits until the requests in progress have finished or ctx is done.
func (s *Server) Shutdown(ctx context.Context) error { return s.server.ShutdownWithContext(ctx) }

// Drain makes /readyz fail, and adds Connection: close to every later response.
func (s *Server) Drain() { s.isDraining.Store(true) }

func handleLiveness(request *fasthttp.RequestCtx) { request.SetBodyString("ok\n") }

func (s *Server) handleReadiness(request *fasthttp.RequestCtx) {
	if s.isDraining.Load() {
		WriteResponse(request, http.StatusServiceUnavailable, api.Problem{Error: protocol.ErrShuttingDown.Error()})
		return
	}
	request.SetBodyString("ok\n")
}

func (s *Server) dispatchRequest(request *fasthttp.RequestCtx) {
	if s.isDraining.Load() {
		request.SetConnectionClose()
	}
	for path, handler := range s.subtreeHandlers {
		if isInSubtree(request.RequestURI(), path) {
			handler(request)
			return
		}
	}
	matchedRoute, isFound := s.routes[string(request.Path())]
	switch {
	case !isFound:
		WriteResponse(request, http.StatusNotFound, api.Problem{Error: "no such endpoint"})
	case matchedRoute.method == http.MethodGet && (request.IsGet() || request.IsHead()):
		matchedRoute.handler(request)
	case matchedRoute.method == http.MethodPost && request.IsPost():
		matchedRoute.handler(request)
	default:
		request.Response.Header.Set("Allow", matchedRoute.method)
		WriteResponse(request, http.StatusMethodNotAllowed, api.Problem{Error: "method not allowed; use " + matchedRoute.method})
	}
}

// isInSubtree reports whether requestURI is path, optionally followed by a subpath or a query.
func isInSubtree(requestURI []byte, path string) bool {
	remainder, hasPrefix := bytes.CutPrefix(requestURI, []byte(path))
	return hasPrefix && (len(remainder) == 0 || remainder[0] == '/' || remainder[0] == '?')
}

// ReadTrace returns the request ID and tracing headers of request.
func ReadTrace(request *fasthttp.RequestCtx) api.Trace {
	return api.ReadTrace(func(name string) string { return string(request.Request.Header.Peek(name)) })
}

// WriteResponse sets status and encodes response: an api.Score in the binary score format, and any other value as JSON.
// If encoding fails, it responds with status 500.
func WriteResponse(request *fasthttp.RequestCtx, status int, response any) {
	request.SetStatusCode(status)
	var err error
	if score, isScore := response.(api.Score); isScore {
		var body []byte
		body, err = protocol.AppendScore(make([]byte, 0, 256), score)
		request.Success("application/octet-stream", body)
	} else {
		request.SetContentType("application/json")
		err = json.NewEncoder(request).Encode(response)
	}
	if err != nil {
		WriteResponse(request, http.StatusInternalServerError, api.Problem{Error: err.Error()})
	}
}
