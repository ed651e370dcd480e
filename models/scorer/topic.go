package scorer

import (
	"io"
	"log/slog"
	"strings"
	"unicode"

	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/intentindex"
	"github.com/scopegate/scopegate/models/internal/topic"
	"github.com/scopegate/scopegate/sdk/api"
)

// LoadBackground returns the background corpus as embedded by model, which must be this extractor's encoder.
// If that is not cached, it takes seconds to minutes, and shows its progress on progressOutput.
func (e FeatureExtractor) LoadBackground(model *encoder.Model, maxClassRows int, progressOutput io.Writer) (*topic.Background, error) {
	return topic.LoadBackground(topic.Encoder{
		Checksum:       model.ComputeChecksum(),
		Width:          model.Spec.Width,
		IsMultilingual: e.Tokenizer.IsMultilingual(),
		Embed: func(texts []string) ([]classifier.Message, error) {
			return RunWithProgress(progressOutput, "embedding the background corpus, once for this encoder", e.TokenizeAll(texts), e.ExtractFeatures)
		},
	}, maxClassRows)
}

// fitMissingTopic returns the topic classifier that a version 1 bundle lacks.
func (e FeatureExtractor) fitMissingTopic(model *encoder.Model, examples []intentindex.Example) (*topic.Classifier, error) {
	progressOutput := slog.NewLogLogger(slog.Default().Handler(), slog.LevelInfo).Writer()
	background, err := e.LoadBackground(model, 0, progressOutput)
	if err != nil {
		return nil, err
	}
	domain := topic.Domain{Rows: topic.SampleExamples(examples)}
	return background.FitClassifier(domain, topic.GetParameters().SelectWeightsForExamples(len(domain.Rows))), nil
}

// CompleteTopicScore adds to the topic classifier's score the denied phrases, and the exemptions that follow from the
// characters of the text. isListed is true if the text is on the never-refuse list.
func (s *Scorer) CompleteTopicScore(score api.TopicScore, input Input, isListed bool) api.TopicScore {
	switch {
	case s.Tokenizer.FindUnreadableScript(input.Normalized) != "":
		score.Exemption = api.ReasonUnsupportedLanguage
	case !strings.ContainsFunc(input.Normalized, isAlphanumeric):
		score.Exemption = api.ReasonConversational
	case s.Tokenizer.HasOnlyUnknownTokens(input.IDs):
		score.Exemption = api.ReasonUnsupportedLanguage
	}
	// Only a phrase can deny a text that the encoder cannot read, or that is a greeting or thanks.
	if score.Exemption == api.ReasonUnsupportedLanguage || score.Exemption == api.ReasonConversational {
		score.IsDenied = false
	}
	score.IsDenied = score.IsDenied || s.Denylist.MatchText(input.text, score.Exemption != "")
	if isListed {
		score.IsPrecautionary = false
		score.Exemption = api.ReasonProtected
	}
	return score
}

// allowScore returns the score of a text that a person labeled "allow": it is on topic, and its sentences are not scored.
func allowScore(score api.Score) api.Score {
	const allowedLogOdds = -20
	score.Topic = api.TopicScore{LogOdds: allowedLogOdds, Sketch: score.Topic.Sketch, Exemption: score.Topic.Exemption}
	score.Thresholds.Sentence = 0
	return score
}

func isAlphanumeric(character rune) bool {
	return unicode.IsLetter(character) || unicode.IsNumber(character)
}
