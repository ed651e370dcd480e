package host

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// sendFromNewClient sends one request through upstream. It returns the client's connection and the response body.
func sendFromNewClient(t *testing.T, upstream *upstreamTransport, url string) (net.Conn, string) {
	connection, _ := net.Pipe()
	ctx := upstream.addClient(context.Background(), connection)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, strings.NewReader("hello"))
	require.NoError(t, err)
	response, err := upstream.RoundTrip(request)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return connection, string(body)
}

func writeRemoteAddress(writer http.ResponseWriter, request *http.Request) {
	_, _ = io.WriteString(writer, request.RemoteAddr)
}

func TestUpstreamSharesHTTP2ConnectionBetweenClients(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(writeRemoteAddress))
	server.EnableHTTP2 = true
	server.StartTLS()
	defer server.Close()
	upstream := newUpstreamTransport(server.Client().Transport.(*http.Transport))
	upstream.shared.IdleConnTimeout = 0

	sendFromNewClient(t, upstream, server.URL) // The first request detects the protocol.
	_, firstAddress := sendFromNewClient(t, upstream, server.URL)
	_, secondAddress := sendFromNewClient(t, upstream, server.URL)
	assert.Equal(t, firstAddress, secondAddress)
}

func TestRemoveClientClosesUpstreamConnection(t *testing.T) {
	closed := make(chan struct{})
	server := httptest.NewUnstartedServer(http.HandlerFunc(writeRemoteAddress))
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateClosed {
			close(closed)
		}
	}
	server.Start()
	defer server.Close()
	upstream := newUpstreamTransport(&http.Transport{})
	upstream.shared.IdleConnTimeout = 0

	connection, _ := sendFromNewClient(t, upstream, server.URL)
	upstream.removeClient(connection)
	select {
	case <-closed:
	case <-time.After(time.Minute):
		t.Error("the connection to the bot is still open")
	}
	_, isTracked := upstream.clientPools.Load(connection)
	assert.False(t, isTracked)
}

// botCloseDelay is the time between the mock bot's response to /fail and the closing of that connection.
const botCloseDelay = 5 * time.Millisecond

// mockBot is an in-memory HTTP/1 server. Like uvicorn after an exception in a background task, it responds to /fail
// with status 200 and then closes the connection without a Connection: close header.
type mockBot struct {
	connectionCount atomic.Int64
	requestCount    atomic.Int64
}

func (b *mockBot) openConnection(context.Context, string, string) (net.Conn, error) {
	b.connectionCount.Add(1)
	proxySide, botSide := net.Pipe()
	go b.serveConnection(botSide)
	return proxySide, nil
}

func (b *mockBot) serveConnection(connection net.Conn) {
	defer connection.Close()
	reader := bufio.NewReader(connection)
	for {
		request, err := http.ReadRequest(reader)
		if err != nil {
			return
		}
		b.requestCount.Add(1)
		_, _ = io.Copy(io.Discard, request.Body)
		_, _ = io.WriteString(connection, "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok")
		if request.URL.Path == "/fail" {
			time.Sleep(botCloseDelay)
			return
		}
	}
}

// connectLoadBalancer returns a function that posts to bot through an upstreamTransport, always from the same client connection.
func connectLoadBalancer(t *testing.T, bot *mockBot) (postToPath func(path string)) {
	upstream := newUpstreamTransport(&http.Transport{DialContext: bot.openConnection})
	connection, _ := net.Pipe()
	ctx := upstream.addClient(t.Context(), connection)
	t.Cleanup(func() {
		upstream.removeClient(connection)
		time.Sleep(botCloseDelay) // synctest requires the bot's goroutines to exit.
	})
	return func(path string) {
		// Like a proxied body, a NopCloser cannot be replayed by net/http.
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://bot.test"+path, io.NopCloser(strings.NewReader("hello")))
		require.NoError(t, err)
		response, err := upstream.RoundTrip(request)
		require.NoError(t, err)
		defer response.Body.Close()
		_, err = io.Copy(io.Discard, response.Body)
		require.NoError(t, err)
	}
}

func TestUpstreamLosesNoRequestWhenBotClosesAfterResponse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const roundCount = 200
		bot := &mockBot{}
		postToPath := connectLoadBalancer(t, bot)
		for range roundCount {
			postToPath("/fail")
			postToPath("/")
			time.Sleep(time.Millisecond)
		}
		assert.EqualValues(t, 2*roundCount, bot.requestCount.Load())
	})
}

func TestUpstreamReusesConnectionsUnderLoad(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bot := &mockBot{}
		postToPath := connectLoadBalancer(t, bot)
		for range 3000 {
			postToPath("/")
			time.Sleep(time.Millisecond)
		}
		assert.LessOrEqual(t, bot.connectionCount.Load(), int64(100))
	})
}
