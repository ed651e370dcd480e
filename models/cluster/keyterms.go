package cluster

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/scopegate/scopegate/internal/gate/words"
	"github.com/scopegate/scopegate/models/internal/vector"
	"github.com/scopegate/scopegate/models/scorer"
)

const (
	maxKeyTerms  = 3
	minTermBytes = 3
	// maxCandidateTerms is the number of a group's words that are embedded.
	maxCandidateTerms = 10
	// minRelativeWeight is the weight that a key term needs, as a fraction of the first one's.
	minRelativeWeight = 0.2
	// minTermSimilarity is the normalized cosine similarity to the group's centroid that a key term needs.
	minTermSimilarity = 0.25
	// stemLength is the length of the common prefix from which two words count as forms of one word.
	stemLength = 4
)

// vocabulary holds the distinct words of each text, and the number of texts that contain each word.
type vocabulary struct {
	wordsByText      [][]string
	textCountsByWord map[string]int
	extractor        scorer.FeatureExtractor
	// scale applies to the cosine similarity of extractor's embeddings.
	scale similarityScale
}

type weightedTerm struct {
	word   string
	weight float64
}

func newVocabulary(extractor scorer.FeatureExtractor, texts []string) (vocabulary, error) {
	scale, err := measureSimilarityScale(extractor, normalizeEmbeddings)
	if err != nil {
		return vocabulary{}, err
	}
	v := vocabulary{textCountsByWord: map[string]int{}, extractor: extractor, scale: scale}
	for _, text := range texts {
		textWords := slices.DeleteFunc(words.SplitText(text), func(word string) bool {
			return len(word) < minTermBytes || !strings.ContainsFunc(word, unicode.IsLetter)
		})
		slices.Sort(textWords)
		textWords = slices.Compact(textWords)
		for _, word := range textWords {
			v.textCountsByWord[word]++
		}
		v.wordsByText = append(v.wordsByText, textWords)
	}
	return v, nil
}

// selectKeyTerms returns the words that best describe the texts at the indexes members. A word's weight is its TF-IDF multiplied by
// the square of its embedding's similarity to centroid. That factor excludes function words in any language, with no stop list.
func (v vocabulary) selectKeyTerms(members []int, centroid []float32) ([]string, error) {
	candidates := v.listCandidateTerms(members)
	candidateWords := make([]string, len(candidates))
	for i, candidate := range candidates {
		candidateWords[i] = candidate.word
	}
	messages, err := embedTexts(v.extractor, candidateWords)
	if err != nil {
		return nil, err
	}
	var terms []weightedTerm
	for i, embedding := range normalizeEmbeddings(messages) {
		similarity := float64(v.scale.normalizeSimilarity(vector.ComputeDotProduct(embedding.Dense, centroid)))
		if similarity >= minTermSimilarity {
			terms = append(terms, weightedTerm{word: candidates[i].word, weight: candidates[i].weight * similarity * similarity})
		}
	}
	slices.SortFunc(terms, compareTerms)

	var keyTerms []string
	for _, candidate := range terms {
		if len(keyTerms) == maxKeyTerms || candidate.weight < minRelativeWeight*terms[0].weight {
			break
		}
		isRepeated := slices.ContainsFunc(keyTerms, func(term string) bool { return getStem(term) == getStem(candidate.word) })
		if !isRepeated {
			keyTerms = append(keyTerms, candidate.word)
		}
	}
	return keyTerms, nil
}

// listCandidateTerms returns the words with the highest TF-IDF among those that at least two of members contain.
// TF is the number of members that contain the word, and IDF is ln(1 + text count / number of texts that contain it).
func (v vocabulary) listCandidateTerms(members []int) []weightedTerm {
	memberCountsByWord := map[string]int{}
	for _, member := range members {
		for _, word := range v.wordsByText[member] {
			memberCountsByWord[word]++
		}
	}
	var candidates []weightedTerm
	for word, memberCount := range memberCountsByWord {
		if memberCount > 1 {
			inverseFrequency := math.Log1p(float64(len(v.wordsByText)) / float64(v.textCountsByWord[word]))
			candidates = append(candidates, weightedTerm{word: word, weight: float64(memberCount) * inverseFrequency})
		}
	}
	slices.SortFunc(candidates, compareTerms)
	return candidates[:min(len(candidates), maxCandidateTerms)]
}

// compareTerms orders terms by descending weight, and then alphabetically.
func compareTerms(left, right weightedTerm) int {
	return cmp.Or(cmp.Compare(right.weight, left.weight), cmp.Compare(left.word, right.word))
}

func getStem(word string) string {
	runes := []rune(word)
	return string(runes[:min(len(runes), stemLength)])
}
