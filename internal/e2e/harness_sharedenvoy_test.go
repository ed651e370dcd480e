//go:build integration || llm

package e2e

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"crypto/rand"

	"github.com/scopegate/scopegate/internal/testkit"
)

// reusableEnvoy is an Envoy process that runs one test's config at a time.
//
// Envoy takes about 10 s of CPU time to compile the plugin, but V8 caches compiled modules within a process. Each test therefore loads
// its listener and clusters into this process through file-based xDS, with a new vm_id so that it gets a new instance of the plugin.
// The cache key is the content of the wasm file, so the file must not be rebuilt from different source while the tests run.
type reusableEnvoy struct {
	// mutex is held from startEnvoy until the end of the test that called it.
	mutex sync.Mutex
	// process listens on the admin address. It is nil until the first call to startEnvoy.
	process      *testkit.Server
	xdsDirectory string
}

var sharedEnvoy reusableEnvoy

// sharedEnvoyBootstrap is a format string that takes the admin port, the xDS directory and the example's vm_config.
// The bootstrap extension keeps the compiled plugin in V8's cache while no listener uses it.
const sharedEnvoyBootstrap = `
node: { id: e2e, cluster: e2e }
admin: { address: { socket_address: { address: 127.0.0.1, port_value: %[1]s } } }
dynamic_resources:
  cds_config: { path_config_source: { path: "%[2]s/cds.json" } }
  lds_config: { path_config_source: { path: "%[2]s/lds.json" } }
bootstrap_extensions:
  - name: envoy.bootstrap.wasm
    typed_config:
      "@type": type.googleapis.com/envoy.extensions.wasm.v3.WasmService
      singleton: true
      config: { vm_config: %[3]s }
`

// xdsService describes the discovery service of one resource type.
type xdsService struct {
	fileName string
	typeURL  string
	// versionStat is the Envoy statistic that holds the version_info of the last accepted update.
	versionStat string
	// activeStat is the Envoy statistic that counts the resources in use.
	activeStat string
}

var (
	clusterService = xdsService{
		fileName:    "cds.json",
		typeURL:     "type.googleapis.com/envoy.config.cluster.v3.Cluster",
		versionStat: "cluster_manager.cds.version_text",
		activeStat:  "cluster_manager.active_clusters",
	}
	listenerService = xdsService{
		fileName:    "lds.json",
		typeURL:     "type.googleapis.com/envoy.config.listener.v3.Listener",
		versionStat: "listener_manager.lds.version_text",
		activeStat:  "listener_manager.total_listeners_active",
	}
)

// startEnvoy runs the example config, with the plugin, in sharedEnvoy. The gate's counters and output start empty.
// It blocks while another test uses sharedEnvoy, so a test that needs two configs must start each in a separate subtest.
func startEnvoy(t testing.TB, options gateOptions) runningGate {
	options.sidecarAddress = ensureSidecar(t, options)
	listenAddress := testkit.AllocateAddress(t)
	adminAddress := testkit.AllocateAddress(t)
	command := buildEnvoyCommand(t, options, listenAddress, adminAddress)
	config := readYAMLFile(t, command[findConfigPathIndex(command)])

	sharedEnvoy.mutex.Lock()
	t.Cleanup(sharedEnvoy.mutex.Unlock)
	if sharedEnvoy.process == nil {
		sharedEnvoy.startProcess(packageLifetime{TB: t}, command, adminAddress, config.Get("@dig:vm_config").Array()[0].Raw)
	}
	gate := runningGate{
		address:       listenAddress,
		process:       sharedEnvoy.process,
		outputOffset:  len(sharedEnvoy.process.GetOutput()),
		metricsURL:    sharedEnvoy.process.URL() + envoyMetricsPath,
		verdictSeries: envoyVerdictSeries,
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("Envoy's output:\n%s", gate.getOutput())
		}
		sharedEnvoy.unloadConfig(packageLifetime{TB: t}) // t.Context is already canceled during cleanup.
	})
	sharedEnvoy.loadConfig(t, config)
	return gate
}

// findConfigPathIndex returns the index of the config file's path in an Envoy command.
func findConfigPathIndex(command []string) int { return slices.Index(command, "-c") + 1 }

// startProcess runs command with sharedEnvoyBootstrap as its config, and waits until the plugin is compiled.
func (e *reusableEnvoy) startProcess(t testing.TB, command []string, adminAddress, vmConfig string) {
	e.xdsDirectory = t.TempDir()
	e.writeResources(t, clusterService, nil)
	e.writeResources(t, listenerService, nil)
	_, adminPort, err := net.SplitHostPort(adminAddress)
	require.NoError(t, err)
	bootstrap := fmt.Sprintf(sharedEnvoyBootstrap, adminPort, e.xdsDirectory, vmConfig)

	command = slices.Concat(command, []string{"--drain-time-s", "0"})
	command[findConfigPathIndex(command)] = testkit.WriteTempFile(t, "bootstrap.yaml", bootstrap)
	e.process = testkit.StartServer(t, adminAddress, command...)
	waitUntilEnvoyIsReady(t, adminAddress)
}

// loadConfig resets the counters and activates the static resources of config. Clusters are loaded first, because routes refer to them.
func (e *reusableEnvoy) loadConfig(t testing.TB, config gjson.Result) {
	require.Equal(t, http.StatusOK, postJSON(t, e.process.URL()+"/reset_counters", "").status)
	e.replaceResources(t, clusterService, config.Get("static_resources.clusters").Array())

	listener := config.Get("static_resources.listeners.0").Raw
	require.Contains(t, listener, `"vm_config":{`)
	listener = strings.Replace(listener, `"vm_config":{`, `"vm_config":{"vm_id":"`+rand.Text()+`",`, 1)
	e.replaceResources(t, listenerService, []gjson.Result{gjson.Parse(listener)})
}

// unloadConfig removes the listener, with its connections and its plugin instance, and then the clusters.
func (e *reusableEnvoy) unloadConfig(t testing.TB) {
	e.replaceResources(t, listenerService, nil)
	e.waitForStat(t, "listener_manager.total_listeners_draining", "0")
	e.replaceResources(t, clusterService, nil)
}

// replaceResources replaces all resources of the service's type, and waits until the new ones are active.
func (e *reusableEnvoy) replaceResources(t testing.TB, service xdsService, resources []gjson.Result) {
	version := e.writeResources(t, service, resources)
	e.waitForStat(t, service.versionStat, `"`+version+`"`)
	e.waitForStat(t, service.activeStat, fmt.Sprint(len(resources)))
}

// writeResources writes a DiscoveryResponse with a random version, and returns that version.
func (e *reusableEnvoy) writeResources(t testing.TB, service xdsService, resources []gjson.Result) string {
	version := rand.Text()
	typedResources := []any{}
	for _, resource := range resources {
		fields := resource.Value().(map[string]any)
		fields["@type"] = service.typeURL
		if fields["name"] == nil { // xDS identifies resources by name, and the example's listener has none.
			fields["name"] = version
		}
		typedResources = append(typedResources, fields)
	}
	content := encodeJSON(t, map[string]any{"version_info": version, "resources": typedResources})

	// Envoy reloads the file only when another file is renamed to its path.
	path := filepath.Join(e.xdsDirectory, service.fileName)
	require.NoError(t, os.WriteFile(path+".new", []byte(content), 0o600))
	require.NoError(t, os.Rename(path+".new", path))
	return version
}

func (e *reusableEnvoy) waitForStat(t testing.TB, name, expectedValue string) {
	expectedLine := name + ": " + expectedValue
	waitUntil(t, "Envoy reports "+expectedLine, func() bool {
		return strings.Contains(getURL(t, e.process.URL()+"/stats?filter="+name).body, expectedLine+"\n")
	})
}
