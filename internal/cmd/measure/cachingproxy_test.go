package main

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

func TestCachingProxyPersistsOnlySuccessfulCompletions(t *testing.T) {
	var callCount atomic.Int64
	upstreamURL := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		callNumber := callCount.Add(1)
		if callNumber == 1 {
			w.WriteHeader(http.StatusInternalServerError)
		}
		body, err := io.ReadAll(r.Body)
		assert.NoError(t, err)
		fmt.Fprintf(w, "call %d: %s", callNumber, body)
	}))
	cacheDirectory := t.TempDir()
	for _, step := range []struct{ path, body, expected string }{
		{path: "/v1/chat/completions", body: "a", expected: "500 call 1: a"},
		{path: "/v1/chat/completions", body: "a", expected: "200 call 2: a"},
		{path: "/v1/chat/completions", body: "a", expected: "200 call 2: a"},
		{path: "/completion", body: "b", expected: "200 call 3: b"},
		{path: "/completion", body: "b", expected: "200 call 3: b"},
		{path: "/tokenize", body: "b", expected: "200 call 4: b"},
		{path: "/tokenize", body: "b", expected: "200 call 5: b"},
	} {
		// Each step starts a new proxy, as a resumed run does.
		proxyURL := startCachingProxy(t, upstreamURL, cacheDirectory)
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, proxyURL+step.path, strings.NewReader(step.body))
		require.NoError(t, err)
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		assert.Equal(t, step.expected, fmt.Sprintf("%d %s", response.StatusCode, body))
	}
}
