// Package allowlist implements the never-refuse list, which consists of user-supplied examples and built-in examples of
// emergencies and requests for a human agent. It matches a message by phrase and by embedding similarity, and
// detects when the intent predicted for a matching message is probably a misclassification.
package allowlist

import (
	_ "embed" // This import enables the go:embed directives.
	"fmt"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/models/internal/intentindex"
	"github.com/scopegate/scopegate/models/internal/vector"
)

// A message is similar to an example if, in terms of the message's cosine similarities,
//
//	cos(example) + cos(mean of the built-in examples) − negativeWeight × cos(nearest negative example) ≥ minSimilarityScore
const (
	negativeWeight     = 0.25
	minSimilarityScore = 0.45
)

const (
	// overrideMargin is the cosine by which a message must be nearer to the list than to
	// its predicted intent's examples for that intent to be overridden.
	overrideMargin = 0.1
	// Each message is compared with every example, so their number is limited.
	maxUserExamples = 10_000
	// maxBuiltInExamples is an upper bound on the number of built-in examples, including the negative ones.
	maxBuiltInExamples = 1000
)

var (
	//go:embed protected.txt
	builtInExamplesFile string
	// negativeExamplesFile holds ordinary messages that must not match the list.
	//
	//go:embed ordinary.txt
	negativeExamplesFile string
)

// List is a never-refuse list. It is safe for concurrent use.
type List struct {
	Spec
	// center is the mean embedding of the negative examples. It is subtracted from each
	// embedding to correct for anisotropic encoders, whose cosines are all high.
	center []float32
	// embeddings concatenates the centered unit embeddings of the built-in examples, the
	// user-supplied examples, the negative examples and, last, the mean of the built-in examples.
	embeddings []float32
	index      vector.Index
}

// EmbedFunc returns the normalized form and the embedding of each text. It must process texts exactly as the server does.
type EmbedFunc func(texts []string) (normalized []string, embeddings [][]float32, err error)

// DeduplicateExamples returns the distinct texts of userExamples, sorted, or an error if they exceed maxUserExamples.
func DeduplicateExamples(userExamples []string) ([]string, error) {
	examples := slices.Compact(slices.Sorted(slices.Values(userExamples)))
	if len(examples) > maxUserExamples {
		return nil, fmt.Errorf("%d never_refuse examples is over the limit of %d; remove the most similar ones", len(examples), maxUserExamples)
	}
	return examples, nil
}

// New builds a List from the built-in examples and the distinct texts in userExamples.
func New(userExamples []string, embedTexts EmbedFunc) (*List, error) {
	userExamples, err := DeduplicateExamples(userExamples)
	if err != nil {
		return nil, err
	}
	builtInExamples := parseExamples(builtInExamplesFile)
	examples := slices.Concat(builtInExamples, userExamples)
	normalizedTexts, embeddings, err := embedTexts(slices.Concat(examples, parseExamples(negativeExamplesFile)))
	if err != nil {
		return nil, err
	}
	list := &List{
		Phrases:      selectPhrases(normalizedTexts[:len(examples)]),
		ExampleCount: len(examples),
		BuiltInCount: len(builtInExamples),
		center:       computeMean(embeddings[len(examples):]),
	}
	// The mean excludes the user-supplied examples, which may be numerous and unrelated to the built-in ones.
	builtInMean := computeMean(embeddings[:len(builtInExamples)])
	for _, embedding := range append(embeddings, builtInMean) {
		list.embeddings = append(list.embeddings, list.centerEmbedding(embedding).Dense...)
	}
	list.buildIndex()
	return list, nil
}

// parseExamples returns the lines of content, except for empty lines and comments that start with "#".
func parseExamples(content string) []string {
	return slices.DeleteFunc(strings.Split(content, "\n"), func(line string) bool { return line == "" || line[0] == '#' })
}

func computeMean(embeddings [][]float32) []float32 {
	mean := make([]float32, len(embeddings[0]))
	for _, embedding := range embeddings {
		for i, value := range embedding {
			mean[i] += value / float32(len(embeddings))
		}
	}
	return mean
}

// centerEmbedding returns embedding − l.center, scaled to unit norm. A zero embedding, which means that the
// encoder recognized no token of the text, stays zero so that its similarity to every example is 0.
func (l *List) centerEmbedding(embedding []float32) vector.Vector {
	centered := vector.Vector{Dense: slices.Clone(embedding)}
	if centered.ComputeNorm() == 0 {
		return centered
	}
	for i, value := range l.center {
		centered.Dense[i] -= value
	}
	centered.ScaleValues(1 / max(centered.ComputeNorm(), 1e-9))
	return centered
}

func (l *List) buildIndex() {
	for embedding := range slices.Chunk(l.embeddings, len(l.center)) {
		l.index.AddVector(vector.Vector{Dense: embedding})
	}
}

// Match is the result of comparing a message with a List.
type Match struct {
	// IsListed is set if the message contains a listed phrase or is similar to a user-supplied example. It must not be refused.
	IsListed bool
	// IsSimilar is set if IsListed is set or the message is similar to a built-in example. The latter test is too
	// imprecise to exempt a message from refusal, so it only selects the messages to check for an intent override.
	IsSimilar bool
}

// MatchMessage compares a message, given as its normalized text and its embedding, with the list.
func (l *List) MatchMessage(normalizedText string, embedding []float32) Match {
	similarities := l.index.ComputeDots(l.centerEmbedding(embedding))
	meanIndex := len(similarities) - 1
	builtInSimilarities := similarities[:l.BuiltInCount]
	userSimilarities := similarities[l.BuiltInCount:l.ExampleCount]
	negativeSimilarities := similarities[l.ExampleCount:meanIndex]

	offset := similarities[meanIndex] - negativeWeight*slices.Max(negativeSimilarities)
	isSimilar := func(similarity float32) bool { return similarity+offset >= minSimilarityScore }
	isListed := containsPhrase(normalizedText, l.Phrases) || slices.ContainsFunc(userSimilarities, isSimilar)
	return Match{IsListed: isListed, IsSimilar: isListed || slices.ContainsFunc(builtInSimilarities, isSimilar)}
}

// OverridesIntent reports whether the list overrides the intent predicted for the message with this embedding. That requires
// the message to be nearer to the list than to any of intentExamples by more than overrideMargin, and fewer
// than half of intentExamples to be similar to the list themselves.
func (l *List) OverridesIntent(embedding []float32, intentExamples []intentindex.Example) bool {
	if len(intentExamples) == 0 {
		return false
	}
	var intentIndex vector.Index
	for _, example := range intentExamples {
		intentIndex.AddVector(l.centerEmbedding(example.Embedding))
	}
	query := l.centerEmbedding(embedding)
	intentSimilarity := slices.Max(intentIndex.ComputeDots(query))
	listSimilarity := slices.Max(l.index.ComputeDots(query)[:l.ExampleCount])
	if intentSimilarity+overrideMargin >= listSimilarity {
		return false
	}
	similarCount := 0
	for _, example := range intentExamples {
		if l.MatchMessage(example.Text, example.Embedding).IsSimilar {
			similarCount++
		}
	}
	return 2*similarCount < len(intentExamples)
}
