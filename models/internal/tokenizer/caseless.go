package tokenizer

import (
	"slices"
	"strings"
)

// caselessUnigram is a Unigram tokenizer whose normalizer applies foldText and then restores ß and ı wherever the vocabulary
// scores them higher than ss and i. Without those letters, German and Turkish embeddings are less accurate.
// The normalized text depends only on the folded text.
type caselessUnigram struct {
	*unigram
	// preferredIDs maps a folded piece to the ID of an unfolded spelling that has a higher score.
	preferredIDs map[string]int32
}

func newCaselessUnigram(model *unigram) caselessUnigram {
	caseless := caselessUnigram{unigram: model, preferredIDs: map[string]int32{}}
	for id, piece := range model.vocabulary {
		if !strings.ContainsAny(piece, "ßı") {
			continue
		}
		foldedPiece := ambiguousLetterReplacer.Replace(piece)
		currentID, found := caseless.findPreferredPiece(foldedPiece)
		if !found || model.scores[id] > model.scores[currentID] {
			caseless.preferredIDs[foldedPiece] = int32(id)
		}
	}
	return caseless
}

// findPreferredPiece returns the ID of the highest-scoring spelling of foldedPiece.
func (c caselessUnigram) findPreferredPiece(foldedPiece string) (int32, bool) {
	if id, found := c.preferredIDs[foldedPiece]; found {
		return id, true
	}
	return c.findPiece(foldedPiece)
}

func (c caselessUnigram) normalizeText(text string) string {
	var lattice []latticeNode
	var pieces []string
	foldedText := c.unigram.normalizeText(foldText(text))
	for word := range strings.FieldsSeq(foldedText) {
		word = wordStartMarker + word
		lattice = c.runViterbi(word, c.findPreferredPiece, lattice)
		firstPieceIndex := len(pieces)
		for end := int32(len(word)); end > 0; end = lattice[end].pieceStart {
			node := lattice[end]
			if node.pieceID == c.unknownID {
				pieces = append(pieces, word[node.pieceStart:end])
			} else {
				pieces = append(pieces, c.vocabulary[node.pieceID])
			}
		}
		slices.Reverse(pieces[firstPieceIndex:])
	}
	markedText := strings.Join(pieces, "")
	return strings.TrimSpace(strings.ReplaceAll(markedText, wordStartMarker, " "))
}
