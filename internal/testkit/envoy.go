package testkit

import (
	"net"
	"os"
	"strings"

	"github.com/stretchr/testify/require"
)

// BuildEnvoyCommand returns the command line that runs Envoy with one worker and a copy of examples/envoy/exampleName.
// In the copy, each key of edits is replaced by its value. Then each port that is a key of addressByPort
// is replaced by the port of that address. A key that does not occur in the config fails the test.
func BuildEnvoyCommand(t TB, exampleName string, edits, addressByPort map[string]string) []string {
	t.Helper()
	program := os.Getenv("ENVOY")
	require.NotEmpty(t, program, "ENVOY is not set; use the Makefile, or set it to the path of an Envoy binary")
	config := ReadFile(t, ResolvePath(t, "examples/envoy/"+exampleName))
	replaceText := func(oldText, newText string) {
		require.Contains(t, config, oldText)
		config = strings.ReplaceAll(config, oldText, newText)
	}
	for oldText, newText := range edits {
		replaceText(oldText, newText)
	}
	for examplePort, address := range addressByPort {
		_, port, err := net.SplitHostPort(address)
		require.NoError(t, err)
		replaceText("port_value: "+examplePort+" ", "port_value: "+port+" ")
	}
	config = strings.ReplaceAll(config, "filename: bin/", "filename: "+ResolvePath(t, buildDirectory)+"/")
	configPath := WriteTempFile(t, "envoy.yaml", config)
	return []string{program, "-c", configPath, "--concurrency", "1", "--disable-hot-restart", "--log-level", "warn"}
}
