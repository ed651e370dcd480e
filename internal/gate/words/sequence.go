package words

import (
	"slices"
	"strings"
)

// Sequence is the lowercase words of a text, with one space between them and at each end.
// A substring search for one Sequence in another therefore matches only whole words.
type Sequence string

// NewSequence returns the sequence of the words that SplitText finds in text.
func NewSequence(text string) Sequence { return JoinSequence(SplitText(text)) }

// JoinSequence returns the sequence of lowercaseWords.
func JoinSequence(lowercaseWords []string) Sequence {
	return Sequence(" " + strings.Join(lowercaseWords, " ") + " ")
}

// NewPhrases returns the sequence of each of texts.
func NewPhrases(texts ...string) []Sequence {
	phrases := make([]Sequence, len(texts))
	for index, text := range texts {
		phrases[index] = NewSequence(text)
	}
	return phrases
}

// ContainsAny reports whether s contains one of phrases.
func (s Sequence) ContainsAny(phrases []Sequence) bool {
	return slices.ContainsFunc(phrases, func(phrase Sequence) bool { return strings.Contains(string(s), string(phrase)) })
}

// StartsWithAny reports whether s starts with one of phrases.
func (s Sequence) StartsWithAny(phrases []Sequence) bool {
	return slices.ContainsFunc(phrases, func(phrase Sequence) bool { return strings.HasPrefix(string(s), string(phrase)) })
}
