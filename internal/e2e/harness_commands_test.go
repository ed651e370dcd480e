//go:build integration || llm

package e2e

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	csvHeader = "text,intent\n"

	// smallBackgroundFlag makes train embed 20 rows of each class of the background corpus instead of all of them. It saves
	// up to minutes with a non-default encoder or precision, but makes refusals unreliable.
	smallBackgroundFlag = "--background-rows=20"
)

// requireSuccess runs command, requires exit code 0, and returns the standard output.
func requireSuccess(t testing.TB, command ...string) string {
	t.Helper()
	result := testkit.RunCommand(t, "", command...)
	require.Zero(t, result.ExitCode, "%.3000s", result.Stderr)
	return result.Stdout
}

// tryScopegate runs a scopegate command that may fail.
func tryScopegate(t testing.TB, arguments ...string) testkit.CommandResult {
	t.Helper()
	return testkit.RunCommand(t, "", slices.Concat([]string{testkit.GetProgramPath(t)}, arguments)...)
}

// runWithTimeout runs a command that is expected to fail. The 180 s timeout terminates a server that starts instead of failing.
func runWithTimeout(t testing.TB, program string, arguments ...string) testkit.CommandResult {
	t.Helper()
	return testkit.RunCommand(t, "", slices.Concat([]string{"timeout", "180", program}, arguments)...)
}

// decodeJSON decodes the first line of text.
func decodeJSON[T any](t testing.TB, text string) T {
	t.Helper()
	return testkit.DecodeJSONLines[T](t, text)[0]
}

// readExampleRows returns the example bot's training rows without the CSV header.
func readExampleRows(t testing.TB) string {
	return strings.TrimPrefix(testkit.ReadFile(t, testkit.GetMessagesPath(t)), csvHeader)
}

// writeDataset writes csvHeader and rows to a temporary file, and returns its path.
func writeDataset(t testing.TB, fileName, rows string) string {
	return testkit.WriteTempFile(t, fileName, csvHeader+rows)
}

// newBundlePath returns a path in a new temporary directory.
func newBundlePath(t testing.TB) string { return filepath.Join(t.TempDir(), "bot.bundle") }

// trainBundle trains on rows, which have no CSV header, and returns the path of the bundle.
func trainBundle(t testing.TB, rows string, flags ...string) string {
	bundlePath := newBundlePath(t)
	testkit.RunScopegate(t, slices.Concat([]string{"train", writeDataset(t, "bot.csv", rows), "-o", bundlePath}, flags)...)
	return bundlePath
}

// classifyTexts runs classify and returns one decision for each text. arguments are the texts and any flags.
func classifyTexts(t testing.TB, bundlePath string, arguments ...string) []api.Decision {
	output := testkit.RunScopegate(t, slices.Concat([]string{"classify", bundlePath, "--json"}, arguments)...)
	return testkit.DecodeJSONLines[api.Decision](t, output)
}

// evaluateBundle runs eval and returns its report.
func evaluateBundle(t testing.TB, bundlePath, dataPath string, flags ...string) evaluate.Report {
	output := testkit.RunScopegate(t, slices.Concat([]string{"eval", bundlePath, dataPath, "--json"}, flags)...)
	return decodeJSON[evaluate.Report](t, output)
}
