//go:build integration || llm

package adapter

import (
	"io"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/finetune"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/models/train"
)

// trainExampleBundle trains and loads a bundle of the example bot, extended by an intent with two rows and an intent with one.
// If llmClient is not nil, training also evaluates that LLM.
func trainExampleBundle(t *testing.T, llmClient *llm.Client) (*dataset.Set, *scorer.Scorer) {
	t.Helper()
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	const extraRows = "text,intent\ndo you rent tandems,rental\ncan I hire a bike,rental\nis my frame insured,insurance\n"
	data, err := dataset.Read([]string{testkit.GetMessagesPath(t), testkit.WriteTempFile(t, "extra.csv", extraRows)}, dataset.Options{})
	require.NoError(t, err)

	trained, _, err := train.Run(t.Context(), data, train.Options{
		Recipe:         train.RecipeFast,
		BackgroundRows: 20,
		LLM:            llmClient,
		LLMLimits:      llm.Limits{Timeout: time.Minute, MaxConcurrency: 2},
		Progress:       io.Discard,
	})
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "bot.bundle")
	require.NoError(t, trained.Write(path))
	bundleScorer, err := scorer.Load(path)
	require.NoError(t, err)
	return data, bundleScorer
}

// buildAllExamples returns the concatenated batches of all epochs.
func buildAllExamples(t *testing.T, bundleScorer *scorer.Scorer, data *dataset.Set, negatives NegativeSampling) []finetune.TrainingExample {
	t.Helper()
	batches, err := buildBatches(bundleScorer, data, negatives, io.Discard)
	require.NoError(t, err)
	return slices.Concat(batches...)
}
