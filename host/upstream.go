package host

import (
	"context"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/scopegate/scopegate/sdk/api"
)

// A request is lost if it is sent while the bot is closing the connection. The proxy therefore reuses a connection only
// if its idle time is between upstreamReuseDelay and upstreamIdleTimeout.
const (
	// upstreamReuseDelay is long enough to detect a bot that closes the connection just after a response.
	// A client that sends n requests per second needs about n × upstreamReuseDelay connections to the bot.
	upstreamReuseDelay = 50 * time.Millisecond
	// upstreamIdleTimeout is shorter than the keep-alive timeout of common servers, which can be as low as 2 seconds.
	upstreamIdleTimeout = time.Second
)

// upstreamTransport keeps a separate pool of HTTP/1 connections to the bot for each client connection.
//
// After an exception, servers such as uvicorn close the connection without a Connection: close header, even after a
// complete 200 response. The next request on that connection fails, and cannot be retried, because the bot may already
// be processing it. Separate pools isolate clients from each other, and upstreamReuseDelay isolates the users of a
// load balancer, who share a client connection.
type upstreamTransport struct {
	// shared is the template of the clients' transports. It carries requests only once isHTTP2 is set.
	shared *http.Transport
	// isHTTP2 is set if the bot uses HTTP/2, in which an error resets only the affected stream.
	isHTTP2 atomic.Bool
	// clientPools maps each open client net.Conn to its *connectionPool.
	clientPools sync.Map
}

// connectionPoolKey is the context key of a client's *connectionPool.
type connectionPoolKey struct{}

func newUpstreamTransport(template *http.Transport) *upstreamTransport {
	template.IdleConnTimeout = upstreamIdleTimeout
	return &upstreamTransport{shared: template}
}

// addClient implements http.Server.ConnContext.
func (u *upstreamTransport) addClient(ctx context.Context, connection net.Conn) context.Context {
	pool := &connectionPool{}
	u.clientPools.Store(connection, pool)
	return context.WithValue(ctx, connectionPoolKey{}, pool)
}

// removeClient closes the connections to the bot that belong to a client connection.
func (u *upstreamTransport) removeClient(connection net.Conn) {
	pool, found := u.clientPools.LoadAndDelete(connection)
	if found {
		pool.(*connectionPool).closeConnections()
	}
}

// RoundTrip implements http.RoundTripper.
func (u *upstreamTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if u.isHTTP2.Load() {
		return u.shared.RoundTrip(request)
	}
	pool := request.Context().Value(connectionPoolKey{}).(*connectionPool)
	// An HTTP/2 connection may carry concurrent requests of many users. If a reused connection fails,
	// net/http resends a request that has no body, although its URL may contain a message.
	allowsReuse := request.ProtoMajor == 1 && request.Body != nil

	var transport *http.Transport
	if allowsReuse {
		transport = pool.acquireTransport()
	}
	if transport == nil {
		transport = u.shared.Clone()
	}
	response, err := transport.RoundTrip(request)
	if err == nil && response.ProtoMajor == 2 {
		u.isHTTP2.Store(true)
	}
	if allowsReuse && err == nil && isReusableStatus(response.StatusCode) {
		releaseTransport := func([]byte, api.Reason) { pool.releaseTransport(transport) }
		response.Body = &observedBody{ReadCloser: response.Body, onEOF: releaseTransport}
	} else {
		transport.CloseIdleConnections() // This also closes the current connection, once the response body has been read.
	}
	return response, err
}

// isReusableStatus reports whether a connection may be reused after a response with status.
// A 5xx status usually indicates an exception, after which the bot may close the connection.
func isReusableStatus(status int) bool {
	return status != http.StatusSwitchingProtocols && status < http.StatusInternalServerError
}

// connectionPool holds one client's idle connections to the bot. Each is wrapped in a separate http.Transport, which
// closes it after upstreamIdleTimeout, and dials a replacement if the bot has closed it.
type connectionPool struct {
	mutex sync.Mutex
	// idleTransports is sorted by releaseTime, oldest first.
	idleTransports []idleTransport
}

type idleTransport struct {
	transport   *http.Transport
	releaseTime time.Time
}

// acquireTransport removes and returns a transport that has been idle for at least upstreamReuseDelay, or returns nil.
// It selects the most recently released one, so that surplus connections time out.
func (p *connectionPool) acquireTransport() *http.Transport {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	now := time.Now()
	for len(p.idleTransports) > 0 && now.Sub(p.idleTransports[0].releaseTime) > upstreamIdleTimeout {
		p.idleTransports = slices.Delete(p.idleTransports, 0, 1)
	}
	for i, candidate := range slices.Backward(p.idleTransports) {
		if now.Sub(candidate.releaseTime) >= upstreamReuseDelay {
			p.idleTransports = slices.Delete(p.idleTransports, i, i+1)
			return candidate.transport
		}
	}
	return nil
}

func (p *connectionPool) releaseTransport(transport *http.Transport) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idleTransports = append(p.idleTransports, idleTransport{transport: transport, releaseTime: time.Now()})
}

func (p *connectionPool) closeConnections() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, idle := range p.idleTransports {
		idle.transport.CloseIdleConnections()
	}
	p.idleTransports = nil
}
