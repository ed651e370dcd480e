//go:build integration

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
)

const rasaExamples = `nlu:
- intent: greet
  examples: |
    - hello
    - good morning
    - Hello
    - cheers
- intent: thanks
  examples: |
    - thank you
    - CHEERS
- intent: out_of_scope
  examples: |
    - sing a song
- regex: zip
`

func TestInspectReportsCountsDuplicatesAndSkippedItems(t *testing.T) {
	t.Parallel()
	path := testkit.WriteTempFile(t, "nlu", rasaExamples)
	assert.Equal(t, `Examples: 6. Intents: 2. Out of scope: 1.

Read:
       7  nlu (Rasa YAML)

Intents:
       4  greet
       2  thanks

Conflicts; train uses every intent:
  "cheers" is "greet" at nlu:7, "thanks" at nlu:11

Duplicates; train counts each once:
  "hello" is "greet" at nlu:4, nlu:6

Notes:
  nlu:15: skipped because it is a synonym, a regex or a lookup table
`, strings.ReplaceAll(testkit.RunScopegate(t, "inspect", path), path, "nlu"))

	report := testkit.RunScopegate(t, "inspect", path, "--json")
	assert.Regexp(t, `^\{"examples":6,"out_of_scope":1,.*"intents":\{"greet":4,"thanks":2\}`, report)
	expectedConflicts := []dataset.Duplicate{{Text: "cheers", LocationsByLabel: map[string][]string{"greet": {path + ":7"}, "thanks": {path + ":11"}}}}
	assert.Equal(t, expectedConflicts, decodeJSON[dataset.Inspection](t, report).Conflicts)
}

func TestTrainWarnsAboutConflictingLabelsInRasaFile(t *testing.T) {
	t.Parallel()
	bundlePath := newBundlePath(t)
	result := tryScopegate(t, "train", testkit.WriteTempFile(t, "nlu.yml", rasaExamples), "-o", bundlePath)
	require.Zero(t, result.ExitCode, result.Stderr)
	assert.Regexp(t, `nlu.yml:11: "CHEERS" is labelled "thanks" here and "greet"`, result.Stdout+result.Stderr)
	assert.Equal(t, "thanks", classifyTexts(t, bundlePath, "thank you")[0].Intent)
}

func TestInspectRequiresPartFlagForFileWithSeveralLists(t *testing.T) {
	t.Parallel()
	path := testkit.WriteTempFile(t, "splits.json", `{"train": [["hi", "greet"]], "test": [["yo", "greet"]]}`)
	result := tryScopegate(t, "inspect", path)
	assert.NotZero(t, result.ExitCode)
	assert.Contains(t, result.Stderr, "choose with --part")
	assert.Contains(t, testkit.RunScopegate(t, "inspect", path, "--part", "train"), "Examples: 1.")
}

func TestInspectEscapesTerminalControlCharacters(t *testing.T) {
	t.Parallel()
	const controlCharacters = "\x1b[2J\u009b\u202e\a"
	row := "a" + controlCharacters + ",b" + controlCharacters + "\n"
	directory := filepath.Dir(testkit.WriteTempFile(t, "c"+controlCharacters+".csv", "text,intent\n,x\n"+row+row))
	for _, flags := range [][]string{nil, {"--json"}, {"--text-column", "other"}} {
		result := tryScopegate(t, append([]string{"inspect", directory}, flags...)...)
		assert.Contains(t, result.Stdout+result.Stderr, `\u001b[2J`)
		assert.False(t, strings.ContainsAny(result.Stdout+result.Stderr, "\x1b\u009b\u202e\a"), flags)
	}
	inspection := decodeJSON[dataset.Inspection](t, testkit.RunScopegate(t, "inspect", directory, "--json"))
	assert.Equal(t, map[string]int{"b" + controlCharacters: 2}, inspection.RowCountByIntent)
}
