package scorer

import (
	"log/slog"

	"github.com/scopegate/scopegate/sdk/api"
)

// rescoreIfRefusable returns the score of input without its spelling corrections, if only the corrected text is refusable.
// Otherwise it returns correctedScore. A wrong correction therefore cannot cause a refusal.
func (s *Scorer) rescoreIfRefusable(input Input, correctedScore api.Score) api.Score {
	if !input.isCorrected || !mayBeRefused(correctedScore) {
		return correctedScore
	}
	typedInput := FeatureExtractor{Encoder: s.Encoder}.Tokenize(input.text)
	typedInput.DescribedIntents = input.DescribedIntents
	messages, err := s.ExtractFeatures([]Input{typedInput})
	if err != nil {
		slog.Error("scoring the uncorrected text failed", "error", err)
		return correctedScore
	}
	typedScore := s.ScoreMessage(typedInput, messages[0])
	if mayBeRefused(typedScore) {
		return correctedScore
	}
	return typedScore
}

// mayBeRefused reports whether score is denied, or is refusable under its bundle's thresholds once all of the text has been read.
func mayBeRefused(score api.Score) bool {
	return score.Topic.IsDenied || score.IsRefusable(score.Thresholds)
}
