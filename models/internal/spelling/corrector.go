// Package spelling corrects typos before a message is encoded. A word that neither the encoder nor the bot's vocabulary has
// is replaced by the most frequent vocabulary word at Damerau-Levenshtein distance 1.
package spelling

import (
	"iter"
	"strings"
)

const (
	// minLetters is the length of the shortest word that is corrected.
	minLetters = 3
	// A word with fewer than minLongWordLetters is near many others by chance. It is corrected only if it is not a name,
	// only by a likely edit, and only to a domain word or one of the first commonWordCount general words.
	minLongWordLetters = 5
	commonWordCount    = 300

	// These limits bound the number of lookups for one message, regardless of the vocabulary.
	maxWordBytes       = 40
	maxAlphabetLetters = 48
	maxUnknownWords    = 16
)

// Corrector corrects the typos of messages. It is safe for concurrent use. A nil Corrector changes nothing.
type Corrector struct {
	// words holds the domain words and then the general words. rankByWord maps each to its index.
	words           []string
	rankByWord      map[string]int
	domainWordCount int
	alphabet        []rune
	isEncoderWord   func(word string) bool
}

// NewCorrector returns nil for an empty vocabulary. isEncoderWord reports whether the encoder has a token for a lowercase word.
func NewCorrector(vocabulary Vocabulary, isEncoderWord func(word string) bool) *Corrector {
	if vocabulary == (Vocabulary{}) {
		return nil
	}
	domainWords := splitList(vocabulary.DomainWords)
	corrector := &Corrector{
		words:           append(domainWords, splitList(vocabulary.GeneralWords)...),
		domainWordCount: len(domainWords),
		isEncoderWord:   isEncoderWord,
	}
	corrector.rankByWord = make(map[string]int, len(corrector.words))
	for rank, word := range corrector.words {
		corrector.rankByWord[word] = rank
	}
	countsByLetter := map[rune]int{}
	for _, letter := range strings.Join(domainWords, "") + "abcdefghijklmnopqrstuvwxyz" {
		countsByLetter[letter]++
	}
	corrector.alphabet = selectMostFrequent(countsByLetter, maxAlphabetLetters)
	return corrector
}

// CorrectText returns text with each typo replaced by a lowercase word. It returns text itself if unknown words without a correction
// outnumber the known and corrected words, or if it has over maxUnknownWords unknown words. Such a text is in another language.
func (c *Corrector) CorrectText(text string) string {
	if c == nil {
		return text
	}
	var corrected strings.Builder
	var copiedBytes, wordCount, unknownCount, correctedCount int
	for word := range findWords(text) {
		wordCount++
		lowercase := strings.ToLower(word.text)
		if len(lowercase) > maxWordBytes || c.isKnownWord(lowercase) {
			continue
		}
		unknownCount++
		if unknownCount > maxUnknownWords {
			return text
		}
		correction := c.findCorrection([]rune(lowercase), isName(text, word))
		if correction == "" {
			continue
		}
		correctedCount++
		corrected.WriteString(text[copiedBytes:word.start])
		corrected.WriteString(correction)
		copiedBytes = word.getEnd()
	}
	if correctedCount == 0 || 2*(unknownCount-correctedCount) > wordCount {
		return text
	}
	corrected.WriteString(text[copiedBytes:])
	return corrected.String()
}

func (c *Corrector) isKnownWord(word string) bool {
	_, found := c.rankByWord[word]
	return found || c.isEncoderWord(word)
}

// findCorrection returns the vocabulary word of which misspelled is most probably a typo, or "" if there is none.
// A possible name is corrected only to a domain word, and only by a likely edit.
func (c *Corrector) findCorrection(misspelled []rune, isPossibleName bool) string {
	likelyEdits := generateLikelyEdits(misspelled, c.alphabet)
	isShort := len(misspelled) < minLongWordLetters
	switch {
	case len(misspelled) < minLetters || isShort && isPossibleName:
		return ""
	case isPossibleName:
		return c.selectMostFrequentWord(likelyEdits, c.domainWordCount)
	case isShort:
		return c.selectMostFrequentWord(likelyEdits, c.domainWordCount+commonWordCount)
	}
	if correction := c.selectMostFrequentWord(likelyEdits, len(c.words)); correction != "" {
		return correction
	}
	return c.selectMostFrequentWord(generateOtherEdits(misspelled, c.alphabet), c.domainWordCount)
}

// selectMostFrequentWord returns the candidate with the lowest rank below rankLimit, or "" if there is none.
func (c *Corrector) selectMostFrequentWord(candidates iter.Seq[[]byte], rankLimit int) string {
	best := ""
	for candidate := range candidates {
		rank, found := c.rankByWord[string(candidate)]
		if found && rank < rankLimit {
			best = c.words[rank]
			rankLimit = rank
		}
	}
	return best
}
