package testkit

import (
	"bytes"
	"os/exec"
	"strings"

	"github.com/stretchr/testify/require"
)

// CommandResult holds the output and the exit code of a finished command.
type CommandResult struct {
	Stdout, Stderr string
	ExitCode       int
}

// RunCommand runs command in an empty temporary directory and waits for it to exit. A non-zero exit code does not fail the test.
func RunCommand(t TB, stdin string, command ...string) CommandResult {
	t.Helper()
	var stdout, stderr bytes.Buffer
	process := exec.CommandContext(t.Context(), command[0], command[1:]...)
	process.Dir = t.TempDir()
	process.Stdin = strings.NewReader(stdin)
	process.Stdout = &stdout
	process.Stderr = &stderr
	err := process.Run()
	require.NotNil(t, process.ProcessState, "starting %s: %v", command[0], err)
	return CommandResult{Stdout: stdout.String(), Stderr: stderr.String(), ExitCode: process.ProcessState.ExitCode()}
}

// RunScopegate runs scopegate with arguments and returns its standard output. A non-zero exit code fails the test.
func RunScopegate(t TB, arguments ...string) string {
	t.Helper()
	result := RunCommand(t, "", append([]string{GetProgramPath(t)}, arguments...)...)
	require.Zero(t, result.ExitCode, result.Stderr)
	return result.Stdout
}
