package cluster

import (
	"slices"

	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/vector"
	"github.com/scopegate/scopegate/models/scorer"
)

// minConflictSimilarity is the normalized cosine similarity from which two texts are probably paraphrases.
const minConflictSimilarity = 0.75

// LabeledText is a text that the bot either should or should not handle.
type LabeledText struct {
	Text    string
	IsValid bool
}

// Conflict is a pair of similar texts, only one of which is valid. Its fields are indexes into the argument of FindConflicts.
type Conflict struct {
	InvalidIndex int
	ValidIndex   int
}

// ConflictFinder finds conflicts among labelled texts. It embeds and compares each text only once, so a call after a few labels
// have changed is fast. It is not safe for concurrent use.
type ConflictFinder struct {
	extractor     scorer.FeatureExtractor
	minSimilarity float32
	// texts lists the texts in index, in insertion order.
	texts []string
	index vector.Index
	// neighborsByText has an entry for each of texts, with the texts that are at least minSimilarity from it, including itself.
	neighborsByText map[string][]neighbor
}

type neighbor struct {
	text       string
	similarity float32
}

// NewConflictFinder returns a finder that compares the embeddings of extractor.
func NewConflictFinder(extractor scorer.FeatureExtractor) (*ConflictFinder, error) {
	scale, err := measureSimilarityScale(extractor, normalizeEmbeddings)
	if err != nil {
		return nil, err
	}
	minSimilarity := scale.convertThreshold(minConflictSimilarity)
	return &ConflictFinder{extractor: extractor, minSimilarity: minSimilarity, neighborsByText: map[string][]neighbor{}}, nil
}

// FindConflicts returns a conflict for each invalid text of labeledTexts that is similar to a valid one, with the most similar of those.
// It compares only the last MaxTexts elements, because its time is quadratic.
func (f *ConflictFinder) FindConflicts(labeledTexts []LabeledText) ([]Conflict, error) {
	offset := max(0, len(labeledTexts)-MaxTexts)
	labeledTexts = labeledTexts[offset:]
	if err := f.indexNewTexts(labeledTexts); err != nil {
		return nil, err
	}
	validIndexesByText := map[string]int{}
	for i, labeled := range labeledTexts {
		if labeled.IsValid {
			validIndexesByText[labeled.Text] = i
		}
	}
	var conflicts []Conflict
	for i, labeled := range labeledTexts {
		if labeled.IsValid {
			continue
		}
		var nearest neighbor
		for _, candidate := range f.neighborsByText[labeled.Text] {
			_, isValid := validIndexesByText[candidate.text]
			if isValid && candidate.similarity > nearest.similarity {
				nearest = candidate
			}
		}
		if nearest.similarity > 0 {
			conflicts = append(conflicts, Conflict{InvalidIndex: offset + i, ValidIndex: offset + validIndexesByText[nearest.text]})
		}
	}
	return conflicts, nil
}

func (f *ConflictFinder) indexNewTexts(labeledTexts []LabeledText) error {
	var newTexts []string
	for _, labeled := range labeledTexts {
		if f.neighborsByText[labeled.Text] == nil {
			newTexts = append(newTexts, labeled.Text)
		}
	}
	slices.Sort(newTexts)
	newTexts = slices.Compact(newTexts)
	messages, err := embedTexts(f.extractor, newTexts)
	if err != nil {
		return err
	}
	for i, embedding := range normalizeEmbeddings(messages) {
		f.addText(newTexts[i], embedding)
	}
	return nil
}

func (f *ConflictFinder) addText(text string, embedding vector.Vector) {
	neighbors := []neighbor{{text: text, similarity: 1}}
	for i, similarity := range f.index.ComputeDots(embedding) {
		if similarity >= f.minSimilarity {
			otherText := f.texts[i]
			neighbors = append(neighbors, neighbor{text: otherText, similarity: similarity})
			f.neighborsByText[otherText] = append(f.neighborsByText[otherText], neighbor{text: text, similarity: similarity})
		}
	}
	f.neighborsByText[text] = neighbors
	f.texts = append(f.texts, text)
	f.index.AddVector(embedding)
}

// normalizeEmbeddings returns a copy of each message's embedding with the norm 1. A zero embedding stays zero.
func normalizeEmbeddings(messages []classifier.Message) []vector.Vector {
	embeddings := make([]vector.Vector, len(messages))
	for i, message := range messages {
		embeddings[i].Dense = slices.Clone(message.GetScaledEmbedding())
		embeddings[i].ScaleValues(1 / max(embeddings[i].ComputeNorm(), 1e-9))
	}
	return embeddings
}
