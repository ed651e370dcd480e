package topic

import (
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/internal/sampling"
	"github.com/scopegate/scopegate/models/internal/intentindex"
	"github.com/scopegate/scopegate/models/internal/vector"
)

const (
	// maxExampleRows limits the number of the bot's examples that a message is compared with, and so the scoring time.
	maxExampleRows = 512
	// maxDomainRows limits Domain.Rows.
	maxDomainRows = 16_384
	// MaxDeniedRows limits Domain.DeniedRows and Domain.DeniedExampleRows.
	MaxDeniedRows = 10_000
	// adjacentFraction is the fraction of the off-topic rows that FitClassifier drops, starting with those most similar to the
	// bot's domain. For example, this keeps recipes from being off topic for a cooking bot.
	adjacentFraction = 0.05
	// minDeviation is the lower bound on a standard deviation. It keeps standardized features finite for a degenerate encoder.
	minDeviation = 1e-4
)

// Domain holds the scaled embeddings that describe one bot.
type Domain struct {
	// Rows come from the bot's examples and documents. There must be at least one.
	Rows [][]float32
	// DeniedRows come from the phrases that name denied topics, and DeniedExampleRows from messages to refuse.
	DeniedRows, DeniedExampleRows [][]float32
}

// SampleExamples returns the embeddings of an evenly spaced sample of examples. It covers the intents if they are sorted by intent.
func SampleExamples(examples []intentindex.Example) [][]float32 {
	var rows [][]float32
	for _, example := range sampling.SelectEvenly(examples, maxExampleRows) {
		rows = append(rows, example.Embedding)
	}
	return rows
}

// FitClassifier returns the topic classifier for a bot.
func (b *Background) FitClassifier(domain Domain, weights Weights) *Classifier {
	fitted := &Classifier{
		corpusModel:       b.corpusModel,
		standardization:   b.reference,
		domainRows:        newRowMatrix(domain.Rows, b.center),
		deniedRows:        newRowMatrix(domain.DeniedRows, b.center),
		deniedExampleRows: newRowMatrix(domain.DeniedExampleRows, b.center),
		offTopicRows:      make(quantizedRows, 0, len(b.offTopicForms)*len(b.center)),
		weights:           weights,
	}
	fitted.centroid = fitted.domainRows.computeCentroid(len(b.center))

	domainSimilarities := parallel.Map(b.offTopicForms, func(row rowForms) float64 {
		return stat.Mean(fitted.domainRows.findTopCosines(row.centered, neighborCount), nil)
	})
	maxSimilarity := stat.Quantile(1-adjacentFraction, stat.Empirical, slices.Sorted(slices.Values(domainSimilarities)), nil)
	for index, row := range b.offTopicForms {
		if domainSimilarities[index] <= maxSimilarity {
			fitted.sketches[offTopicSimilarity] = appendSketch(fitted.sketches[offTopicSimilarity], row.sketch)
			fitted.offTopicRows = append(fitted.offTopicRows, row.quantized...)
		}
	}

	fitted.fitFeature(domainSimilarity, domainSimilarities)
	fitted.fitFeature(centroidSimilarity, parallel.Map(b.offTopicForms, func(row rowForms) float64 {
		return float64(vector.ComputeDotProduct(row.centered, fitted.centroid))
	}))
	fitted.fitFeature(offTopicSimilarity, parallel.Map(b.serviceForms, func(row rowForms) float64 {
		return fitted.computeOffTopicSimilarity(row.centered, row.sketch)
	}))
	return fitted
}

// standardization converts each feature to the z-score (value − mean) / standard deviation.
// The reference values of the similarity to a group of rows come from rows outside that group.
type standardization struct{ means, deviations Features }

// fitFeature sets a feature's mean and standard deviation to those of referenceValues.
func (s *standardization) fitFeature(featureIndex int, referenceValues []float64) {
	mean, deviation := stat.MeanStdDev(referenceValues, nil)
	s.means[featureIndex] = mean
	s.deviations[featureIndex] = max(deviation, minDeviation)
}
