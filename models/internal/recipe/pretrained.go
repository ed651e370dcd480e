package recipe

import (
	"fmt"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/models/internal/calibrate"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/scorer"
)

const (
	// memorizedAccuracy is the accuracy on the examples from which a pretrained classifier is assumed to have been trained on them.
	memorizedAccuracy = 0.98

	// The threshold floor is the uncertainty that rejects randomTextRejectRate of randomTextCount random texts.
	randomTextRejectRate = 0.7
	randomTextCount      = 400
	wordsPerRandomText   = 6
)

// newPretrainedRecipe returns the recipe for a classifier that the user has already trained.
// It keeps the encoder, the classification head and the labels, and fits only the uncertainty score.
func newPretrainedRecipe(data *dataset.Set, model *encoder.Model, head *classifier.TunedHead, options Options) (*Recipe, error) {
	var intents []string
	for class, label := range head.Labels {
		if data.IsOutOfScopeLabel(label) {
			head.Labels[class] = ""
		} else {
			intents = append(intents, label)
		}
	}
	if len(intents) == 0 {
		return nil, fmt.Errorf("%s: every class of the head means out of scope; name its intents in id2label", options.resolveEncoder())
	}
	data, err := data.RenameIntents(intents, "the classifier in "+options.resolveEncoder())
	if err != nil {
		return nil, err
	}

	model.Spec.PoolCLS = true
	servingModel, extractor, err := openServingEncoder(model, options)
	if err != nil {
		return nil, err
	}
	defer extractor.Close()
	embedded, err := corpus.New(data, extractor, options.Progress)
	if err != nil {
		return nil, err
	}
	randomMessages, err := embedRandomTexts(embedded, extractor)
	if err != nil {
		return nil, err
	}

	fitRanker := func(rows []int) (classifier.Ranker, error) {
		inScopeMessages := corpus.Gather(embedded.Messages, embedded.FilterInScope(rows))
		return classifier.FitFineTunedClassifier(head, options.UncertaintyMethod, inScopeMessages)
	}
	return &Recipe{
		Corpus:               embedded,
		MaxFalseRejectRate:   fineTunedFalseRejectRate,
		CalibrationFoldCount: corpus.FoldCount,
		LLMFoldCount:         corpus.FoldCount,
		LiveFoldCount:        corpus.FoldCount,
		HasFixedIntents:      true,
		fitter:               frozenFitter{model: servingModel, messages: embedded.Messages, fitRanker: fitRanker, progress: options.Progress},
		randomMessages:       randomMessages,
	}, nil
}

// embedRandomTexts returns the features of random word sequences from the vocabulary of source.
func embedRandomTexts(source *corpus.Corpus, extractor scorer.FeatureExtractor) ([]classifier.Message, error) {
	texts := source.GenerateRandomTexts(randomTextCount, wordsPerRandomText)
	return scorer.RunInBatches(extractor.TokenizeAll(texts), extractor.ExtractFeatures)
}

// ComputeThresholdFloor returns a lower bound for the out-of-scope threshold of ranker. It returns 0 and false unless the
// classifier is pretrained and appears to have been trained on the examples of the corpus.
//
// Such examples cannot be held out, and their uncertainties are so low that a threshold calibrated on them would reject most
// real messages. The floor is calibrated on random sequences of their words, which are unseen and near the boundary of the scope.
func (r *Recipe) ComputeThresholdFloor(ranker classifier.Ranker) (floor float64, isMemorized bool) {
	if r.randomMessages == nil || !hasMemorizedExamples(ranker, r.Corpus) {
		return 0, false
	}
	scores := make([]calibrate.HeldOutScore, len(r.randomMessages))
	for i, message := range r.randomMessages {
		candidates, uncertainty := ranker.RankIntents(message, 1)
		scores[i] = calibrate.HeldOutScore{PredictedIntent: candidates[0].Intent, Uncertainty: uncertainty}
	}
	return calibrate.ComputeQuantileThreshold(scores, randomTextRejectRate), true
}

// hasMemorizedExamples reports whether ranker has an accuracy of at least memorizedAccuracy on the in-scope examples of source.
func hasMemorizedExamples(ranker classifier.Ranker, source *corpus.Corpus) bool {
	rows := source.FilterInScope(source.SelectRows(source.IsExample))
	correctCount := 0
	for _, row := range rows {
		candidates, _ := ranker.RankIntents(source.Messages[row], 1)
		if candidates[0].Intent == source.GetIntent(row) {
			correctCount++
		}
	}
	return float64(correctCount) >= memorizedAccuracy*float64(len(rows))
}
