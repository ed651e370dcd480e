// Package tokenizer converts text to BERT WordPiece or SentencePiece Unigram token IDs. The IDs match those of
// Hugging Face's tokenizers library, except that a special token in the input, such as [SEP], is encoded as ordinary text.
package tokenizer

import (
	"fmt"
	"slices"
	"sync"
)

// MaxTokens is the maximum number of tokens per message, including the start and end tokens.
const MaxTokens = 128

// The special tokens of BERT vocabularies, and of RoBERTa-style vocabularies.
const (
	bertStartToken   = "[CLS]"
	bertEndToken     = "[SEP]"
	bertUnknownToken = "[UNK]"

	robertaStartToken   = "<s>"
	robertaEndToken     = "</s>"
	robertaUnknownToken = "<unk>"
)

// Spec defines a tokenizer. It is stored in bundles.
type Spec struct {
	Vocabulary []string `json:"vocabulary,omitempty"`
	// Unigram is nil for a WordPiece tokenizer. The remaining fields apply only to WordPiece.
	Unigram         *UnigramSpec `json:"unigram,omitempty"`
	Lowercase       bool         `json:"lowercase"`
	StripAccents    bool         `json:"strip_accents"`
	SplitIdeographs bool         `json:"split_ideographs"`
	// UsesRobertaTokens selects <s> and </s> as the start and end tokens, as in MPNet, instead of [CLS] and [SEP].
	UsesRobertaTokens bool `json:"roberta_frame,omitempty"`
}

// algorithm is a subword tokenization algorithm with its normalizer.
type algorithm interface {
	normalizeText(text string) string
	appendIDs(ids []int32, normalizedText string) []int32
	// isInformative reports whether the encoder can use the token to distinguish one text from another.
	isInformative(id int32) bool
}

// Tokenizer normalizes and encodes text. It is safe for concurrent use.
type Tokenizer struct {
	specialTokens
	algorithm  algorithm
	vocabulary []string
	// scriptSupport caches the results of SupportsScript.
	scriptSupport sync.Map
}

// specialTokens holds the IDs of the tokens that start and end a text, and of the out-of-vocabulary token.
type specialTokens struct{ startID, endID, unknownID int32 }

func findSpecialTokens(idByPiece map[string]int32, startToken, endToken, unknownToken string) (specialTokens, error) {
	for _, token := range []string{startToken, endToken, unknownToken} {
		if _, found := idByPiece[token]; !found {
			return specialTokens{}, fmt.Errorf("the vocabulary has no %s token", token)
		}
	}
	return specialTokens{startID: idByPiece[startToken], endID: idByPiece[endToken], unknownID: idByPiece[unknownToken]}, nil
}

// New validates spec and builds the lookup tables of its vocabulary.
func New(spec Spec) (*Tokenizer, error) {
	if spec.Unigram != nil {
		model, err := newUnigram(spec.Vocabulary, spec.Unigram)
		if err != nil {
			return nil, err
		}
		return &Tokenizer{specialTokens: model.specialTokens, algorithm: newCaselessUnigram(model), vocabulary: spec.Vocabulary}, nil
	}
	model, err := newWordPiece(spec)
	if err != nil {
		return nil, err
	}
	return &Tokenizer{specialTokens: model.specialTokens, algorithm: model, vocabulary: spec.Vocabulary}, nil
}

// NormalizeText removes invisible characters from text and separates its words by single spaces.
// It also converts text to lower case, unless the tokenizer is a cased WordPiece model.
func (t *Tokenizer) NormalizeText(text string) string { return t.algorithm.normalizeText(text) }

// EncodeText returns the token IDs of normalizedText, including the start and end tokens. If there are more than MaxTokens,
// it keeps the first and last MaxTokens/2, because the question in a long pasted text is usually at the start or the end.
func (t *Tokenizer) EncodeText(normalizedText string) (ids []int32, isTruncated bool) {
	ids = make([]int32, 0, 4+len(normalizedText)/3)
	ids = append(ids, t.startID)
	ids = t.algorithm.appendIDs(ids, normalizedText)
	ids = append(ids, t.endID)
	if len(ids) <= MaxTokens {
		return ids, false
	}
	const halfLength = MaxTokens / 2
	return append(ids[:halfLength:halfLength], ids[len(ids)-halfLength:]...), true
}

// HasOnlyUnknownTokens reports whether ids has no informative token between its start and end tokens, as is the case for most emoji.
func (t *Tokenizer) HasOnlyUnknownTokens(ids []int32) bool {
	return !slices.ContainsFunc(ids[1:len(ids)-1], t.algorithm.isInformative)
}

// HasWord reports whether the vocabulary has word, once normalized, as a single token.
func (t *Tokenizer) HasWord(word string) bool {
	ids := t.algorithm.appendIDs(nil, t.NormalizeText(word))
	return len(ids) == 1 && ids[0] != t.unknownID
}
