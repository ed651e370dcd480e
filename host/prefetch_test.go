package host

import (
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

var errConnectionReset = errors.New("connection reset")

func newReserveFunc(t *testing.T, maxBodyBytes int) reserveFunc {
	gateRouter, err := router.New(Config{MaxBodyBytes: maxBodyBytes})
	require.NoError(t, err)
	return gateRouter.NewBufferReservation(router.Request{}).ReserveBytes
}

// startChunkedUpload returns a body that receives one of chunks every millisecond.
func startChunkedUpload(chunks []string) io.ReadCloser {
	body, writer := io.Pipe()
	go func() {
		for _, chunk := range chunks {
			time.Sleep(time.Millisecond)
			_, _ = io.WriteString(writer, chunk)
		}
		_ = writer.Close()
	}()
	return body
}

func TestPrefetchBodyPreservesContentForAnyChunking(t *testing.T) {
	const (
		maxBodyBytes        = 2000
		timeout             = 10500 * time.Microsecond
		chunksWithinTimeout = 10
	)
	random := rand.New(rand.NewPCG(1, 2))
	observedReasons := map[api.Reason]bool{}
	for range 300 {
		synctest.Test(t, func(t *testing.T) {
			var chunks []string
			for i := range random.IntN(16) {
				chunks = append(chunks, strings.Repeat(string(rune('a'+i)), 1+random.IntN(400)))
			}
			expected := strings.Join(chunks, "")

			startTime := time.Now()
			replacement, content, skipReason := prefetchBody(startChunkedUpload(chunks), newReserveFunc(t, maxBodyBytes), timeout)
			assert.LessOrEqual(t, time.Since(startTime), timeout)
			observedReasons[skipReason] = true
			if len(expected) <= maxBodyBytes && len(chunks) <= chunksWithinTimeout {
				assert.Equal(t, expected, string(content))
			} else {
				assert.NotEmpty(t, skipReason)
			}
			forwarded, err := io.ReadAll(iotest.HalfReader(replacement))
			require.NoError(t, err)
			assert.Equal(t, expected, string(forwarded))
		})
	}
	assert.Equal(t, map[api.Reason]bool{"": true, api.ReasonTooLarge: true, api.ReasonSlowBody: true}, observedReasons)
}

func TestPrefetchBodyPropagatesReadError(t *testing.T) {
	body := io.NopCloser(io.MultiReader(strings.NewReader("{}"), iotest.ErrReader(errConnectionReset)))
	replacement, _, skipReason := prefetchBody(body, newReserveFunc(t, 100), time.Minute)
	assert.Equal(t, api.ReasonMalformed, skipReason)
	forwarded, err := io.ReadAll(replacement)
	assert.Equal(t, "{}", string(forwarded))
	assert.ErrorIs(t, err, errConnectionReset)
}

func TestMiddlewareReleasesBufferOfStalledUpload(t *testing.T) {
	const (
		uploadCount = 40
		uploadBytes = 1_000_000
	)
	discardBody := func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(io.Discard, r.Body) }
	for _, mode := range []router.Mode{router.Annotate, router.Shadow} {
		synctest.Test(t, func(t *testing.T) {
			gate, err := New(Config{Mode: mode}, nil, prometheus.NewRegistry())
			require.NoError(t, err)
			handler := gate.Middleware(http.HandlerFunc(discardBody))
			initialHeapBytes := measureHeapBytes()
			content := make([]byte, uploadBytes)
			for range uploadCount {
				body, writer := io.Pipe()
				defer writer.CloseWithError(errConnectionReset)
				go handler.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", body))
				_, err := writer.Write(content)
				require.NoError(t, err)
				time.Sleep(2 * gate.router.GetBodyTimeout())
			}
			assert.Less(t, measureHeapBytes()-initialHeapBytes, int64(uploadCount*uploadBytes/4), mode)
			assert.Empty(t, gate.router.NewBufferReservation(router.Request{}).ReserveBytes(uploadBytes), mode)
		})
	}
}

// measureHeapBytes returns the size of the live heap after a garbage collection.
func measureHeapBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}
