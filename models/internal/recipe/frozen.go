package recipe

import (
	"context"
	"io"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/internal/progress"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/encoder"
)

const (
	// frozenFalseRejectRate is the value of Recipe.MaxFalseRejectRate for the frozen recipes.
	frozenFalseRejectRate = 0.06
	// sufficientHeldOutRows is the number of rows that estimates a quantile precisely enough. A large corpus reaches it in few folds.
	sufficientHeldOutRows = 14_000
	// frozenLiveFoldCount is high so that each cross-validation model is fitted to nearly as many rows as the final one.
	frozenLiveFoldCount = 10
)

// newFrozenRecipe returns the recipe Fast or Accurate, which fits a classifier to the embeddings of an unmodified encoder.
func newFrozenRecipe(data *dataset.Set, model *encoder.Model, options Options) (*Recipe, error) {
	embedded, servingModel, err := embedCorpus(data, model, options)
	if err != nil {
		return nil, err
	}
	foldCount := min(corpus.FoldCount, 1+corpus.FoldCount*sufficientHeldOutRows/len(embedded.Labels))
	fitRanker := func(rows []int) (classifier.Ranker, error) {
		return classifier.Fit(embedded.BuildExamples(rows), options.SharedDictionary)
	}
	return &Recipe{
		Corpus:               embedded,
		MaxFalseRejectRate:   frozenFalseRejectRate,
		CalibrationFoldCount: foldCount,
		LLMFoldCount:         foldCount,
		LiveFoldCount:        frozenLiveFoldCount,
		fitter:               frozenFitter{model: servingModel, messages: embedded.Messages, fitRanker: fitRanker, progress: options.Progress},
	}, nil
}

// frozenFitter fits stages that all use the encoder that embedded the corpus.
type frozenFitter struct {
	model     *encoder.Model
	messages  []classifier.Message
	fitRanker func(rows []int) (classifier.Ranker, error)
	progress  io.Writer
}

func (frozenFitter) getMinIntentCount() int {
	return 1
}

func (f frozenFitter) fitStages(_ context.Context, trainingSets [][]int, handleStage func(index int, stage *Stage)) error {
	bar := progress.NewStepBar(f.progress, "fitting", len(trainingSets))
	defer bar.Close()
	return parallel.For(len(trainingSets), func(index int) error {
		defer bar.Add(1)
		ranker, err := f.fitRanker(trainingSets[index])
		if err != nil {
			return err
		}
		handleStage(index, &Stage{Encoder: f.model, Ranker: ranker, Messages: f.messages})
		return nil
	})
}
