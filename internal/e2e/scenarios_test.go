//go:build integration

package e2e

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httputil"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// botHeaderValue is the value of the x-scope-* headers that the bot sets on its own responses.
const botHeaderValue = "from_bot"

// scenarioRunner sends scenarios through gates that share one bot, one sidecar and one decision log.
type scenarioRunner struct {
	botAddress     string
	sidecarAddress string
	log            *decisionLog
	// botHeaders receives the x-scope-* headers of each request that reaches the bot.
	botHeaders chan scopeHeaders
}

// scenarioResult is the outcome of one scenario in one host.
type scenarioResult struct {
	// summary is compared with scenario.expected.
	summary      string
	responseBody string
	// responseHeaders is compared with scenario.expectedResponseHeaders.
	responseHeaders string
	// normalizedOutcome has the status, headers and response body without ids and timestamps. It must be equal in all hosts.
	normalizedOutcome string
}

func TestAllHostsMakeSameDecisions(t *testing.T) {
	t.Parallel()
	runner := startScenarioRunner(t)
	t.Run("reply", func(t *testing.T) {
		runner.runInAllHosts(t, replyScenarios, gateSettings{
			"mode":          "reply",
			"reply_text":    `No, "sorry"`,
			"exclude_paths": []string{"/admin"},
			"text_pattern":  "Question: (.*)",
			"token":         sidecarToken,
			"timeout_ms":    faultInjectionScoreTimeout.Milliseconds(),
			"routes":        map[string]string{"/lost": "nobody", "lost.example": "nobody", "lost.example/found": "test"},
		})
	})
	t.Run("errors", func(t *testing.T) {
		settings := gateSettings{"mode": "reply", "refuse_with_error": true, "response_headers": true, "token": sidecarToken}
		runner.runInAllHosts(t, errorScenarios, settings)
	})
	t.Run("rasa-nlu", func(t *testing.T) {
		settings := gateSettings{"channel": "rasa-nlu", "llm_corrections": true, "fail_closed": true, "token": sidecarToken}
		runner.runInAllHosts(t, nluScenarios, settings)
	})

	logContent := testkit.ReadFile(t, runner.log.path)
	assert.Contains(t, logContent, `"text":"make it rhyme"`)
	assert.Contains(t, logContent, `"refused":true,"text":"`+offTopicText+` to [email], [number]"`)
	tracedLineCount := strings.Count(logContent, `"request_id":"`+requestID+`","trace_id":"`+traceID+`"`)
	assert.Equal(t, strings.Count(logContent, "\n"), tracedLineCount)
	assert.NotRegexp(t, "envoy|Context:", logContent, "the log must have no sender id and no text outside text_pattern's group")
}

func startScenarioRunner(t *testing.T) *scenarioRunner {
	runner := &scenarioRunner{log: newDecisionLog(t), botHeaders: make(chan scopeHeaders, 1)}
	runner.sidecarAddress = startFaultInjectingSidecar(t, append(runner.log.buildFlags(), "--token", sidecarToken)...)
	runner.botAddress = serveHandler(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		runner.botHeaders <- extractScopeHeaders(r.Header)
		w.Header().Set(api.HeaderVerdict, botHeaderValue)
		w.Header().Set(api.HeaderIntent, botHeaderValue)
		// The flush splits the response into two chunks.
		reply := strings.Replace(r.Header.Get(botReplyHeader), oversizedParseResultKey, oversizedParseResult, 1)
		fmt.Fprint(w, reply[:len(reply)/2])
		_ = http.NewResponseController(w).Flush()
		fmt.Fprint(w, reply[len(reply)/2:])
	}))
	return runner
}

// runInAllHosts checks the result and the log entry of each scenario in each host, and that both are equal in all hosts.
func (r *scenarioRunner) runInAllHosts(t *testing.T, scenarios []scenario, settings gateSettings) {
	referenceOutcomes := make([]string, len(scenarios))
	var referenceEntries []api.LogEntry
	for hostName, startGate := range map[string]gateStarter{
		"native":     startNativeMiddleware,
		"wazero":     startWasmMiddleware,
		"proxy":      startProxy,
		"proxy-wasm": startWasmProxyWithConfigFile,
		"envoy":      startEnvoy,
		"ext_proc":   startRemoteExtProc,
	} {
		t.Run(hostName, func(t *testing.T) {
			gate := startGate(t, gateOptions{botAddress: r.botAddress, sidecarAddress: r.sidecarAddress, settings: settings})
			var expectedLogSummaries []string
			for index, scenario := range scenarios {
				conversationID := hostName + cmp.Or(scenario.conversation, fmt.Sprint(index))
				result := r.runScenario(t, gate, scenario, conversationID)
				assert.Regexp(t, "^"+scenario.expected+"$", result.summary, "%.200s", scenario.body)
				hasExpectedText := strings.Contains(result.responseBody, scenario.expectedText)
				assert.True(t, hasExpectedText, "request %.200s, response %.200s", scenario.body, result.responseBody)
				assert.Equal(t, cmp.Or(scenario.expectedResponseHeaders, result.responseHeaders), result.responseHeaders, "%.200s", scenario.body)
				referenceOutcomes[index] = cmp.Or(referenceOutcomes[index], result.normalizedOutcome)
				assert.Equal(t, referenceOutcomes[index], result.normalizedOutcome, "%.200s", scenario.body)

				if result.summary != "skipped excluded" && result.summary != unknownBundleSummary {
					logSummary := strings.Replace(result.summary, "503", "unavailable sidecar_down", 1)
					logSummary = strings.Replace(logSummary, errorSummary, refusedSummary, 1)
					expectedLogSummaries = append(expectedLogSummaries, logSummary)
				}
			}
			if _, hasPattern := settings["text_pattern"]; hasPattern && gate.process != nil {
				assert.Positive(t, testkit.SumMetric(t, gate.metricsURL, `scopegate_text_pattern_unmatched(?:_total|\{\})`))
				assert.Equal(t, 1, strings.Count(gate.getOutput(), "text_pattern did not match"))
			}
			entries := r.log.readNewEntries(t, len(expectedLogSummaries))
			assert.ElementsMatch(t, expectedLogSummaries, summarizeEntries(entries))
			if referenceEntries == nil {
				referenceEntries = entries
			}
			assert.ElementsMatch(t, referenceEntries, entries)
		})
	}
}

// volatileFieldPattern matches the generated ids and timestamps in a refusal.
var volatileFieldPattern = regexp.MustCompile(`scopegate-\d+-\w+|"created(_at)?":\d+`)

func (r *scenarioRunner) runScenario(t *testing.T, gate runningGate, scenario scenario, conversationID string) scenarioResult {
	response := sendRequest(t, scenario.buildRequest(t, gate, conversationID))
	gate.waitForTurnRecord(t)

	result := scenarioResult{responseBody: response.body}
	responseHeaders := extractScopeHeaders(response.header)
	for _, name := range slices.Sorted(maps.Keys(responseHeaders)) {
		result.responseHeaders = joinNonEmpty(result.responseHeaders, responseHeaders[name])
	}
	var headers map[string]string
	select {
	case headers = <-r.botHeaders:
		result.summary = joinNonEmpty(headers["verdict"], headers["intent"], headers["decided-by"], headers["reason"])
	default:
		result.summary = fmt.Sprint(response.status)
		headers = map[string]string{"type": response.header.Get("Content-Type"), "verdict": response.header.Get(api.HeaderVerdict)}
	}
	normalizedBody := strings.ReplaceAll(response.body, conversationID, conversationPlaceholder)
	normalizedBody = volatileFieldPattern.ReplaceAllString(normalizedBody, "")
	result.normalizedOutcome = fmt.Sprintf("%d %v %v %.5000s", response.status, headers, responseHeaders, normalizedBody)
	return result
}

func (s scenario) buildRequest(t *testing.T, gate runningGate, conversationID string) *http.Request {
	body := strings.ReplaceAll(s.body, conversationPlaceholder, conversationID)
	if s.isCompressed {
		body = compressGzip(t, body)
	}
	request := newPostRequest(t, gate.buildURL(cmp.Or(s.path, rasaPath)), body)
	request.Host = cmp.Or(s.host, request.Host)
	request.Header.Set(botReplyHeader, cmp.Or(s.botReply, statementReply))
	request.Header.Set("X-Request-Id", requestID)
	request.Header.Set("Traceparent", traceParent)
	if s.isCompressed {
		request.Header.Set("Content-Encoding", "gzip")
	} else if body[0] != '{' {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	return request
}

// startWasmProxyWithConfigFile runs the proxy with the Extism plugin, and passes options.settings in a JSON file instead of as flags.
func startWasmProxyWithConfigFile(t testing.TB, options gateOptions) runningGate {
	configPath := testkit.WriteTempFile(t, "gate.json", encodeJSON(t, options.settings))
	options.settings = gateSettings{"config": configPath, "wasm": getExtismPluginPath(t)}
	return startProxy(t, options)
}

func startNativeMiddleware(t testing.TB, options gateOptions) runningGate {
	config, sidecar := buildMiddlewareConfig(t, options)
	gate, err := host.New(config, sidecar, nil)
	require.NoError(t, err)
	return serveMiddleware(t, gate, options.botAddress)
}

func startWasmMiddleware(t testing.TB, options gateOptions) runningGate {
	config, sidecar := buildMiddlewareConfig(t, options)
	gate, err := host.NewWasm(t.Context(), host.Wasm{Plugin: testkit.ReadExtismPlugin(t)}, config, sidecar, nil)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, gate.Close()) })
	return serveMiddleware(t, gate, options.botAddress)
}

func buildMiddlewareConfig(t testing.TB, options gateOptions) (host.Config, *host.Remote) {
	config, err := host.ParseConfig([]byte(encodeJSON(t, options.settings)))
	require.NoError(t, err)
	sidecar, err := host.NewRemote("http://" + options.sidecarAddress)
	require.NoError(t, err)
	sidecar.Token = config.Token
	return config, sidecar
}

// serveMiddleware serves gate in the test process, in front of a reverse proxy to botAddress.
func serveMiddleware(t testing.TB, gate *host.Gate, botAddress string) runningGate {
	reverseProxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: botAddress})
	return runningGate{address: serveHandler(t, gate.Middleware(reverseProxy))}
}
