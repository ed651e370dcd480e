// Package intentindex stores a sample of each intent's training examples, and the intents' descriptions. It provides
// the text that describes a candidate intent in an LLM prompt, and a nearest-neighbor search over the examples.
package intentindex

import (
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/mask"
	"github.com/scopegate/scopegate/internal/sampling"
	"github.com/scopegate/scopegate/models/internal/vector"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// maxStoredExamples is the maximum number of examples that an Index stores for one intent.
	maxStoredExamples = 24
	// maxPromptExamples is the maximum number of examples that describe one intent in a prompt.
	maxPromptExamples = 2
	maxExampleBytes   = 160
)

// Example is a training message with its embedding. All embeddings have the same norm.
type Example struct {
	Intent    string    `json:"intent"`
	Text      string    `json:"text"`
	Embedding []float32 `json:"-"`
}

// Index holds examples and descriptions by intent. It is safe for concurrent use once Descriptions is set.
type Index struct {
	// Descriptions maps an intent to its description. An intent may have no entry.
	Descriptions map[string]string

	examples         []Example // These are sorted by intent.
	examplesByIntent map[string][]Example
}

// New builds an Index from an evenly spaced sample of each intent's examples. It masks and truncates their texts.
func New(examples []Example, descriptions map[string]string) *Index {
	index := &Index{Descriptions: descriptions, examplesByIntent: map[string][]Example{}}
	for _, example := range examples {
		index.examplesByIntent[example.Intent] = append(index.examplesByIntent[example.Intent], example)
	}
	for intent, intentExamples := range index.examplesByIntent {
		sample := sampling.SelectEvenly(intentExamples, maxStoredExamples)
		for i := range sample {
			sample[i].Text = sanitizeText(sample[i].Text)
		}
		index.examplesByIntent[intent] = sample
		index.examples = append(index.examples, sample...)
	}
	slices.SortStableFunc(index.examples, func(a, b Example) int { return strings.Compare(a.Intent, b.Intent) })
	return index
}

// GetExamples returns the stored examples of intent.
func (index *Index) GetExamples(intent string) []Example { return index.examplesByIntent[intent] }

// ListExamples returns all stored examples, sorted by intent.
func (index *Index) ListExamples() []Example { return index.examples }

// sanitizeText masks personal data in text, and truncates the result to maxExampleBytes.
func sanitizeText(text string) string {
	const ellipsis = "..."
	text = mask.Text(text)
	if len(text) <= maxExampleBytes {
		return text
	}
	return strings.ToValidUTF8(text[:maxExampleBytes-len(ellipsis)], "") + ellipsis
}

// DescribeCandidates returns each candidate's description or, if it has none, its examples nearest to embedding.
// It omits an example whose text is excludedText, so that a prompt about a training message does not reveal its label.
func (index *Index) DescribeCandidates(candidates []api.Candidate, embedding []float32, excludedText string) []api.Description {
	descriptions := make([]api.Description, len(candidates))
	excludedText = sanitizeText(excludedText)
	for i, candidate := range candidates {
		description := &descriptions[i]
		description.Text = index.Descriptions[candidate.Intent]
		if description.Text != "" {
			continue
		}
		// The search returns one extra neighbor, in case one of them is excluded.
		neighbors := findNearestExamples(index.examplesByIntent[candidate.Intent], embedding, maxPromptExamples+1)
		for _, neighbor := range neighbors {
			if neighbor.Text != excludedText && len(description.Examples) < maxPromptExamples {
				description.Examples = append(description.Examples, neighbor.Text)
			}
		}
	}
	return descriptions
}

// Neighbor is an example with its cosine similarity to a query.
type Neighbor struct {
	Example
	Similarity float32 `json:"similarity"`
}

// FindNearest returns at most count examples of any intent, in descending order of cosine similarity to embedding.
func (index *Index) FindNearest(embedding []float32, count int) []Neighbor {
	return findNearestExamples(index.examples, embedding, count)
}

// findNearestExamples is an exhaustive k-nearest-neighbor search. The examples' embeddings
// have the same norm as embedding, so a cosine is the dot product divided by the square of that norm.
func findNearestExamples(examples []Example, embedding []float32, count int) []Neighbor {
	var vectorIndex vector.Index
	for _, example := range examples {
		vectorIndex.AddVector(vector.Vector{Dense: example.Embedding})
	}
	query := vector.Vector{Dense: embedding}
	dots := vectorIndex.ComputeDots(query)
	norm := max(query.ComputeNorm(), 1e-6)
	var neighbors []Neighbor
	for _, i := range vector.SelectTopIndexes(dots, count) {
		neighbors = append(neighbors, Neighbor{Example: examples[i], Similarity: dots[i] / (norm * norm)})
	}
	return neighbors
}
