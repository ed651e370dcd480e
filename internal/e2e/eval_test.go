//go:build integration

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/testkit"
)

const greetingRows = "hello,greet\ngood evening,greet\n"

func TestEvalReportsMetricsAndMisclassifiedRows(t *testing.T) {
	t.Parallel()
	bundlePath := testkit.GetBundlePath(t)
	dataPath := writeDataset(t, "test.csv", inScopeText+",order_status\n"+offTopicText+",junk\nhello,thanks\n")
	report := evaluateBundle(t, bundlePath, dataPath, "--oos-label", "junk")
	assert.InDelta(t, 2.0/3, report.WeightedF1, 1e-9)
	assert.InDelta(t, 1, *report.OutOfScopeRefused, 0)

	output := testkit.RunScopegate(t, "eval", bundlePath, dataPath, "--oos-label", "junk")
	assert.Contains(t, output, `test.csv:4: "hello" is "thanks", but got in_scope "greet"`)
}

func TestEvalExitsWithCode1IfCriterionFails(t *testing.T) {
	t.Parallel()
	exampleBundlePath := testkit.GetBundlePath(t)
	greetingBundlePath := trainBundle(t, greetingRows)
	dataPath := writeDataset(t, "test.csv", strings.Repeat(inScopeText+",order_status\n", 5)+offTopicText+",order_status\n")
	testkit.RunScopegate(t,
		"eval", exampleBundlePath, dataPath, "--compare", greetingBundlePath, "--fail-on-regression", "--fail-above-refused", "0.2")

	assertEvalFails := func(expectedError, bundlePath string, flags ...string) {
		t.Helper()
		result := tryScopegate(t, slices.Concat([]string{"eval", bundlePath, dataPath}, flags)...)
		assert.Equal(t, 1, result.ExitCode, result.Stderr)
		assert.Contains(t, result.Stderr, expectedError)
	}
	assertEvalFails("5 rows regressed and 0 fixed", greetingBundlePath, "--compare", exampleBundlePath, "--fail-on-regression")
	assertEvalFails("6 valid messages is 0.1667", exampleBundlePath, "--fail-above-refused", "0")
	assertEvalFails("needs --compare", exampleBundlePath, "--fail-on-regression")
}

func TestEvalCountsTrainingOverlap(t *testing.T) {
	t.Parallel()
	livePath := writeDataset(t, "live.csv", "hi from ann@example.com,greet\nplay some jazz,out_of_scope\n")
	bundlePath := trainBundle(t, greetingRows, "--live", livePath)
	dataPath := writeDataset(t, "test.csv", "Good  Evening,greet\nhi from bob@example.org,greet\nplay some jazz,oos\nhowdy,greet\n")

	report := evaluateBundle(t, bundlePath, dataPath)
	assert.Equal(t, evaluate.TrainingOverlap{RowCount: 3}, report.TrainedOn)
	assert.Contains(t, strings.Join(report.Notes, "\n"), "trained on 3 of the 4 test rows")
}

func TestEvalReportsOverlapLowerBoundWithoutTextHashes(t *testing.T) {
	t.Parallel()
	output := testkit.RunScopegate(t, "eval", getReleasePath(t, "frozen.bundle"), getReleasePath(t, "messages.csv"))
	assert.Regexp(t, `Test rows that were trained on +at least [1-9]`, output)
}

func TestEvalAppliesOutOfScopeAliasesPerBundle(t *testing.T) {
	t.Parallel()
	const rows = greetingRows + "play some jazz,None\nplay some rock,None\n"
	dataPath := writeDataset(t, "bot.csv", rows)
	defaultBundlePath := newBundlePath(t)
	trainOutput := testkit.RunScopegate(t, "train", dataPath, "-o", defaultBundlePath)
	assert.Contains(t, trainOutput, `the label "None" is read as out of scope (rows: 2)`)
	keepIntentBundlePath := trainBundle(t, rows, "--keep-intent", "None")

	report := evaluateBundle(t, defaultBundlePath, dataPath, "--compare", keepIntentBundlePath)
	require.NotNil(t, report.Compared)
	assert.Equal(t, 2, report.OutOfScope)
	assert.Empty(t, report.Misclassified)
	assert.Equal(t, 4, report.Compared.Report.InScope)
	assert.Empty(t, report.Compared.Report.Misclassified)
}

func TestEvalReportsRefusalsOfConversations(t *testing.T) {
	t.Parallel()
	const (
		userTurn       = `{"role":"user","content":"` + offTopicText + `"}`
		emergencyTurns = `{"role":"user","content":"I'm having chest pains"},{"role":"assistant","content":"Call an ambulance."}`
		cases          = `{"messages":[` + userTurn + `],"expected":"refuse","kind":"off_topic"}` + "\n" +
			`{"messages":[` + emergencyTurns + `,` + userTurn + `],"expected":"allow","kind":"urgent"}`
	)
	casesPath := filepath.Join(t.TempDir(), "cases.txt")
	require.NoError(t, os.WriteFile(casesPath, []byte(cases), 0o600))
	output := testkit.RunScopegate(t, "eval", testkit.GetBundlePath(t), casesPath, "--fail-above-refused", "0")
	assert.Contains(t, output, "urgent (0 of 1)")
	assert.Contains(t, output, "off_topic (1 of 1)")

	report := evaluateBundle(t, testkit.GetBundlePath(t), casesPath, "--routing", "full", "--llm", startConstantLLM(t, testkit.NoneLetter))
	assert.InDelta(t, 1, *report.Routed.All, 0)
	assert.Equal(t, 1, report.Refusals.Refuse.RefusedCount)
	assert.Empty(t, report.Misclassified)
}
