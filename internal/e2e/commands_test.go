//go:build integration

package e2e

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/testkit"
)

func TestEnvironmentVariablesSetFlags(t *testing.T) {
	t.Parallel()
	output := requireSuccess(t,
		"env", "SCOPEGATE_JSON=true", "SCOPEGATE_THRESHOLD=0", testkit.GetProgramPath(t), "classify", testkit.GetBundlePath(t), inScopeText)
	assert.Contains(t, output, `"verdict":"out_of_scope"`)
}

func TestCommandFailuresPrintOneErrorLine(t *testing.T) {
	t.Parallel()
	programPath := testkit.GetProgramPath(t)
	bundlePath := testkit.GetBundlePath(t)
	messagesPath := testkit.GetMessagesPath(t)
	botURL := "http://" + testkit.AllocateAddress(t)
	schemelessURL := strings.Replace(botURL, "http://127.0.0.1", "localhost", 1)
	truncatedPath := testkit.WriteTempFile(t, "truncated.bundle", testkit.ReadFile(t, bundlePath)[:1<<20])
	boundAddress := testkit.OpenListener(t).Addr().String()
	outputPath := newBundlePath(t)

	assertProgramFails := func(program, errorPattern string, arguments ...string) {
		t.Helper()
		result := runWithTimeout(t, program, arguments...)
		assert.Equal(t, 1, result.ExitCode, errorPattern)
		assert.Regexp(t, "scopegate: error: .*"+errorPattern+".*\n$", result.Stderr)
		assert.Empty(t, result.Stdout)
	}
	assertFails := func(errorPattern string, arguments ...string) {
		t.Helper()
		assertProgramFails(programPath, errorPattern, arguments...)
	}

	// The copy of the binary has no ONNX Runtime library in its directory.
	programCopyPath := filepath.Join(t.TempDir(), "scopegate")
	requireSuccess(t, "cp", programPath, programCopyPath)
	assertProgramFails(programCopyPath, "cannot load ONNX Runtime.*--onnxruntime", "classify", bundlePath, "hi")
	assertFails("cannot load ONNX Runtime", "serve", bundlePath, "--onnxruntime", truncatedPath)

	assertFails("truncated.bundle: the bundle is truncated", "serve", truncatedPath)
	assertFails("messages.csv: this is not a scopegate bundle", "classify", messagesPath, "hi")
	assertFails("absent.bundle: no such file", "eval", "absent.bundle", messagesPath)

	assertFails("address already in use.*--listen", "serve", bundlePath, "--listen", boundAddress)
	assertFails("--log-text needs --log", "serve", bundlePath, "--log-text")
	assertFails("--log: .*test.bundle exists and is not a decision log", "serve", bundlePath, "--log", bundlePath)
	assertFails("--log: .*no such file.*an existing directory", "serve", bundlePath, "--log", outputPath+"/log")
	assertFails("--log-max-mb must be at least 1", "serve", bundlePath, "--log", outputPath, "--log-max-mb", "0")

	assertFails("address already in use.*--listen", "proxy", bundlePath, "--upstream", botURL, "--listen", boundAddress)
	assertFails("--upstream: give an address like", "proxy", bundlePath, "--upstream", schemelessURL)
	assertFails("add --admin-listen.*or --log", "proxy", bundlePath, "--upstream", botURL, "--mode", "shadow")
	assertFails("the log is that sidecar's", "proxy", "--sidecar", botURL, "--upstream", botURL, "--log", outputPath)
	assertFails("needs a text path", "proxy", bundlePath, "--upstream", botURL, "--channel", "json")
	assertFails("either a bundle or --sidecar", "proxy", "--upstream", botURL)

	assertFails("bad.csv: there are no labelled messages", "train", writeDataset(t, "bad.csv", ""), "-o", outputPath)
	assertFails("bad.csv: no message has an intent", "train", writeDataset(t, "bad.csv", "hi,oos\n"), "-o", outputPath)
	assertFails("bad.csv: no intent has two different examples", "train", writeDataset(t, "bad.csv", "a,hi\na,hello\n"), "-o", outputPath)
	assertFails("bad.csv exists and is not a bundle", "train", messagesPath, "-o", testkit.WriteTempFile(t, "bad.csv", "user data"))
	assertFails("--max-refused must be a fraction", "train", messagesPath, "-o", outputPath, "--max-refused", "5")
	assert.NoFileExists(t, outputPath)
}

func TestVersionPrintsBuildAndFormatVersions(t *testing.T) {
	t.Parallel()
	output := testkit.RunScopegate(t, "version")
	platform := runtime.GOOS + "/" + runtime.GOARCH
	assert.Regexp(t, `^scopegate \S+\nCommit +\S+\nGo +go1\.\S+\nPlatform +`+platform+`\nBundle format +\d+\nLog format +\d+\n$`, output)
	assert.Equal(t, output, testkit.RunScopegate(t, "--version"))

	// Deployments often set SCOPEGATE_VERSION for other purposes, so it must not act as --version.
	output = requireSuccess(t, "env", "SCOPEGATE_VERSION=1", testkit.GetProgramPath(t), "inspect", testkit.GetMessagesPath(t))
	assert.Contains(t, output, "order_status")
}

// When its telemetry is enabled, ONNX Runtime writes files under HOME or TMPDIR.
func TestONNXRuntimeTelemetryIsDisabled(t *testing.T) {
	t.Parallel()
	homeDirectory := t.TempDir()
	output := requireSuccess(t, "env", "-i", "HOME="+homeDirectory, "TMPDIR="+homeDirectory,
		testkit.GetProgramPath(t), "classify", testkit.GetBundlePath(t), inScopeText)
	assert.Contains(t, output, "order_status")
	createdPaths, err := filepath.Glob(homeDirectory + "/*")
	require.NoError(t, err)
	assert.Empty(t, createdPaths)
}

func TestCompletionSuggestsCommandsFlagsAndValues(t *testing.T) {
	t.Parallel()
	for _, shell := range []string{"bash", "zsh", "fish"} {
		assert.Contains(t, testkit.RunScopegate(t, "completion", shell), "# "+shell+" completion")
	}
	// The last line is a directive for the completion script: ":0" enables file name completion and ":4" disables it.
	for commandLine, expected := range map[string]string{
		"cl":                            "classify :4",
		"_":                             ":4",
		"completion ":                   "bash zsh fish :4",
		"train data.csv --rec":          "--recipe :4",
		"train data.csv --precision ":   "int8 fp32 :4",
		"train data.csv -o ":            ":0",
		"train --live a.csv --li":       "--live :4",
		"proxy --fail-closed --mode ":   "shadow annotate reply :4",
		"classify --json --threads 1 b": ":0",
	} {
		output := testkit.RunScopegate(t, strings.Split("__complete "+commandLine, " ")...)
		var suggestions []string
		for line := range strings.Lines(output) {
			suggestions = append(suggestions, strings.Fields(line)[0])
		}
		assert.Equal(t, expected, strings.Join(suggestions, " "), commandLine)
	}
}

func TestDemoScriptShowsForwardedAndRefusedMessages(t *testing.T) {
	t.Parallel()
	for _, hostName := range []string{"proxy", "envoy"} {
		output := requireSuccess(t, testkit.ResolvePath(t, "examples/demo.sh"), hostName)
		for _, expected := range []string{"x-scope-intent: order_status", "x-scope-verdict: out_of_scope", "nothing; the gate answered"} {
			assert.Contains(t, output, expected, hostName)
		}
		if hostName == "proxy" {
			assert.Contains(t, output, "when it rains\nreply: The workshop")
			assert.Equal(t, 4, strings.Count(output, "\nreply: "+router.Defaults.ReplyText), output)
		}
	}
}
