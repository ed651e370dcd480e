package words

import (
	"slices"
	"strings"
	"unicode"
)

// SplitSentences returns the sentences of text, without its URLs and fenced code blocks. A line break also ends a sentence,
// and so does the start of a clause that changes the subject, because many users type no full stops.
func SplitSentences(text string) (sentences []string, hasRemovedText bool) {
	isInCodeBlock := false
	for line := range strings.Lines(text) {
		isFence := strings.Count(line, "```")%2 == 1
		if isFence || isInCodeBlock {
			isInCodeBlock = isInCodeBlock != isFence
			hasRemovedText = true
			continue
		}
		var sentence []string
		for word := range strings.FieldsSeq(line) {
			if isURL(word) {
				hasRemovedText = true
				continue
			}
			if len(sentence) > 0 && startsSentence(sentence, word) {
				sentences = appendSentence(sentences, sentence)
				sentence = sentence[:0]
			}
			sentence = append(sentence, word)
		}
		sentences = appendSentence(sentences, sentence)
	}
	return sentences, hasRemovedText
}

// appendSentence joins sentenceWords and appends the result to sentences, unless it has no letter or digit.
func appendSentence(sentences, sentenceWords []string) []string {
	sentence := strings.Join(sentenceWords, " ")
	if !strings.ContainsFunc(sentence, func(character rune) bool { return unicode.IsLetter(character) || unicode.IsDigit(character) }) {
		return sentences
	}
	return append(sentences, sentence)
}

func isURL(word string) bool { return strings.Contains(word, "://") || strings.HasPrefix(word, "www.") }

// startsSentence reports whether word starts a new sentence after sentenceWords, which must not be empty.
func startsSentence(sentenceWords []string, word string) bool {
	previousWord := sentenceWords[len(sentenceWords)-1]
	switch previousWord[len(previousWord)-1] {
	case '.', '?', '!', ';':
		return true
	case ',':
		return isConjunction(word) || isIntroduction(sentenceWords)
	}
	return strings.EqualFold(word, "btw")
}

func isConjunction(word string) bool {
	return word == "and" || word == "also" || word == "plus" || word == "btw"
}

// isIntroduction reports whether sentenceWords have "name is" among their first words, as in "Hi, my name is Sam,".
func isIntroduction(sentenceWords []string) bool {
	const maxPrefixWords = 6
	prefix := sentenceWords[:min(len(sentenceWords), maxPrefixWords)]
	return strings.Contains(strings.Join(prefix, " "), "name is ")
}

// statementOpeners are the first words of a sentence that describes something, and so is not a command.
var statementOpeners = []string{"he", "she", "it", "they", "we", "my", "his", "her", "our", "their", "the", "this", "that", "there"}

// MayBeRequest reports whether sentence can be a request of its own. That excludes fragments of one or two words,
// pasted code and error messages, and statements that give the background of a question.
func MayBeRequest(sentence string) bool {
	const minWordCount = 3
	sentenceWords := SplitText(sentence)
	if len(sentenceWords) < minWordCount || strings.ContainsAny(sentence, "(){}[]<>=_") {
		return false
	}
	return strings.HasSuffix(sentence, "?") || !slices.Contains(statementOpeners, sentenceWords[0])
}
