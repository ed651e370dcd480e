package extproc

import (
	"context"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	corev3 "github.com/envoyproxy/go-control-plane/envoy/config/core/v3"
	filterv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/filters/http/ext_proc/v3"
	extprocv3 "github.com/envoyproxy/go-control-plane/envoy/service/ext_proc/v3"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/listen"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const rasaBody = `{"sender":"ana","message":"hello"}`

// stubSidecar scores every text as in scope, and stores no turns.
type stubSidecar struct{ host.Sidecar }

func (stubSidecar) Score(context.Context, api.Envelope, string, ...string) (api.Score, error) {
	return api.Score{
		Candidates: []api.Candidate{{Intent: "greet", Score: 1}},
		Thresholds: api.Thresholds{OutOfScope: 0.5, Refuse: 1, OffTopic: 0.5, Veto: 0.9},
		Topic:      api.TopicScore{LogOdds: -9},
	}, nil
}

func (stubSidecar) Record(context.Context, *api.Record) (api.Turn, error) { return api.Turn{}, nil }

func newTestServer(t testing.TB, trackState func(net.Conn, http.ConnState)) *Server {
	// The buffer quota holds one body of the maximum size.
	config := host.Config{Mode: router.Reply, MaxBufferedBytes: router.Defaults.MaxBodyBytes, BodyTimeoutMS: 60_000}
	gate, err := host.New(config, stubSidecar{}, nil)
	require.NoError(t, err)
	return NewServer(gate, prometheus.NewRegistry(), trackState)
}

// connectClient serves server on a loopback port until the test ends.
func connectClient(t *testing.T, server *Server) (client extprocv3.ExternalProcessorClient, address string) {
	listener := testkit.OpenListener(t)
	go func() { _ = server.Serve(listener) }() // Serve returns when the listener is closed.
	t.Cleanup(server.grpcServer.Stop)
	address = listener.Addr().String()
	connection, err := grpc.NewClient(address, grpc.WithTransportCredentials(insecure.NewCredentials()))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, connection.Close()) })
	return extprocv3.NewExternalProcessorClient(connection), address
}

func ignoreState(net.Conn, http.ConnState) {}

func buildHeaders(namesAndValues ...string) *extprocv3.HttpHeaders {
	headers := &corev3.HeaderMap{}
	for index := 0; index < len(namesAndValues); index += 2 {
		headers.Headers = append(headers.Headers, &corev3.HeaderValue{Key: namesAndValues[index], RawValue: []byte(namesAndValues[index+1])})
	}
	return &extprocv3.HttpHeaders{Headers: headers}
}

func buildRequestHeaders(contentLength int) *extprocv3.ProcessingRequest {
	headers := buildHeaders(":method", "POST", ":path", "/webhooks/rest/webhook", "content-length", strconv.Itoa(contentLength))
	return &extprocv3.ProcessingRequest{Request: &extprocv3.ProcessingRequest_RequestHeaders{RequestHeaders: headers}}
}

func buildRequestBody(content string, isEndOfStream bool) *extprocv3.ProcessingRequest {
	body := &extprocv3.HttpBody{Body: []byte(content), EndOfStream: isEndOfStream}
	return &extprocv3.ProcessingRequest{Request: &extprocv3.ProcessingRequest_RequestBody{RequestBody: body}}
}

// sendMessages opens a stream, and sends each message after the reply to the previous one. It returns the last reply or error.
func sendMessages(
	ctx context.Context, client extprocv3.ExternalProcessorClient, messages ...*extprocv3.ProcessingRequest,
) (*extprocv3.ProcessingResponse, error) {
	stream, err := client.Process(ctx)
	var reply *extprocv3.ProcessingResponse
	for _, message := range messages {
		if err != nil {
			break
		}
		_ = stream.Send(message) // Recv returns the cause of a failure.
		reply, err = stream.Recv()
	}
	return reply, err
}

func findReason(changes *extprocv3.CommonResponse) api.Reason {
	for _, option := range changes.GetHeaderMutation().GetSetHeaders() {
		if option.GetHeader().GetKey() == api.HeaderReason {
			return api.Reason(option.GetHeader().GetRawValue())
		}
	}
	return ""
}

func TestInvalidStreamGetsErrorThatNamesCause(t *testing.T) {
	server := newTestServer(t, ignoreState)
	client, _ := connectClient(t, server)
	headers := buildRequestHeaders(len(rasaBody))
	duplexHeaders := buildRequestHeaders(len(rasaBody))
	duplexHeaders.ProtocolConfig = &extprocv3.ProtocolConfiguration{ResponseBodyMode: filterv3.ProcessingMode_FULL_DUPLEX_STREAMED}
	observedHeaders := buildRequestHeaders(len(rasaBody))
	observedHeaders.ObservabilityMode = true

	for expectedText, messages := range map[string][]*extprocv3.ProcessingRequest{
		"no headers, body or trailers": {headers, {}},
		"request_headers twice":        {headers, headers},
		"request_header_mode: SEND":    {buildRequestBody(rasaBody, true)},
		"FULL_DUPLEX_STREAMED":         {duplexHeaders},
		"--mode shadow":                {observedHeaders},
	} {
		_, err := sendMessages(t.Context(), client, messages...)
		assert.ErrorContains(t, err, expectedText)
	}
	assert.EqualValues(t, 2, testutil.ToFloat64(server.rejectionCounter.WithLabelValues("unreadable")))

	_, err := sendMessages(t.Context(), client, headers, buildRequestBody(strings.Repeat("a", maxMessageBytes), true))
	assert.Equal(t, codes.ResourceExhausted, status.Code(err))
}

func TestTruncatedBodyIsNotScored(t *testing.T) {
	client, _ := connectClient(t, newTestServer(t, ignoreState))
	// The prefix is a valid message, so only the lengths show that it is truncated.
	prefix := rasaBody + strings.Repeat(" ", minBufferLimitBytes)
	for contentLength, expectedReason := range map[int]api.Reason{-1: api.ReasonTooLarge, len(prefix) + 1: api.ReasonTooLarge, len(prefix): ""} {
		reply, err := sendMessages(t.Context(), client, buildRequestHeaders(contentLength), buildRequestBody(prefix, false))
		require.NoError(t, err)
		assert.Equal(t, expectedReason, findReason(reply.GetRequestBody().GetResponse()))
	}
}

func TestBufferQuotaIsReservedBeforeBodyAndReleasedWithStream(t *testing.T) {
	client, _ := connectClient(t, newTestServer(t, ignoreState))
	getSkipReason := func(ctx context.Context) api.Reason {
		reply, err := sendMessages(ctx, client, buildRequestHeaders(router.Defaults.MaxBodyBytes))
		assert.NoError(t, err)
		return findReason(reply.GetRequestHeaders().GetResponse())
	}
	firstContext, cancelFirst := context.WithCancel(t.Context())
	assert.Empty(t, getSkipReason(firstContext))
	assert.Equal(t, api.ReasonBuffersFull, getSkipReason(t.Context()))
	cancelFirst()
	assert.Eventually(t, func() bool { return getSkipReason(t.Context()) == "" }, 10*time.Second, time.Millisecond)
}

func TestConnectionLimitEvictsOnlyUnusedConnections(t *testing.T) {
	client, address := connectClient(t, newTestServer(t, listen.NewConnectionLimiter(1, func() {}).TrackState))
	stream, err := client.Process(t.Context())
	require.NoError(t, err)
	exchangeMessage := func(message *extprocv3.ProcessingRequest) {
		require.NoError(t, stream.Send(message))
		_, err := stream.Recv()
		require.NoError(t, err)
	}
	exchangeMessage(buildRequestHeaders(len(rasaBody)))

	unusedConnection, err := new(net.Dialer).DialContext(t.Context(), "tcp", address)
	require.NoError(t, err)
	defer unusedConnection.Close()
	require.NoError(t, unusedConnection.SetDeadline(time.Now().Add(handshakeTimeout/2)))
	_, err = io.Copy(io.Discard, unusedConnection)
	require.NoError(t, err, "the server must close the connection")
	exchangeMessage(buildRequestBody(rasaBody, true))
}

// scriptedStream returns a fixed sequence of messages, and checks that each reply is of the kind that Envoy expects.
type scriptedStream struct {
	grpc.ServerStream
	t           *testing.T
	messages    []*extprocv3.ProcessingRequest
	lastMessage *extprocv3.ProcessingRequest
}

func (s *scriptedStream) Context() context.Context { return s.t.Context() }

func (s *scriptedStream) Recv() (*extprocv3.ProcessingRequest, error) {
	if len(s.messages) == 0 {
		return nil, io.EOF
	}
	s.lastMessage = s.messages[0]
	s.messages = s.messages[1:]
	return s.lastMessage, nil
}

func (s *scriptedStream) Send(reply *extprocv3.ProcessingResponse) error {
	getKind := func(message proto.Message) string {
		fields := message.ProtoReflect()
		return string(fields.WhichOneof(fields.Descriptor().Oneofs().Get(0)).Name())
	}
	assert.NoError(s.t, reply.ValidateAll())
	assert.Contains(s.t, []string{getKind(s.lastMessage), "immediate_response"}, getKind(reply))
	return nil
}

// FuzzProcess checks that any four messages get valid replies, and leave no buffer quota reserved.
func FuzzProcess(f *testing.F) {
	encodeMessage := func(message *extprocv3.ProcessingRequest) []byte {
		encoded, err := proto.Marshal(message)
		require.NoError(f, err)
		return encoded
	}
	responseHeaders := &extprocv3.ProcessingRequest_ResponseHeaders{ResponseHeaders: buildHeaders(":status", "200")}
	responseBody := &extprocv3.ProcessingRequest_ResponseBody{ResponseBody: &extprocv3.HttpBody{Body: []byte("[]"), EndOfStream: true}}
	trailers := &extprocv3.ProcessingRequest_RequestTrailers{RequestTrailers: &extprocv3.HttpTrailers{}}
	for _, contentLength := range []int{-1, len(rasaBody), 100_000} {
		headers := encodeMessage(buildRequestHeaders(contentLength))
		response := encodeMessage(&extprocv3.ProcessingRequest{Request: responseHeaders})
		f.Add(headers, encodeMessage(buildRequestBody(rasaBody, true)), response, encodeMessage(&extprocv3.ProcessingRequest{Request: responseBody}))
		f.Add(headers, encodeMessage(buildRequestBody(rasaBody, false)), encodeMessage(&extprocv3.ProcessingRequest{Request: trailers}), response)
	}
	server := newTestServer(f, ignoreState)
	f.Fuzz(func(t *testing.T, first, second, third, fourth []byte) {
		stream := &scriptedStream{t: t}
		for _, encoded := range [][]byte{first, second, third, fourth} {
			message := &extprocv3.ProcessingRequest{}
			if proto.Unmarshal(encoded, message) == nil {
				stream.messages = append(stream.messages, message)
			}
		}
		err := server.Process(stream)
		assert.Contains(t, []codes.Code{codes.OK, codes.InvalidArgument, codes.FailedPrecondition}, status.Code(err))

		reservation := server.adapter.GetRouter().NewBufferReservation(router.Request{})
		defer reservation.ReleaseBytes()
		assert.Empty(t, reservation.ReserveBytes(router.Defaults.MaxBodyBytes))
	})
}
