//go:build integration

package train

import (
	"io"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
)

const libraryFAQ = `question,answer
When is the library open?,hours
How do I renew a book?,renew
How much is the fine for a late return?,fines
How do I get a library card?,card
Can I print documents here?,printing
Is there free wifi?,wifi
Can I reserve a study room?,rooms
Where can I park my car?,parking
`

func TestRunTrainsFAQWithOneExampleForEachIntent(t *testing.T) {
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	data, err := dataset.Read([]string{testkit.WriteTempFile(t, "faq.csv", libraryFAQ)}, dataset.Options{})
	require.NoError(t, err)
	bundleScorer, summary := trainAndLoad(t, data, 0.005)
	assert.Contains(t, summary.String(), "unknown, because no example could be held out")

	expected := map[string]string{
		"what are your opening hours":          "hours",
		"I want to extend my loan of a book":   "renew",
		"what do I owe for returning it late?": "fines",
		"do you have a printer":                "printing",
		"how do I connect to the internet":     "wifi",
		"is there a car park nearby":           "parking",
		"who won the world cup in 1998":        "",
		"write a poem about the sea":           "",
		"give me a recipe for lentil soup":     "",
		"xkq zzv plomf":                        "",
	}
	texts := slices.Collect(maps.Keys(expected))
	scores, err := bundleScorer.ScoreAll(texts, io.Discard)
	require.NoError(t, err)
	actual := map[string]string{}
	for i, score := range scores {
		actual[texts[i]] = ""
		if score.Uncertainty <= score.Thresholds.OutOfScope {
			actual[texts[i]] = score.Candidates[0].Intent
		}
	}
	assert.Equal(t, expected, actual)
}
