// Package words splits text into words and sentences, and matches phrases.
package words

import (
	"strings"
	"unicode"
)

// UnspacedScripts do not mark word boundaries with spaces. Korean does, but attaches particles to its words.
var UnspacedScripts = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar,
}

// SplitText returns the lowercase words of text. A word starts with a letter or a digit, and continues
// with letters, digits and combining marks. An apostrophe separates words, and text is not normalized.
func SplitText(text string) []string {
	fields := strings.FieldsFunc(strings.ToLower(text), isSeparator)
	result := fields[:0]
	for _, field := range fields {
		// A leading mark belongs to the preceding symbol, as an emoji's variation selector does.
		if word := strings.TrimLeftFunc(field, unicode.IsMark); word != "" {
			result = append(result, word)
		}
	}
	return result
}

func isSeparator(character rune) bool {
	return !unicode.IsLetter(character) && !unicode.IsDigit(character) && !unicode.IsMark(character)
}

// MarkBoundaries returns the words of text with exactly one space at each boundary, including both ends.
// In a script that is written without spaces, every character is treated as a word.
func MarkBoundaries(text string) string {
	var builder strings.Builder
	for _, word := range SplitText(text) {
		isAtBoundary := true
		for _, character := range word {
			isUnspacedScript := character > unicode.MaxLatin1 && unicode.In(character, UnspacedScripts...)
			if isAtBoundary || isUnspacedScript {
				builder.WriteByte(' ')
			}
			builder.WriteRune(character)
			isAtBoundary = isUnspacedScript
		}
	}
	return builder.String() + " "
}

var apostropheRemover = strings.NewReplacer("'", "", "’", "", "`", "")

// RemoveApostrophes returns text without its apostrophes, which users often omit or type as a backtick.
func RemoveApostrophes(text string) string { return apostropheRemover.Replace(text) }

// CollapseWhitespace trims text, and replaces each run of whitespace and control characters in it with one space.
func CollapseWhitespace(text string) string {
	isSpaceOrControl := func(character rune) bool { return unicode.IsSpace(character) || unicode.IsControl(character) }
	return strings.Join(strings.FieldsFunc(text, isSpaceOrControl), " ")
}
