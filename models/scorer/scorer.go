// Package scorer runs a bundle's encoder and classifiers on texts. The router, not this package, applies the thresholds.
package scorer

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/models/internal/allowlist"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/denylist"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/intentindex"
	"github.com/scopegate/scopegate/models/internal/negation"
	"github.com/scopegate/scopegate/models/internal/spelling"
	"github.com/scopegate/scopegate/models/internal/topic"
	"github.com/scopegate/scopegate/sdk/api"
)

// Scorer holds one loaded bundle. It is safe for concurrent use.
type Scorer struct {
	FeatureExtractor
	bundle.Settings
	Classifier    classifier.Ranker
	IntentIndex   *intentindex.Index
	Allowlist     *allowlist.List
	Denylist      denylist.List
	Topic         *topic.Classifier
	TrainingTexts bundle.TextHashes
	AllowedTexts  bundle.TextHashes
	BundleID      string
	// NegationProfiles maps each intent to its profile. It is empty for a version 1 bundle.
	NegationProfiles map[string]negation.Profile
	// LLM is nil unless LLM.Attach has set it, which must happen before the first score.
	LLM *SecondStage
}

// New returns the scorer of a bundle that has a topic classifier. loadedEncoder is the bundle's encoder.
func New(source *bundle.Bundle, loadedEncoder *encoder.Encoder) *Scorer {
	return &Scorer{
		Encoder:          loadedEncoder,
		Corrector:        spelling.NewCorrector(source.Vocabulary, loadedEncoder.Tokenizer.HasWord),
		NegationProfiles: source.NegationProfiles,
		Settings:         source.Settings,
		Classifier:       source.Classifier,
		IntentIndex:      source.IntentIndex,
		Allowlist:        source.Allowlist,
		Denylist:         source.Denylist,
		Topic:            source.Topic,
		AllowedTexts:     source.AllowedTexts,
		TrainingTexts:    source.TrainingTexts,
		BundleID:         source.ID,
	}
}

// Load opens the bundle at path, and shares its encoder with loaded bundles that have the same weights.
// onnxruntime.LoadLibrary must have succeeded.
func Load(path string) (*Scorer, error) {
	source, err := bundle.Read(path)
	if err != nil {
		return nil, err
	}
	loadedEncoder, err := encoder.OpenShared(source.Encoder)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s := New(source, loadedEncoder)
	if s.Topic == nil {
		s.Topic, err = s.fitMissingTopic(source.Encoder, source.IntentIndex.ListExamples())
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return s, nil
}

// HasIntents reports whether the bundle has intents. If not, its verdicts follow the topic classifier alone.
func (s *Scorer) HasIntents() bool { return len(s.Classifier.Intents()) > 0 }

// Score scores one batch, on one core.
func (s *Scorer) Score(batch []Input) ([]api.Score, error) {
	messages, err := s.ExtractFeatures(batch)
	if err != nil {
		return nil, err
	}
	scores := make([]api.Score, len(batch))
	for i, message := range messages {
		scores[i] = s.ScoreMessage(batch[i], message)
	}
	return scores, nil
}

// ScoreMessage scores a message whose features this scorer's FeatureExtractor has extracted.
func (s *Scorer) ScoreMessage(input Input, message classifier.Message) api.Score {
	return s.rescoreIfRefusable(input, s.computeScore(input, message))
}

func (s *Scorer) computeScore(input Input, message classifier.Message) api.Score {
	score := api.Score{Truncated: input.truncated, Thresholds: s.Thresholds, Bundle: s.BundleID, RefusesRepeats: s.RefusesRepeats}
	score.Candidates, score.Uncertainty = s.Classifier.RankIntents(message, classifier.CandidateCount)
	score.HasNoIntents = len(score.Candidates) == 0
	match := s.Allowlist.MatchMessage(input.Normalized, message.GetScaledEmbedding())
	score.Topic = s.CompleteTopicScore(s.Topic.ScoreMessage(message), input, match.IsListed)
	if len(s.AllowedTexts) > 0 && s.AllowedTexts.Contains(input.Normalized) {
		return allowScore(score)
	}
	if match.IsSimilar && !score.HasNoIntents {
		bestIntentExamples := s.IntentIndex.GetExamples(score.Candidates[0].Intent)
		score.IsIntentOverridden = s.Allowlist.OverridesIntent(message.GetScaledEmbedding(), bestIntentExamples)
	}
	score.IsIntentNegated = s.isIntentNegated(input, message, score)
	if s.LLM == nil {
		return score
	}
	describedCandidates := score.Candidates
	if input.DescribedIntents != nil {
		describedCandidates = make([]api.Candidate, len(input.DescribedIntents))
		for i, intent := range input.DescribedIntents {
			describedCandidates[i].Intent = intent
		}
	}
	score.LLM = &api.SecondStage{
		Routing:      s.LLM.Routing,
		Presets:      s.Presets,
		Fusion:       s.LLM.Fusion,
		Topic:        s.TopicStage,
		TimeoutMS:    int(s.LLM.Timeout.Milliseconds()),
		Descriptions: s.IntentIndex.DescribeCandidates(describedCandidates, message.GetScaledEmbedding(), ""),
	}
	return score
}

// WarmUp scores a full batch, so that ONNX Runtime allocates its buffers before the first request, and validates the result.
func (s *Scorer) WarmUp() error {
	input := s.Tokenize("hello, can you help me with my order?")
	scores, err := s.Score(slices.Repeat([]Input{input}, max(1, encoder.BatchTokens/input.CountTokens())))
	if err == nil && !(scores[0].Uncertainty >= 0 && scores[0].Uncertainty <= 1) {
		err = errors.New("the bundle gives an uncertainty outside the range 0 to 1; train a new one")
	}
	return err
}

// ScoreAll returns the score of each element of texts. It scores them in parallel, and writes progress to progressOutput.
func (s *Scorer) ScoreAll(texts []string, progressOutput io.Writer) ([]api.Score, error) {
	return RunWithProgress(progressOutput, "scoring", s.TokenizeAll(texts), s.Score)
}
