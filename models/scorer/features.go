package scorer

import (
	"io"

	"github.com/scopegate/scopegate/internal/mask"
	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/spelling"
)

// FeatureExtractor converts texts to the classifier's feature vectors, identically in training and serving.
type FeatureExtractor struct {
	*encoder.Encoder
	// Corrector is nil during training, and for a version 1 bundle.
	Corrector *spelling.Corrector
}

// Input is a tokenised text.
type Input struct {
	// Normalized is the masked, spelling-corrected and normalized text. Texts with equal values get equal scores.
	Normalized string
	IDs        []int32
	// DescribedIntents lists the intents to describe in an LLM prompt. If it is nil, the classifier's candidates are described.
	DescribedIntents []string
	text             string
	truncated        bool
	isCorrected      bool
}

// CountTokens returns the number of tokens, which determines the cost of scoring the input.
func (input Input) CountTokens() int { return len(input.IDs) }

// Tokenize tokenises a text in its masked form, so that thresholds learned from a log hold for live messages.
func (e FeatureExtractor) Tokenize(text string) Input {
	maskedText := mask.Text(text)
	correctedText := e.Corrector.CorrectText(maskedText)
	input := Input{text: text, Normalized: e.Tokenizer.NormalizeText(correctedText), isCorrected: correctedText != maskedText}
	input.IDs, input.truncated = e.Tokenizer.EncodeText(input.Normalized)
	return input
}

// TokenizeAll calls Tokenize on each element of texts, in parallel.
func (e FeatureExtractor) TokenizeAll(texts []string) []Input { return parallel.Map(texts, e.Tokenize) }

// EmbedTexts returns the scaled embedding of each element of texts. It shows its progress, with label, on progressOutput.
func (e FeatureExtractor) EmbedTexts(texts []string, label string, progressOutput io.Writer) ([][]float32, error) {
	if len(texts) == 0 {
		return nil, nil
	}
	messages, err := RunWithProgress(progressOutput, label, e.TokenizeAll(texts), e.ExtractFeatures)
	embeddings := make([][]float32, len(messages))
	for i, message := range messages {
		embeddings[i] = message.GetScaledEmbedding()
	}
	return embeddings, err
}

// ExtractFeatures embeds one batch.
func (e FeatureExtractor) ExtractFeatures(batch []Input) ([]classifier.Message, error) {
	ids := make([][]int32, len(batch))
	for i, input := range batch {
		ids[i] = input.IDs
	}
	embeddings, err := e.EmbedBatch(ids)
	if err != nil {
		return nil, err
	}
	messages := make([]classifier.Message, len(batch))
	for i, input := range batch {
		if e.Tokenizer.HasOnlyUnknownTokens(input.IDs) {
			clear(embeddings[i]) // it is the same for all such texts, so 👎 would match 👍
		}
		messages[i] = classifier.NewMessage(input.Normalized, embeddings[i])
	}
	return messages, nil
}
