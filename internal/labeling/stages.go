package labeling

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"

	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/llmbatch"
	"github.com/scopegate/scopegate/internal/sampling"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxSampleSize is the number of messages that are scored to set the routing band and to select the control questions.
const maxSampleSize = 2000

// fusedStages decides messages with the router, a bundle and an LLM.
type fusedStages struct {
	decider evaluate.Decider
	batch   *llmbatch.Batch
	fusion  api.Fusion
}

// newFusedStages attaches the LLM to options.Scorer, with a routing band that is fitted to texts.
// It uses the bundle's confidences if the bundle was measured with this LLM, and otherwise checks the LLM with control questions.
func newFusedStages(ctx context.Context, options Options, texts []string) (*fusedStages, error) {
	batch, identity, err := llmbatch.Connect(ctx, options.Client, options.Limits, options.LabelsPath)
	if err != nil {
		return nil, err
	}
	defaultRouter, err := router.New(router.Config{})
	if err != nil {
		return nil, err
	}
	bundleScorer := options.Scorer
	stages := &fusedStages{
		decider: evaluate.Decider{Router: defaultRouter, Scorer: bundleScorer, IsLive: true, Progress: options.Progress},
		batch:   batch,
	}
	descriptions := map[string]string{}
	maps.Copy(descriptions, bundleScorer.IntentIndex.Descriptions)
	maps.Copy(descriptions, options.Descriptions)
	bundleScorer.IntentIndex.Descriptions = descriptions
	bundleScorer.LLM = &scorer.SecondStage{Completer: stages, Limits: options.Limits, Routing: api.RouteMeasured}

	sampleTexts := sampling.SelectEvenly(texts, maxSampleSize)
	sampleScores, err := bundleScorer.ScoreAll(sampleTexts, io.Discard)
	if err != nil {
		return nil, err
	}
	measured := findMeasuredFusion(bundleScorer.LLMMeasurement, identity)
	if bundleScorer.HasIntents() {
		err = stages.configureIntentRouting(ctx, options, sampleTexts, sampleScores, measured)
	} else {
		err = stages.configureTopicRouting(ctx, options, sampleTexts, sampleScores, measured != api.Fusion{})
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", identity, err)
	}
	bundleScorer.LLM.Fusion = stages.fusion
	return stages, nil
}

// configureIntentRouting sets the fusion of a bundle with intents. If measured is zero, it checks the LLM with control questions.
func (s *fusedStages) configureIntentRouting(ctx context.Context, options Options, texts []string, scores []api.Score, measured api.Fusion) error {
	s.fusion = fitRoutingBand(scores, options.MaxRouted)
	if measured == (api.Fusion{}) {
		s.fusion.IntentConfidence = api.MinConfidence
		return askControlQuestions(ctx, s.batch, options.Limits, texts, scores)
	}
	s.fusion.IntentConfidence = measured.IntentConfidence
	s.fusion.NoneConfidence = measured.NoneConfidence
	return nil
}

// findMeasuredFusion returns the fusion of measurement if it is of the LLM with the given identity, and otherwise the zero value.
func findMeasuredFusion(measurement *llm.Measurement, identity llm.Identity) api.Fusion {
	if measurement == nil || measurement.Identity != identity {
		return api.Fusion{}
	}
	return measurement.Fusion
}

func fitRoutingBand(scores []api.Score, fraction float64) api.Fusion {
	margins := make([]float64, len(scores))
	for i, score := range scores {
		margins[i] = score.Uncertainty - score.Thresholds.OutOfScope
	}
	return router.FitRoutingBand(margins, fraction)
}

var errIndecisiveAnswer = errors.New("the LLM's answer is not confident enough")

// CompletePrompt implements llm.Completer. It turns an answer that the fusion would not use into a failure,
// so that a decision is by the LLM only if the LLM's answer is final.
func (s *fusedStages) CompletePrompt(ctx context.Context, question *api.Prompt) ([]api.Token, error) {
	tokens, err := s.batch.CompletePrompt(ctx, question)
	if answer := prompt.ParseAnswer(question, tokens); answer != nil && !answer.IsDecisive(s.fusion) {
		return nil, errIndecisiveAnswer
	}
	return tokens, err
}

// decideTexts returns the router's decision for each of texts.
func (s *fusedStages) decideTexts(ctx context.Context, texts []string) ([]api.Decision, error) {
	decisions, err := s.decider.Decide(ctx, texts)
	return decisions, cmp.Or(err, s.batch.GetError())
}

// selectLabel returns the label for decision, and whether it is certain enough to be stored. Near the threshold, only the LLM's answer is.
// Learning the first stage's own guesses there would reinforce its errors.
func (s *fusedStages) selectLabel(decision api.Decision) (label string, isDecided bool) {
	if !s.decider.Scorer.HasIntents() {
		return selectTopicLabel(decision)
	}
	if decision.Uncertainty == nil {
		return "", false
	}
	margin := *decision.Uncertainty - s.decider.Scorer.Thresholds.OutOfScope
	return decision.Intent, decision.DecidedBy == api.ByLLM || !router.IsInRoutingBand(s.fusion, margin)
}
