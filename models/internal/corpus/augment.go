package corpus

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// maxRepeatedWordRunes is the length up to which InjectTypo repeats a word instead of misspelling it.
const maxRepeatedWordRunes = 3

// InjectTypo returns text in lower case, with one typing error in a random word: two letters are transposed, a letter is deleted
// or doubled, or a short word is repeated. It never deletes a word, which could be a negation. text must contain a word.
func InjectTypo(text string, random *rand.Rand) string {
	words := strings.Fields(strings.ToLower(text))
	wordIndex := random.IntN(len(words))
	letters := []rune(words[wordIndex])
	if len(letters) <= maxRepeatedWordRunes {
		return strings.Join(slices.Insert(words, wordIndex, words[wordIndex]), " ")
	}
	index := 1 + random.IntN(len(letters)-2)
	switch {
	case random.IntN(3) == 0 && letters[index] != letters[index+1]:
		letters[index], letters[index+1] = letters[index+1], letters[index]
	case random.IntN(2) == 0:
		letters = slices.Delete(letters, index, index+1)
	default:
		letters = slices.Insert(letters, index, letters[index])
	}
	words[wordIndex] = string(letters)
	return strings.Join(words, " ")
}

// GenerateRandomTexts returns textCount texts, each of wordCount words sampled uniformly from the vocabulary of the corpus.
func (c *Corpus) GenerateRandomTexts(textCount, wordCount int) []string {
	vocabulary := strings.Fields(strings.Join(c.NormalizedTexts, " "))
	slices.Sort(vocabulary)
	vocabulary = slices.Compact(vocabulary)

	random := NewSeededRandom()
	texts := make([]string, textCount)
	for i := range texts {
		for range wordCount {
			texts[i] += vocabulary[random.IntN(len(vocabulary))] + " "
		}
	}
	return texts
}
