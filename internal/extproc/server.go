// Package extproc serves Envoy's external processing protocol (ext_proc) over gRPC. Envoy opens one stream for each HTTP
// request; the package passes the stream's headers and bodies to the router, and converts the outcome to Envoy's mutations.
//
// Start reading at exchange.go.
package extproc

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	extprocv3 "github.com/envoyproxy/go-control-plane/envoy/service/ext_proc/v3"
	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/httpserver"
)

const (
	// maxMessageBytes exceeds the largest body that the example configs let Envoy buffer, plus the one read by which it can overshoot.
	maxMessageBytes = 8 << 20
	// maxMetadataBytes limits the gRPC headers of a stream.
	maxMetadataBytes = 64 << 10
	// handshakeTimeout is the maximum time for a client to start HTTP/2 on a new connection.
	handshakeTimeout = 10 * time.Second
	// The flow control windows are static, because estimating them costs a ping for every few messages.
	streamWindowBytes     = 1 << 20
	connectionWindowBytes = 16 << 20
	// streamWorkerCount goroutines are reused for streams, which saves growing a new stack for each. Further streams get new goroutines.
	streamWorkerCount = 64
)

// Server is the gRPC server.
type Server struct {
	extprocv3.UnimplementedExternalProcessorServer
	grpcServer       *grpc.Server
	adapter          host.Adapter
	tokenVerifier    httpserver.TokenVerifier
	rejectionCounter *prometheus.CounterVec
	trackState       func(net.Conn, http.ConnState)
	// loggedWarnings is the set of messages that logWarningOnce has logged.
	loggedWarnings sync.Map
}

// NewServer returns a server for gate, which requires the gate's token in the metadata "authorization".
// trackState has the contract of http.Server.ConnState; a connection is active from its first authorized stream until it closes.
func NewServer(gate *host.Gate, registerer prometheus.Registerer, trackState func(net.Conn, http.ConnState)) *Server {
	adapter := host.NewAdapter(gate)
	server := &Server{
		adapter:          adapter,
		tokenVerifier:    httpserver.NewTokenVerifier(adapter.GetRouter().Config().Token),
		rejectionCounter: httpserver.RegisterRejectionCounter(registerer),
		trackState:       trackState,
		grpcServer: grpc.NewServer(
			grpc.MaxRecvMsgSize(maxMessageBytes),
			grpc.MaxHeaderListSize(maxMetadataBytes),
			grpc.ConnectionTimeout(handshakeTimeout),
			grpc.StaticStreamWindowSize(streamWindowBytes),
			grpc.StaticConnWindowSize(connectionWindowBytes),
			grpc.NumStreamWorkers(streamWorkerCount),
			// By default the server disconnects a client that pings more often than every 5 minutes.
			grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: time.Second / 2, PermitWithoutStream: true}),
		),
	}
	extprocv3.RegisterExternalProcessorServer(server.grpcServer, server)
	return server
}

// Serve accepts connections from listener, and blocks until Shutdown is called.
func (s *Server) Serve(listener net.Listener) error {
	return s.grpcServer.Serve(trackingListener{Listener: listener, trackState: s.trackState})
}

// Drain does nothing. Envoy opens its new streams elsewhere when Shutdown sends GOAWAY, and loses none.
func (*Server) Drain() {}

// Shutdown closes the listener, and waits until the open streams have ended or ctx is done.
func (s *Server) Shutdown(ctx context.Context) error {
	cancelForcedStop := context.AfterFunc(ctx, s.grpcServer.Stop)
	defer cancelForcedStop()
	s.grpcServer.GracefulStop()
	return ctx.Err()
}

// Process handles the stream of one HTTP request. If it returns nil, Envoy continues the request with no further processing.
// After an error, Envoy applies its failure_mode_allow setting.
func (s *Server) Process(stream extprocv3.ExternalProcessor_ProcessServer) error {
	if !s.isAuthorized(stream.Context()) {
		s.rejectionCounter.WithLabelValues("token").Inc()
		return status.Error(codes.Unauthenticated, "send the sidecar's token, as the metadata authorization: Bearer TOKEN")
	}
	markConnectionActive(stream.Context())
	err := runExchange(s, stream)
	switch status.Code(err) {
	case codes.ResourceExhausted:
		s.rejectionCounter.WithLabelValues("too_large").Inc()
	case codes.InvalidArgument, codes.Internal:
		s.rejectionCounter.WithLabelValues("unreadable").Inc()
	case codes.FailedPrecondition:
		s.logWarningOnce(status.Convert(err).Message())
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (s *Server) isAuthorized(ctx context.Context) bool {
	var authorization string
	if values := metadata.ValueFromIncomingContext(ctx, "authorization"); len(values) > 0 {
		authorization = values[0]
	}
	return s.tokenVerifier.AcceptsAuthorization([]byte(authorization))
}

// logWarningOnce logs message, which must be a constant, on its first occurrence.
func (s *Server) logWarningOnce(message string) {
	_, isRepeated := s.loggedWarnings.LoadOrStore(message, true)
	if !isRepeated {
		slog.Warn(message)
	}
}
