//go:build soak

package soak

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/time/rate"

	"github.com/scopegate/scopegate/internal/testkit"
)

const (
	// bystanderRequestCount is the number of valid requests that each scenario sends to each target.
	bystanderRequestCount = 10_000
	// botKeepAliveSeconds is gunicorn's default, the shortest among common servers.
	botKeepAliveSeconds = 2
	// envoyStreamIdleTimeout is Envoy's default stream_idle_timeout.
	envoyStreamIdleTimeout = 5 * time.Minute
)

func startUvicornBot(t *testing.T) *testkit.Server {
	program := os.Getenv("UVICORN")
	require.NotEmpty(t, program, "run the tests with make soak, or set UVICORN to a uvicorn that can import Starlette")
	address := testkit.AllocateAddress(t)
	host, port, err := net.SplitHostPort(address)
	require.NoError(t, err)
	return testkit.StartServer(t, address, program, "starlette_bot:app", "--app-dir", "internal/soak/testdata/servers",
		"--host", host, "--port", port, "--timeout-keep-alive", fmt.Sprint(botKeepAliveSeconds), "--log-level", "critical")
}

func startNodeBot(t *testing.T) *testkit.Server {
	address := testkit.AllocateAddress(t)
	_, port, err := net.SplitHostPort(address)
	require.NoError(t, err)
	return testkit.StartServer(t, address, "node", "internal/soak/testdata/servers/node_bot.js", port, fmt.Sprint(botKeepAliveSeconds))
}

// startDefaultGates starts the proxy and examples/envoy/envoy.yaml in front of botServer.
// It returns the gates' URLs by name, and the URL of Envoy's admin interface.
func startDefaultGates(t *testing.T, botServer *testkit.Server) (gateURLs map[string]string, envoyAdminURL string) {
	proxy := testkit.StartScopegate(t, "proxy", testkit.GetBundlePath(t), "--upstream", botServer.URL())
	sidecar := testkit.StartScopegate(t, "serve", testkit.GetBundlePath(t))
	listenAddress := testkit.AllocateAddress(t)
	adminAddress := testkit.AllocateAddress(t)
	addresses := map[string]string{"8700": listenAddress, "8701": adminAddress, "8710": sidecar.Address, "5005": botServer.Address}
	envoyServer := testkit.StartServer(t, listenAddress, testkit.BuildEnvoyCommand(t, "envoy.yaml", nil, addresses)...)
	envoyAdminURL = "http://" + adminAddress
	waitForStatus(t, envoyAdminURL+"/ready", http.StatusOK)
	return map[string]string{"proxy": proxy.URL(), "envoy": envoyServer.URL()}, envoyAdminURL
}

// assertNoCircuitBreakerOverflow checks that Envoy's circuit breakers have dropped no request.
// It cannot run in t.Cleanup, because the cancellation of the test's context has killed Envoy by then.
func assertNoCircuitBreakerOverflow(t *testing.T, envoyAdminURL string) {
	t.Helper()
	status, overflowStats := testkit.GetURL(t, envoyAdminURL+"/stats?filter=upstream_rq_.*overflow")
	require.Equal(t, http.StatusOK, status, overflowStats)
	assert.Contains(t, overflowStats, "cluster.scopegate.upstream_rq_pending_overflow: 0")
	assert.NotRegexp(t, ": [1-9]", overflowStats, "requests dropped by a circuit breaker")
}

// botMessage is a Rasa message with the fields that control the bots in testdata/servers.
type botMessage struct {
	Sender     string `json:"sender"`
	Message    string `json:"message"`
	ID         string `json:"id"`
	DelayMS    int    `json:"delay_ms"`
	ErrorStage string `json:"error_stage"`
}

// postMessage returns an error unless the client received the bot's reply to this message. It does not retry.
func postMessage(t *testing.T, client *http.Client, baseURL string, message botMessage) error {
	message.ID = rand.Text()
	message.Sender = message.ID
	message.Message = "has my parcel been sent yet?"
	body, err := json.Marshal(message)
	assert.NoError(t, err)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, baseURL+"/webhooks/rest/webhook", bytes.NewReader(body))
	assert.NoError(t, err)
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK || !strings.Contains(string(reply), message.ID) {
		return fmt.Errorf("status %d with body %q", response.StatusCode, reply)
	}
	return nil
}

// connectionScenario is a traffic pattern of bystanders: clients whose messages the bot can answer.
type connectionScenario struct {
	name           string
	bystanderCount int
	// errorStage, if set, adds a client whose every message makes the bot fail at that stage.
	errorStage string
	// sharesConnections gives all clients one connection pool, as a load balancer has.
	sharesConnections bool
	replyDelayMS      int
	// waitsForKeepAlive makes a bystander send each message when the bot's keep-alive timeout expires.
	waitsForKeepAlive bool
}

// countFailures sends bystanderRequestCount requests to baseURL, and returns how many of them failed.
func (s connectionScenario) countFailures(t *testing.T, baseURL string) int64 {
	sharedTransport := &http.Transport{MaxIdleConnsPerHost: s.bystanderCount + 1}
	runClient := func(sendMessages func(*http.Client)) {
		client := &http.Client{Timeout: time.Minute, Transport: &http.Transport{}}
		if s.sharesConnections {
			client.Transport = sharedTransport
		}
		defer client.CloseIdleConnections()
		sendMessages(client)
	}

	var failureCount atomic.Int64
	failureLog := rate.Sometimes{Interval: 5 * time.Second}
	var bystanders sync.WaitGroup
	for clientIndex := range s.bystanderCount {
		// The clients' intervals cover the 20 ms around the timeout.
		interval := botKeepAliveSeconds*time.Second + time.Duration(clientIndex%20-10)*time.Millisecond
		bystanders.Go(func() {
			runClient(func(client *http.Client) {
				for requestIndex := clientIndex; requestIndex < bystanderRequestCount; requestIndex += s.bystanderCount {
					if err := postMessage(t, client, baseURL, botMessage{DelayMS: s.replyDelayMS}); err != nil {
						failureCount.Add(1)
						failureLog.Do(func() { t.Logf("%s: %v", baseURL, err) })
					}
					if s.waitsForKeepAlive {
						time.Sleep(interval)
					}
				}
			})
		})
	}

	var isFinished atomic.Bool
	var failingClient sync.WaitGroup
	failingClient.Go(func() {
		runClient(func(client *http.Client) {
			for s.errorStage != "" && !isFinished.Load() {
				_ = postMessage(t, client, baseURL, botMessage{ErrorStage: s.errorStage}) // this client's failures are expected
				time.Sleep(10 * time.Millisecond)
			}
		})
	})
	bystanders.Wait()
	isFinished.Store(true)
	failingClient.Wait()
	return failureCount.Load()
}

// computeFailureLimit returns the number of failures that a gate may have, given the number with no gate.
func (s connectionScenario) computeFailureLimit(baselineCount int64) int64 {
	if !s.sharesConnections || s.errorStage != "after_response" {
		return 0
	}
	// With no gate, the bot closes pooled connections that bystanders are reusing. A gate must not add to those failures.
	return baselineCount
}

func TestGateAddsNoBystanderFailures(t *testing.T) {
	scenarios := []connectionScenario{
		{name: "error before the response", bystanderCount: 7, errorStage: "before_response"},
		{name: "error after the response", bystanderCount: 7, errorStage: "after_response"},
		{name: "shared connections, error before the response", bystanderCount: 7, errorStage: "before_response", sharesConnections: true},
		{name: "shared connections, error after the response", bystanderCount: 7, errorStage: "after_response", sharesConnections: true},
		{name: "keep-alive timeout", bystanderCount: 1000, waitsForKeepAlive: true},
		{name: "slow replies", bystanderCount: 2500, replyDelayMS: 5000},
	}
	for serverName, startBot := range map[string]func(*testing.T) *testkit.Server{"uvicorn": startUvicornBot, "node": startNodeBot} {
		t.Run(serverName, func(t *testing.T) {
			botServer := startBot(t)
			gateURLs, envoyAdminURL := startDefaultGates(t, botServer)
			for _, scenario := range scenarios {
				t.Run(scenario.name, func(t *testing.T) {
					baselineCount := scenario.countFailures(t, botServer.URL())
					t.Logf("no gate: %d of %d failed", baselineCount, bystanderRequestCount)
					for gateName, gateURL := range gateURLs {
						failureCount := scenario.countFailures(t, gateURL)
						t.Logf("%s: %d of %d failed", gateName, failureCount, bystanderRequestCount)
						assert.LessOrEqual(t, failureCount, scenario.computeFailureLimit(baselineCount), gateName)
					}
				})
			}
			_, duplicateIDs := testkit.GetURL(t, botServer.URL()+"/duplicates")
			assert.JSONEq(t, "[]", duplicateIDs, "messages that the bot received twice")
			assertNoCircuitBreakerOverflow(t, envoyAdminURL)
		})
	}
}

func TestIdleWebSocketStaysOpen(t *testing.T) {
	gateURLs, _ := startDefaultGates(t, startNodeBot(t))
	sockets := map[string]io.ReadWriter{}
	for gateName, gateURL := range gateURLs {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, gateURL, nil)
		require.NoError(t, err)
		request.Header = http.Header{"Connection": {"Upgrade"}, "Upgrade": {"websocket"}}
		response, err := new(http.Transport).RoundTrip(request)
		require.NoError(t, err)
		defer response.Body.Close()
		require.Equal(t, http.StatusSwitchingProtocols, response.StatusCode)
		sockets[gateName] = response.Body.(io.ReadWriter)
	}
	time.Sleep(envoyStreamIdleTimeout + 10*time.Second)
	for gateName, socket := range sockets {
		_, err := io.WriteString(socket, "ping")
		assert.NoError(t, err, gateName)
		echo, err := io.ReadAll(io.LimitReader(socket, 4))
		assert.NoError(t, err, gateName)
		assert.Equal(t, "ping", string(echo), gateName)
	}
}
