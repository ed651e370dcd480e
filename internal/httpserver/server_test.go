package httpserver

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/valyala/fasthttp"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestDispatchRequestStatus(t *testing.T) {
	registry := prometheus.NewRegistry()
	server := New("secret", registry, registry)
	server.MountEndpoint("/endpoint", func(context.Context, api.Trace, []byte) (int, any) { return http.StatusAccepted, struct{}{} })
	getStatus := func(method, path, authorization string) int {
		var request fasthttp.RequestCtx
		request.Request.Header.SetMethod(method)
		request.Request.SetRequestURI(path)
		request.Request.Header.Set("Authorization", authorization)
		server.dispatchRequest(&request)
		return request.Response.StatusCode()
	}
	assert.Equal(t, http.StatusAccepted, getStatus(http.MethodPost, "/endpoint", "bearer secret"))
	assert.Equal(t, http.StatusUnauthorized, getStatus(http.MethodPost, "/endpoint", "Bearer wrong"))
	assert.Equal(t, http.StatusMethodNotAllowed, getStatus(http.MethodGet, "/endpoint", ""))
	assert.Equal(t, http.StatusNotFound, getStatus(http.MethodGet, "/missing", ""))
	assert.Equal(t, http.StatusOK, getStatus(http.MethodGet, "/readyz", ""))

	server.Drain()
	assert.Equal(t, http.StatusServiceUnavailable, getStatus(http.MethodGet, "/readyz", ""))
	assert.Equal(t, http.StatusOK, getStatus(http.MethodGet, "/healthz", ""))
}

func TestAuthorizeAndHandleEnforcesBodyLimitsAndReleasesQuota(t *testing.T) {
	const unknownLength = -1
	for name, testCase := range map[string]struct {
		bodyBytes      int
		contentLength  int
		availableQuota int64
		expectedCause  string
	}{
		"small body with no quota": {bodyBytes: unreservedBodyBytes, contentLength: unreservedBodyBytes},
		"known length":             {bodyBytes: 100_000, contentLength: 100_000, availableQuota: 100_000},
		"unknown length":           {bodyBytes: 100_000, contentLength: unknownLength, availableQuota: maxBufferedBytes},
		"quota exhausted":          {bodyBytes: 100_000, contentLength: unknownLength, availableQuota: 50_000, expectedCause: "buffers_full"},
		"truncated":                {bodyBytes: 50_000, contentLength: 100_000, availableQuota: 100_000, expectedCause: "unreadable"},
		"too large": {
			bodyBytes: api.MaxBodyBytes + 1, contentLength: unknownLength, availableQuota: maxBufferedBytes, expectedCause: "too_large",
		},
	} {
		t.Run(name, func(t *testing.T) {
			registry := prometheus.NewRegistry()
			server := New("", registry, registry)
			require.True(t, server.bufferQuota.TryAcquire(maxBufferedBytes-testCase.availableQuota))
			var request fasthttp.RequestCtx
			request.Request.SetBodyStream(strings.NewReader(strings.Repeat("x", testCase.bodyBytes)), testCase.contentLength)

			actualBodyBytes := 0
			rejected := server.authorizeAndHandle(&request, "", func(request *fasthttp.RequestCtx) { actualBodyBytes = len(request.PostBody()) })
			if testCase.expectedCause == "" {
				require.Nil(t, rejected)
				assert.Equal(t, testCase.bodyBytes, actualBodyBytes)
			} else {
				require.NotNil(t, rejected)
				assert.Equal(t, testCase.expectedCause, rejected.cause)
			}
			assert.True(t, server.bufferQuota.TryAcquire(testCase.availableQuota), "the reservation must be released")
		})
	}
}
