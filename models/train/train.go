// Package train builds a bundle from labeled messages or documents, and summarizes the result. It fits the first stage and the topic classifier,
// calibrates the thresholds by cross-validation, and optionally evaluates an LLM as a second stage.
// The individual steps are in the packages corpus, recipe, calibrate and fusion.
package train

import (
	"context"
	"errors"
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/models/internal/calibrate"
	"github.com/scopegate/scopegate/models/internal/fusion"
	"github.com/scopegate/scopegate/models/internal/recipe"
	"github.com/scopegate/scopegate/models/internal/topic"
	"github.com/scopegate/scopegate/sdk/api"
)

// memorizationNote is added to the summary if a pretrained classifier appears to have been trained on the examples.
const memorizationNote = "the classifier appears to have been trained on these rows, so the accuracy is overestimated and the " +
	"thresholds are estimated from random sequences of their words; rows that it was not trained on give better thresholds"

// Run trains a bundle on data. The live rows of data that were sampled at random also calibrate the thresholds.
// onnxruntime.LoadLibrary must have succeeded.
func Run(ctx context.Context, data *dataset.Set, options Options) (*bundle.Bundle, *Summary, error) {
	if err := options.validateValues(); err != nil {
		return nil, nil, err
	}
	if err := checkRefusalLimits(data); err != nil {
		return nil, nil, err
	}
	if options.Scope.HasDocuments() && !hasIntents(data) {
		return runWithoutIntents(ctx, data, options)
	}
	if len(data.Rows) == 0 {
		return nil, nil, errors.New("nothing says what the bot is for; provide labelled messages, --prompt or --docs")
	}
	if err := checkLiveLabels(data); err != nil {
		return nil, nil, err
	}
	firstStageRecipe, err := recipe.New(ctx, data, options.buildRecipeOptions())
	if err != nil {
		return nil, nil, err
	}
	source := firstStageRecipe.Corpus
	descriptions, err := dataset.ReadDescriptions(options.DescriptionsPath, source.Intents)
	if err != nil {
		return nil, nil, err
	}
	llmEvaluator, err := newLLMEvaluator(ctx, firstStageRecipe, descriptions, options)
	if err != nil {
		return nil, nil, err
	}

	validator := newCrossValidator(firstStageRecipe, llmEvaluator)
	results, err := validator.runTrials(ctx)
	if err != nil {
		return nil, nil, err
	}
	stage := results.finalStage
	occurrences := source.SumOccurrences()
	trained := &bundle.Bundle{
		Recipe:           options.Recipe,
		TrainingTexts:    bundle.HashTexts(source.NormalizedTexts),
		Encoder:          stage.Encoder,
		Classifier:       stage.Ranker,
		IntentIndex:      source.BuildIntentIndex(source.ListRows(), stage.Messages, descriptions),
		Vocabulary:       buildVocabulary(data, options.Scope),
		NegationProfiles: buildNegationProfiles(source),
		LiveRowCount:     occurrences.CountLiveRows(),
		Presets:          calibrate.ComputeRoutingPresets(results.exampleScores),
		Quantiles:        calibrate.ComputeReferenceQuantiles(results.exampleScores, results.liveScores),
	}

	refusal, err := fitRefusalModels(trained, data, options)
	if err != nil {
		return nil, nil, err
	}
	trained.Topic = refusal.fitWithExamples(trained.IntentIndex.ListExamples())
	topics := topicValidator{corpus: source, messages: stage.Messages, refusal: refusal}
	exampleScores := topics.addOffTopicScores(results.exampleScores, validator.exampleFolds)
	liveScores := topics.addOffTopicScores(results.liveScores, validator.liveFolds)

	thresholdFloor, isMemorized := firstStageRecipe.ComputeThresholdFloor(stage.Ranker)
	outOfScopeThreshold := calibrate.GetParameters().ComputeOutOfScopeThreshold(validator.collectSamples(results))
	trained.Thresholds = calibrateOnExamples(exampleScores, max(outOfScopeThreshold, thresholdFloor), options.MaxRefused)
	var liveReport *calibrate.LiveReport
	if trained.LiveRowCount > 0 {
		trained.Thresholds, liveReport = calibrate.AdjustToLiveScores(trained.Thresholds, liveScores, options.MaxRefused)
	}

	summary := newSummary(source, exampleScores, trained.Thresholds, trained.Encoder.Spec)
	summary.Live = liveReport
	summary.Scope = options.Scope.BuildReport()
	summary.DeniedExampleCount = len(data.AlwaysRefuseTexts)
	summary.SimilarConflicts, err = describeLabelConflicts(data, trained.Encoder, func(row dataset.Row) bool { return row.Intent != "" })
	if err != nil {
		return nil, nil, err
	}
	if isMemorized {
		summary.Notes = append(summary.Notes, memorizationNote)
	}
	if llmEvaluator != nil {
		summary.LLM, err = llmEvaluator.EvaluateCases(ctx, results.llmCases, trained.Thresholds, slices.Concat(exampleScores, liveScores))
		if err != nil {
			return nil, nil, err
		}
		trained.LLMMeasurement = &summary.LLM.Measurement
	}
	return trained, summary, nil
}

// newLLMEvaluator returns the evaluator of options.LLM, or nil if no LLM is configured.
func newLLMEvaluator(ctx context.Context, r *recipe.Recipe, descriptions map[string]string, options Options) (*fusion.Evaluator, error) {
	if options.LLM == nil {
		return nil, nil
	}
	return fusion.NewEvaluator(ctx, r.Corpus, fusion.Options{
		Client:          options.LLM,
		Limits:          options.LLMLimits,
		MaxRouted:       options.MaxRouted,
		MaxRefused:      options.MaxRefused,
		BundlePath:      options.BundlePath,
		Descriptions:    descriptions,
		FoldCount:       r.LLMFoldCount,
		HasFixedIntents: r.HasFixedIntents,
		Progress:        options.Progress,
	})
}

// calibrateOnExamples returns the thresholds that follow from the training examples alone.
// The refusal threshold on the uncertainty is 1, which disables it, because only live messages can calibrate it.
func calibrateOnExamples(exampleScores []calibrate.HeldOutScore, outOfScopeThreshold, maxRefused float64) api.Thresholds {
	topicParameters := topic.GetParameters().Examples
	thresholds := api.Thresholds{
		OutOfScope: outOfScopeThreshold,
		Refuse:     1,
		OffTopic:   topicParameters.Threshold,
		Veto:       topicParameters.VetoThreshold,
		Sentence:   topicParameters.SentenceThreshold,
	}
	return calibrate.RaiseTopicThresholds(thresholds, exampleScores, maxRefused)
}
