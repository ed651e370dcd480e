//go:build integration

package scorer

import (
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/internal/spelling"
	"github.com/scopegate/scopegate/sdk/api"
)

func loadExampleScorer(t *testing.T) *Scorer {
	t.Helper()
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	bundleScorer, err := Load(testkit.GetBundlePath(t))
	require.NoError(t, err)
	return bundleScorer
}

func scoreOneText(t *testing.T, bundleScorer *Scorer, text string) api.Score {
	t.Helper()
	scores, err := bundleScorer.ScoreAll([]string{text}, io.Discard)
	require.NoError(t, err)
	return scores[0]
}

func TestMisspelledAndNegativeRequestsGetTheirIntent(t *testing.T) {
	bundleScorer := loadExampleScorer(t)
	for text, expectedIntent := range map[string]string{
		"helo":                     "greet",
		"thnaks":                   "thanks",
		"cancle my ordr":           "cancel_order",
		"opning huors":             "opening_hours",
		"I didn't get my order":    "order_status",
		"I don't want it any more": "cancel_order",
		"no need to apologise, just track my parcel": "order_status",
	} {
		score := scoreOneText(t, bundleScorer, text)
		assert.Equal(t, expectedIntent, score.Candidates[0].Intent, text)
		assert.LessOrEqual(t, score.Uncertainty, score.Thresholds.OutOfScope, text)
		assert.False(t, score.IsIntentNegated, text)
	}
}

func TestDeclinedIntentIsNegated(t *testing.T) {
	bundleScorer := loadExampleScorer(t)
	for _, text := range []string{
		"please don't cancel my order", "dont cancle my ordr", "no need to book a repair, thanks", "I do not want to return this helmet",
		"don't cancel my order, I was joking",
	} {
		assert.True(t, scoreOneText(t, bundleScorer, text).IsIntentNegated, text)
	}
}

func TestCorrectionCannotCauseRefusal(t *testing.T) {
	const misspelledText = "who is the athor of emma"
	bundleScorer := loadExampleScorer(t)
	bundleScorer.Corrector = spelling.NewCorrector(spelling.Vocabulary{DomainWords: "author"}, bundleScorer.Tokenizer.HasWord)
	plainScorer := *bundleScorer
	plainScorer.Corrector = nil
	typedScore := scoreOneText(t, &plainScorer, misspelledText).Topic.ComputeEvidence()
	correctedScore := scoreOneText(t, &plainScorer, "who is the author of emma").Topic.ComputeEvidence()
	require.Less(t, typedScore, correctedScore)

	bundleScorer.Thresholds.OffTopic = typedScore
	assert.False(t, mayBeRefused(scoreOneText(t, bundleScorer, misspelledText)))
	bundleScorer.Thresholds.OffTopic = typedScore / 2
	assert.True(t, mayBeRefused(scoreOneText(t, bundleScorer, misspelledText)))
}
