package httpserver

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/valyala/fasthttp"

	"github.com/scopegate/scopegate/sdk/api"
)

// lingerTimeout is how long the server keeps reading a rejected request before it closes the connection.
const lingerTimeout = time.Second

// rejection describes why a request was rejected before it reached its handler.
type rejection struct {
	// cause is the label value in scopegate_rejected_total.
	cause   string
	status  int
	message string
}

var (
	rejectionUnauthorized = &rejection{
		cause:   "token",
		status:  http.StatusUnauthorized,
		message: "send the sidecar's token, as Authorization: Bearer TOKEN",
	}
	rejectionTooLarge = &rejection{
		cause:   "too_large",
		status:  http.StatusRequestEntityTooLarge,
		message: fmt.Sprintf("the body is over the limit of %d bytes", api.MaxBodyBytes),
	}
	rejectionBuffersFull = &rejection{
		cause:   "buffers_full",
		status:  http.StatusTooManyRequests,
		message: "the sidecar's buffers for large request bodies are full; retry later",
	}
)

func newReadErrorRejection(err error) *rejection {
	return &rejection{cause: "unreadable", status: http.StatusBadRequest, message: "cannot read the request: " + err.Error()}
}

// RegisterRejectionCounter registers scopegate_rejected_total, or returns the counter that registerer already has.
// The sidecar, the server and the connection limiter all increment it, each with different values of the label "cause".
func RegisterRejectionCounter(registerer prometheus.Registerer) *prometheus.CounterVec {
	counter := prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "scopegate_rejected_total",
		Help: "Rejected requests and connections, by cause.",
	}, []string{"cause"})
	err := registerer.Register(counter)
	if duplicate, isDuplicate := errors.AsType[prometheus.AlreadyRegisteredError](err); isDuplicate {
		return duplicate.ExistingCollector.(*prometheus.CounterVec)
	}
	return counter
}

// handleReadError responds to a request that fasthttp could not read or parse.
func (s *Server) handleReadError(request *fasthttp.RequestCtx, err error) {
	// A connection that timed out with no request is closed without a response. Clients pool unused connections,
	// and would interpret a 400 on one as the response to their next request.
	if errors.Is(err, os.ErrDeadlineExceeded) && request.Request.Header.ContentLength() == 0 {
		_ = request.Conn().Close()
	}
	s.writeRejection(request, newReadErrorRejection(err))
}

func (s *Server) writeRejection(request *fasthttp.RequestCtx, rejected *rejection) {
	s.rejectionCounter.WithLabelValues(rejected.cause).Inc()
	if rejected == rejectionUnauthorized {
		request.Response.Header.Set("WWW-Authenticate", "Bearer")
	}
	WriteResponse(request, rejected.status, api.Problem{Error: rejected.message})
}

// rejectRequest responds with status to a request whose body may still be arriving, and closes its connection.
func (s *Server) rejectRequest(request *fasthttp.RequestCtx, rejected *rejection, status int) {
	s.writeRejection(request, rejected)
	request.SetStatusCode(status)
	closeAfterResponse(request)
}

// closeAfterResponse sends the response of request, and then performs a lingering close.
// Closing immediately would reset the connection, and the client might never read the response.
func closeAfterResponse(request *fasthttp.RequestCtx) {
	request.SetConnectionClose()
	response := request.Response.String()
	request.HijackSetNoResponse(true)
	request.Hijack(func(connection net.Conn) {
		_ = connection.SetDeadline(time.Now().Add(lingerTimeout))
		if _, err := io.WriteString(connection, response); err == nil {
			_, _ = io.Copy(io.Discard, connection)
		}
	})
}
