package spelling

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/mask"
)

const (
	// maxListWords limits each list of a Vocabulary to its most frequent words.
	maxListWords = 100_000
	maxListBytes = maxListWords * (maxWordBytes + 1)
	// minGeneralCount excludes most of the typos in the general texts.
	minGeneralCount = 2
)

// Vocabulary holds the words to which typos are corrected. Each list is separated by spaces, in descending order of frequency.
// With the zero value, nothing is corrected.
type Vocabulary struct {
	// DomainWords occur in the bot's examples or documents.
	DomainWords string `json:"domain_words,omitempty"`
	// GeneralWords are the other words of a sample of ordinary language. They keep a misspelled emergency or
	// off-topic request from being corrected to a less similar domain word.
	GeneralWords string `json:"general_words,omitempty"`
}

// BuildVocabulary returns the vocabulary of a bot. It masks personal data in the texts.
func BuildVocabulary(domainTexts, generalTexts []string) Vocabulary {
	domainCounts := countWords(domainTexts)
	generalCounts := countWords(generalTexts)
	maps.DeleteFunc(generalCounts, func(word string, count int) bool { return count < minGeneralCount || domainCounts[word] > 0 })
	return Vocabulary{DomainWords: joinByFrequency(domainCounts), GeneralWords: joinByFrequency(generalCounts)}
}

// Validate returns an error if the vocabulary is larger than BuildVocabulary can make it.
func (v Vocabulary) Validate() error {
	for _, list := range []string{v.DomainWords, v.GeneralWords} {
		if len(list) > maxListBytes || strings.Count(list, " ") >= maxListWords {
			return errors.New("the spelling vocabulary is over its limit")
		}
	}
	return nil
}

func countWords(texts []string) map[string]int {
	countsByWord := map[string]int{}
	for _, text := range texts {
		for word := range findWords(mask.Text(text)) {
			if lowercase := strings.ToLower(word.text); len(lowercase) <= maxWordBytes {
				countsByWord[lowercase]++
			}
		}
	}
	return countsByWord
}

func joinByFrequency(countsByWord map[string]int) string {
	words := selectMostFrequent(countsByWord, maxListWords)
	return strings.Join(words, " ")
}

// selectMostFrequent returns at most limit keys of counts, by descending count and then in ascending order.
func selectMostFrequent[Key cmp.Ordered](counts map[Key]int, limit int) []Key {
	keys := slices.SortedFunc(maps.Keys(counts), func(left, right Key) int {
		return cmp.Or(cmp.Compare(counts[right], counts[left]), cmp.Compare(left, right))
	})
	return keys[:min(len(keys), limit)]
}

// splitList splits only at spaces, because Validate counts those.
func splitList(list string) []string {
	return strings.FieldsFunc(list, func(character rune) bool { return character == ' ' })
}
