package tokenizer

import (
	"strings"
	"unicode/utf8"
)

const (
	// continuationPrefix marks a vocabulary piece that can only follow another piece of the same word.
	continuationPrefix = "##"
	// maxWordRunes is the length above which a word is encoded as the unknown token.
	maxWordRunes = 100
)

// wordPiece implements BERT's WordPiece tokenization.
type wordPiece struct {
	specialTokens
	spec Spec
	// initialIDs has the pieces that start a word. continuationIDs has the others, without continuationPrefix.
	initialIDs        map[string]int32
	continuationIDs   map[string]int32
	longestPieceBytes int
}

func newWordPiece(spec Spec) (*wordPiece, error) {
	model := &wordPiece{spec: spec, initialIDs: make(map[string]int32, len(spec.Vocabulary)), continuationIDs: map[string]int32{}}
	for id, piece := range spec.Vocabulary {
		if suffix, isContinuation := strings.CutPrefix(piece, continuationPrefix); isContinuation {
			model.continuationIDs[suffix] = int32(id)
		} else {
			model.initialIDs[piece] = int32(id)
		}
		model.longestPieceBytes = max(model.longestPieceBytes, len(piece))
	}
	var err error
	if spec.UsesRobertaTokens {
		model.specialTokens, err = findSpecialTokens(model.initialIDs, robertaStartToken, robertaEndToken, bertUnknownToken)
	} else {
		model.specialTokens, err = findSpecialTokens(model.initialIDs, bertStartToken, bertEndToken, bertUnknownToken)
	}
	return model, err
}

// appendIDs splits normalizedText at spaces and punctuation, and appends the IDs of each word and punctuation character.
func (w *wordPiece) appendIDs(ids []int32, normalizedText string) []int32 {
	wordStart := 0
	for i, char := range normalizedText {
		if char != ' ' && !isPunctuation(char) {
			continue
		}
		ids = w.appendWordIDs(ids, normalizedText[wordStart:i])
		wordStart = i + utf8.RuneLen(char)
		if char != ' ' {
			ids = w.appendWordIDs(ids, normalizedText[i:wordStart])
		}
	}
	return w.appendWordIDs(ids, normalizedText[wordStart:])
}

// appendWordIDs encodes word by greedy longest-prefix matching.
// If any part of it matches no piece, the entire word is encoded as one unknown token.
func (w *wordPiece) appendWordIDs(ids []int32, word string) []int32 {
	if utf8.RuneCountInString(word) > maxWordRunes {
		return append(ids, w.unknownID)
	}
	initialLength := len(ids)
	idByPiece := w.initialIDs
	for word != "" {
		prefixBytes := min(len(word), w.longestPieceBytes)
		for ; prefixBytes > 0; prefixBytes-- {
			if id, found := idByPiece[word[:prefixBytes]]; found {
				ids = append(ids, id)
				break
			}
		}
		if prefixBytes == 0 {
			return append(ids[:initialLength], w.unknownID)
		}
		word = word[prefixBytes:]
		idByPiece = w.continuationIDs
	}
	return ids
}

func (w *wordPiece) isInformative(id int32) bool { return id != w.unknownID }
