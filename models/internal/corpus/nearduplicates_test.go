//go:build integration

package corpus

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/hub"
	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/vector"
	"github.com/scopegate/scopegate/models/scorer"
)

// buildExampleCorpus returns the corpus of the example bot's rows and extraRows, which are CSV lines of text and intent.
func buildExampleCorpus(t *testing.T, extraRows string) *Corpus {
	t.Helper()
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	model, err := encoder.Read(testkit.FetchEncoder(t, hub.DefaultEncoder))
	require.NoError(t, err)
	opened, err := encoder.Open(model)
	require.NoError(t, err)
	defer opened.Close()

	extraPath := testkit.WriteTempFile(t, "extra.csv", "text,intent\n"+extraRows)
	data, err := dataset.Read([]string{testkit.GetMessagesPath(t), extraPath}, dataset.Options{})
	require.NoError(t, err)
	source, err := New(data, scorer.FeatureExtractor{Encoder: opened}, io.Discard)
	require.NoError(t, err)
	return source
}

func TestStratifiedFoldsKeepDuplicatesTogetherAndSpreadIntents(t *testing.T) {
	const exampleText = "i ordered a helmet last week and i'm still waiting"
	const nearDuplicateText = "i ordered a helmet last week, and i'm still waiting!"
	source := buildExampleCorpus(t, fmt.Sprintf("%q,order_status\nCancel My Order,return_item\n", nearDuplicateText))

	folds := source.AssignStratifiedFolds(source.GroupNearDuplicates())

	exampleRow := slices.Index(source.NormalizedTexts, exampleText)
	nearDuplicateRow := slices.Index(source.NormalizedTexts, nearDuplicateText)
	assert.Equal(t, folds[exampleRow], folds[nearDuplicateRow])
	conflictingRow := slices.Index(source.NormalizedTexts, "cancel my order")
	assert.Equal(t, folds[conflictingRow], folds[conflictingRow+1])

	rowsByIntent, _ := source.groupRowsByLabel()
	for label, rows := range rowsByIntent {
		usedFolds := Gather(folds, rows)
		slices.Sort(usedFolds)
		assert.Len(t, slices.Compact(usedFolds), FoldCount, source.Intents[label])
	}
}

func TestStratifiedFoldsSeparateNoPairOfNearDuplicates(t *testing.T) {
	var extraRows strings.Builder
	for _, prefix := range []string{"", "hi, ", "hello ", "excuse me, "} {
		for _, suffix := range []string{"", "?", " please", " thanks", " now"} {
			fmt.Fprintf(&extraRows, "\"%swhere is the parcel that I ordered%s\",order_status\n", prefix, suffix)
		}
	}
	source := buildExampleCorpus(t, extraRows.String())

	folds := source.AssignStratifiedFolds(source.GroupNearDuplicates())

	features := classifier.ExtractFeatures(source.Messages)
	index := vector.NewIndex(features)
	for row := range features {
		for otherRow, similarity := range index.ComputeDots(features[row]) {
			if similarity >= classifier.NearDuplicateSimilarity && source.Labels[row] == source.Labels[otherRow] {
				require.Equal(t, folds[row], folds[otherRow], "%s, %s", source.NormalizedTexts[row], source.NormalizedTexts[otherRow])
			}
		}
	}
}
