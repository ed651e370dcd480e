//go:build integration

package e2e

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// closingBot simulates uvicorn, which closes a connection after an exception without sending a "Connection: close" header.
// It reproduces the worst case of that race condition: the connection closes only after the next request has arrived on it.
type closingBot struct {
	address string
	mux     *http.ServeMux
	// droppedCount is the number of requests that arrived on a failed connection.
	droppedCount    atomic.Int64
	connectionCount atomic.Int64
}

type connectionFailedKey struct{}

// startClosingBot starts a bot on which /fail/STATUS responds with STATUS and marks its connection as failed.
func startClosingBot(t *testing.T) *closingBot {
	bot := &closingBot{mux: http.NewServeMux()}
	getFailedFlag := func(request *http.Request) *atomic.Bool {
		return request.Context().Value(connectionFailedKey{}).(*atomic.Bool)
	}
	bot.mux.HandleFunc("/", func(http.ResponseWriter, *http.Request) {})
	bot.mux.HandleFunc("/fail/{status}", func(writer http.ResponseWriter, request *http.Request) {
		getFailedFlag(request).Store(true)
		status, _ := strconv.Atoi(request.PathValue("status"))
		http.Error(writer, "exception", status)
	})
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		_, _ = io.Copy(io.Discard, request.Body)
		if getFailedFlag(request).Load() {
			bot.droppedCount.Add(1)
			panic(http.ErrAbortHandler)
		}
		bot.mux.ServeHTTP(writer, request)
	}))
	server.Config.ConnContext = func(ctx context.Context, _ net.Conn) context.Context {
		bot.connectionCount.Add(1)
		return context.WithValue(ctx, connectionFailedKey{}, &atomic.Bool{})
	}
	server.Start()
	t.Cleanup(server.Close)
	bot.address = server.Listener.Addr().String()
	return bot
}

// newSingleConnectionClient returns a client that sends all its requests over one dedicated connection.
func newSingleConnectionClient(t *testing.T, protocols *http.Protocols) *http.Client {
	client := &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxConnsPerHost: 1, Protocols: protocols}}
	t.Cleanup(client.CloseIdleConnections)
	return client
}

func postAndGetStatus(t *testing.T, client *http.Client, url string) int {
	return sendRequestWithClient(t, client, newPostRequest(t, url, buildRasaBody(inScopeText))).status
}

func TestGateIsolatesClientsFromEachOther(t *testing.T) {
	t.Parallel()
	t.Run("proxy", func(t *testing.T) { assertIsolatesClients(t, startProxy) })
	// ext_authz.yaml has the same cluster settings as envoy.yaml, and no wasm to compile.
	t.Run("envoy", func(t *testing.T) { assertIsolatesClients(t, startExtAuthz) })
}

func assertIsolatesClients(t *testing.T, startGate gateStarter) {
	bot := startClosingBot(t)
	gateURL := startGate(t, gateOptions{botAddress: bot.address}).buildURL("")

	for _, errorStatus := range []int{http.StatusInternalServerError, http.StatusOK} {
		t.Run(fmt.Sprint("bot error with status ", errorStatus), func(t *testing.T) {
			failingURL := fmt.Sprint(gateURL, "/fail/", errorStatus)
			require.Equal(t, errorStatus, postAndGetStatus(t, newSingleConnectionClient(t, nil), failingURL))
			assert.Equal(t, http.StatusOK, postAndGetStatus(t, newSingleConnectionClient(t, nil), gateURL+rasaPath))
		})
	}
	assert.Zero(t, bot.droppedCount.Load())

	t.Run("more concurrent requests than Envoy's default circuit breakers allow", func(t *testing.T) {
		const clientCount = 1100
		var arrivalCount atomic.Int64
		barrier := make(chan struct{})
		openBarrier := sync.OnceFunc(func() { close(barrier) })
		bot.mux.HandleFunc("/barrier", func(http.ResponseWriter, *http.Request) {
			if arrivalCount.Add(1) == clientCount {
				openBarrier()
			}
			<-barrier
		})
		var successCount atomic.Int64
		var clients sync.WaitGroup
		for range clientCount {
			clients.Go(func() {
				defer openBarrier() // A rejected request does not reach the bot, so the other requests would block forever.
				response := sendRequestWithClient(t, newSingleConnectionClient(t, nil), newGetRequest(t, gateURL+"/barrier"))
				if response.status == http.StatusOK {
					successCount.Add(1)
				}
			})
		}
		clients.Wait()
		assert.EqualValues(t, clientCount, successCount.Load())
	})
}

func TestEnvoyDoesNotReuseBotConnectionForLoadBalancer(t *testing.T) {
	t.Parallel()
	envoyURL := startExtAuthz(t, gateOptions{botAddress: startClosingBot(t).address}).buildURL("")
	loadBalancer := newSingleConnectionClient(t, nil)
	postAndGetStatus(t, loadBalancer, envoyURL+"/fail/200")
	assert.Equal(t, http.StatusOK, postAndGetStatus(t, loadBalancer, envoyURL+rasaPath))
}

func TestProxyReusesOnlySafeConnections(t *testing.T) {
	t.Parallel()
	bot := startClosingBot(t)
	proxyURL := startProxy(t, gateOptions{botAddress: bot.address}).buildURL("")

	t.Run("one client's messages", func(t *testing.T) {
		const requestCount = 20
		client := newSingleConnectionClient(t, nil)
		for range requestCount {
			postAndGetStatus(t, client, proxyURL+rasaPath)
			time.Sleep(10 * time.Millisecond) // The proxy reuses a connection only after 50 ms of idle time.
		}
		assert.Less(t, bot.connectionCount.Load(), int64(requestCount))
	})
	t.Run("a load balancer's request after a 500", func(t *testing.T) {
		loadBalancer := newSingleConnectionClient(t, nil)
		postAndGetStatus(t, loadBalancer, proxyURL+"/fail/500")
		assert.Equal(t, http.StatusOK, postAndGetStatus(t, loadBalancer, proxyURL+rasaPath))
	})
	t.Run("an HTTP/2 client's requests", func(t *testing.T) {
		var protocols http.Protocols
		protocols.SetUnencryptedHTTP2(true)
		loadBalancer := newSingleConnectionClient(t, &protocols)
		postAndGetStatus(t, loadBalancer, proxyURL+"/fail/200")
		assert.Equal(t, http.StatusOK, postAndGetStatus(t, loadBalancer, proxyURL+rasaPath))
	})
	t.Run("a GET is delivered once", func(t *testing.T) {
		client := newSingleConnectionClient(t, nil)
		postAndGetStatus(t, client, proxyURL+"/fail/200")
		bot.droppedCount.Store(0)
		assert.Equal(t, http.StatusOK, sendRequestWithClient(t, client, newGetRequest(t, proxyURL+"/chat?text=hello")).status)
		assert.Zero(t, bot.droppedCount.Load())
	})
}
