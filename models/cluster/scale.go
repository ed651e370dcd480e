package cluster

import (
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/vector"
	"github.com/scopegate/scopegate/models/scorer"
)

// unrelatedTexts are model-written messages, no two of which have the same subject.
var unrelatedTexts = []string{
	"the printer is out of toner", "when does the ferry leave", "my knee hurts after running", "a recipe for lentil soup",
	"who won the chess final", "renew a fishing licence", "tomato plants have yellow leaves", "guitar lessons for beginners",
}

// similarityScale makes one threshold apply to every encoder. The similarity of unrelated texts is about 0 for some encoders,
// and over 0.7 for others. A normalized similarity is (similarity − baseline) / (1 − baseline).
type similarityScale struct {
	// baseline is the mean similarity of two of unrelatedTexts.
	baseline float32
}

// measureSimilarityScale returns the scale of the inner products between the vectors that toVectors derives from extractor's features.
func measureSimilarityScale(extractor scorer.FeatureExtractor, toVectors func([]classifier.Message) []vector.Vector) (similarityScale, error) {
	messages, err := embedTexts(extractor, unrelatedTexts)
	if err != nil {
		return similarityScale{}, err
	}
	var sum, pairCount float32
	for i, row := range computeSimilarityMatrix(toVectors(messages)) {
		for _, similarity := range row[:i] {
			sum += similarity
			pairCount++
		}
	}
	return similarityScale{baseline: sum / pairCount}, nil
}

func (s similarityScale) normalizeSimilarity(similarity float32) float32 {
	return (similarity - s.baseline) / (1 - s.baseline)
}

// convertThreshold is the inverse of normalizeSimilarity.
func (s similarityScale) convertThreshold(normalizedThreshold float32) float32 {
	return s.baseline + normalizedThreshold*(1-s.baseline)
}
