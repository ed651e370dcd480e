package testkit

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"time"

	"github.com/stretchr/testify/require"
)

// GetURL sends a GET request to url and returns the status code and the body.
// If it receives no complete response, status is 0 and body is the error message.
func GetURL(t TB, url string) (status int, body string) {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	require.NoError(t, err)
	client := &http.Client{Timeout: time.Minute}
	response, err := client.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if err != nil {
		return 0, err.Error()
	}
	return response.StatusCode, string(content)
}

// StartHTTPServer serves handler on a loopback port until the test ends, and returns the server's URL.
func StartHTTPServer(t TB, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

// StartInspectingProxy starts a reverse proxy to upstreamURL, and returns the proxy's URL. It calls inspectRequest for each request,
// and forwards the request only if that returns true. Otherwise inspectRequest must write the response.
func StartInspectingProxy(t TB, upstreamURL string, inspectRequest func(w http.ResponseWriter, path, body string) (forward bool)) string {
	upstream, err := url.Parse(upstreamURL)
	require.NoError(t, err)
	proxy := httputil.NewSingleHostReverseProxy(upstream)
	return StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		if err == nil && inspectRequest(w, r.URL.Path, string(body)) {
			proxy.ServeHTTP(w, r)
		}
	}))
}
