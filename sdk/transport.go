package sdk

import (
	"context"
	"net"
	"net/http"
	"strings"

	"github.com/scopegate/scopegate/sdk/api"
)

const maxIdleConnections = 256

// NewTransport returns the base URL and a transport for the server at address, which is a URL or unix:PATH.
// The transport uses no proxy, reuses connections, and does not request or decode compressed bodies.
func NewTransport(address string) (baseURL string, transport *http.Transport, err error) {
	transport = http.DefaultTransport.(*http.Transport).Clone()
	transport.Proxy = nil
	transport.DisableCompression = true
	transport.MaxIdleConns = maxIdleConnections
	transport.MaxIdleConnsPerHost = maxIdleConnections
	if socketPath, isSocket := api.ParseSocketPath(address); isSocket {
		transport.DialContext = func(ctx context.Context, _, _ string) (net.Conn, error) {
			return (&net.Dialer{}).DialContext(ctx, "unix", socketPath)
		}
		return "http://localhost", transport, nil
	}
	serverURL, err := api.ParseAddress(address)
	if err != nil {
		return "", nil, err
	}
	return strings.TrimRight(serverURL.String(), "/"), transport, nil
}
