//go:build integration

package e2e

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGateForwardsRequestUnchangedWithVerdict(t *testing.T) {
	t.Parallel()
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		bot := startEchoBot(t)
		gate := startGate(t, gateOptions{botAddress: bot.address})
		runForwardingSubtests(t, gate, bot)
		assert.Positive(t, gate.countVerdicts(t, "in_scope"))
		assert.NotContains(t, gate.getOutput(), "parcel", "the gate must not log message text")
	})
}

// runForwardingSubtests checks the behavior that every host in front of bot must have in annotate mode.
func runForwardingSubtests(t *testing.T, gate runningGate, bot echoBot) {
	t.Run("verdicts", func(t *testing.T) { assertSetsVerdictHeaders(t, gate) })
	t.Run("signed fields", func(t *testing.T) { assertPreservesSignedFields(t, gate) })
	t.Run("spoofed headers", func(t *testing.T) { assertStripsSpoofedHeaders(t, gate) })
	t.Run("spoofed trailers", func(t *testing.T) { assertStripsSpoofedTrailers(t, gate) })
	t.Run("chunked body", func(t *testing.T) { assertScoresChunkedBody(t, gate) })
	t.Run("unreadable bodies", func(t *testing.T) { assertSkipsUnreadableBodies(t, gate) })
	t.Run("encoded bodies", func(t *testing.T) { assertHandlesEncodedBodies(t, gate) })
	t.Run("large bodies", func(t *testing.T) { assertSkipsLargeBodies(t, gate) })
	t.Run("HTTP/1.0", func(t *testing.T) { assertAcceptsHTTP10(t, gate) })
	t.Run("full duplex", func(t *testing.T) { assertSupportsFullDuplex(t, gate, bot) })
	t.Run("streamed response", func(t *testing.T) { assertStreamsResponse(t, gate, bot) })
	t.Run("WebSocket upgrade", func(t *testing.T) { assertUpgradesToWebSocket(t, gate, bot) })
}

func assertSetsVerdictHeaders(t *testing.T, gate runningGate) {
	headers := gate.forwardWebhook(t, "{ \"message\" :\t\""+inScopeText+"\", \"n\": 1.0 }\n")
	for _, scoreName := range []string{"uncertainty", "off-topic-score"} {
		assert.Regexp(t, `^0\.\d{4}$`, headers[scoreName])
		delete(headers, scoreName)
	}
	expected := scopeHeaders{"verdict": "in_scope", "intent": "order_status", "safe-to-refuse": "false", "decided-by": "classifier"}
	assert.Equal(t, expected, headers)

	systemPrompt := strings.Repeat("history ", 5000)
	chatBody := `{"messages":[{"role":"system","content":"` + systemPrompt + `"},{"role":"user","content":"` + offTopicText + `"}]}`
	headers = postToBot(t, gate.buildURL(openAIPath), chatBody)
	assert.Subset(t, headers, scopeHeaders{"verdict": "out_of_scope", "safe-to-refuse": "true"})
	assert.NotContains(t, headers, "intent")
}

// assertPreservesSignedFields checks that the fields a webhook signature may cover (host, target, headers and body) are unchanged.
func assertPreservesSignedFields(t *testing.T, gate runningGate) {
	const (
		rawPath = "/a|{b}%2Fc" + rasaPath
		target  = rawPath + "?b=2;x&a=%zz+1"
	)
	body := buildRasaBody(inScopeText)
	request := newPostRequest(t, gate.buildURL(target), body)
	request.Host = "bot.example"
	request.URL.Opaque = rawPath
	request.Header.Set("Expect", "100-continue")
	request.Header.Set("X-Forwarded-For", "203.0.113.7")
	preservedHeaders := map[string]string{
		"X-Forwarded-Proto": "https", "X-Forwarded-Host": "shop.example", "Forwarded": "proto=https", "X-Signature": "abc=",
	}
	for name, value := range preservedHeaders {
		request.Header.Set(name, value)
	}

	response := sendRequest(t, request)
	assert.Equal(t, "in_scope", response.requireForwarded(t, body)["verdict"])
	actual := response.botRequest
	assert.Equal(t, "bot.example"+target, actual.Host+actual.Target)
	for name, value := range preservedHeaders {
		assert.Equal(t, []string{value}, actual.Header[name])
	}
	assert.Regexp(t, `^203.0.113.7(, 127.0.0.1)?$`, actual.Header.Get("X-Forwarded-For"))
	assert.Equal(t, fmt.Sprint(len(body)), actual.Header.Get("Content-Length"))
	assert.Empty(t, actual.Header.Get("Accept-Encoding"))
	assert.Empty(t, actual.Header.Get("Expect"))
}

func assertStripsSpoofedHeaders(t *testing.T, gate runningGate) {
	body := buildRasaBody(offTopicText)
	request := addSpoofedHeaders(newPostRequest(t, gate.buildURL(rasaPath), body))
	request.Header.Set("Connection", "keep-alive, X-Scope-Verdict")
	headers := sendRequest(t, request).requireForwarded(t, body)
	assert.Equal(t, "out_of_scope", headers["verdict"])
	assert.NotContains(t, fmt.Sprint(headers), "spoofed")

	gate.assertSkipsSpoofedGet(t, "/status")
}

func assertStripsSpoofedTrailers(t *testing.T, gate runningGate) {
	url := gate.buildURL(rasaPath)
	body := buildRasaBody(inScopeText)
	assert.Equal(t, "in_scope", postWithTrailers(t, url, body).requireForwarded(t, body)["verdict"])

	largeBody := strings.Repeat("x", 2<<20)
	assert.Equal(t, buildUnrefusedHeaders("skipped", "too_large"), postWithTrailers(t, url, largeBody).requireForwarded(t, largeBody))
}

func assertForwardsChecksumTrailer(t *testing.T, gate runningGate) {
	response := postWithTrailers(t, gate.buildURL(rasaPath), buildRasaBody(inScopeText))
	require.NotNil(t, response.botRequest)
	assert.Equal(t, "42", response.botRequest.Trailer.Get("Checksum"))
}

// assertScoresChunkedBody checks that a body whose chunks split a UTF-8 sequence is scored exactly once.
func assertScoresChunkedBody(t *testing.T, gate runningGate) {
	body := buildRasaBody(inScopeText + " 👍")
	splitIndex := strings.Index(body, "👍") + 1
	reader := newSlowReader(200*time.Millisecond, body[:splitIndex], body[splitIndex:splitIndex+1], body[splitIndex+1:])
	request := newRequest(t, http.MethodPost, gate.buildURL(rasaPath), reader)
	request.ContentLength = -1
	previousCount := gate.countVerdicts(t, "in_scope")
	assert.Equal(t, "order_status", sendRequest(t, request).requireForwarded(t, body)["intent"])
	assert.Equal(t, previousCount+1, gate.countVerdicts(t, "in_scope"))
}

func assertSkipsUnreadableBodies(t *testing.T, gate runningGate) {
	for body, expectedReason := range map[string]string{
		`{"message": "hi"`:                      "malformed_body",
		strings.Repeat("[", 1<<20):              "too_deep",
		"{\"message\":\"\xff\xfe\"}":            "invalid_utf8",
		`{"message":"a","message":""}`:          "duplicate_key",
		buildRasaBody(`/affirm{"size":"king"}`): "button",
		buildRasaBody(" \u200b "):               "empty",
		"":                                      "not_a_message",
	} {
		assert.Equal(t, buildUnrefusedHeaders("skipped", expectedReason), gate.forwardWebhook(t, body), "%.40q", body)
	}
}

func assertHandlesEncodedBodies(t *testing.T, gate runningGate) {
	forwardEncodedBody := func(contentEncoding, body string) scopeHeaders {
		request := newPostRequest(t, gate.buildURL(rasaPath), body)
		request.Header.Set("Content-Encoding", contentEncoding)
		return sendRequest(t, request).requireForwarded(t, body)
	}
	compressedBody := compressGzip(t, buildRasaBody(inScopeText))
	assert.Empty(t, forwardEncodedBody("gzip", compressedBody)["reason"])
	assert.Equal(t, "malformed_body", forwardEncodedBody("gzip", compressedBody[:len(compressedBody)-3])["reason"])
	assert.Equal(t, "malformed_body", forwardEncodedBody("gzip", "{}")["reason"])
	assert.Equal(t, "encoded_body", forwardEncodedBody("br", compressedBody)["reason"])

	// This body decompresses to 500 MiB.
	decompressionBomb := strings.Repeat(compressGzip(t, strings.Repeat(" ", 10<<20)), 50)
	previousPeakMegabytes := gate.process.ReadPeakMegabytes(t)
	assert.Equal(t, buildUnrefusedHeaders("skipped", "too_large"), forwardEncodedBody("gzip", decompressionBomb))
	assert.Less(t, gate.process.ReadPeakMegabytes(t)-previousPeakMegabytes, 50.0)
}

// assertSkipsLargeBodies sends each size both with and without a Content-Length header.
func assertSkipsLargeBodies(t *testing.T, gate runningGate) {
	for _, textBytes := range []int{1_000_000, 1<<20 + 1, 2 << 20, 9 << 20} {
		body := buildRasaBody(strings.Repeat("long ", textBytes/5+1))
		for _, reader := range []io.Reader{strings.NewReader(body), newSlowReader(0, body)} {
			response := sendRequest(t, newRequest(t, http.MethodPost, gate.buildURL(rasaPath), reader))
			assert.Equal(t, buildUnrefusedHeaders("skipped", "too_large"), response.requireForwarded(t, body))
		}
	}
}

// assertStreamsResponse checks that the client receives the first event before the bot writes the last, and that the gate adds no
// Content-Type header.
func assertStreamsResponse(t *testing.T, gate runningGate, bot echoBot) {
	firstEventReceived := make(chan struct{})
	bot.mux.HandleFunc("/stream/", func(w http.ResponseWriter, r *http.Request) {
		w.Header()["Content-Type"] = nil
		w.Header().Set("Content-Length", "25")
		fmt.Fprint(w, "data: first\n\n")
		_ = http.NewResponseController(w).Flush()
		select {
		case <-firstEventReceived:
			fmt.Fprint(w, "data: last\n\n")
		case <-r.Context().Done():
		}
	})
	response, err := defaultClient.Do(newPostRequest(t, gate.buildURL("/stream"+rasaPath), buildRasaBody(inScopeText)))
	require.NoError(t, err)
	defer response.Body.Close()
	reader := bufio.NewReader(response.Body)
	firstLine, err := reader.ReadString('\n')
	require.NoError(t, err)
	close(firstEventReceived)
	remainder, err := io.ReadAll(reader)
	require.NoError(t, err)
	assert.Equal(t, "data: first\n\ndata: last\n\n", firstLine+string(remainder))
	assert.Empty(t, response.Header["Content-Type"])
}

func assertAcceptsHTTP10(t *testing.T, gate runningGate) {
	connection := dialTCP(t, gate.address)
	defer connection.Close()
	require.NoError(t, connection.SetDeadline(time.Now().Add(responseTimeout)))
	body := buildRasaBody(inScopeText)
	fmt.Fprintf(connection, "POST %s HTTP/1.0\r\nHost: bot\r\nContent-Length: %d\r\n\r\n%s", rasaPath, len(body), body)
	response, err := io.ReadAll(connection)
	require.NoError(t, err)
	assert.Contains(t, string(response), "order_status")
}

// assertSupportsFullDuplex checks that a bot can read the whole request body after it has started its response.
func assertSupportsFullDuplex(t *testing.T, gate runningGate, bot echoBot) {
	bot.mux.HandleFunc("/transcribe", func(w http.ResponseWriter, r *http.Request) {
		controller := http.NewResponseController(w)
		_ = controller.EnableFullDuplex()
		fmt.Fprint(w, "received ")
		_ = controller.Flush()
		byteCount, err := io.Copy(io.Discard, r.Body)
		fmt.Fprint(w, byteCount, err)
	})
	chunks := slices.Repeat([]string{strings.Repeat("~", 5000)}, 20)
	request := newRequest(t, http.MethodPost, gate.buildURL("/transcribe"), newSlowReader(10*time.Millisecond, chunks...))
	request.Header.Set("Content-Type", "audio/wav")
	assert.Equal(t, "received 100000 <nil>", sendRequest(t, request).body)
	assert.NotContains(t, gate.getOutput(), "panic")
}

func assertUpgradesToWebSocket(t *testing.T, gate runningGate, bot echoBot) {
	const payload = "ping"
	bot.mux.HandleFunc("/socket", func(w http.ResponseWriter, _ *http.Request) {
		connection, reader, err := http.NewResponseController(w).Hijack()
		if !assert.NoError(t, err) {
			return
		}
		defer connection.Close()
		fmt.Fprint(connection, "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n")
		_, _ = io.CopyN(connection, reader, int64(len(payload)))
	})
	request := newGetRequest(t, gate.buildURL("/socket"))
	request.Header = http.Header{"Connection": {"Upgrade"}, "Upgrade": {"websocket"}}
	response, err := defaultClient.Transport.RoundTrip(request)
	require.NoError(t, err)
	defer response.Body.Close()
	timeoutTimer := time.AfterFunc(responseTimeout, func() { _ = response.Body.Close() })
	defer timeoutTimer.Stop()
	require.Equal(t, http.StatusSwitchingProtocols, response.StatusCode)

	fmt.Fprint(response.Body.(io.Writer), payload)
	echoedPayload, err := io.ReadAll(io.LimitReader(response.Body, int64(len(payload))))
	require.NoError(t, err)
	assert.Equal(t, payload, string(echoedPayload))
}

func TestGateForwardsBodyUnscoredAfterBodyTimeout(t *testing.T) {
	t.Parallel()
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		gate := startGate(t, gateOptions{botAddress: startEchoBot(t).address, settings: gateSettings{"body_timeout_ms": 300}})
		body := buildRasaBody(inScopeText)
		reader := newSlowReader(200*time.Millisecond, body[:9], body[9:10], body[10:11], body[11:12], body[12:])
		response := sendRequest(t, newRequest(t, http.MethodPost, gate.buildURL(rasaPath), reader))
		assert.Equal(t, buildUnrefusedHeaders("skipped", "slow_body"), response.requireForwarded(t, body))
	})
}
