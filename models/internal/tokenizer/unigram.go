package tokenizer

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// wordStartMarker is SentencePiece's symbol for the space before a word.
	wordStartMarker = "▁"
	// unknownPenalty is subtracted from the lowest score in the vocabulary to give the score of an unknown character.
	unknownPenalty = 10
	// maxPieceRunes limits the number of vocabulary lookups per character of a text. SentencePiece's default is 16.
	maxPieceRunes = 64
)

// UnigramSpec holds the parameters of a SentencePiece Unigram model, other than its vocabulary.
type UnigramSpec struct {
	// Scores holds each piece's log-probability as a little-endian float64.
	Scores []byte `json:"scores,omitempty"`
	// Charsmap is the normalizer's table: the precompiled_charsmap field of tokenizer.json.
	Charsmap []byte `json:"charsmap,omitempty"`
	// SpecialTokens lists the pieces that are never matched in input text.
	SpecialTokens []string `json:"special"`
}

// unigram implements SentencePiece's Unigram tokenization, which splits each word into the pieces with the highest total score.
type unigram struct {
	specialTokens
	charsmap          charsmap
	vocabulary        []string
	idByPiece         map[string]int32
	scores            []float64
	unknownScore      float64
	longestPieceRunes int
}

func newUnigram(vocabulary []string, spec *UnigramSpec) (*unigram, error) {
	model := &unigram{vocabulary: vocabulary, idByPiece: make(map[string]int32, len(vocabulary))}
	for id, piece := range vocabulary {
		model.idByPiece[piece] = int32(id)
		model.longestPieceRunes = max(model.longestPieceRunes, utf8.RuneCountInString(piece))
	}
	var err error
	model.specialTokens, err = findSpecialTokens(model.idByPiece, robertaStartToken, robertaEndToken, robertaUnknownToken)
	if err != nil {
		return nil, err
	}
	if model.longestPieceRunes > maxPieceRunes {
		return nil, fmt.Errorf("the vocabulary has a piece of %d characters, over the limit of %d", model.longestPieceRunes, maxPieceRunes)
	}
	model.scores, err = decodeScores(spec.Scores, len(vocabulary))
	if err != nil {
		return nil, err
	}
	for _, token := range spec.SpecialTokens {
		delete(model.idByPiece, token)
	}
	model.unknownScore = slices.Min(model.scores) - unknownPenalty
	model.charsmap, err = parseCharsmap(spec.Charsmap)
	return model, err
}

func decodeScores(data []byte, pieceCount int) ([]float64, error) {
	scores := make([]float64, pieceCount)
	decodedBytes, _ := binary.Decode(data, binary.LittleEndian, scores)
	if decodedBytes == 0 || decodedBytes != len(data) {
		return nil, fmt.Errorf("the vocabulary's scores have %d bytes, expected 8 for each of %d pieces", len(data), pieceCount)
	}
	isFinite := slices.Min(scores) > -math.MaxFloat32 && slices.Max(scores) < math.MaxFloat32
	if !isFinite {
		return nil, errors.New("the vocabulary has a score that is not finite")
	}
	return scores, nil
}

func (u *unigram) normalizeText(text string) string {
	return collapseWhitespace(u.charsmap.applyReplacements(text))
}

func (u *unigram) findPiece(piece string) (id int32, found bool) {
	id, found = u.idByPiece[piece]
	return id, found
}

func (u *unigram) appendIDs(ids []int32, normalizedText string) []int32 {
	var lattice []latticeNode
	for field := range strings.FieldsSeq(normalizedText) {
		// A literal wordStartMarker in the text also separates words.
		for word := range strings.SplitSeq(strings.TrimPrefix(field, wordStartMarker), wordStartMarker) {
			word = wordStartMarker + word
			lattice = u.runViterbi(word, u.findPiece, lattice)
			firstIndex := len(ids)
			for end := int32(len(word)); end > 0; end = lattice[end].pieceStart {
				id := lattice[end].pieceID
				// Consecutive unknown characters are merged into one token.
				isRepeatedUnknown := id == u.unknownID && len(ids) > firstIndex && ids[len(ids)-1] == u.unknownID
				if !isRepeatedUnknown {
					ids = append(ids, id)
				}
			}
			slices.Reverse(ids[firstIndex:])
		}
	}
	return ids
}

// latticeNode describes the best segmentation of a prefix of a word by its total score and its last piece.
type latticeNode struct {
	score float64
	// pieceStart is the byte offset in the word at which the last piece starts.
	pieceStart int32
	pieceID    int32
}

// runViterbi segments word with the Viterbi algorithm. Element i of the result describes the best segmentation of word[:i].
// It reuses the memory of lattice. On equal scores it keeps the first segmentation found, as Hugging Face's library does.
func (u *unigram) runViterbi(word string, findPiece func(string) (int32, bool), lattice []latticeNode) []latticeNode {
	lattice = append(lattice[:0], latticeNode{})
	for range len(word) {
		lattice = append(lattice, latticeNode{score: math.Inf(-1), pieceID: u.unknownID})
	}
	for start := range word {
		end := start
		for runeCount := 1; end < len(word) && runeCount <= u.longestPieceRunes; runeCount++ {
			_, charBytes := utf8.DecodeRuneInString(word[end:])
			end += charBytes
			id, found := findPiece(word[start:end])
			var pieceScore float64
			switch {
			case found:
				pieceScore = u.scores[id]
			case runeCount == 1:
				id = u.unknownID
				pieceScore = u.unknownScore
			default:
				continue
			}
			totalScore := lattice[start].score + pieceScore
			if totalScore > lattice[end].score {
				lattice[end] = latticeNode{score: totalScore, pieceStart: int32(start), pieceID: id}
			}
		}
	}
	return lattice
}

// isInformative reports whether the token contains a letter or a digit.
// The vocabulary includes many emoji and punctuation marks, but their embeddings are all nearly the same.
func (u *unigram) isInformative(id int32) bool {
	return id != u.unknownID && strings.ContainsFunc(u.vocabulary[id], isAlphanumeric)
}

func isAlphanumeric(char rune) bool { return unicode.IsLetter(char) || unicode.IsDigit(char) }
