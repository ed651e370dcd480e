package hub

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const fileContent = "0123456789"

func serveContent(writer http.ResponseWriter, request *http.Request) {
	http.ServeContent(writer, request, "", time.Time{}, strings.NewReader(fileContent))
}

func stallResponse(_ http.ResponseWriter, request *http.Request) { <-request.Context().Done() }

func abortResponse(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func respondWithStatus(status int, header http.Header) http.HandlerFunc {
	return func(writer http.ResponseWriter, _ *http.Request) {
		maps.Copy(writer.Header(), header)
		writer.WriteHeader(status)
	}
}

// sendChunk responds with status and chunk, and then calls next.
func sendChunk(status int, chunk string, next http.HandlerFunc) http.HandlerFunc {
	return func(writer http.ResponseWriter, request *http.Request) {
		writer.WriteHeader(status)
		fmt.Fprint(writer, chunk)
		writer.(http.Flusher).Flush()
		next(writer, request)
	}
}

func sendBodySlowly(writer http.ResponseWriter, _ *http.Request) {
	for _, character := range fileContent {
		time.Sleep(defaultDownloadTimeout - time.Second)
		fmt.Fprintf(writer, "%c", character)
		writer.(http.Flusher).Flush()
	}
}

func sendOneByteAndAbort(writer http.ResponseWriter, request *http.Request) {
	var offset int
	if _, err := fmt.Sscanf(request.Header.Get("Range"), "bytes=%d-", &offset); err == nil && offset == len(fileContent) {
		serveContent(writer, request)
		return
	}
	sendChunk(http.StatusPartialContent, fileContent[offset:offset+1], abortResponse)(writer, request)
}

func TestDownloadTimesOutRetriesAndResumes(t *testing.T) {
	sendPrefix := func(next http.HandlerFunc) http.HandlerFunc { return sendChunk(http.StatusOK, fileContent[:4], next) }
	for name, testCase := range map[string]struct {
		// handlers serve one request each, and the last serves all further requests.
		handlers []http.HandlerFunc
		// expectedRequests holds each request's time and Range header.
		expectedRequests string
		expectedError    string
	}{
		"connection lost in the body": {
			handlers:         []http.HandlerFunc{sendPrefix(abortResponse), serveContent},
			expectedRequests: "0s, 1s bytes=4-",
		},
		"stall in the body": {
			handlers:         []http.HandlerFunc{sendPrefix(stallResponse), serveContent},
			expectedRequests: "0s, 11s bytes=4-",
		},
		"stall before the headers": {
			handlers:         []http.HandlerFunc{stallResponse, serveContent},
			expectedRequests: "0s, 11s",
		},
		"slow body": {
			handlers:         []http.HandlerFunc{sendBodySlowly},
			expectedRequests: "0s",
		},
		"Range ignored": {
			handlers:         []http.HandlerFunc{sendPrefix(abortResponse), sendBodySlowly},
			expectedRequests: "0s, 1s bytes=4-",
		},
		"progress resets the retry count": {
			handlers: []http.HandlerFunc{sendOneByteAndAbort},
			expectedRequests: "0s, 1s bytes=1-, 2s bytes=2-, 3s bytes=3-, 4s bytes=4-, " +
				"5s bytes=5-, 6s bytes=6-, 7s bytes=7-, 8s bytes=8-, 9s bytes=9-, 10s bytes=10-",
		},
		"Retry-After": {
			handlers:         []http.HandlerFunc{respondWithStatus(429, http.Header{"Retry-After": {"30"}}), serveContent},
			expectedRequests: "0s, 31s",
		},
		"RateLimit": {
			handlers:         []http.HandlerFunc{respondWithStatus(429, http.Header{"Ratelimit": {`"resolvers";r=0;t=9999`}}), serveContent},
			expectedRequests: "0s, 5m0s",
		},
		"persistent 503": {
			handlers:         []http.HandlerFunc{respondWithStatus(503, nil)},
			expectedRequests: "0s, 1s, 3s, 7s, 15s, 23s",
			expectedError:    "503",
		},
		"404": {
			handlers:         []http.HandlerFunc{respondWithStatus(404, nil)},
			expectedRequests: "0s",
			expectedError:    "404",
		},
		"persistent stall at one offset": {
			handlers:         []http.HandlerFunc{sendPrefix(stallResponse)},
			expectedRequests: "0s, 11s bytes=4-, 23s bytes=4-, 37s bytes=4-, 55s bytes=4-, 1m13s bytes=4-",
			expectedError:    "timeout of 10s",
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var (
					mutex    sync.Mutex
					requests []string
				)
				startTime := time.Now()
				server := httptest.NewTestServer(t, http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
					mutex.Lock()
					handler := testCase.handlers[min(len(requests), len(testCase.handlers)-1)]
					requests = append(requests, strings.TrimSpace(time.Since(startTime).String()+" "+request.Header.Get("Range")))
					mutex.Unlock()
					handler(writer, request)
				}))
				output, err := os.Create(filepath.Join(t.TempDir(), "weights"))
				require.NoError(t, err)
				defer output.Close()

				client := server.Client()
				transfer := download{client: client, url: server.URL, idleTimeout: defaultDownloadTimeout, status: io.Discard, output: output}
				err = transfer.runWithRetries(t.Context())
				synctest.Wait()
				assert.Equal(t, testCase.expectedRequests, strings.Join(requests, ", "))
				if testCase.expectedError != "" {
					require.ErrorContains(t, err, testCase.expectedError)
					return
				}
				require.NoError(t, err)
				actual, err := os.ReadFile(output.Name())
				require.NoError(t, err)
				assert.Equal(t, fileContent, string(actual))
			})
		})
	}
}
