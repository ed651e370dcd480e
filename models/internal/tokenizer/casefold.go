package tokenizer

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

const zeroWidthNonJoiner = '\u200c'

// ambiguousLetterReplacer merges lowercase letters that are indistinguishable in upper case, as in STRASSE and KIRMIZI.
var ambiguousLetterReplacer = strings.NewReplacer("ß", "ss", "ı", "i", "i\u0307", "i")

// foldText maps texts that differ only in letter case, Unicode normalization form or invisible characters to the same string.
// Without it, a SentencePiece model would tokenize each variant differently, and treat a zero-width character as a space.
func foldText(text string) string {
	var visibleText strings.Builder
	visibleText.Grow(len(text))
	var previousChar rune
	for _, char := range text {
		// In Arabic-script languages such as Persian, a non-joiner separates words, and the model was trained to treat it as a space.
		isWordSeparator := char == zeroWidthNonJoiner && unicode.Is(unicode.Arabic, previousChar)
		if isWordSeparator || !isIgnorableCodePoint(char) {
			visibleText.WriteRune(char)
			previousChar = char
		}
	}
	// Unlike strings.ToLower, cases.Lower handles the Greek final sigma.
	lowercaseText := cases.Lower(language.Und).String(visibleText.String())
	return norm.NFC.String(ambiguousLetterReplacer.Replace(lowercaseText))
}

func isIgnorableCodePoint(char rune) bool {
	if isInvisible(char) {
		return true
	}
	return char > unicode.MaxLatin1 && unicode.In(char, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
