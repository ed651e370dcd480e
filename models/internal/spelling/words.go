package spelling

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// identifierCharacters mark a whitespace-delimited field as a URL, an address, a product code, markup or source code.
const identifierCharacters = `0123456789@/\_=<>{}#`

// word is a run of letters at the byte offset start of a text.
type word struct {
	text  string
	start int
}

func (w word) getEnd() int { return w.start + len(w.text) }

// findWords yields the words of text, except those in identifiers and in scripts without letter case.
func findWords(text string) iter.Seq[word] {
	return func(yield func(word) bool) {
		for field := range findRuns(text, 0, isNotSpace) {
			if strings.ContainsAny(field.text, identifierCharacters) {
				continue
			}
			for run := range findRuns(field.text, field.start, isWordCharacter) {
				first, _ := utf8.DecodeRuneInString(run.text)
				hasCase := unicode.IsLower(first) || unicode.IsUpper(first)
				if hasCase && !yield(run) {
					return
				}
			}
		}
	}
}

// findRuns yields the maximal runs of characters that satisfy isMember. It adds offset to their start.
func findRuns(text string, offset int, isMember func(rune) bool) iter.Seq[word] {
	return func(yield func(word) bool) {
		start := 0
		for index, character := range text {
			if isMember(character) {
				continue
			}
			if index > start && !yield(word{text: text[start:index], start: offset + start}) {
				return
			}
			_, size := utf8.DecodeRuneInString(text[index:])
			start = index + size
		}
		if start < len(text) {
			yield(word{text: text[start:], start: offset + start})
		}
	}
}

func isNotSpace(character rune) bool { return !unicode.IsSpace(character) }

// isWordCharacter includes invisible characters such as the soft hyphen, so that they do not split a word into misspelled fragments.
func isWordCharacter(character rune) bool {
	return unicode.IsLetter(character) || character >= utf8.RuneSelf && unicode.In(character, unicode.M, unicode.Cf)
}

// isName reports whether candidate, a word of text, is capitalized and either does not start a sentence or precedes a capitalized word.
func isName(text string, candidate word) bool {
	if !isCapitalized(candidate.text) {
		return false
	}
	previous, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text[:candidate.start], " "))
	startsSentence := previous == utf8.RuneError || strings.ContainsRune(".?!\n", previous)
	return !startsSentence || isCapitalized(strings.TrimLeft(text[candidate.getEnd():], " "))
}

// isCapitalized reports whether text starts with an uppercase letter and a lowercase one.
func isCapitalized(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	second, _ := utf8.DecodeRuneInString(text[size:])
	return unicode.IsUpper(first) && unicode.IsLower(second)
}
