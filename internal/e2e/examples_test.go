package e2e

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/testkit"
)

// The timeouts are too long to wait for in this test. internal/soak measures their effect with envoy.yaml.
func TestEnvoyConfigsHaveConnectionSettings(t *testing.T) {
	t.Parallel()
	const (
		botCluster        = `static_resources.clusters.#(name="bot").`
		botThresholds     = botCluster + "circuit_breakers.thresholds.0."
		sidecarThresholds = `static_resources.clusters.#(name="scopegate").circuit_breakers.thresholds.0.`
		connectionManager = "static_resources.listeners.0.filter_chains.0.filters.0.typed_config."
	)
	expectedSettings := map[string]string{
		botCluster + "connection_pool_per_downstream_connection":              "true",
		botCluster + "@dig:max_requests_per_connection":                       "[1]",
		botCluster + "connect_timeout":                                        "30s",
		botCluster + "@dig:idle_timeout":                                      `["1s"]`,
		botThresholds + "[max_connections,max_pending_requests,max_requests]": "[1000000,1000000,1000000]",
		sidecarThresholds + "[max_pending_requests,max_requests]":             "[1000000,1000000]",
		connectionManager + "stream_idle_timeout":                             "0s",
		connectionManager + "request_headers_timeout":                         "30s",
		"static_resources.listeners.0.tcp_keepalive":                          "{}",
		"@dig:retry_policy":                                                   "[]",
	}
	configPaths, err := filepath.Glob(testkit.ResolvePath(t, "examples/envoy") + "/*.yaml")
	require.NoError(t, err)
	configPaths = append(configPaths, testkit.ResolvePath(t, "examples/kubernetes/shared/envoy.yaml"))
	for _, configPath := range configPaths {
		config := readYAMLFile(t, configPath)
		for setting, expected := range expectedSettings {
			assert.Equal(t, expected, config.Get(setting).String(), "%s: %s", configPath, setting)
		}
	}
}

// findSelectedPorts returns the port names of the first pod template that matches selector, and fails the test if none matches.
func findSelectedPorts(t *testing.T, manifests manifestList, selector gjson.Result) []any {
	t.Helper()
	for _, deployment := range manifests.filterByKind("Deployment") {
		template := deployment.Get("spec.template")
		if assert.Subset(&assert.CollectT{}, template.Get("metadata.labels").Value(), selector.Value()) {
			return template.Get("spec.containers.#.ports.#.name|@flatten").Value().([]any)
		}
	}
	t.Errorf("no pod matches the selector %s", selector)
	return nil
}

// Schema validation accepts a misspelled selector or port name, which then matches nothing.
func TestManifestSelectorsAndPortsMatchPods(t *testing.T) {
	t.Parallel()
	for _, directories := range [][]string{podSidecarDirectories, sharedScorerDirectories, istioDirectories} {
		t.Run(directories[0], func(t *testing.T) {
			manifests := loadManifests(t, directories...)
			for _, object := range manifests {
				spec := object.Get("spec")
				switch object.Get("kind").Str {
				case "Service":
					assert.Contains(t, findSelectedPorts(t, manifests, spec.Get("selector")), spec.Get("ports.0.targetPort").Str)
				case "NetworkPolicy":
					portNames := findSelectedPorts(t, manifests, spec.Get("podSelector.matchLabels"))
					assert.Contains(t, portNames, spec.Get("ingress.0.ports.0.port").Str)
					findSelectedPorts(t, manifests, spec.Get("ingress.0.from.0.podSelector.matchLabels"))
				case "Deployment", "PodDisruptionBudget":
					findSelectedPorts(t, manifests, spec.Get("selector.matchLabels"))
				case "EnvoyFilter":
					findSelectedPorts(t, manifests, spec.Get("workloadSelector.labels"))
				case "HorizontalPodAutoscaler":
					assert.True(t, manifests.findObject(spec.Get("scaleTargetRef.kind").Str, spec.Get("scaleTargetRef.name").Str).Exists())
				}
			}
		})
	}
}
