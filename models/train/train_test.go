//go:build integration

package train

import (
	"io"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/scorer"
)

// testBackgroundRows keeps the topic corpus small, because these tests do not check refusals.
const testBackgroundRows = 20

// readExampleData returns the example bot's rows and extraRows, which are CSV lines of text and intent. It also loads ONNX Runtime.
func readExampleData(t *testing.T, extraRows string) *dataset.Set {
	t.Helper()
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	extraPath := testkit.WriteTempFile(t, "extra.csv", "text,intent\n"+extraRows)
	data, err := dataset.Read([]string{testkit.GetMessagesPath(t), extraPath}, dataset.Options{})
	require.NoError(t, err)
	return data
}

// readDataWithLiveRows returns the example bot's rows and liveRows, which are CSV lines of text, intent and sample.
func readDataWithLiveRows(t *testing.T, liveRows string) *dataset.Set {
	t.Helper()
	livePath := testkit.WriteTempFile(t, "live.csv", "text,intent,sample\n"+liveRows)
	data, err := readExampleData(t, "").AddLiveRows([]string{livePath}, dataset.Options{})
	require.NoError(t, err)
	return data
}

// trainAndLoad trains a bundle on data with the fast recipe, writes it to a file, and loads that file.
func trainAndLoad(t *testing.T, data *dataset.Set, maxRefused float64) (*scorer.Scorer, *Summary) {
	t.Helper()
	options := Options{Recipe: RecipeFast, MaxRefused: maxRefused, BackgroundRows: testBackgroundRows, Progress: io.Discard}
	trained, summary, err := Run(t.Context(), data, options)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "bot.bundle")
	require.NoError(t, trained.Write(path))
	bundleScorer, err := scorer.Load(path)
	require.NoError(t, err)
	return bundleScorer, summary
}

func TestRunLearnsNewIntentsAndOutOfScopeRowsFromLiveLabels(t *testing.T) {
	const liveRows = `do you rent bikes,rental,picked
can i hire a bike for a day,rental,picked
bike rental prices,rental,picked
do you sell gift cards,oos,picked
can i buy a gift card,oos,picked
nearest store,oos,picked
`
	bundleScorer, summary := trainAndLoad(t, readDataWithLiveRows(t, liveRows), 0.05)
	assert.Contains(t, summary.String(), `"rental" is a new intent`)
	assert.Contains(t, summary.String(), "6 selected manually")

	texts := []string{"i want to rent a bike", "do you sell gift cards?", "nearest store", "do you take credit cards"}
	scores, err := bundleScorer.ScoreAll(texts, io.Discard)
	require.NoError(t, err)
	actualIntents := make([]string, len(scores))
	for i, score := range scores {
		if score.Uncertainty <= score.Thresholds.OutOfScope {
			actualIntents[i] = score.Candidates[0].Intent
		}
	}
	assert.Equal(t, []string{"rental", "", "find_store", "payment_options"}, actualIntents)
}

func TestPercentilesAreCentralForUnseenExamplesAndHighForOffTopicMessages(t *testing.T) {
	data := readExampleData(t, "")
	var trainingRows []dataset.Row
	var unseenTexts []string
	for i, row := range data.Rows {
		if i%3 == 0 {
			unseenTexts = append(unseenTexts, row.Text)
		} else {
			trainingRows = append(trainingRows, row)
		}
	}
	data.Rows = trainingRows
	bundleScorer, _ := trainAndLoad(t, data, 0)

	computeMeanPercentile := func(texts []string) float64 {
		scores, err := bundleScorer.ScoreAll(texts, io.Discard)
		require.NoError(t, err)
		mean := 0.0
		for _, score := range scores {
			mean += bundleScorer.ComputePercentile(score.Uncertainty) / float64(len(texts))
		}
		return mean
	}
	// The mean is slightly below 0.5, because the final model is fitted to more rows than the cross-validation models.
	assert.InDelta(t, 0.5, computeMeanPercentile(unseenTexts), 0.15)
	offTopicTexts := []string{"what is the capital of Peru", "explain photosynthesis", "who wrote Hamlet", "a recipe for lentil soup"}
	assert.Greater(t, computeMeanPercentile(offTopicTexts), 0.9)
}
