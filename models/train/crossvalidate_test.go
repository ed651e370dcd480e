//go:build integration

package train

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/internal/calibrate"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/recipe"
	"github.com/scopegate/scopegate/sdk/api"
)

// crossValidateData runs the trials of the fast recipe on data. It uses the fp32 encoder, which saves the time of quantization.
func crossValidateData(t *testing.T, data *dataset.Set) (*crossValidator, trialResults) {
	t.Helper()
	fastRecipe, err := recipe.New(t.Context(), data, recipe.Options{Name: recipe.Fast, FullPrecision: true, Progress: io.Discard})
	require.NoError(t, err)
	validator := newCrossValidator(fastRecipe, nil)
	results, err := validator.runTrials(t.Context())
	require.NoError(t, err)
	return validator, results
}

func TestDuplicatesAndTemplatesDoNotShiftTheThreshold(t *testing.T) {
	computeThreshold := func(extraRows string) float64 {
		validator, results := crossValidateData(t, readExampleData(t, extraRows))
		return calibrate.GetParameters().ComputeOutOfScopeThreshold(validator.collectSamples(results))
	}
	_, exampleRows, _ := strings.Cut(testkit.ReadFile(t, testkit.GetMessagesPath(t)), "\n")
	copyRowsWithSuffix := func(suffix string) string {
		return regexp.MustCompile(`(?m)("?,\w+)$`).ReplaceAllString(exampleRows, suffix+"$1")
	}
	cities := strings.Fields("Paris Rome Oslo Lima Cairo Delhi Tokyo Miami Boston Dublin " +
		"Madrid Vienna Sydney Lagos Seoul Quito Berlin Athens Dubai Denver")
	var templateRows strings.Builder
	for _, origin := range cities {
		for _, destination := range cities {
			fmt.Fprintf(&templateRows, "fly %s to %s,fly\nfrom %[1]s to %[2]s by air,fly\n", origin, destination)
		}
	}

	expected := computeThreshold("")
	for name, extraRows := range map[string]string{
		"uppercase copies":     strings.ToUpper(exampleRows),
		"copies with suffixes": copyRowsWithSuffix(".") + copyRowsWithSuffix(" please") + copyRowsWithSuffix("!!"),
		"one large template":   templateRows.String(),
	} {
		assert.InDelta(t, expected, computeThreshold(extraRows), 0.08, name)
	}
}

func TestSummaryReportsSmallIntentsConfusionsAndConflicts(t *testing.T) {
	const extraRows = `HELLO,greet
hey,thanks
do you rent tandems,rental
what is the capital of Peru,oos
where's my package,tracking
track my order,tracking
has my order shipped,tracking
my delivery is late,tracking
when will my parcel arrive,tracking
`
	validator, results := crossValidateData(t, readExampleData(t, extraRows))
	texts := validator.corpus.NormalizedTexts
	assert.False(t, results.exampleScores[slices.Index(texts, "do you rent tandems")].IsScored(), "the only row of an intent is not scored")
	assert.False(t, results.exampleScores[slices.Index(texts, "what is the capital of peru")].IsScored())

	actual := newSummary(validator.corpus, results.exampleScores, api.Thresholds{OutOfScope: 0.5, Refuse: 0.9}, encoder.Spec{}).String()

	for _, expected := range []string{
		"13, from 142 examples and 1 that are out of scope (not counting 1 repeated)",
		`"rental" has 1`,
		`"order_status" and "tracking"`,
		`extra.csv:3: "hey" is labelled "thanks" here and "greet" at`,
	} {
		assert.Contains(t, actual, expected)
	}
}

func TestLiveTrialsScoreOnlyRandomSamplesAndHoldOutTheirText(t *testing.T) {
	const liveRows = `Good Evening,GREET,random
good evening,greet,random
will it rain,oos,random
will it rain,opening_hours,picked
is it windy,oos,picked
`
	validator, results := crossValidateData(t, readDataWithLiveRows(t, liveRows))
	texts := validator.corpus.NormalizedTexts

	liveTrials := validator.planLiveTrials()
	require.Len(t, liveTrials, 2)
	for _, liveTrial := range liveTrials {
		trainingTexts := corpus.Gather(texts, liveTrial.TrainingRows)
		assert.NotEqual(t, slices.Contains(trainingTexts, "good evening"), slices.Contains(trainingTexts, "will it rain"))
		assert.Contains(t, trainingTexts, "is it windy")
	}

	var scoredIntents []string
	for _, score := range results.liveScores {
		scoredIntents = append(scoredIntents, score.Intent)
		assert.Greater(t, score.Uncertainty, 0.2)
	}
	assert.ElementsMatch(t, []string{"greet", "greet", ""}, scoredIntents)
	selectedRow := slices.Index(texts, "will it rain") + 1
	assert.False(t, results.exampleScores[selectedRow].IsScored(), "a manually selected message is not used for calibration")
}
