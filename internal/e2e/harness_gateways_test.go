//go:build integration

package e2e

import (
	"context"
	"maps"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/extproc"
	"github.com/scopegate/scopegate/internal/testkit"
)

// Tests replace these fragments of examples/envoy/ext_proc.yaml.
const (
	extProcTimeout      = "message_timeout: 2.5s"
	extProcModeOverride = "allow_mode_override: true"
	extProcHeaderModes  = "response_header_mode: SEND"
)

// startExtProc runs serve and examples/envoy/ext_proc.yaml. options.settings are passed to the sidecar as flags.
// The process and the metrics of the result are the sidecar's.
func startExtProc(t testing.TB, options gateOptions) runningGate {
	extProcAddress := testkit.AllocateAddress(t)
	flags := []string{"--token", sidecarToken, "--ext-proc-listen", extProcAddress}
	sidecar := startSidecar(t, slices.Concat(flags, options.sidecarFlags, convertToFlags(options.settings))...)
	gate := startExtProcEnvoy(t, options.botAddress, extProcAddress, options.envoyEdits)
	gate.process = sidecar
	gate.metricsURL = sidecar.URL() + "/metrics"
	gate.verdictSeries = nativeVerdictSeries
	return gate
}

// startExtProcEnvoy runs examples/envoy/ext_proc.yaml with sidecarToken. Unless edits replace the message timeout, it is one minute.
func startExtProcEnvoy(t testing.TB, botAddress, extProcAddress string, edits map[string]string) runningGate {
	listenAddress := testkit.AllocateAddress(t)
	adminAddress := testkit.AllocateAddress(t)
	allEdits := map[string]string{extProcTimeout: "message_timeout: 60s"}
	maps.Copy(allEdits, edits)
	addressesByPort := map[string]string{"8700": listenAddress, "8701": adminAddress, "8711": extProcAddress, "5005": botAddress}
	command := testkit.BuildEnvoyCommand(t, "ext_proc.yaml", allEdits, addressesByPort)
	testkit.StartServer(t, listenAddress, slices.Concat([]string{"env", "SCOPEGATE_TOKEN=" + sidecarToken}, command)...)
	waitUntilEnvoyIsReady(t, adminAddress)
	return runningGate{address: listenAddress}
}

// newRemoteGate returns a gate in the test process that calls options.sidecarAddress over HTTP.
// The scenarios inject their faults into those calls, which scopegate serve does not make.
func newRemoteGate(t testing.TB, options gateOptions) *host.Gate {
	config, sidecar := buildMiddlewareConfig(t, options)
	gate, err := host.New(config, sidecar, nil)
	require.NoError(t, err)
	return gate
}

// inProcessServer is a server of scopegate serve that a test runs in its own process.
type inProcessServer interface {
	Serve(net.Listener) error
	Shutdown(context.Context) error
}

// runServer runs server on a free loopback port until the test ends.
func runServer(t testing.TB, server inProcessServer) (address string) {
	listener := testkit.OpenListener(t)
	serveListener(t, server, listener)
	return listener.Addr().String()
}

func serveListener(t testing.TB, server inProcessServer, listener net.Listener) {
	go func() { _ = server.Serve(listener) }() // Serve returns when the listener is closed.
	t.Cleanup(func() {
		ctx, cancel := context.WithTimeout(context.Background(), responseTimeout)
		defer cancel()
		assert.NoError(t, server.Shutdown(ctx))
	})
}

// copyExample copies the file at path, relative to examples, to a temporary directory. edits are pairs of old and new text.
func copyExample(t testing.TB, path string, edits ...string) (copyPath string) {
	content := testkit.ReadFile(t, testkit.ResolvePath(t, "examples/"+path))
	return testkit.WriteTempFile(t, filepath.Base(path), strings.NewReplacer(edits...).Replace(content))
}

// startRemoteExtProc runs Envoy with an ext_proc server for the gate of newRemoteGate.
func startRemoteExtProc(t testing.TB, options gateOptions) runningGate {
	server := extproc.NewServer(newRemoteGate(t, options), prometheus.NewRegistry(), func(net.Conn, http.ConnState) {})
	return startExtProcEnvoy(t, options.botAddress, runServer(t, server), options.envoyEdits)
}
