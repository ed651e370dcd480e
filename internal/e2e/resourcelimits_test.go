//go:build integration

package e2e

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// acceptedUploadCount uploads of fillBodyBuffers fit in the sidecar's body buffers, and rejectedUploadCount do not.
const (
	acceptedUploadCount = 33
	rejectedUploadCount = 2
)

// openStalledConnection writes requestPrefix to a new connection, which stays open until the test ends.
func openStalledConnection(t *testing.T, address, requestPrefix string) net.Conn {
	connection := dialTCP(t, address)
	t.Cleanup(func() { _ = connection.Close() })
	require.NoError(t, connection.SetDeadline(time.Now().Add(time.Minute)))
	_, err := io.WriteString(connection, requestPrefix)
	require.NoError(t, err)
	return connection
}

// buildPartialUpload returns a POST request that declares contentLength but has only sentBytes of its body.
func buildPartialUpload(path string, contentLength, sentBytes int) string {
	return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n%s", path, contentLength, strings.Repeat(" ", sentBytes))
}

func countRejections(t *testing.T, sidecar *testkit.Server, cause string) int {
	return int(testkit.SumMetric(t, sidecar.URL()+"/metrics", `scopegate_rejected_total\{cause="`+cause+`"\}`))
}

// fillBodyBuffers starts stalled uploads that reserve all but 100 KiB of the sidecar's 64 MiB for request bodies,
// and rejectedUploadCount more.
func fillBodyBuffers(t *testing.T, sidecar *testkit.Server) (uploads []net.Conn) {
	const (
		reservedBytes = 64<<20 - 100<<10
		// exemptBytes of each body do not count towards the limit.
		exemptBytes   = 16 << 10
		contentLength = reservedBytes/acceptedUploadCount + exemptBytes
	)
	for range acceptedUploadCount + rejectedUploadCount {
		uploads = append(uploads, openStalledConnection(t, sidecar.Address, buildPartialUpload(api.DecidePath, contentLength, 2*exemptBytes)))
	}
	require.Eventually(t, func() bool {
		return countRejections(t, sidecar, "buffers_full") == rejectedUploadCount
	}, responseTimeout, pollInterval)
	return uploads
}

func TestSlowAndIdleClientsDoNotBlockOtherRequests(t *testing.T) {
	t.Parallel()
	sidecar := startSidecar(t, "--max-connections", "50", "--timeout", "1m")
	postPaddedQuery := func(paddingBytes int) (status int) {
		client := &http.Client{Timeout: responseTimeout, Transport: &http.Transport{DisableKeepAlives: true}}
		body := buildQueryBody("hi") + strings.Repeat(" ", paddingBytes)
		return sendRequestWithClient(t, client, newPostRequest(t, sidecar.URL()+api.DecidePath, body)).status
	}
	oldestConnection := openStalledConnection(t, sidecar.Address, "")
	for range 60 {
		openStalledConnection(t, sidecar.Address, "")
	}
	assert.Equal(t, http.StatusOK, postPaddedQuery(0))
	_, err := oldestConnection.Read(make([]byte, 1))
	require.ErrorIs(t, err, io.EOF)

	uploads := fillBodyBuffers(t, sidecar)
	idleConnection := openStalledConnection(t, sidecar.Address, "")
	assert.Equal(t, http.StatusOK, postPaddedQuery(0))
	assert.Positive(t, countRejections(t, sidecar, "connections"))

	statusCounts := map[int]int{}
	for _, connection := range uploads {
		response, err := http.ReadResponse(bufio.NewReader(connection), nil)
		require.NoError(t, err, "the sidecar must respond to a stalled upload after its read timeout")
		statusCounts[response.StatusCode]++
		_ = response.Body.Close()
	}
	assert.Equal(t, map[int]int{http.StatusTooManyRequests: rejectedUploadCount, http.StatusBadRequest: acceptedUploadCount}, statusCounts)
	assert.Equal(t, http.StatusOK, postPaddedQuery(1<<20))
	_, err = idleConnection.Read(make([]byte, 1))
	assert.ErrorIs(t, err, io.EOF, "a connection that sent no request must be closed without a response")
}

func TestGateSkipsLargeBodiesWhileBuffersAreFull(t *testing.T) {
	t.Parallel()
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		settings := gateSettings{"max_buffered_bytes": 1 << 20, "body_timeout_ms": 60_000, "timeout_ms": 10_000}
		gate := startGate(t, gateOptions{botAddress: startEchoBot(t).address, settings: settings})
		getSkipReason := func(paddingBytes int) string {
			return gate.forwardWebhook(t, buildRasaBody(inScopeText)+strings.Repeat(" ", paddingBytes))["reason"]
		}
		// If the padded message is buffered first, the gate skips the upload instead, so each attempt starts another upload.
		var uploads []net.Conn
		waitUntil(t, "the gate's buffers are full", func() bool {
			uploads = append(uploads, openStalledConnection(t, gate.address, buildPartialUpload(rasaPath, 1<<20, 900<<10)))
			time.Sleep(time.Duration(len(uploads)) * 20 * time.Millisecond)
			return getSkipReason(200<<10) == "buffers_full"
		})
		assert.Empty(t, getSkipReason(0))
		for _, upload := range uploads {
			require.NoError(t, upload.Close())
		}
		assert.Eventually(t, func() bool { return getSkipReason(1000<<10) == "" }, responseTimeout, pollInterval)
	})
}
