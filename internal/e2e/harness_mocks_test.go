//go:build integration || llm

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/scopegate/scopegate/internal/testkit"
)

const (
	// echoMarkerHeader is set on a response whose body is an echoedRequest.
	echoMarkerHeader = "From-Bot"
	// botReplyHeader carries the response body with which a test makes a mock bot respond.
	botReplyHeader = "Bot-Reply"
)

// echoedRequest is a request as the bot received it.
type echoedRequest struct {
	Host    string
	Target  string
	Header  http.Header
	Trailer http.Header
	Body    []byte
}

// scopeHeaders maps the suffix of each x-scope-* header name, such as "verdict", to the header's value.
type scopeHeaders = map[string]string

// extractScopeHeaders returns the x-scope-* fields. It treats underscores in a name as hyphens, as some web frameworks do.
func extractScopeHeaders(fieldSets ...http.Header) scopeHeaders {
	headers := scopeHeaders{}
	for _, fields := range fieldSets {
		for name, values := range fields {
			normalizedName := strings.ReplaceAll(strings.ToLower(name), "_", "-")
			suffix, isScopeHeader := strings.CutPrefix(normalizedName, "x-scope-")
			if isScopeHeader && values != nil {
				headers[suffix] += strings.Join(values, ",")
			}
		}
	}
	return headers
}

// buildUnrefusedHeaders returns the headers of a request that has the given verdict and reason and is not safe to refuse.
func buildUnrefusedHeaders(verdict, reason string) scopeHeaders {
	return scopeHeaders{"verdict": verdict, "reason": reason, "safe-to-refuse": "false"}
}

// echoBot is a mock bot that responds with an echoedRequest, except on the paths that a test registers on mux.
type echoBot struct {
	address string
	mux     *http.ServeMux
}

func startEchoBot(t testing.TB) echoBot {
	mux := http.NewServeMux()
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set(echoMarkerHeader, "true")
		_ = json.NewEncoder(w).Encode(echoedRequest{Host: r.Host, Target: r.RequestURI, Header: r.Header, Trailer: r.Trailer, Body: body})
	})
	return echoBot{address: serveHandler(t, mux), mux: mux}
}

// serveHandler serves handler over HTTP/1 and unencrypted HTTP/2 until the test ends.
func serveHandler(t testing.TB, handler http.Handler) (address string) {
	var protocols http.Protocols
	protocols.SetHTTP1(true)
	protocols.SetUnencryptedHTTP2(true)
	server := httptest.NewUnstartedServer(handler)
	server.Config.Protocols = &protocols
	server.Start()
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

// newFixedHandler returns a handler that always responds with status and body.
func newFixedHandler(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

// newConstantLLM returns a mock LLM that answers every prompt with reply.
func newConstantLLM(t testing.TB, reply string) http.Handler {
	return testkit.NewMockLLM(t, func(testkit.Question) string { return reply })
}

func startConstantLLM(t testing.TB, reply string) (url string) {
	return testkit.StartHTTPServer(t, newConstantLLM(t, reply))
}
