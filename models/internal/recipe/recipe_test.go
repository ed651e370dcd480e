//go:build integration

package recipe

import (
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/hub"
	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/encoder"
)

func readExampleData(t *testing.T) *dataset.Set {
	t.Helper()
	data, err := dataset.Read([]string{testkit.GetMessagesPath(t)}, dataset.Options{})
	require.NoError(t, err)
	return data
}

func TestUDRILRecipeRejectsMPNet(t *testing.T) {
	_, err := New(t.Context(), readExampleData(t), Options{Name: UDRIL, Encoder: hub.AccurateEncoder, Progress: io.Discard})
	assert.ErrorContains(t, err, "use --recipe accurate")
}

func TestThresholdFloorAppliesOnlyToMemorizedExamples(t *testing.T) {
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	model, err := encoder.Read(testkit.FetchEncoder(t, hub.DefaultEncoder))
	require.NoError(t, err)
	_, extractor, err := openServingEncoder(model, Options{Name: Fast, FullPrecision: true})
	require.NoError(t, err)
	defer extractor.Close()
	source, err := corpus.New(readExampleData(t), extractor, io.Discard)
	require.NoError(t, err)
	randomMessages, err := embedRandomTexts(source, extractor)
	require.NoError(t, err)
	pretrained := &Recipe{Corpus: source, randomMessages: randomMessages}

	fittedToAllRows, err := classifier.Fit(source.BuildExamples(source.ListRows()), false)
	require.NoError(t, err)
	floor, isMemorized := pretrained.ComputeThresholdFloor(fittedToAllRows)
	assert.True(t, isMemorized)
	for _, message := range source.Messages {
		_, uncertainty := fittedToAllRows.RankIntents(message, classifier.CandidateCount)
		assert.Less(t, uncertainty, floor/2)
	}

	everyFifthRow := source.SelectRows(func(row int) bool { return row%5 == 0 })
	fittedToSubset, err := classifier.Fit(source.BuildExamples(everyFifthRow), false)
	require.NoError(t, err)
	floor, isMemorized = pretrained.ComputeThresholdFloor(fittedToSubset)
	assert.False(t, isMemorized)
	assert.Zero(t, floor)
}
