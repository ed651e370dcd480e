//go:build soak

package soak

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// readDistinctMessages returns the example traffic and the user turns of the benchmark dialogues. Each ends in a newline.
func readDistinctMessages(t *testing.T) []string {
	traffic := testkit.ReadFile(t, testkit.ResolvePath(t, "examples/bot/traffic.txt"))
	messages := slices.Collect(strings.Lines(traffic))
	dialogues := testkit.ReadFile(t, testkit.ResolvePath(t, "internal/cmd/measure/testdata/dialogues.txt"))
	for line := range strings.Lines(dialogues) {
		if line[0] == '+' || line[0] == '-' {
			messages = append(messages, line[2:])
		}
	}
	slices.Sort(messages)
	return slices.Compact(messages)
}

func TestDecisionsMatchOnCPUWithoutVNNI(t *testing.T) {
	messages := readDistinctMessages(t)
	runProgram := func(command []string, arguments ...string) string {
		result := testkit.RunCommand(t, strings.Join(messages, ""), slices.Concat(command, arguments)...)
		require.Zero(t, result.ExitCode, result.Stderr)
		return result.Stdout
	}
	nativeCommand := []string{testkit.GetProgramPath(t)}
	haswellCommand := []string{"qemu-x86_64", "-cpu", "Haswell", testkit.GetProgramPath(t)}
	require.Contains(t, runProgram(haswellCommand, "doctor"), "no VNNI")
	t.Log(runProgram(nativeCommand, "doctor"))

	bundlePath := testkit.GetBundlePath(t)
	expectedDecisions := testkit.DecodeJSONLines[api.Decision](t, runProgram(nativeCommand, "classify", bundlePath, "--json"))
	actualDecisions := testkit.DecodeJSONLines[api.Decision](t, runProgram(haswellCommand, "classify", bundlePath, "--json"))
	require.Len(t, actualDecisions, len(messages))
	mismatchCount := 0
	maxDifference := 0.0
	for i, actual := range actualDecisions {
		expected := expectedDecisions[i]
		if actual.Verdict != expected.Verdict || actual.Intent != expected.Intent || actual.SafeToRefuse != expected.SafeToRefuse {
			mismatchCount++
		}
		maxDifference = max(maxDifference, math.Abs(*actual.Uncertainty-*expected.Uncertainty))
	}
	t.Logf("%d of %d decisions differ; the maximum difference in uncertainty is %.4f", mismatchCount, len(actualDecisions), maxDifference)
	assert.LessOrEqual(t, mismatchCount, len(actualDecisions)/100)
}
