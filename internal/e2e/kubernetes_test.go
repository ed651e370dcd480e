//go:build integration

package e2e

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"crypto/rand"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// waitForInScopeVerdict sends inScopeText until it is scored within the gate's timeout. Every attempt must reach the bot.
func waitForInScopeVerdict(t *testing.T, gate runningGate) {
	t.Helper()
	waitUntil(t, "a message gets the verdict in_scope", func() bool {
		return gate.forwardWebhook(t, buildFirstTurnBody(inScopeText))["verdict"] == "in_scope"
	})
}

// assertGateIsDraining asserts that gate still forwards a message, and that it closes the connection afterwards.
func assertGateIsDraining(t *testing.T, gate runningGate) {
	t.Helper()
	body := buildRasaBody(inScopeText)
	response := gate.postWebhook(t, body)
	response.requireForwarded(t, body)
	assert.True(t, response.closesConnection)
}

// assertHasRequiredEnvoySettings checks envoy, which runs configYAML, for the settings that docs/envoy.md requires of every config.
func assertHasRequiredEnvoySettings(t *testing.T, envoy runningGate, configYAML string) {
	waitForInScopeVerdict(t, envoy)
	expected := readYAMLFile(t, testkit.ResolvePath(t, "examples/envoy/envoy.yaml"))
	actual := parseYAML(t, configYAML)
	for _, setting := range []string{
		"early_header_mutation_extensions", "request_body_buffer_limit", "failure_policy",
		"connection_pool_per_downstream_connection", "idle_timeout",
	} {
		assert.JSONEq(t, expected.Get("@dig:"+setting).Raw, actual.Get("@dig:"+setting).Raw, setting)
	}
	envoy.assertSkipsSpoofedGet(t, "")
}

func TestPodSidecarManifestScoresAndDrains(t *testing.T) {
	t.Parallel()
	pod := newLocalPod(t, loadManifests(t, podSidecarDirectories...), "bot", map[string]string{})
	botPort := pod.findContainer("bot").Get("ports.0.containerPort").String()
	pod.addressesByPort[botPort] = startEchoBot(t).address
	proxy := pod.startContainer("scopegate")
	gate := runningGate{address: proxy.Address}
	waitForInScopeVerdict(t, gate)

	proxy.SendSignal(t, syscall.SIGTERM)
	pod.waitUntilUnready("scopegate")
	assertGateIsDraining(t, gate)
}

// addSecondScorerEndpoint duplicates each line of an Envoy config that has the scorer's endpoint, with the port 8711 in the copy.
// The two endpoints simulate the two addresses that DNS returns for a headless Service.
func addSecondScorerEndpoint(config string) string {
	endpointPattern := regexp.MustCompile(`(.*)scopegate, port_value: 8710(.*\n)`)
	return endpointPattern.ReplaceAllString(config, "${0}${1}127.0.0.1, port_value: 8711${2}")
}

// startPreStopHook runs a container's preStop command in the background.
func startPreStopHook(t *testing.T, pod *localPod, containerName string) {
	container := pod.findContainer(containerName)
	hook := container.Get("lifecycle.preStop.exec.command").Array()
	command := exec.CommandContext(t.Context(), hook[0].Str, hook[1].Str, pod.rewriteReferences(container, hook[2].Str))
	require.NoError(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() })
}

func TestSharedScorerManifestBalancesLoadAndDrains(t *testing.T) {
	t.Parallel()
	bot := startEchoBot(t)
	bot.mux.HandleFunc("/context/", newFixedHandler(http.StatusOK, followUpContextReply))
	manifests := loadManifests(t, "kubernetes/shared")
	addressesByPort := map[string]string{"5005": bot.address}
	newLocalPod(t, manifests, "scopegate-valkey", addressesByPort).startContainer("valkey")
	firstReplica := newLocalPod(t, manifests, "scopegate", maps.Clone(addressesByPort))
	secondReplica := newLocalPod(t, manifests, "scopegate", maps.Clone(addressesByPort))
	firstScorer := firstReplica.startContainer("scopegate")
	assertRequiresToken(t, secondReplica.startContainer("scopegate").URL()+api.DecidePath)

	require.Equal(t, "None", manifests.findObject("Service", "scopegate").Get("spec.clusterIP").Str)
	addressesByPort["8710"] = firstReplica.resolvePort("http")
	addressesByPort["8711"] = secondReplica.resolvePort("http")
	gateway := newLocalPod(t, manifests, "scopegate-gateway", addressesByPort)
	gateway.mountConfigMap("envoy", "config", addSecondScorerEndpoint)
	envoy := runningGate{address: gateway.startContainer("envoy").Address}
	assertHasRequiredEnvoySettings(t, envoy, testkit.ReadFile(t, gateway.volumeDirectories["config"]+"/envoy.yaml"))
	assert.Equal(t, http.StatusNotFound, getURL(t, "http://"+gateway.resolvePort("metrics")+"/config_dump").status)

	matchBothReplicas := func(metricPattern string) bool {
		pattern := regexp.MustCompile(metricPattern)
		return pattern.MatchString(firstReplica.scrapeMetrics()) && pattern.MatchString(secondReplica.scrapeMetrics())
	}
	waitUntil(t, "one client's messages have reached both replicas", func() bool {
		waitForInScopeVerdict(t, envoy)
		return matchBothReplicas(`scopegate_scores_total.*"scored"\} [1-9]`)
	})
	waitUntil(t, "both replicas use Valkey and a follow-up is recognized", func() bool {
		sender := rand.Text()
		postJSON(t, envoy.buildURL("/context"+rasaPath), buildRasaBodyFrom(sender, inScopeText))
		if !matchBothReplicas(`scopegate_memory_calls_total.*"ok"\} [1-9]`) {
			return false
		}
		return envoy.forwardWebhook(t, buildRasaBodyFrom(sender, followUpText))["reason"] == "follow_up"
	})

	firstScorer.SendSignal(t, syscall.SIGTERM)
	firstReplica.waitUntilUnready("scopegate")
	oneHealthyEndpoint := regexp.MustCompile(`membership_healthy\{envoy_cluster_name="scopegate(_llm)?"\} 1\n`)
	waitUntil(t, "Envoy has removed the draining replica from both clusters", func() bool {
		return len(oneHealthyEndpoint.FindAllString(gateway.scrapeMetrics(), -1)) == 2
	})
	waitForInScopeVerdict(t, envoy)

	startPreStopHook(t, gateway, "envoy")
	gateway.waitUntilUnready("envoy")
	assertGateIsDraining(t, envoy)
}

// istioProxyConfig is the subset of an Istio sidecar's Envoy config on which the EnvoyFilter depends: the inbound listener and the
// stats configuration. It takes a stats prefix, the HTTP connection manager and the clusters. The last two are JSON, which is valid YAML.
const istioProxyConfig = `
admin: { address: { socket_address: { address: 127.0.0.1, port_value: 8701 } } }
stats_config:
  use_all_default_tags: false
  stats_tags: [{ tag_name: cluster_name, regex: '^cluster(\.(.+);)' }]
  stats_matcher: { inclusion_list: { patterns: [{ prefix: wasm }, { prefix: server }, { prefix: %q }] } }
static_resources:
  listeners:
    - address: { socket_address: { address: 127.0.0.1, port_value: 8700 } }
      filter_chains: [{ filters: [{ name: envoy.filters.network.http_connection_manager, typed_config: %s }] }]
  clusters: %s
`

// buildIstioProxyConfig applies the patches of envoyFilter, as Istio would, to a minimal inbound config for botPort.
func buildIstioProxyConfig(t *testing.T, envoyFilter gjson.Result, botPort, statsPrefix string) string {
	const routerType = "type.googleapis.com/envoy.extensions.filters.http.router.v3.Router"
	parseObject := func(text string) map[string]any { return parseYAML(t, text).Value().(map[string]any) }
	virtualHost := parseObject(`{ name: inbound, domains: ["*"], routes: [{ match: { prefix: / }, route: { cluster: bot } }] }`)
	connectionManager := map[string]any{"stat_prefix": "inbound", "route_config": map[string]any{"virtual_hosts": []any{virtualHost}}}
	routerFilter := parseObject(`{ name: router, typed_config: { "@type": ` + routerType + ` } }`)
	botCluster := parseObject(`{ name: bot, load_assignment: { cluster_name: bot, endpoints: [{ lb_endpoints: [
		{ endpoint: { address: { socket_address: { address: 127.0.0.1, port_value: ` + botPort + ` } } } }] }] } }`)
	clusters := []any{botCluster}

	for _, patch := range envoyFilter.Get("spec.configPatches").Array() {
		value := parseObject(patch.Get("patch.value").Raw)
		target := patch.Get(`[match.context,applyTo,patch.operation,match.*.portNumber]`).Raw
		switch target {
		case `["SIDECAR_INBOUND","HTTP_FILTER","INSERT_BEFORE",` + botPort + `]`:
			connectionManager["http_filters"] = []any{value, routerFilter}
		case `["SIDECAR_INBOUND","NETWORK_FILTER","MERGE",` + botPort + `]`:
			maps.Copy(connectionManager, value["typed_config"].(map[string]any))
		case `["SIDECAR_INBOUND","VIRTUAL_HOST","MERGE",` + botPort + `]`:
			maps.Copy(virtualHost, value)
		case `["SIDECAR_INBOUND","CLUSTER","MERGE",` + botPort + `]`:
			maps.Copy(botCluster, value)
		case `["SIDECAR_INBOUND","CLUSTER","ADD"]`:
			clusters = append(clusters, value)
		default:
			t.Fatalf("the patch %s does not apply to the bot's port %s", target, botPort)
		}
	}
	return fmt.Sprintf(istioProxyConfig, statsPrefix, encodeJSON(t, connectionManager), encodeJSON(t, clusters))
}

func TestIstioEnvoyFilterScoresAndExportsMetrics(t *testing.T) {
	t.Parallel()
	manifests := loadManifests(t, istioDirectories...)
	pod := newLocalPod(t, manifests, "bot", map[string]string{})
	botPort := pod.findContainer("bot").Get("ports.0.containerPort").String()
	pod.addressesByPort[botPort] = startEchoBot(t).address
	sidecar := pod.startContainer("scopegate", "--routing=full", "--llm", startConstantLLM(t, "A")+"/v1")
	assertRequiresToken(t, sidecar.URL()+api.DecidePath)

	proxyAnnotation := parseYAML(t, pod.template.Get(`metadata.annotations.proxy\.istio\.io/config`).Str)
	statsPrefix := proxyAnnotation.Get("proxyStatsMatcher.inclusionPrefixes.0").Str
	proxyContainer := pod.findContainer("istio-proxy")
	config := buildIstioProxyConfig(t, manifests.findObject("EnvoyFilter", "scopegate"), botPort, statsPrefix)
	config = pod.rewriteReferences(proxyContainer, config)

	command, _ := pod.buildEnvironment(proxyContainer)
	command = append(command, os.Getenv("ENVOY"), "--config-yaml", config, "--concurrency", "1", "--disable-hot-restart")
	envoy := testkit.StartServer(t, pod.resolvePort("8700"), command...)
	adminAddress := pod.resolvePort("8701")
	waitUntilEnvoyIsReady(t, adminAddress)
	assertHasRequiredEnvoySettings(t, runningGate{address: envoy.Address}, config)

	metrics := getURL(t, "http://"+adminAddress+envoyMetricsPath).body
	assert.Contains(t, metrics, "\nscopegate_verdict_in_scope{} ")
	assert.Contains(t, metrics, `envoy_cluster_upstream_rq_time_count{cluster_name="scopegate"}`)
	assert.Contains(t, metrics, `envoy_cluster_upstream_rq_time_count{cluster_name="scopegate_llm"}`)
}
