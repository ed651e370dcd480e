package console

import (
	"context"
	"errors"
	"slices"

	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

const nearestExampleCount = 6

// explanation is the response body of /api/explain: the decision for a text, and the most similar training examples.
type explanation struct {
	Decision        api.Decision      `json:"decision"`
	NearestExamples []scorer.Neighbor `json:"nearest"`
}

// explanationRequest is the request body of /api/explain.
type explanationRequest struct {
	Text string `json:"text"`
	// History holds the turns of the conversation before Text, oldest first.
	History []api.Message `json:"history"`
}

func (r *Review) explainDecision(ctx context.Context, request explanationRequest) (explanation, error) {
	bundleScorer := r.options.Scorer
	if bundleScorer == nil {
		return explanation{}, errors.New("the playground requires a bundle; start review with --bundle")
	}
	conversation := slices.Concat(request.History, []api.Message{{Role: api.RoleUser, Content: request.Text}})
	decisions, err := r.decider.DecideQueries(ctx, []api.Query{{Messages: conversation}})
	if err != nil {
		return explanation{}, err
	}
	decision := decisions[0]
	if decision.Verdict == api.Skipped || !r.hasIntents {
		return explanation{Decision: decision}, nil
	}
	features, err := bundleScorer.ExtractFeatures([]scorer.Input{bundleScorer.Tokenize(request.Text)})
	if err != nil {
		return explanation{}, err
	}
	neighbors := bundleScorer.IntentIndex.FindNearest(features[0].GetScaledEmbedding(), nearestExampleCount)
	return explanation{Decision: decision, NearestExamples: neighbors}, nil
}
