package testkit

import (
	"os"
	"slices"

	"github.com/stretchr/testify/require"
)

// Ollama is a running Ollama server with its own, initially empty, model directory.
type Ollama struct {
	*Server
	// command runs the ollama program with the server's environment.
	command []string
}

// StartOllama runs an Ollama server with its cloud features disabled.
func StartOllama(t TB) *Ollama {
	t.Helper()
	program := os.Getenv("OLLAMA")
	require.NotEmpty(t, program, "OLLAMA is not set; use the Makefile, or set it to the path of an ollama binary")
	address := AllocateAddress(t)
	directory := t.TempDir()
	command := []string{"env", "HOME=" + directory, "OLLAMA_MODELS=" + directory, "OLLAMA_HOST=" + address, "OLLAMA_NO_CLOUD=1", program}
	return &Ollama{Server: StartServerWithChildren(t, address, append(slices.Clone(command), "serve")...), command: command}
}

// RunCommand runs the ollama program with arguments against the server, and returns its standard output.
func (o *Ollama) RunCommand(t TB, arguments ...string) string {
	t.Helper()
	result := RunCommand(t, "", slices.Concat(o.command, arguments)...)
	require.Zero(t, result.ExitCode, result.Stderr)
	return result.Stdout
}
