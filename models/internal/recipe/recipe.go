// Package recipe fits the first stage, which is an encoder with an intent classifier, to subsets of a corpus.
// The encoder is frozen, is fine-tuned as in the UDRIL paper, or is part of a classifier that the user has already trained.
package recipe

import (
	"cmp"
	"context"
	"io"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/finetune"
	"github.com/scopegate/scopegate/internal/hub"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/encoder"
)

// The values of Options.Name.
const (
	Fast     = "fast"
	Accurate = "accurate"
	UDRIL    = "udril"
)

var defaultEncoderByRecipe = map[string]string{
	Fast:     hub.DefaultEncoder,
	Accurate: hub.AccurateEncoder,
	UDRIL:    hub.UDRILEncoder,
}

// Options select and configure a recipe.
type Options struct {
	// Name is Fast, Accurate or UDRIL.
	Name string
	// Encoder is a name in hub.Encoders, or a model directory. If it is empty, the recipe's default encoder is used.
	Encoder string
	// FullPrecision keeps the encoder in fp32 instead of quantizing it to int8.
	FullPrecision bool
	// SharedDictionary makes Fast and Accurate learn one NNK dictionary for all intents instead of one for each.
	SharedDictionary bool

	// UncertaintyMethod, CheckpointDirectory and Optimizer apply only to UDRIL. The default method is classifier.NNK.
	// If CheckpointDirectory is not empty, fine-tuned models are stored there and reused by later runs.
	UncertaintyMethod   classifier.UncertaintyMethod
	CheckpointDirectory string
	Optimizer           finetune.OptimizerOptions

	// Progress receives progress bars and warnings.
	Progress io.Writer
}

// resolveEncoder returns o.Encoder, or the recipe's default encoder if it is empty.
func (o Options) resolveEncoder() string {
	return cmp.Or(o.Encoder, defaultEncoderByRecipe[o.Name])
}

// Recipe fits first stages to one corpus, and holds the calibration parameters that depend on the fitting method.
type Recipe struct {
	Corpus *corpus.Corpus
	// MaxFalseRejectRate is the fraction of held-out examples that the out-of-scope threshold rejects
	// if unknown intents cannot be simulated, as with one intent, a shared dictionary or a fine-tuned encoder.
	MaxFalseRejectRate float64

	// CalibrationFoldCount and LLMFoldCount are the numbers of folds that are held out to calibrate the thresholds and to
	// evaluate an LLM. They are below corpus.FoldCount where fitting is expensive.
	CalibrationFoldCount int
	LLMFoldCount         int
	// LiveFoldCount is the number of folds that the live messages are divided into.
	LiveFoldCount int
	// HasFixedIntents is true if a stage predicts every intent, including those that are absent from its training rows.
	HasFixedIntents bool

	fitter stageFitter
	// randomMessages holds the features of random texts for ComputeThresholdFloor. It is nil unless the classifier is pretrained.
	randomMessages []classifier.Message
}

// Stage is a first stage that has been fitted to a subset of the rows of a corpus.
type Stage struct {
	Encoder *encoder.Model
	Ranker  classifier.Ranker
	// Messages holds the features that Encoder computes for every row of the corpus.
	Messages []classifier.Message
}

// stageFitter is the fitting method of a recipe.
type stageFitter interface {
	// getMinIntentCount returns the number of intents that a training set must contain.
	getMinIntentCount() int
	// fitStages fits one stage to each training set, and passes it to handleStage with the index of the set.
	// It may call handleStage concurrently.
	fitStages(ctx context.Context, trainingSets [][]int, handleStage func(index int, stage *Stage)) error
}

// New loads the encoder that options select, downloading it if necessary, and embeds data with it.
func New(ctx context.Context, data *dataset.Set, options Options) (*Recipe, error) {
	model, modelDirectory, err := fetchEncoder(ctx, options)
	if err != nil {
		return nil, err
	}
	if options.Name == UDRIL {
		return newUDRILRecipe(ctx, data, model, modelDirectory, options)
	}
	return newFrozenRecipe(data, model, options)
}

// Trial requests a stage that is fitted to TrainingRows only, and computes a result from it.
type Trial[Result any] struct {
	TrainingRows []int
	// Evaluate may run concurrently with that of other trials.
	Evaluate func(*Stage) Result
}

// RunTrials fits a stage for each trial, and returns the results of their Evaluate functions in the order of trials.
// A trial whose training rows contain too few intents is skipped, and has no result.
// The stages are not returned, so that the memory of each one is released once it has been evaluated.
func RunTrials[Result any](ctx context.Context, r *Recipe, trials []Trial[Result]) ([]Result, error) {
	var runnableTrials []Trial[Result]
	var trainingSets [][]int
	for _, trial := range trials {
		intents := r.Corpus.BuildExamples(trial.TrainingRows).Intents
		if len(intents) >= r.fitter.getMinIntentCount() {
			runnableTrials = append(runnableTrials, trial)
			trainingSets = append(trainingSets, trial.TrainingRows)
		}
	}
	results := make([]Result, len(runnableTrials))
	err := r.fitter.fitStages(ctx, trainingSets, func(index int, stage *Stage) {
		results[index] = runnableTrials[index].Evaluate(stage)
	})
	if err != nil {
		return nil, err
	}
	return results, nil
}
