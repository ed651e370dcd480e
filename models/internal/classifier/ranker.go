// Package classifier ranks a bot's intents for an embedded message, and estimates the uncertainty of the ranking.
// Classifier works on the embeddings of a frozen encoder, and Tuned uses the classification head of a fine-tuned encoder.
// The package also provides Linear, a logistic regression over the same features for other classification tasks.
package classifier

import (
	"math"

	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/sdk/api"
)

// CandidateCount is the maximum number of candidate intents in a score.
const CandidateCount = 3

// OutOfScope is the label of a training row that belongs to no intent.
const OutOfScope = -1

// Ranker is a trained intent classifier. It is safe for concurrent use.
type Ranker interface {
	// Intents returns the intent names.
	Intents() []string
	// RankIntents returns at most maxCandidates intents in descending order of score, and the uncertainty, from 0 to 1.
	// The scores and the uncertainty are rounded to four decimals.
	RankIntents(message Message, maxCandidates int) (candidates []api.Candidate, uncertainty float64)
	// Export returns the serializable form that Import accepts.
	Export() (Spec, safetensors.Set)
}

// Examples is a training set. Labels[i] is the label of Messages[i]: an index into Intents, or OutOfScope.
type Examples struct {
	Intents  []string
	Messages []Message
	Labels   []int
}

// roundScore rounds score to four decimals.
func roundScore(score float64) float64 { return math.Round(score*1e4) / 1e4 }
