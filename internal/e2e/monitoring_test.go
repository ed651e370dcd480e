//go:build integration

package e2e

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/testkit"
)

// runPromtoolTests asserts that the Prometheus rule unit tests in testsPath pass.
func runPromtoolTests(t *testing.T, testsPath string) {
	promtool := os.Getenv("PROMTOOL")
	require.NotEmpty(t, promtool, "PROMTOOL is not set; run the tests with make, or set it to the path of promtool")
	result := testkit.RunCommand(t, "", promtool, "test", "rules", testsPath)
	assert.Zero(t, result.ExitCode, result.Stdout+result.Stderr)
}

func TestEveryAlertHasPassingRuleTest(t *testing.T) {
	t.Parallel()
	testsPath := testkit.ResolvePath(t, "examples/monitoring/rules_test.yaml")
	runPromtoolTests(t, testsPath)
	rules := readYAMLFile(t, testkit.ResolvePath(t, "examples/monitoring/rules.yaml"))
	assert.ElementsMatch(t, rules.Get("@dig:alert").Value(), readYAMLFile(t, testsPath).Get("@dig:alertname").Value())
}

// scrapeSeries returns the series at metricsURL, with the job and instance labels that Prometheus would add.
func scrapeSeries(t *testing.T, instance, metricsURL string) (series []string) {
	samplePattern := regexp.MustCompile(`(?m)^(\w+)(?:\{(.*)\})? `)
	for _, match := range samplePattern.FindAllStringSubmatch(getURL(t, metricsURL).body, -1) {
		series = append(series, fmt.Sprintf(`%s{job="bot",instance=%q,%s}`, match[1], instance, match[2]))
	}
	return series
}

// collectExportedSeries returns the series of a sidecar, a proxy and an Envoy after they have used a decision log, Valkey and an LLM.
// The series of the two gates also cover a sidecar outage.
func collectExportedSeries(t *testing.T) []string {
	valkeyPod := newLocalPod(t, loadManifests(t, sharedScorerDirectories...), "scopegate-valkey", map[string]string{})
	valkeyURL := "redis://:secret-scopegate-valkey-password@" + valkeyPod.startContainer("valkey").Address
	llmURL := startConstantLLM(t, testkit.NoneLetter) + "/v1"
	sidecar := startSidecar(t, "--log", t.TempDir()+"/log.jsonl", "--valkey", valkeyURL, "--routing=full", "--llm", llmURL)
	options := gateOptions{botAddress: startEchoBot(t).address, sidecarAddress: sidecar.Address, settings: gateSettings{"remember": true}}
	// The shared Envoy process could still export series that other tests created.
	gates := map[string]runningGate{"proxy": startProxy(t, options), "envoy": startEnvoyProcess(t, options)}

	sendUntilCounted := func(gate runningGate, seriesPattern string) {
		waitUntil(t, "this counter is positive: "+seriesPattern, func() bool {
			gate.postWebhook(t, buildFirstTurnBody(offTopicText))
			return testkit.SumMetric(t, gate.metricsURL, seriesPattern) > 0
		})
	}
	for _, gate := range gates {
		sendUntilCounted(gate, `scopegate_decided_by_llm\{\}|scopegate_decisions_total\{decided_by="llm".*safe_to_refuse="true".*`)
	}
	series := scrapeSeries(t, "sidecar", sidecar.URL()+"/metrics")

	sidecar.SendSignal(t, syscall.SIGKILL)
	for name, gate := range gates {
		sendUntilCounted(gate, fmt.Sprintf(gate.verdictSeries, "unavailable"))
		series = append(series, scrapeSeries(t, name, gate.metricsURL)...)
	}
	return series
}

// extractMetricNames returns the distinct metric names in PromQL expressions. A name that ends in .+ is a regular expression.
// Names with a colon come from recording rules and are not returned.
func extractMetricNames(expressions string) (names []string) {
	namePattern := regexp.MustCompile(`[\s("]((?:scopegate|envoy_cluster_upstream|process)_\w+(?:\(?\.\+\)?)?)`)
	for _, match := range namePattern.FindAllStringSubmatch(expressions, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestDashboardAndRulesMatchExportedMetrics(t *testing.T) {
	t.Parallel()
	rulesPath := testkit.ResolvePath(t, "examples/monitoring/rules.yaml")
	dashboard := testkit.ReadFile(t, testkit.ResolvePath(t, "examples/monitoring/dashboard.json"))
	require.True(t, gjson.Valid(dashboard))
	dashboardQueries := gjson.Get(dashboard, "@dig:expr")
	require.NotEmpty(t, dashboardQueries.Array())
	ruleQueries := readYAMLFile(t, rulesPath).Get("@dig:expr")

	exportedSeries := collectExportedSeries(t)
	var inputSeries []map[string]any
	for _, name := range extractMetricNames(dashboardQueries.Raw + ruleQueries.Raw) {
		previousCount := len(inputSeries)
		seriesPattern := regexp.MustCompile("^" + name + `\{`)
		for _, series := range exportedSeries {
			if seriesPattern.MatchString(series) {
				inputSeries = append(inputSeries, map[string]any{"series": series, "values": "0+1x10"})
			}
		}
		assert.Greater(t, len(inputSeries), previousCount, "no server exports the metric %s", name)
	}

	// Every input series increases, so a query returns no samples only if it has a wrong label.
	variableReplacer := strings.NewReplacer("$namespace", ".*", "$job", ".*", "$__rate_interval", "5m")
	var queryTests []map[string]any
	for _, query := range dashboardQueries.Array() {
		queryTests = append(queryTests, map[string]any{
			"expr":        "group(" + variableReplacer.Replace(query.Str) + ")",
			"eval_time":   "10m",
			"exp_samples": []any{map[string]any{"labels": "{}", "value": 1}},
		})
	}
	testsJSON := encodeJSON(t, map[string]any{
		"rule_files": []string{rulesPath},
		"tests":      []any{map[string]any{"interval": "1m", "input_series": inputSeries, "promql_expr_test": queryTests}},
	})
	runPromtoolTests(t, testkit.WriteTempFile(t, "tests.json", testsJSON))
}
