package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

// startCachingProxy starts a reverse proxy to the LLM at upstreamURL, and returns the proxy's URL. It stores each successful
// completion in cacheDirectory, keyed by a hash of the request body. A sweep of routing presets or a resumed run therefore
// sends each prompt to the LLM only once.
func startCachingProxy(t testkit.TB, upstreamURL, cacheDirectory string) string {
	require.NoError(t, os.MkdirAll(cacheDirectory, 0o755))
	upstream, err := url.Parse(upstreamURL)
	require.NoError(t, err)
	proxy := httputil.NewSingleHostReverseProxy(upstream)
	return testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.Contains(r.URL.Path, "/completion") {
			proxy.ServeHTTP(w, r)
			return
		}
		requestBody, err := io.ReadAll(r.Body)
		if !assert.NoError(t, err) {
			return
		}
		entryPath := filepath.Join(cacheDirectory, fmt.Sprintf("%.16x", sha256.Sum256(requestBody)))
		if cachedBody, err := os.ReadFile(entryPath); err == nil {
			_, _ = w.Write(cachedBody)
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(requestBody))
		recorder := httptest.NewRecorder()
		proxy.ServeHTTP(recorder, r)
		if recorder.Code == http.StatusOK {
			assert.NoError(t, renameio.WriteFile(entryPath, recorder.Body.Bytes(), 0o644))
		}
		w.WriteHeader(recorder.Code)
		_, _ = w.Write(recorder.Body.Bytes())
	}))
}
