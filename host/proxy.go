package host

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/scopegate/scopegate/sdk"
)

const (
	// responseFlushInterval applies to a response with a Content-Length. ReverseProxy flushes other responses after each write.
	responseFlushInterval = 10 * time.Millisecond
	readHeaderTimeout     = 30 * time.Second
	// clientIdleTimeout exceeds the idle timeouts of common load balancers, so that they close an idle connection first.
	clientIdleTimeout = 70 * time.Minute
	copyBufferBytes   = 32 << 10
)

// Proxy is a reverse proxy that applies the gate to every request to a bot. It preserves the client's path, query string, body,
// forwarding headers and, with the exception under UpstreamHost, its Host header, so that the bot can verify request signatures.
type Proxy struct {
	// ConnState is the same hook as http.Server.ConnState. Set it before calling Serve.
	ConnState func(net.Conn, http.ConnState)
	// UpstreamHost, if not empty, is the Host header of every request to the bot. Set it before calling Serve.
	// By default the header is the client's, unless the bot has an https address and the client sent a port without TLS,
	// as in 127.0.0.1:8700. That names the proxy itself, which a hosted API would reject, so the bot's own name is sent.
	UpstreamHost string

	server     http.Server
	upstream   *upstreamTransport
	isDraining atomic.Bool
}

// Proxy returns a reverse proxy for the bot whose address is upstream.
func (g *Gate) Proxy(upstream string) (*Proxy, error) {
	baseURL, transport, err := sdk.NewTransport(upstream)
	if err != nil {
		return nil, err
	}
	botURL, _ := url.Parse(baseURL) // NewTransport has validated it.
	proxy := &Proxy{upstream: newUpstreamTransport(transport)}
	gatedHandler := g.Middleware(&httputil.ReverseProxy{
		Transport:     proxy.upstream,
		BufferPool:    newCopyBufferPool(),
		FlushInterval: responseFlushInterval,
		Rewrite:       func(request *httputil.ProxyRequest) { proxy.rewriteRequest(request, botURL) },
		ErrorHandler:  g.reporter.handleBotError,
	})
	handleRequest := func(w http.ResponseWriter, r *http.Request) {
		gatedHandler.ServeHTTP(newDuplexWriter(w, r, &proxy.isDraining), r)
	}

	protocols := &http.Protocols{}
	protocols.SetHTTP1(true)
	protocols.SetHTTP2(true)
	protocols.SetUnencryptedHTTP2(true)
	// There is no ReadTimeout or WriteTimeout, because uploads and streamed responses have no maximum duration.
	proxy.server = http.Server{
		Handler:           http.HandlerFunc(handleRequest),
		ReadHeaderTimeout: readHeaderTimeout,
		IdleTimeout:       clientIdleTimeout,
		Protocols:         protocols,
		ConnContext:       proxy.upstream.addClient,
		ConnState:         proxy.trackConnection,
	}
	return proxy, nil
}

// Serve accepts connections on listener. It blocks until Shutdown is called or listener fails.
func (p *Proxy) Serve(listener net.Listener) error { return p.server.Serve(listener) }

// Drain adds Connection: close to all later responses, so that clients stop reusing their connections.
func (p *Proxy) Drain() { p.isDraining.Store(true) }

// Shutdown closes the listener, and waits until the requests in progress finish or ctx is done.
func (p *Proxy) Shutdown(ctx context.Context) error { return p.server.Shutdown(ctx) }

func (p *Proxy) trackConnection(connection net.Conn, state http.ConnState) {
	if state == http.StateClosed || state == http.StateHijacked {
		p.upstream.removeClient(connection)
	}
	if p.ConnState != nil {
		p.ConnState(connection, state)
	}
}

// rewriteRequest directs request to botURL, and restores the parts of the client's request that ReverseProxy modifies by default.
func (p *Proxy) rewriteRequest(request *httputil.ProxyRequest, botURL *url.URL) {
	request.SetURL(botURL)
	request.Out.Host = cmp.Or(p.UpstreamHost, selectDefaultHost(request.In, botURL))
	request.Out.URL.RawQuery = request.In.URL.RawQuery
	// net/http sends URL.Opaque verbatim, but re-encodes URL.Path. It would treat a leading "//" in Opaque as a host name.
	rawPath, _, _ := strings.Cut(request.In.RequestURI, "?")
	if strings.HasPrefix(rawPath, "/") && !strings.HasPrefix(rawPath, "//") {
		request.Out.URL.Opaque = strings.TrimSuffix(botURL.EscapedPath(), "/") + rawPath
	}
	request.Out.Trailer = request.In.Trailer // The map is shared, because its values are set only at the end of the body.
	request.Out.Header.Del("Expect")         // The server sends 100 Continue when the body is first read.
	setForwardingHeaders(request)
}

// selectDefaultHost returns the Host header for the bot at botURL, as Proxy.UpstreamHost describes.
func selectDefaultHost(clientRequest *http.Request, botURL *url.URL) string {
	hasPort := (&url.URL{Host: clientRequest.Host}).Port() != ""
	if botURL.Scheme == "https" && clientRequest.TLS == nil && hasPort {
		return botURL.Host
	}
	return clientRequest.Host
}

// setForwardingHeaders copies the client's forwarding headers to the outgoing request, and appends its address to X-Forwarded-For.
func setForwardingHeaders(request *httputil.ProxyRequest) {
	for _, name := range []string{"Forwarded", "X-Forwarded-Host", "X-Forwarded-Proto"} {
		if values, found := request.In.Header[name]; found {
			request.Out.Header[name] = values
		}
	}
	if request.In.TLS != nil && request.Out.Header.Get("X-Forwarded-Proto") == "" {
		request.Out.Header.Set("X-Forwarded-Proto", "https")
	}
	addresses := request.In.Header["X-Forwarded-For"]
	if clientIP, _, err := net.SplitHostPort(request.In.RemoteAddr); err == nil { // A Unix socket client has no IP address.
		addresses = slices.Concat(addresses, []string{clientIP})
	}
	if addresses != nil {
		request.Out.Header.Set("X-Forwarded-For", strings.Join(addresses, ", "))
	}
}

// copyBufferPool implements httputil.BufferPool, so that ReverseProxy does not allocate a buffer for each response.
type copyBufferPool struct {
	pool sync.Pool
}

func newCopyBufferPool() *copyBufferPool {
	return &copyBufferPool{pool: sync.Pool{New: func() any { return new([copyBufferBytes]byte) }}}
}

func (p *copyBufferPool) Get() []byte { return p.pool.Get().(*[copyBufferBytes]byte)[:] }

func (p *copyBufferPool) Put(buffer []byte) { p.pool.Put((*[copyBufferBytes]byte)(buffer)) }
