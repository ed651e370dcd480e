package allowlist

import (
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/gate/words"
)

// An example of at most maxPhraseWords words is also a phrase. It matches any message that contains it, regardless of the embeddings.
const maxPhraseWords = 3

// selectPhrases returns the texts that have 1 to maxPhraseWords words, in the form that markWordBoundaries returns.
func selectPhrases(normalizedTexts []string) []string {
	var phrases []string
	for _, text := range normalizedTexts {
		wordCount := len(splitWords(text))
		if wordCount > 0 && wordCount <= maxPhraseWords {
			phrases = append(phrases, markWordBoundaries(text))
		}
	}
	return phrases
}

// containsPhrase reports whether normalizedText contains one of phrases, starting and ending at word boundaries.
func containsPhrase(normalizedText string, phrases []string) bool {
	markedText := markWordBoundaries(normalizedText)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(markedText, phrase) })
}

// splitWords splits text into words after removing apostrophes, which users often omit.
// A combining mark stays in its word, because many scripts write vowels with such marks.
func splitWords(text string) []string {
	return words.SplitText(words.RemoveApostrophes(text))
}

// markWordBoundaries applies words.MarkBoundaries to text without its apostrophes.
func markWordBoundaries(text string) string {
	return words.MarkBoundaries(words.RemoveApostrophes(text))
}
