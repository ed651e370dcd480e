//go:build integration || llm

package e2e

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/testkit"
)

// These regular expressions match the counter of a verdict, whose name replaces %s.
const (
	nativeVerdictSeries = `scopegate_decisions_total\{.*verdict="%s"\}`
	envoyVerdictSeries  = `scopegate_verdict_%s\{\}`
)

const envoyMetricsPath = "/stats/prometheus"

// Several tests replace these fragments of the example Envoy configs.
const (
	envoySidecarLimits     = "max_pending_requests: 1000000, max_requests: 1000000 }] }"
	envoyScopeHeaderRegexp = `"x[^a-z0-9]scope[^a-z0-9].*"`
)

// gateSettings holds keys and values of the plugin's JSON config. For the proxy they are converted to flags.
type gateSettings = map[string]any

// gateOptions configures a gate in any host.
type gateOptions struct {
	botAddress string
	settings   gateSettings

	// sidecarAddress is the address of a running sidecar. If it is empty, the proxy scores in process and Envoy gets a new sidecar.
	sidecarAddress string
	// bundlePath and sidecarFlags apply only if sidecarAddress is empty. bundlePath defaults to the example bundle.
	bundlePath   string
	sidecarFlags []string

	// envoyExample is a file name in examples/envoy, and defaults to envoy.yaml.
	envoyExample string
	// envoyEdits maps fragments of envoyExample to their replacements.
	envoyEdits map[string]string
}

// buildScorerArguments returns the bundle path and the sidecar flags as arguments of serve or proxy.
func (o gateOptions) buildScorerArguments(t testing.TB) []string {
	bundlePath := cmp.Or(o.bundlePath, testkit.GetBundlePath(t))
	return slices.Concat([]string{bundlePath}, o.sidecarFlags)
}

// runningGate is a host that runs the gate in front of a bot.
type runningGate struct {
	address string
	// process is nil if the test does not inspect the gate's process.
	process *testkit.Server
	// outputOffset is the number of bytes that process had written before this gate started.
	outputOffset int

	metricsURL string
	// verdictSeries is nativeVerdictSeries or envoyVerdictSeries.
	verdictSeries string
}

type gateStarter func(testing.TB, gateOptions) runningGate

// runInEachHost runs test once with the proxy and once with the plugin in Envoy.
func runInEachHost(t *testing.T, test func(t *testing.T, startGate gateStarter)) {
	t.Run("proxy", func(t *testing.T) { test(t, startProxy) })
	t.Run("envoy", func(t *testing.T) { test(t, startEnvoy) })
}

// startSidecar runs serve with the example bundle.
func startSidecar(t testing.TB, flags ...string) *testkit.Server {
	return testkit.StartScopegate(t, slices.Concat([]string{"serve", testkit.GetBundlePath(t)}, flags)...)
}

// ensureSidecar returns options.sidecarAddress or, if that is empty, the address of a new sidecar.
func ensureSidecar(t testing.TB, options gateOptions) string {
	if options.sidecarAddress != "" {
		return options.sidecarAddress
	}
	return testkit.StartScopegate(t, slices.Concat([]string{"serve"}, options.buildScorerArguments(t))...).Address
}

// stopServer sends SIGTERM and requires exit code 0.
func stopServer(t testing.TB, server *testkit.Server) {
	server.SendSignal(t, syscall.SIGTERM)
	require.Zero(t, server.Wait())
}

// killServer sends SIGKILL and waits until the process has exited.
func killServer(t testing.TB, server *testkit.Server) {
	server.SendSignal(t, syscall.SIGKILL)
	server.Wait()
}

func getExtismPluginPath(t testing.TB) string {
	return testkit.ResolvePath(t, "bin/scopegate-extism.wasm")
}

func startProxy(t testing.TB, options gateOptions) runningGate {
	adminAddress := testkit.AllocateAddress(t)
	arguments := []string{"proxy", "--upstream", "http://" + options.botAddress, "--admin-listen", adminAddress}
	if options.sidecarAddress == "" {
		arguments = append(arguments, options.buildScorerArguments(t)...)
	} else {
		arguments = append(arguments, "--sidecar", "http://"+options.sidecarAddress)
	}
	arguments = append(arguments, convertToFlags(options.settings)...)
	process := testkit.StartScopegate(t, arguments...)
	return runningGate{
		address:       process.Address,
		process:       process,
		metricsURL:    "http://" + adminAddress + "/metrics",
		verdictSeries: nativeVerdictSeries,
	}
}

// convertToFlags returns the command-line flags that are equivalent to settings.
func convertToFlags(settings gateSettings) (flags []string) {
	for key, value := range settings {
		name, isMilliseconds := strings.CutSuffix(strings.ReplaceAll(key, "_", "-"), "-ms")
		switch value := value.(type) {
		case []string:
			flags = append(flags, "--"+name+"="+strings.Join(value, ","))
		case map[string]string: // The only setting of this type is routes.
			for route, bundleName := range value {
				flags = append(flags, "--route="+route+"="+bundleName)
			}
		default:
			flag := fmt.Sprintf("--%s=%v", name, value)
			if isMilliseconds {
				flag += "ms"
			}
			flags = append(flags, flag)
		}
	}
	return flags
}

// startEnvoyProcess runs a new Envoy process. Prefer startEnvoy, which does not compile the plugin again.
func startEnvoyProcess(t testing.TB, options gateOptions) runningGate {
	options.sidecarAddress = ensureSidecar(t, options)
	listenAddress := testkit.AllocateAddress(t)
	adminAddress := testkit.AllocateAddress(t)
	process := testkit.StartServer(t, listenAddress, buildEnvoyCommand(t, options, listenAddress, adminAddress)...)
	waitUntilEnvoyIsReady(t, adminAddress)
	return runningGate{
		address:       listenAddress,
		process:       process,
		metricsURL:    "http://" + adminAddress + envoyMetricsPath,
		verdictSeries: envoyVerdictSeries,
	}
}

// waitUntilEnvoyIsReady waits until Envoy has compiled its plugin, if it has one, and started its workers.
func waitUntilEnvoyIsReady(t testing.TB, adminAddress string) {
	waitUntil(t, "Envoy is ready", func() bool {
		status, _ := testkit.GetURL(t, "http://"+adminAddress+"/ready")
		return status == http.StatusOK
	})
}

// startExtAuthz runs Envoy with the ext_authz filter instead of the plugin. options.settings are passed to the sidecar as flags.
func startExtAuthz(t testing.TB, options gateOptions) runningGate {
	options.envoyExample = "ext_authz.yaml"
	options.sidecarFlags = slices.Concat(options.sidecarFlags, convertToFlags(options.settings))
	options.settings = nil
	return startEnvoyProcess(t, options)
}

// buildEnvoyCommand returns a command that runs the example config with the edits, settings and addresses in options.
func buildEnvoyCommand(t testing.TB, options gateOptions, listenAddress, adminAddress string) []string {
	edits := map[string]string{}
	maps.Copy(edits, options.envoyEdits)
	if options.settings != nil {
		edits[`{"mode": "annotate"}`] = encodeJSON(t, options.settings)
	}
	addressesByPort := map[string]string{
		"8700": listenAddress,
		"8701": adminAddress,
		"8710": options.sidecarAddress,
		"5005": options.botAddress,
	}
	return testkit.BuildEnvoyCommand(t, cmp.Or(options.envoyExample, "envoy.yaml"), edits, addressesByPort)
}

// buildURL returns the URL of path on the gate.
func (g runningGate) buildURL(path string) string { return "http://" + g.address + path }

// getOutput returns what the gate's process has written since the gate started.
func (g runningGate) getOutput() string { return g.process.GetOutput()[g.outputOffset:] }

// postWebhook posts body to the Rasa webhook path.
func (g runningGate) postWebhook(t testing.TB, body string) httpResponse {
	t.Helper()
	return postJSON(t, g.buildURL(rasaPath), body)
}

// forwardWebhook posts body to the Rasa webhook path, requires that it reaches the bot, and returns the headers that the bot received.
func (g runningGate) forwardWebhook(t testing.TB, body string) scopeHeaders {
	t.Helper()
	return postToBot(t, g.buildURL(rasaPath), body)
}

// forwardText calls forwardWebhook with the body buildRasaBody(text).
func (g runningGate) forwardText(t testing.TB, text string) scopeHeaders {
	t.Helper()
	return g.forwardWebhook(t, buildRasaBody(text))
}

// forwardOffTopicText sends offTopicText with spoofed headers, and returns the headers that the bot received.
// It asserts that the response arrives within the default score timeout, plus a margin for a loaded machine.
func (g runningGate) forwardOffTopicText(t testing.TB) scopeHeaders {
	t.Helper()
	maxLatency := time.Duration(router.Defaults.TimeoutMS)*time.Millisecond + time.Second
	body := buildRasaBody(offTopicText)
	request := addSpoofedHeaders(newPostRequest(t, g.buildURL(rasaPath), body))
	startTime := time.Now()
	headers := sendRequest(t, request).requireForwarded(t, body)
	assert.Less(t, time.Since(startTime), maxLatency)
	return headers
}

// assertRefusesOffTopicText asserts that offTopicText, in a new conversation, gets the default refusal text.
func (g runningGate) assertRefusesOffTopicText(t testing.TB) {
	t.Helper()
	assert.Contains(t, g.postWebhook(t, buildFirstTurnBody(offTopicText)).body, "Sorry")
}

// assertSkipsSpoofedGet asserts that a GET request for path reaches the bot unscored and without its spoofed headers.
func (g runningGate) assertSkipsSpoofedGet(t testing.TB, path string) {
	t.Helper()
	request := addSpoofedHeaders(newGetRequest(t, g.buildURL(path)))
	assert.Equal(t, buildUnrefusedHeaders("skipped", "not_a_message"), sendRequest(t, request).requireForwarded(t, ""))
}

// waitForTurnRecord waits until the Envoy plugin has recorded the last turn, which it does concurrently with the response.
// It returns immediately for the other hosts, which record turns in order.
func (g runningGate) waitForTurnRecord(t testing.TB) {
	if !strings.HasSuffix(g.metricsURL, envoyMetricsPath) {
		return
	}
	const activeCallSeries = `envoy_cluster_upstream_rq_(?:pending_)?active\{.*\}`
	filteredURL := g.metricsURL + "?filter=scopegate.upstream_rq_.*active"
	require.Eventually(t, func() bool { return testkit.SumMetric(t, filteredURL, activeCallSeries) == 0 }, responseTimeout, time.Millisecond)
}

// countVerdicts returns the number of decisions with verdict in the host's metrics.
func (g runningGate) countVerdicts(t testing.TB, verdict string) int {
	return int(testkit.SumMetric(t, g.metricsURL, fmt.Sprintf(g.verdictSeries, verdict)))
}

// waitForVerdictCount asserts that countVerdicts reaches expectedCount within responseTimeout.
func (g runningGate) waitForVerdictCount(t testing.TB, verdict string, expectedCount int) {
	t.Helper()
	assert.Eventually(t, func() bool { return g.countVerdicts(t, verdict) == expectedCount }, responseTimeout, 2*pollInterval, verdict)
}
