//go:build soak

package soak

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/testkit"
)

const (
	sidecarToken = "a-token-for-the-soak"
	// llmTimeout is long enough for a model that runs on a fraction of one core.
	llmTimeout = 4 * time.Second
)

// process is a server that can be restarted on the same address.
type process struct {
	*testkit.Server
	startServer func(address string) *testkit.Server
}

func startProcess(t *testing.T, startServer func(address string) *testkit.Server) *process {
	return &process{Server: startServer(testkit.AllocateAddress(t)), startServer: startServer}
}

func (p *process) restartServer() { p.Server = p.startServer(p.Address) }

func (p *process) killServer(t *testing.T) {
	p.SendSignal(t, syscall.SIGKILL)
	p.Wait()
}

// sumMetric returns the sum of the server's series that match the regular expression seriesPattern.
func (p *process) sumMetric(t *testing.T, seriesPattern string) float64 {
	return testkit.SumMetric(t, p.URL()+"/metrics", seriesPattern)
}

// addTokenVariable returns a command that runs command with SCOPEGATE_TOKEN set to sidecarToken.
func addTokenVariable(command ...string) []string {
	return append([]string{"env", "SCOPEGATE_TOKEN=" + sidecarToken}, command...)
}

// buildGateConfig returns the JSON configuration that both Envoy and the proxy use. It has one route for each bot.
func (g *loadGenerator) buildGateConfig() string {
	routes := map[string]string{}
	for _, bot := range g.bots {
		routes["/"+bot.name] = bot.name
	}
	mode := "annotate"
	if g.isReplyMode {
		mode = "reply"
	}
	config, err := json.Marshal(map[string]any{"mode": mode, "routes": routes, "reply_text": refusalText, "threshold": threshold})
	require.NoError(g.t, err)
	return string(config)
}

// buildBundleArguments returns a NAME=PATH argument for the first bundle of each bot.
func buildBundleArguments(bots []*botFixture) (arguments []string) {
	for _, bot := range bots {
		arguments = append(arguments, bot.name+"="+bot.bundlePaths[0])
	}
	return arguments
}

// envoyProcess is an Envoy that runs examples/envoy/replicas.yaml.
type envoyProcess struct {
	*testkit.Server
	statsURL string
}

func (g *loadGenerator) startEnvoy(firstSidecar, secondSidecar *testkit.Server) envoyProcess {
	listenAddress := testkit.AllocateAddress(g.t)
	adminAddress := testkit.AllocateAddress(g.t)
	edits := map[string]string{`{"mode": "annotate"}`: g.buildGateConfig()}
	addressByPort := map[string]string{
		"8700": listenAddress,
		"8701": adminAddress,
		"8710": firstSidecar.Address,
		"8711": secondSidecar.Address,
		"5005": strings.TrimPrefix(g.botURL, "http://"),
	}
	command := testkit.BuildEnvoyCommand(g.t, "replicas.yaml", edits, addressByPort)
	server := testkit.StartServer(g.t, listenAddress, addTokenVariable(command...)...)
	adminURL := "http://" + adminAddress
	waitForStatus(g.t, adminURL+"/ready", http.StatusOK)
	return envoyProcess{Server: server, statsURL: adminURL + "/stats/prometheus?filter=membership_healthy"}
}

// waitForHealthySidecars waits until Envoy's two scopegate clusters report sidecarCount healthy members each.
func (e envoyProcess) waitForHealthySidecars(t *testing.T, sidecarCount int) {
	t.Helper()
	waitUntil(t, fmt.Sprintf("Envoy to report %d healthy sidecars", sidecarCount), func() bool {
		healthyCount := testkit.SumMetric(t, e.statsURL, `envoy_cluster_membership_healthy\{.*"scopegate.*\}`)
		return int(healthyCount) == 2*sidecarCount
	})
}

func (g *loadGenerator) startProxy(arguments ...string) *testkit.Server {
	configPath := testkit.WriteTempFile(g.t, "gate.json", g.buildGateConfig())
	commonArguments := []string{"proxy", "--upstream", g.botURL, "--config", configPath}
	return testkit.StartScopegate(g.t, slices.Concat(commonArguments, arguments)...)
}

// deployment is Envoy in reply mode with two sidecars, which use the same LLM, Valkey server and bundle files.
type deployment struct {
	*loadGenerator
	envoy    envoyProcess
	llm      *process
	valkey   *process
	sidecars []*process
	// bundles has one element for each bot. The first is a regular file, and the second is laid out as a Kubernetes volume.
	bundles []*bundleFixture
}

// startDeployment starts the servers and makes Envoy the target of the load generator. It starts no traffic.
func startDeployment(t *testing.T) *deployment {
	d := &deployment{loadGenerator: newLoadGenerator(t, true)}
	d.valkey = startProcess(t, func(address string) *testkit.Server { return testkit.StartValkey(t, address) })
	d.llm = startProcess(t, func(address string) *testkit.Server {
		return testkit.StartLlama(t, address, testkit.GetSmallGGUFPath(t), "--threads", "1", "--parallel", "1", "--log-verbosity", "1")
	})
	llmClient, err := llm.New(llm.ServerConfig{URL: d.llm.URL()})
	require.NoError(t, err)
	llmIdentity, err := llmClient.CheckServer(t.Context())
	require.NoError(t, err)

	// These are the sidecar flags that examples/envoy/replicas.yaml documents.
	serveCommand := addTokenVariable(testkit.GetProgramPath(t), "serve", "--drain-delay", "2s", "--valkey", "redis://"+d.valkey.Address,
		"--llm", d.llm.URL(), "--llm-timeout", llmTimeout.String())
	versionByBot := map[string]string{}
	for i, bot := range d.bots {
		isVolume := i == 1
		fixture := newBundleFixture(t, bot, llmIdentity, isVolume)
		d.bundles = append(d.bundles, fixture)
		serveCommand = append(serveCommand, bot.name+"="+fixture.path)
		versionByBot[bot.name] = bot.formatVersion(0)
	}
	for range 2 {
		sidecar := startProcess(t, func(address string) *testkit.Server {
			return testkit.StartServer(t, address, slices.Concat(serveCommand, []string{"--listen", address})...)
		})
		d.sidecars = append(d.sidecars, sidecar)
	}
	d.envoy = d.startEnvoy(d.sidecars[0].Server, d.sidecars[1].Server)
	d.envoy.waitForHealthySidecars(t, 2)
	d.setTarget(d.envoy.Server)
	d.updateKnownState(func(state *knownState) { state.versionByBot = versionByBot })
	return d
}
