//go:build integration || llm

package e2e

import (
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"encoding/json"
)

const (
	// responseTimeout bounds the wait for a response or a state change that normally takes milliseconds.
	responseTimeout = 10 * time.Second
	// pollTimeout bounds waitUntil, whose slowest condition is that Envoy has compiled the plugin on a loaded machine.
	pollTimeout = 3 * time.Minute
	// pollInterval is the delay between two evaluations of a condition.
	pollInterval = 10 * time.Millisecond
)

var defaultClient = &http.Client{Timeout: responseTimeout, Transport: &http.Transport{DisableCompression: true}}

// httpResponse is a response whose body has been read.
type httpResponse struct {
	status           int
	header           http.Header
	body             string
	closesConnection bool
	// botRequest is nil unless the response came from an echoBot.
	botRequest *echoedRequest
}

// requireForwarded requires that an echoBot received exactly expectedBody, and returns the x-scope-* headers and trailers it received.
func (r httpResponse) requireForwarded(t testing.TB, expectedBody string) scopeHeaders {
	t.Helper()
	require.NotNil(t, r.botRequest, "the request did not reach the bot: status %d, body %.200s", r.status, r.body)
	if string(r.botRequest.Body) != expectedBody {
		t.Fatalf("the body at the bot (%d bytes) differs from the body sent (%d bytes)", len(r.botRequest.Body), len(expectedBody))
	}
	return extractScopeHeaders(r.botRequest.Header, r.botRequest.Trailer)
}

// newRequest returns a request that has the JSON content type unless body is nil.
func newRequest(t testing.TB, method, url string, body io.Reader) *http.Request {
	request, err := http.NewRequestWithContext(t.Context(), method, url, body)
	require.NoError(t, err)
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	return request
}

func newGetRequest(t testing.TB, url string) *http.Request {
	return newRequest(t, http.MethodGet, url, nil)
}

func newPostRequest(t testing.TB, url, body string) *http.Request {
	return newRequest(t, http.MethodPost, url, strings.NewReader(body))
}

// addSpoofedHeaders adds x-scope-* headers with the value "spoofed", which the gate must remove, and returns request.
func addSpoofedHeaders(request *http.Request) *http.Request {
	for _, name := range []string{"X-Scope-Verdict", "x_scope_verdict", "X-SCOPE-INTENT", "X-Scope-Other"} {
		request.Header[name] = []string{"spoofed", "spoofed"}
	}
	return request
}

// newSlowReader returns a body of unknown length that sleeps for delay before each chunk.
func newSlowReader(delay time.Duration, chunks ...string) io.Reader {
	reader, writer := io.Pipe()
	go func() {
		for _, chunk := range chunks {
			time.Sleep(delay)
			_, _ = io.WriteString(writer, chunk)
		}
		_ = writer.Close()
	}()
	return reader
}

func sendRequest(t testing.TB, request *http.Request) httpResponse {
	t.Helper()
	return sendRequestWithClient(t, defaultClient, request)
}

func sendRequestWithClient(t testing.TB, client *http.Client, request *http.Request) httpResponse {
	t.Helper()
	response, err := client.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	result := httpResponse{status: response.StatusCode, header: response.Header, body: string(body), closesConnection: response.Close}
	if response.Header.Get(echoMarkerHeader) != "" {
		require.NoError(t, json.Unmarshal(body, &result.botRequest))
	}
	return result
}

func getURL(t testing.TB, url string) httpResponse {
	t.Helper()
	return sendRequest(t, newGetRequest(t, url))
}

func postJSON(t testing.TB, url, body string) httpResponse {
	t.Helper()
	return sendRequest(t, newPostRequest(t, url, body))
}

// postToBot posts body, requires that it reaches an echoBot unchanged, and returns the x-scope-* headers that the bot received.
func postToBot(t testing.TB, url, body string) scopeHeaders {
	t.Helper()
	return postJSON(t, url, body).requireForwarded(t, body)
}

// postWithTrailers posts body over HTTP/2 with the trailers "Checksum: 42" and a spoofed X-Scope-Verdict.
func postWithTrailers(t testing.TB, url, body string) httpResponse {
	transport := &http.Transport{Protocols: &http.Protocols{}}
	transport.Protocols.SetUnencryptedHTTP2(true)
	defer transport.CloseIdleConnections()
	request := newRequest(t, http.MethodPost, url, newSlowReader(10*time.Millisecond, body[:5], body[5:]))
	request.Trailer = http.Header{"Checksum": {"42"}, "X-Scope-Verdict": {"spoofed"}}
	return sendRequestWithClient(t, &http.Client{Timeout: responseTimeout, Transport: transport}, request)
}

func dialTCP(t testing.TB, address string) net.Conn {
	connection, err := (&net.Dialer{}).DialContext(t.Context(), "tcp", address)
	require.NoError(t, err)
	return connection
}

// waitUntil polls isSatisfied until it returns true, and fails the test after pollTimeout.
// Unlike require.Eventually, it polls on the test's goroutine, so isSatisfied may use require.
func waitUntil(t testing.TB, description string, isSatisfied func() bool) {
	t.Helper()
	deadline := time.Now().Add(pollTimeout)
	for !isSatisfied() {
		require.True(t, time.Now().Before(deadline), "timed out after %s waiting until %s", pollTimeout, description)
		time.Sleep(2 * pollInterval)
	}
}
