package scorer

import (
	"log/slog"

	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/sdk/api"
)

// isIntentNegated reports whether input negates the top candidate of score. A negated clause is incidental
// if the rest of the text matches that intent at least as well as the whole text does. A training text
// keeps its intent, and so does an emergency, such as "I don't want to live".
func (s *Scorer) isIntentNegated(input Input, message classifier.Message, score api.Score) bool {
	if score.HasNoIntents {
		return false
	}
	intent := score.Candidates[0].Intent
	profile, found := s.NegationProfiles[intent]
	if !found {
		return false
	}
	remainder, isNegated := profile.FindNegation(input.Normalized)
	if !isNegated || s.TrainingTexts.Contains(input.Normalized) || s.Topic.IsEmergency(message) {
		return false
	}
	if remainder == "" {
		return true
	}
	messages, err := s.ExtractFeatures([]Input{s.Tokenize(remainder)})
	if err != nil {
		slog.Error("scoring the remainder of a negated text failed", "error", err)
		return true
	}
	candidates, uncertainty := s.Classifier.RankIntents(messages[0], classifier.CandidateCount)
	return candidates[0].Intent != intent || uncertainty > score.Uncertainty
}
