package console

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

func TestShellReadsQuotedWordsLiterally(t *testing.T) {
	t.Parallel()
	script := `printf '%s|'`
	expected := ""
	for _, word := range []string{"plain.csv", "", "a b", "it's", `"$HOME"`, "`x`", "~", "*", "a;b", "a\nb", `a\`, "#", "é", "--x=1", "!"} {
		script += " " + quoteShellWord(word)
		expected += word + "|"
	}
	assert.Equal(t, expected, testkit.RunCommand(t, "", "sh", "-c", script).Stdout)
}

func TestSelectMaxRefusedRelaxesDefaultOnlyIfThatGivesBound(t *testing.T) {
	t.Parallel()
	for validCount, expected := range map[int]float64{0: 0.02, 18: 0.02, 19: 0.05, 48: 0.05, 49: 0.02, 500: 0.02} {
		assert.InDelta(t, expected, selectMaxRefused(validCount), 0, validCount)
	}
}

func TestTrainCommandAsksForUnknownDataPath(t *testing.T) {
	t.Parallel()
	options := newInScopeLogOptions(t, "hello")
	review := openReview(t, options)
	buildCommand := func(dataPath string) trainCommand {
		command, err := review.buildTrainCommand(t.Context(), commandRequest{DataPath: dataPath})
		require.NoError(t, err)
		return command
	}
	assert.Equal(t, trainCommand{NeedsDataPath: true, Problem: "Enter the path to get the command."}, buildCommand(""))
	assert.Contains(t, buildCommand("missing.csv").Problem, "missing.csv does not exist")

	dataPath := testkit.WriteTempFile(t, "my data.csv", "")
	outputPath := filepath.Join(filepath.Dir(options.LabelsPath), "bot-retrained.bundle")
	expected := "scopegate train '" + dataPath + "' --live " + options.LabelsPath + " --max-refused 0.02 -o " + outputPath
	assert.Equal(t, expected, buildCommand(dataPath).Command)
}
