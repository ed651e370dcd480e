package document

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/sentences"
)

// maxPassageBytes limits a passage and a sentence of Prompt.Scope. Longer text is split between words.
const maxPassageBytes = 400

var (
	urlPattern = regexp.MustCompile(`(?i)[\s\pZ]*\(?\b(https?://|www\.)[!-~]*[\w/=#-]\)?`)
	// abbreviations end with a period that does not end a sentence, even before a capital letter.
	abbreviations = []string{"e.g.", "i.e.", "vs.", "Mr.", "Mrs.", "Ms.", "Dr.", "Prof.", "St.", "approx.", "incl."}
	// timeSuffixes do not end a sentence before a day or a time zone, which timeContinuationPattern matches.
	timeSuffixes            = []string{"a.m.", "p.m."}
	timeContinuationPattern = regexp.MustCompile(`^(\w+days?|[A-Z]{2,4}|Eastern|Central|Mountain|Pacific)\b`)
)

// normalizeText removes URLs, control characters and invalid UTF-8 from text, and replaces each run of whitespace with a space.
func normalizeText(text string) string {
	if strings.Contains(text, "://") || strings.Contains(text, "www.") {
		text = urlPattern.ReplaceAllString(text, "")
	}
	text = strings.Map(func(char rune) rune {
		switch {
		case unicode.IsSpace(char):
			return ' '
		case unicode.IsControl(char), unicode.Is(unicode.Bidi_Control, char), strings.ContainsRune("\ufeff\u200b\u00ad\ufffd¶", char):
			return -1
		default:
			return char
		}
	}, text)
	return strings.Join(strings.Fields(text), " ")
}

// splitSentences segments normalized text by Unicode's UAX #29, except that it does not split after an abbreviation.
func splitSentences(text string) (result []string) {
	start := 0
	for segments := sentences.FromString(text); segments.Next(); {
		end := segments.End()
		sentence := strings.TrimSpace(text[start:end])
		if end == len(text) || !endsWithAbbreviation(sentence, text[end:]) {
			result = append(result, sentence)
			start = end
		}
	}
	return result
}

func endsWithAbbreviation(sentence, followingText string) bool {
	lastWord := sentence[strings.LastIndexAny(sentence, " (")+1:]
	if slices.Contains(timeSuffixes, lastWord) {
		return timeContinuationPattern.MatchString(followingText)
	}
	return slices.Contains(abbreviations, lastWord)
}

// splitLongText splits normalized text into parts of at most maxPassageBytes.
func splitLongText(text string) (parts []string) {
	for text != "" {
		part := truncateText(text)
		parts = append(parts, part)
		text = strings.TrimPrefix(text[len(part):], " ")
	}
	return parts
}

// truncateText returns at most maxPassageBytes of normalized text. It cuts at a space if there is one.
func truncateText(text string) string {
	if len(text) <= maxPassageBytes {
		return text
	}
	if end := strings.LastIndexByte(text[:maxPassageBytes+1], ' '); end > 0 {
		return text[:end]
	}
	end := maxPassageBytes
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end]
}

// hasWord reports whether text has at least two letters.
func hasWord(text string) bool { return countLetters(text) >= 2 }

func countLetters(text string) (count int) {
	for _, char := range text {
		if unicode.IsLetter(char) {
			count++
		}
	}
	return count
}
