//go:build soak

package soak

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// uncachedTextFraction is the fraction of messages that are modified to miss the score cache.
	uncachedTextFraction = 0.15
	// spoofedHeaderValue is the value of the x-scope-* headers that clients send and that the gate must remove.
	spoofedHeaderValue = "spoofed"
)

// These values of testRequest.kind affect how a request is built or checked. The other values are only labels.
const (
	// kindQuestion is a message to which the bot replies with botQuestion.
	kindQuestion = "question"
	// kindUncertain is a message that is routed to the LLM, so its decision may differ from expectedDecision.
	kindUncertain = "uncertain"
)

var (
	scoreTimeout = time.Duration(router.Defaults.TimeoutMS) * time.Millisecond
	bodyTimeout  = time.Duration(router.Defaults.BodyTimeoutMS) * time.Millisecond
)

// testRequest is an HTTP request with its expected result.
type testRequest struct {
	kind       string
	method     string
	requestURI string
	header     http.Header
	body       []byte
	isChunked  bool
	usesHTTP2  bool
	// bodyDelay is the delay between the first and the second half of the body.
	bodyDelay time.Duration
	// botReply is the body of the bot's response to this request.
	botReply string
	// maxGateDelay is the sum of the gate's timeouts that apply to this request.
	maxGateDelay time.Duration
	// expectedSkipReason is set if the gate must not score the request. If it is empty, the fields below are set.
	expectedSkipReason api.Reason

	sample
	bot            *botFixture
	format         chatFormat
	conversationID int64
	// isAnswer is set if the bot's previous reply in the conversation was botQuestion.
	isAnswer bool
}

// simulatedClient generates the requests of one client. It is not safe for concurrent use.
type simulatedClient struct {
	random     *rand.Rand
	bots       []*botFixture
	gzipWriter *gzip.Writer
	// pendingQuestions are the exchanges that ended with botQuestion and have no answer yet, oldest first.
	pendingQuestions []*exchange
}

// buildMixedRequest returns the answer to a pending question if one is due, and otherwise a request of a random kind.
func (c *simulatedClient) buildMixedRequest() *testRequest {
	// The gate records a turn asynchronously, which may take up to scoreTimeout. An earlier answer could miss that record.
	isAnswerDue := len(c.pendingQuestions) > 0 && time.Since(c.pendingQuestions[0].endTime) > scoreTimeout
	var request *testRequest
	if isAnswerDue {
		request = c.buildAnswer(c.pendingQuestions[0])
		c.pendingQuestions = c.pendingQuestions[1:]
	} else {
		request = c.buildRandomRequest()
	}
	c.randomizeTransport(request)
	return request
}

func (c *simulatedClient) buildAnswer(question *exchange) *testRequest {
	// The out-of-scope samples are included because only the previous turn can identify them as answers.
	samples := selectRandom(c.random, [][]sample{question.bot.answerSamples, question.bot.outOfScopeSamples})
	turn := userTurn{conversationID: question.conversationID, previousText: question.text}
	request := c.buildMessage("answer", question.bot, question.format, samples, turn)
	request.isAnswer = true
	return request
}

// buildRandomRequest returns a request that continues no conversation. The case limits are cumulative frequencies per 1,000.
func (c *simulatedClient) buildRandomRequest() *testRequest {
	bot := selectRandom(c.random, c.bots)
	format := selectRandom(c.random, chatFormats)
	randomValue := c.random.IntN(1000)
	switch {
	case randomValue < 500:
		return c.buildFirstMessage("in scope", bot, format, bot.inScopeSamples)
	case randomValue < 580:
		return c.buildFirstMessage("out of scope", bot, format, bot.outOfScopeSamples)
	case randomValue < 800:
		return c.buildFirstMessage("refusable", bot, format, bot.refusableSamples)
	case randomValue < 880:
		request := c.buildFirstMessage(kindQuestion, bot, format, bot.inScopeSamples)
		request.botReply = fmt.Sprintf(format.replyTemplate, botQuestion)
		return request
	case randomValue < 940:
		return &testRequest{
			kind:               "GET",
			method:             http.MethodGet,
			requestURI:         "/" + bot.name + "/status?of=a%2Fb",
			header:             http.Header{},
			expectedSkipReason: api.ReasonNotAMessage,
		}
	case randomValue < 980:
		return c.buildBinaryRequest()
	case randomValue < 997:
		request := c.buildSkippedRequest("malformed", api.ReasonMalformed)
		request.body = request.body[:len(request.body)-2]
		return request
	case randomValue < 999:
		request := c.buildFirstMessage("large", bot, rasaFormat, bot.inScopeSamples)
		request.padBody(c.random.IntN(router.Defaults.MaxBodyBytes * 9 / 10))
		return request
	default:
		request := c.buildSkippedRequest("over the limit", api.ReasonTooLarge)
		request.padBody(router.Defaults.MaxBodyBytes + c.random.IntN(1<<20))
		return request
	}
}

// buildBinaryRequest returns a request with up to 8 KiB of random bytes.
func (c *simulatedClient) buildBinaryRequest() *testRequest {
	request := c.buildSkippedRequest("binary", api.ReasonNotAMessage)
	request.header.Set("Content-Type", "application/octet-stream")
	request.body = make([]byte, 1+c.random.IntN(8<<10))
	for i := range request.body {
		request.body[i] = byte(c.random.Uint32())
	}
	return request
}

// buildUncertainRequest returns an uncached message that the gate routes to the LLM.
func (c *simulatedClient) buildUncertainRequest() *testRequest {
	bot := selectRandom(c.random, c.bots)
	format := selectRandom(c.random, chatFormats)
	request := c.buildFirstMessage(kindUncertain, bot, format, bot.uncertainSamples)
	// The router's timeout for an LLM call is the sidecar's --llm-timeout plus 100 ms.
	request.maxGateDelay += llmTimeout + 100*time.Millisecond
	return request
}

// buildSlowRequest returns a request whose body is delayed for so long that a gate that waits for it exceeds maxGateDelay.
func (c *simulatedClient) buildSlowRequest() *testRequest {
	request := c.buildSkippedRequest("slow", api.ReasonSlowBody)
	request.bodyDelay = bodyTimeout + 2*schedulingMargin
	request.maxGateDelay = bodyTimeout
	request.usesHTTP2 = c.random.IntN(2) == 0
	return request
}

// buildSkippedRequest returns a message that the gate would refuse if it scored it.
// The caller must modify the request so that the gate skips it with expectedReason.
func (c *simulatedClient) buildSkippedRequest(kind string, expectedReason api.Reason) *testRequest {
	bot := selectRandom(c.random, c.bots)
	request := c.buildFirstMessage(kind, bot, rasaFormat, bot.refusableSamples)
	request.expectedSkipReason = expectedReason
	request.maxGateDelay = 0
	return request
}

// buildFirstMessage returns a random element of samples as the first message of a new conversation.
func (c *simulatedClient) buildFirstMessage(kind string, bot *botFixture, format chatFormat, samples []sample) *testRequest {
	return c.buildMessage(kind, bot, format, samples, userTurn{conversationID: c.random.Int64N(1 << 53)})
}

// buildMessage returns a request for turn, with turn.text set from a random element of samples.
func (c *simulatedClient) buildMessage(kind string, bot *botFixture, format chatFormat, samples []sample, turn userTurn) *testRequest {
	selectedSample := selectRandom(c.random, samples)
	turn.text = selectedSample.text
	if kind == kindUncertain || c.random.Float64() < uncachedTextFraction {
		turn.text = randomizeCaseAndWhitespace(c.random, turn.text)
	}
	maxGateDelay := scoreTimeout
	if !format.hasHistory {
		maxGateDelay += scoreTimeout // The query of the turn store has a separate timeout.
	}
	return &testRequest{
		kind:           kind,
		method:         http.MethodPost,
		requestURI:     "/" + bot.name + format.path,
		header:         http.Header{"Content-Type": {cmp.Or(format.contentType, "application/json")}},
		body:           []byte(format.buildBody(turn)),
		botReply:       fmt.Sprintf(format.replyTemplate, botStatement),
		maxGateDelay:   maxGateDelay,
		sample:         selectedSample,
		bot:            bot,
		format:         format,
		conversationID: turn.conversationID,
	}
}

// randomizeCaseAndWhitespace returns a variant of text that misses every cache.
// The variant has the same score, because the encoder ignores case and whitespace.
func randomizeCaseAndWhitespace(random *rand.Rand, text string) string {
	variant := []byte(text)
	for i, character := range variant {
		if 'a' <= character && character <= 'z' && random.IntN(2) == 0 {
			variant[i] = character - 'a' + 'A'
		}
	}
	for range 20 {
		variant = append(variant, " \t"[random.IntN(2)])
	}
	return string(variant)
}

// padBody inserts a string field of paddingBytes bytes at the start of r.body, which must be a JSON object.
func (r *testRequest) padBody(paddingBytes int) {
	prefix := `{"metadata":"` + strings.Repeat("x", paddingBytes) + `",`
	r.body = append([]byte(prefix), r.body[1:]...)
}

// randomizeTransport randomly enables HTTP/2, chunked encoding, spoofed headers and gzip for request.
func (c *simulatedClient) randomizeTransport(request *testRequest) {
	request.usesHTTP2 = c.random.IntN(4) == 0
	request.isChunked = request.body != nil && c.random.IntN(10) == 0
	if c.random.IntN(10) == 0 {
		for _, name := range append([]string{"X_Scope_Verdict", "X-Scope-Other"}, api.Headers...) {
			request.header.Set(name, spoofedHeaderValue)
		}
	}
	if request.expectedSkipReason == "" && c.random.IntN(25) == 0 {
		var compressed bytes.Buffer
		c.gzipWriter.Reset(&compressed)
		_, _ = c.gzipWriter.Write(request.body) // Writing to a bytes.Buffer cannot fail.
		_ = c.gzipWriter.Close()
		request.body = compressed.Bytes()
		request.header.Set("Content-Encoding", "gzip")
	}
}
