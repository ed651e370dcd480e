package classifier

import (
	"math"
	"slices"

	"github.com/scopegate/scopegate/models/internal/vector"
)

// The similarity of two messages is embeddingWeight × (cosine of the embeddings) + (1 − embeddingWeight) × (cosine of the n-grams).
const embeddingWeight = 0.7

// scaledEmbeddingNorm is the norm that gives the embedding the weight embeddingWeight in a dot product of feature vectors.
var scaledEmbeddingNorm = float32(math.Sqrt(embeddingWeight))

// Message is the input of a Ranker: the embedding and the character n-grams of one text.
type Message struct {
	// scaledEmbedding has the norm scaledEmbeddingNorm, or is zero.
	scaledEmbedding []float32
	// originalNorm is the norm of the embedding before scaling.
	originalNorm float32
	ngrams       []ngramFrequency
	// ngramWeight is the weight of the n-grams in a similarity.
	ngramWeight float64
}

// NewMessage combines a normalized text with its embedding. It takes ownership of embedding and scales it in place.
// The embedding is zero for a text with no token in the encoder's vocabulary, and the n-grams then have the weight 1.
func NewMessage(normalizedText string, embedding []float32) Message {
	dense := vector.Vector{Dense: embedding}
	message := Message{scaledEmbedding: embedding, originalNorm: dense.ComputeNorm(), ngrams: countNGrams(normalizedText), ngramWeight: 1}
	if message.originalNorm != 0 {
		dense.ScaleValues(scaledEmbeddingNorm / message.originalNorm)
		message.ngramWeight = 1 - embeddingWeight
	}
	return message
}

// GetScaledEmbedding returns the embedding scaled to the norm √0.7, or a zero vector. The caller must not modify it.
func (m Message) GetScaledEmbedding() []float32 { return m.scaledEmbedding }

// DropEmbedding returns a copy of the message that has only its trigrams, as the input of a Linear of width 0.
func (m Message) DropEmbedding() Message {
	return Message{ngrams: m.ngrams, ngramWeight: 1}
}

// CenterEmbedding returns a copy of the message with center subtracted from its embedding, which is then scaled back to
// the norm √0.7. The center should be a mean of such scaled embeddings. A zero embedding stays zero.
func (m Message) CenterEmbedding(center []float32) Message {
	if m.originalNorm == 0 {
		return m
	}
	centered := m.copyEmbedding(scaledEmbeddingNorm)
	vector.AddScaled(centered.Dense, -1, center)
	centered.ScaleValues(scaledEmbeddingNorm / max(centered.ComputeNorm(), 1e-9))
	m.scaledEmbedding = centered.Dense
	return m
}

// copyEmbedding returns a copy of the embedding, scaled to the given norm.
func (m Message) copyEmbedding(norm float32) vector.Vector {
	embedding := vector.Vector{Dense: slices.Clone(m.scaledEmbedding)}
	embedding.ScaleValues(norm / scaledEmbeddingNorm)
	return embedding
}
