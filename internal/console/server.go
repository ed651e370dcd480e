package console

import (
	"context"
	"embed"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"io/fs"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/scopegate/scopegate/sdk/api"
)

//go:embed page
var pageFiles embed.FS

// contentSecurityPolicy restricts the page's resources and requests to this server, and forbids embedding the page in a frame.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// maxBodyBytes is large enough for a request that labels a full page of search results, with every byte escaped.
const maxBodyBytes = 8 * pageSize * api.MaxTextBytes

// NewServer returns the HTTP server of the review page.
func (r *Review) NewServer() *http.Server {
	staticFiles, _ := fs.Sub(pageFiles, "page") // fs.Sub fails only for an invalid path.
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(staticFiles))
	// Read-only endpoints also use POST, because http.CrossOriginProtection does not check GET requests.
	mux.Handle("POST /api/overview", newJSONHandler(r.buildOverview))
	mux.Handle("POST /api/messages", newJSONHandler(r.searchMessages))
	mux.Handle("POST /api/labels", newJSONHandler(r.applyEdit))
	mux.Handle("POST /api/curves", newJSONHandler(r.computeLabelCurves))
	mux.Handle("POST /api/command", newJSONHandler(r.buildTrainCommand))
	mux.Handle("POST /api/explain", newJSONHandler(r.explainDecision))
	sameOriginHandler := http.NewCrossOriginProtection().Handler(mux)
	return &http.Server{Handler: addSecurityHeaders(requireLocalHostname(sameOriginHandler)), ReadHeaderTimeout: 10 * time.Second}
}

func addSecurityHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// requireLocalHostname rejects a request unless its Host header is localhost or an IP address. This prevents DNS rebinding,
// in which another site resolves its domain to this machine and so passes the same-origin check.
func requireLocalHostname(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		hostname := (&url.URL{Host: r.Host}).Hostname()
		if _, err := netip.ParseAddr(hostname); err != nil && !strings.EqualFold(hostname, "localhost") {
			http.Error(w, "the Host header must be localhost or an IP address; open this page with one of those", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// allowInvalidUTF8 replaces invalid UTF-8, which a file's path or a half-typed surrogate pair may contain, instead of failing.
var allowInvalidUTF8 = jsontext.AllowInvalidUTF8(true)

// newJSONHandler returns a handler that decodes the request body, calls handleRequest and encodes its result.
// A nil slice is encoded as []. Any error is returned as an api.Problem with status 400.
func newJSONHandler[Request, Response any](handleRequest func(context.Context, Request) (Response, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request Request
		var response any
		err := json.UnmarshalRead(http.MaxBytesReader(w, r.Body, maxBodyBytes), &request, allowInvalidUTF8)
		if err == nil {
			response, err = handleRequest(r.Context(), request)
		}
		w.Header().Set("Content-Type", "application/json")
		if err != nil {
			w.WriteHeader(http.StatusBadRequest)
			response = api.Problem{Error: err.Error()}
		}
		_ = json.MarshalWrite(w, response, allowInvalidUTF8) // It fails only if the client has disconnected.
	})
}
