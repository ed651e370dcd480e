package classifier

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/models/internal/vector"
)

const (
	// maxNGrams limits the vocabulary size, and so the size of the head, which has a weight for each n-gram and intent.
	maxNGrams = 1 << 15
	// A long text is truncated to its first and last maxBytesPerEnd bytes, which is slightly more than the encoder reads.
	maxBytesPerEnd = 512
)

// ngramVocabulary maps character trigrams to term IDs. Trigram features cover the typos and product names that the encoder
// represents poorly. They have no IDF weighting, because on a small training set it would give every new word the highest weight.
type ngramVocabulary struct {
	ngrams    []string
	idByNGram map[string]int32
}

// ngramFrequency is one distinct n-gram of a text, with its sublinear term frequency, 1 + ln(count).
type ngramFrequency struct {
	ngram     string
	frequency float32
}

// countNGrams returns the distinct trigrams of text in sorted order, with their frequencies.
func countNGrams(text string) []ngramFrequency {
	trigrams := extractTrigrams(text)
	slices.Sort(trigrams)

	frequencies := make([]ngramFrequency, 0, len(trigrams))
	for len(trigrams) > 0 {
		count := 1
		for count < len(trigrams) && trigrams[count] == trigrams[0] {
			count++
		}
		frequency := float32(1 + math.Log(float64(count)))
		frequencies = append(frequencies, ngramFrequency{ngram: trigrams[0], frequency: frequency})
		trigrams = trigrams[count:]
	}
	return frequencies
}

// extractTrigrams returns the lowercase character trigrams of each word of text, after padding the word with a space at both ends.
func extractTrigrams(text string) []string {
	if len(text) > 2*maxBytesPerEnd {
		text = strings.ToValidUTF8(text[:maxBytesPerEnd]+" "+text[len(text)-maxBytesPerEnd:], "")
	}
	padded := " " + strings.ToLower(text) + " "
	trigrams := make([]string, 0, len(padded))
	var runeOffsets [3]int // These are the byte offsets of the last three runes, the latest first.
	wordRuneCount := 0
	for offset, character := range padded {
		runeOffsets = [3]int{offset, runeOffsets[0], runeOffsets[1]}
		wordRuneCount++
		if wordRuneCount >= len(runeOffsets) {
			endOffset := offset + len(string(character))
			trigrams = append(trigrams, padded[runeOffsets[2]:endOffset])
		}
		if character == ' ' {
			wordRuneCount = 1 // The space is also the leading padding of the next word.
		}
	}
	return trigrams
}

// fitVocabulary selects the maxSize n-grams with the highest document frequency. Ties are broken in lexicographic order.
func fitVocabulary(messages []Message, maxSize int) *ngramVocabulary {
	documentFrequencies := map[string]int{}
	for _, message := range messages {
		for _, entry := range message.ngrams {
			documentFrequencies[entry.ngram]++
		}
	}
	ngrams := slices.SortedFunc(maps.Keys(documentFrequencies), func(a, b string) int {
		return cmp.Or(documentFrequencies[b]-documentFrequencies[a], strings.Compare(a, b))
	})
	return newVocabulary(ngrams[:min(len(ngrams), maxSize)])
}

func newVocabulary(ngrams []string) *ngramVocabulary {
	idByNGram := make(map[string]int32, len(ngrams))
	for i, ngram := range ngrams {
		idByNGram[ngram] = int32(i)
	}
	return &ngramVocabulary{ngrams: ngrams, idByNGram: idByNGram}
}

func validateVocabularySize(ngrams []string) error {
	if len(ngrams) > maxNGrams {
		return fmt.Errorf("%d n-grams are over the limit of %d", len(ngrams), maxNGrams)
	}
	return nil
}

// extractFeatures returns the feature vector of message. Its dense part is the embedding, and its sparse part is the n-grams.
func (v *ngramVocabulary) extractFeatures(message Message) vector.Vector {
	terms := v.computeTerms(message.ngrams, math.Sqrt(message.ngramWeight))
	return vector.Vector{Dense: message.scaledEmbedding, Sparse: terms}
}

// computeTerms scales frequencies to the given L2 norm, and returns the terms that are in the vocabulary. Out-of-vocabulary
// n-grams count toward the norm. Otherwise a foreign-language text with one known n-gram would have a high similarity.
func (v *ngramVocabulary) computeTerms(frequencies []ngramFrequency, norm float64) []vector.Term {
	terms := make([]vector.Term, 0, len(frequencies))
	sumOfSquares := 0.0
	for _, entry := range frequencies {
		if id, ok := v.idByNGram[entry.ngram]; ok {
			terms = append(terms, vector.Term{ID: id, Value: entry.frequency})
		}
		sumOfSquares += float64(entry.frequency * entry.frequency)
	}
	vector.Vector{Sparse: terms}.ScaleValues(float32(norm / math.Sqrt(sumOfSquares)))
	return terms
}
