package labeling

import (
	"context"
	"fmt"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// configureTopicRouting sets the routing band of a bundle without intents to the messages nearest its off-topic threshold.
// Unless isMeasured is set, it checks the LLM with control questions. scores holds the score of each of texts.
func (s *fusedStages) configureTopicRouting(ctx context.Context, options Options, texts []string, scores []api.Score, isMeasured bool) error {
	bundleScorer := options.Scorer
	band := &bundleScorer.TopicStage.Band
	threshold := bundleScorer.Thresholds.OffTopic
	var (
		margins    []float64
		validTexts []string
	)
	for index, score := range scores {
		if score.Topic.Exemption != "" || score.Topic.IsDenied {
			continue
		}
		margins = append(margins, score.Topic.ComputeEvidence()-threshold)
		if score.Topic.ComputeEvidence() <= band.MinScore && score.Topic.DenialScore <= api.ComputeSigmoid(band.MinDenialLogOdds) {
			validTexts = append(validTexts, texts[index])
		}
	}
	width := router.FitRoutingBand(margins, options.MaxRouted).BandBelow
	band.MinScore = threshold - width
	band.MaxScore = threshold + width
	s.fusion = api.Fusion{IntentConfidence: api.MinConfidence, NoneConfidence: api.MinConfidence}
	if options.MaxRouted == 0 {
		bundleScorer.LLM.Routing = api.RouteOff
		return nil
	}
	if isMeasured {
		return nil
	}
	control, err := bundleScorer.AskControlQuestions(ctx, s.batch, options.Limits, validTexts)
	if err != nil || control.IsPassed() {
		return err
	}
	if err := s.batch.RemoveCheckpoint(); err != nil {
		return err
	}
	return fmt.Errorf("%s, so its labels would be unreliable; use a larger model", control)
}

// selectTopicLabel returns "allow" or "refuse" for a decision of a bundle without intents. A message that is exempt gets no label,
// because it says nothing about the domain, and neither does one on which the LLM failed or was not confident.
func selectTopicLabel(decision api.Decision) (label string, isDecided bool) {
	if decision.SafeToRefuse {
		return dataset.RefuseLabel, true
	}
	return dataset.AllowLabel, decision.Verdict == api.InScope && decision.Reason == ""
}
