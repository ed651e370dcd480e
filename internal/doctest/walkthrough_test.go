//go:build integration

package doctest

import (
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

const blockSeparator = "--- end of block ---"

// TestWalkthroughCommandsGiveDocumentedOutput runs each page's sh blocks in one shell. A text block is the expected
// standard output of the sh block before it, in which "…" matches any text. Only the ports and output paths are changed.
func TestWalkthroughCommandsGiveDocumentedOutput(t *testing.T) {
	for _, pagePath := range []string{"docs/walkthrough.md", "docs/assistant.md"} {
		t.Run(pagePath, func(t *testing.T) { assertDocumentedOutput(t, pagePath) })
	}
}

func assertDocumentedOutput(t *testing.T, pagePath string) {
	outputDirectory := t.TempDir()
	page := strings.NewReplacer(
		"127.0.0.1:5005", testkit.AllocateAddress(t),
		"127.0.0.1:8700", testkit.AllocateAddress(t),
		"bin/rasa.bundle", outputDirectory+"/rasa.bundle",
		"bin/assistant.bundle", outputDirectory+"/assistant.bundle",
		"bin/decisions.jsonl", outputDirectory+"/decisions.jsonl",
	).Replace(testkit.ReadFile(t, testkit.ResolvePath(t, pagePath)))

	var commandBlocks []string
	expectedOutputs := map[int]string{}
	for _, match := range codeBlockPattern.FindAllStringSubmatch(page, -1) {
		if match[1] == "sh" {
			commandBlocks = append(commandBlocks, match[2])
		} else {
			expectedOutputs[len(commandBlocks)-1] = match[2]
		}
	}
	require.NotEmpty(t, expectedOutputs)

	output := runScript(t, strings.Join(commandBlocks, "echo '"+blockSeparator+"'\n"))
	actualOutputs := strings.Split(output, blockSeparator)
	require.Len(t, actualOutputs, len(commandBlocks))
	for blockIndex, expected := range expectedOutputs {
		for line := range strings.Lines(expected) {
			pattern := "(?m)^" + strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".*")
			assert.Regexp(t, pattern, actualOutputs[blockIndex], commandBlocks[blockIndex])
		}
	}
}

// runScript runs script with bash -e in the repository's root, and returns its standard output.
func runScript(t *testing.T, script string) string {
	var stderr strings.Builder
	command := exec.CommandContext(t.Context(), "bash", "-ec", script)
	command.Dir = testkit.ResolvePath(t, ".")
	command.Stderr = &stderr
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.WaitDelay = 10 * time.Second // after a failure, background servers keep the output pipe open
	output, err := command.Output()
	if err != nil && command.Process != nil {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) // the process group may already be empty
	}
	require.NoError(t, err, "%s\n%s", output, stderr.String())
	return string(output)
}
