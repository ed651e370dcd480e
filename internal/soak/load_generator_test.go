//go:build soak

package soak

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// clientCount is the number of concurrent clients that send mixed traffic.
	clientCount = 32
	// requestIDHeader lets the mock bot find the exchange that a request belongs to.
	requestIDHeader = "Soak-Id"
	// maxViolationExamples is the number of requests that are reported for each kind of violation.
	maxViolationExamples = 3
)

// loadGenerator runs both the clients and the mock bot, so it observes each request before and after the gate.
type loadGenerator struct {
	t           *testing.T
	bots        []*botFixture
	botURL      string
	isReplyMode bool
	// maxSendJitter is the upper limit of a random delay before each request of startTraffic.
	maxSendJitter time.Duration
	gateURL       atomic.Pointer[string]
	knownState    atomic.Pointer[knownState]

	http1Client   *http.Client
	http2Client   *http.Client
	lastRequestID atomic.Uint64
	lastClientID  atomic.Uint64
	isStopped     atomic.Bool
	activeClients sync.WaitGroup

	// mutex guards the fields below, and the deliveries of the exchanges in inFlight.
	mutex             sync.Mutex
	inFlight          map[string]*exchange
	eventCounts       map[event]int
	violationExamples map[string][]string
	// maxOverrun is the longest time by which a request exceeded its maxGateDelay. It does not subtract schedulingMargin.
	maxOverrun time.Duration
}

func newLoadGenerator(t *testing.T, isReplyMode bool) *loadGenerator {
	var http2Only http.Protocols
	http2Only.SetUnencryptedHTTP2(true)
	http1Transport := &http.Transport{DisableCompression: true, MaxIdleConnsPerHost: 2 * clientCount}
	http2Transport := &http.Transport{DisableCompression: true, Protocols: &http2Only}
	g := &loadGenerator{
		t:                 t,
		bots:              getBotFixtures(t),
		isReplyMode:       isReplyMode,
		http1Client:       &http.Client{Timeout: waitTimeout, Transport: http1Transport},
		http2Client:       &http.Client{Timeout: waitTimeout, Transport: http2Transport},
		inFlight:          map[string]*exchange{},
		eventCounts:       map[event]int{},
		violationExamples: map[string][]string{},
	}
	g.knownState.Store(&knownState{})
	g.botURL = testkit.StartHTTPServer(t, http.HandlerFunc(g.handleBotRequest))
	return g
}

// setTarget sends all later requests to gate.
func (g *loadGenerator) setTarget(gate *testkit.Server) { g.gateURL.Store(new(gate.URL())) }

// updateKnownState replaces the known state with a copy that applyChange has modified.
// Remove a guarantee before the action that invalidates it, and add a guarantee after the action that establishes it.
func (g *loadGenerator) updateKnownState(applyChange func(*knownState)) {
	newState := *g.knownState.Load()
	newState.versionByBot = maps.Clone(newState.versionByBot)
	applyChange(&newState)
	g.knownState.Store(&newState)
}

// startTraffic starts clientCount clients that together send at most requestsPerSecond mixed requests,
// and one more client that continuously sends requests with slow bodies.
func (g *loadGenerator) startTraffic(requestsPerSecond float64) {
	interval := time.Duration(clientCount / requestsPerSecond * float64(time.Second))
	for range clientCount {
		ticker := time.NewTicker(interval)
		g.startClient(func(client *simulatedClient) {
			<-ticker.C
			if g.maxSendJitter > 0 {
				time.Sleep(time.Duration(client.random.Int64N(int64(g.maxSendJitter))))
			}
			result := g.sendRequest(client.buildMixedRequest())
			if result.kind == kindQuestion && result.format.extractRefusal != nil && len(result.deliveries) > 0 {
				client.pendingQuestions = append(client.pendingQuestions, result)
			}
		})
	}
	g.startClient(func(client *simulatedClient) { g.sendRequest(client.buildSlowRequest()) })
}

// startLLMTraffic starts a client that sends uncertain messages, which the gate routes to the LLM.
// Their rate is low, because one LLM call takes about as long as 1,000 other requests.
func (g *loadGenerator) startLLMTraffic() {
	g.startClient(func(client *simulatedClient) {
		result := g.sendRequest(client.buildUncertainRequest())
		delay := 100 * time.Millisecond
		if slices.Contains(result.listEvents(), eventDecidedByLLM) {
			delay = 2 * time.Second
		}
		time.Sleep(delay)
	})
}

func (g *loadGenerator) newClient() *simulatedClient {
	gzipWriter, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // Only an invalid level causes an error.
	clientID := g.lastClientID.Add(1)
	return &simulatedClient{random: newRandom(g.t, clientID), bots: g.bots, gzipWriter: gzipWriter}
}

// startClient calls runIteration with a new client, repeatedly and in a new goroutine, until stopAndReport is called.
func (g *loadGenerator) startClient(runIteration func(*simulatedClient)) {
	client := g.newClient()
	g.activeClients.Go(func() {
		for !g.isStopped.Load() {
			runIteration(client)
		}
	})
}

// sendRequest sends request to the gate, counts its events, and records its violation if it has one.
func (g *loadGenerator) sendRequest(request *testRequest) *exchange {
	requestID := strconv.FormatUint(g.lastRequestID.Add(1), 10)
	initialState := g.knownState.Load()
	request.header.Set(requestIDHeader, requestID)
	result := &exchange{testRequest: request, startTime: time.Now()}
	g.mutex.Lock()
	g.inFlight[requestID] = result
	g.mutex.Unlock()

	result.err = g.performRoundTrip(result)
	result.endTime = time.Now()
	if initialState == g.knownState.Load() {
		result.knownState = initialState
	}

	g.mutex.Lock()
	defer g.mutex.Unlock()
	delete(g.inFlight, requestID)
	g.maxOverrun = max(g.maxOverrun, result.computeGateDelay()-result.maxGateDelay)
	for _, name := range result.listEvents() {
		g.eventCounts[name]++
	}
	if violation := result.findViolation(g.isReplyMode); violation != "" {
		g.recordViolation(violation, result.formatDetails())
	}
	return result
}

// recordViolation counts violation, and stores details for its first occurrences. The caller must hold g.mutex.
func (g *loadGenerator) recordViolation(violation, details string) {
	g.eventCounts[event("VIOLATION: "+violation)]++
	if len(g.violationExamples[violation]) < maxViolationExamples {
		example := time.Now().Format("15:04:05.000 ") + details
		g.violationExamples[violation] = append(g.violationExamples[violation], example)
	}
}

// performRoundTrip sends the request of result and stores the response in result.
func (g *loadGenerator) performRoundTrip(result *exchange) error {
	url := *g.gateURL.Load() + result.requestURI
	request, err := http.NewRequestWithContext(context.Background(), result.method, url, result.newBodyReader())
	if err != nil {
		return err
	}
	request.Header = result.header
	// A nil GetBody disables retries of requests with a body. HTTP/2 may retry, because it does so only
	// if the server has reported that it did not process the request.
	request.GetBody = nil
	httpClient := g.http1Client
	if result.usesHTTP2 {
		httpClient = g.http2Client
		request.GetBody = func() (io.ReadCloser, error) {
			result.wasRetried = true
			return io.NopCloser(result.newBodyReader()), nil
		}
	}
	response, err := httpClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	result.status = response.StatusCode
	result.responseVerdict = api.Verdict(response.Header.Get(api.HeaderVerdict))
	result.responseBody, err = io.ReadAll(response.Body)
	return err
}

// newBodyReader returns a reader of r.body. For a chunked or slow request, net/http cannot determine its length.
func (r *testRequest) newBodyReader() io.Reader {
	if !r.isChunked && r.bodyDelay == 0 {
		return bytes.NewReader(r.body)
	}
	midpoint := len(r.body) / 2
	return io.MultiReader(bytes.NewReader(r.body[:midpoint]), delayReader(r.bodyDelay), bytes.NewReader(r.body[midpoint:]))
}

// delayReader is an empty io.Reader that sleeps for its duration before it returns io.EOF.
type delayReader time.Duration

func (d delayReader) Read([]byte) (int, error) {
	time.Sleep(time.Duration(d))
	return 0, io.EOF
}

// handleBotRequest is the mock bot. It adds a delivery to the request's exchange and responds with its botReply.
func (g *loadGenerator) handleBotRequest(w http.ResponseWriter, r *http.Request) {
	arrivalTime := time.Now()
	body, err := io.ReadAll(r.Body)

	g.mutex.Lock()
	sent := g.inFlight[r.Header.Get(requestIDHeader)]
	if sent == nil {
		g.recordViolation("request reached the bot after the client's request ended", fmt.Sprintf("%s %.200q", r.RequestURI, body))
		g.mutex.Unlock()
		return
	}
	isUnmodified := err == nil && bytes.Equal(body, sent.body) && r.Method == sent.method && r.RequestURI == sent.requestURI
	for _, name := range []string{"Content-Type", "Content-Encoding"} {
		isUnmodified = isUnmodified && r.Header.Get(name) == sent.header.Get(name)
	}
	sent.deliveries = append(sent.deliveries, delivery{arrivalTime: arrivalTime, isUnmodified: isUnmodified, header: r.Header})
	g.mutex.Unlock()
	fmt.Fprint(w, sent.botReply)
}

func (g *loadGenerator) getEventCount(name event) int {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.eventCounts[name]
}

// watchEvents returns a function that waits until each of events has occurred at least once since the call to watchEvents.
func (g *loadGenerator) watchEvents(events ...event) (waitForOccurrences func()) {
	initialCounts := map[event]int{}
	for _, name := range events {
		initialCounts[name] = g.getEventCount(name)
	}
	return func() {
		g.t.Helper()
		for _, name := range events {
			waitUntil(g.t, fmt.Sprintf("event %q", name), func() bool { return g.getEventCount(name) > initialCounts[name] })
		}
	}
}

// waitForEvents waits for the next occurrence of each of events.
func (g *loadGenerator) waitForEvents(events ...event) {
	g.t.Helper()
	waitForOccurrences := g.watchEvents(events...)
	waitForOccurrences()
}

// stopAndReport stops the clients, logs the event counts, and reports a test error for each kind of violation.
func (g *loadGenerator) stopAndReport() {
	g.isStopped.Store(true)
	g.activeClients.Wait()
	g.http1Client.CloseIdleConnections()
	g.http2Client.CloseIdleConnections()

	g.mutex.Lock()
	defer g.mutex.Unlock()
	var table strings.Builder
	for _, name := range slices.Sorted(maps.Keys(g.eventCounts)) {
		fmt.Fprintf(&table, "\n%9d %s", g.eventCounts[name], name)
	}
	g.t.Logf("maximum delay beyond a request's timeouts: %s (limit %s)%s", g.maxOverrun.Round(time.Millisecond), schedulingMargin, &table)
	for violation, examples := range g.violationExamples {
		g.t.Errorf("%s; examples:\n%s", violation, strings.Join(examples, "\n"))
	}
}
