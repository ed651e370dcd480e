package mask

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/scopegate/scopegate/internal/gate/words"
)

// skeleton is an ASCII projection of a text, with one byte for each visible character and each run of whitespace.
// Matching against it lets one pattern cover every script, and prevents invisible characters,
// which a tokenizer would drop, from splitting an address or a number.
type skeleton struct {
	text  string
	ascii string
	// offsets[i] is the byte offset in text of the character for ascii[i]. The last element is len(text).
	offsets []int
}

// invisibleChar is the result of mapToASCII for a character that is omitted from the skeleton.
const invisibleChar = 0

func newSkeleton(text string) skeleton {
	ascii := make([]byte, 0, len(text))
	offsets := make([]int, 0, len(text)+1)
	previous := byte(invisibleChar)
	for offset, char := range text {
		current := mapToASCII(char)
		if current == invisibleChar || current == ' ' && previous == ' ' {
			continue
		}
		ascii = append(ascii, current)
		offsets = append(offsets, offset)
		previous = current
	}
	offsets = append(offsets, len(text))
	return skeleton{text: text, ascii: string(ascii), offsets: offsets}
}

// mapToASCII returns the skeleton byte for char: its lowercase ASCII equivalent if it has one, U for a character of a script
// written without spaces, x for any other letter, $ for a currency symbol, and ? for any other visible character.
func mapToASCII(char rune) byte {
	char = getBaseRune(char)
	switch {
	case char == '[':
		return '('
	case char == ']':
		return ')'
	case char >= ' ' && char <= '~':
		return byte(unicode.ToLower(char))
	case char == '\t', char == '\n', char == '\r', unicode.Is(unicode.Z, char):
		return ' '
	case char == utf8.RuneError, unicode.In(char, unicode.Cc, unicode.Cf, unicode.Co, unicode.M):
		return invisibleChar
	case unicode.IsDigit(char):
		return '0' + computeDigitValue(char)
	case unicode.Is(unicode.Dash, char), char == 'ー', char == '·', char == '•':
		return '-'
	case char == '’':
		return '\''
	case unicode.Is(unicode.Sc, char):
		return '$'
	case unicode.In(char, words.UnspacedScripts...):
		return 'U'
	case unicode.IsLetter(char):
		return 'x'
	}
	return '?'
}

// getBaseRune returns the first rune of the NFKD decomposition of char, which removes accents and width and font variants.
func getBaseRune(char rune) rune {
	if char < utf8.RuneSelf {
		return char
	}
	decomposition := norm.NFKD.PropertiesString(string(char)).Decomposition()
	if decomposition == nil {
		return char
	}
	base, _ := utf8.DecodeRune(decomposition)
	return base
}

// computeDigitValue returns the value of a decimal digit of any script. Unicode encodes each script's digits contiguously from 0 to 9.
func computeDigitValue(digit rune) byte {
	rangeStart := digit
	for unicode.IsDigit(rangeStart - 1) {
		rangeStart--
	}
	return byte((digit - rangeStart) % 10)
}

// replaceSpans returns s.text with each span replaced by placeholder. A span is a start and an end index in s.ascii.
func (s skeleton) replaceSpans(spans [][]int, placeholder string) string {
	var masked strings.Builder
	copiedOffset := 0
	for _, span := range spans {
		masked.WriteString(s.text[copiedOffset:s.offsets[span[0]]])
		masked.WriteString(placeholder)
		copiedOffset = s.offsets[span[1]]
	}
	return masked.String() + s.text[copiedOffset:]
}
