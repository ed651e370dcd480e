// Package mask replaces email addresses and phone, card and account numbers with placeholders. The decision log stores
// only masked text and the models read only masked text, so a logged message has the same score as the original request.
package mask

import (
	"regexp"
	"strings"
	"unicode"
)

const (
	// minMaskedDigits is the length of a local phone number. Most postcodes, sizes and prices are shorter.
	minMaskedDigits = 7
	// maxPriceDigits is less than the length of most phone numbers with an area code.
	maxPriceDigits = 9
)

const (
	dayExpr   = `(?:0?[1-9]|[12]\d|3[01])`
	monthExpr = `(?:0?[1-9]|1[0-2])`
	yearExpr  = `(?:19|20)\d\d`
	// dateOrDecimalExpr accepts a two-digit year only with slashes, because phone numbers are also written as
	// pairs of digits separated by dots or hyphens.
	dateOrDecimalExpr = `(?:` + yearExpr + `[-./]` + monthExpr + `[-./]` + dayExpr +
		`|` + dayExpr + `[-./]` + dayExpr + `[-./]` + yearExpr +
		`|` + dayExpr + `/` + dayExpr + `/\d\d` +
		`|\d{1,5}\.\d\d)`
	roundNumberOrYearExpr = `(?:[1-9]\d{0,2}00|` + yearExpr + `)`
)

// These patterns are matched against skeleton.ascii, in which U is a character of an unspaced script and $ is any currency symbol.
var (
	// emailPattern requires a dot in the domain if the @ is next to a space or followed by a digit, which excludes "2 @ 5pm".
	emailPattern = regexp.MustCompile(`(?:[a-z\d][a-z\d._%+'-]*|U+)` +
		`(?:(?:@[a-z]| ?@ ?[a-z\d.-]*[a-z\d]\.[a-z])(?:[a-z\d._-]*[a-z\d])?|@U+\.(?:U+|[a-z]+))`)

	// digitRunPattern matches digits joined by the separators of phone numbers. A comma joins only if four digits follow it, which
	// excludes thousands separators and lists. Four groups of four digits are a card number, and accept more separators.
	digitRunPattern = regexp.MustCompile(`\(?(?:\+ ?\(?)?(?:\d{4}(?: ?[,*:;|] ?\d{4}){3}|\d)(?:(?: ?[-./()_]){0,3} ?\d|,\d{4})*`)

	// exemptNumberPattern matches digit runs that are not masked: dates, decimals, and ranges of round numbers or years.
	// The optional digits at either end are the minutes or the hour of a time next to a date.
	exemptNumberPattern = regexp.MustCompile(`^(?:\d\d )?` + dateOrDecimalExpr + `(?:(?: | ?- ?)` + dateOrDecimalExpr + `)*(?: \d\d?)?$` +
		`|^` + roundNumberOrYearExpr + ` ?- ?` + roundNumberOrYearExpr + `$`)

	amountPattern         = regexp.MustCompile(`^(?:[1-9]\d{0,2}(?:[. ]\d{3})+|[1-9]\d*(?:\.\d\d?)?)$`)
	currencyPrefixPattern = regexp.MustCompile(`(?:^|[^\d])\$ ?$|(?:^|[^a-z\d])(?:rs\.?|inr|usd|eur|gbp) ?$`)
	currencySuffixPattern = regexp.MustCompile(`^(?:,\d\d)? ?\$(?:$|[^\d])`)
)

// Text replaces each email address with [email], and each run of seven or more digits with [number]
// unless it is clearly a date or a price. It is idempotent.
func Text(text string) string {
	if strings.Contains(text, "@") || strings.Contains(text, "＠") || strings.Contains(text, "﹫") {
		textSkeleton := newSkeleton(text)
		text = textSkeleton.replaceSpans(findEmails(textSkeleton.ascii), "[email]")
	}
	if hasMinDigits(text, minMaskedDigits) {
		textSkeleton := newSkeleton(text)
		text = textSkeleton.replaceSpans(findSensitiveNumbers(textSkeleton.ascii), "[number]")
	}
	return text
}

// findEmails returns the spans of the email addresses in ascii. A regular expression is slow on long text,
// so it searches only from the word before the first @ to the word after the last @.
func findEmails(ascii string) [][]int {
	firstAtSign := strings.IndexByte(ascii, '@')
	lastAtSign := strings.LastIndexByte(ascii, '@')
	// The byte on each side of an @ is excluded from the search for a word boundary, because it may be a space in the address.
	start := strings.LastIndexByte(ascii[:max(0, firstAtSign-1)], ' ') + 1
	lastWordStart := min(len(ascii), lastAtSign+len("@ "))
	lastWord, _, _ := strings.Cut(ascii[lastWordStart:], " ")
	return findMatchesInRange(emailPattern, ascii, start, lastWordStart+len(lastWord))
}

// findDigitRuns returns the spans that match digitRunPattern. For speed, it splits ascii at letters
// and searches only the segments that have at least minMaskedDigits digits.
func findDigitRuns(ascii string) (spans [][]int) {
	start := 0
	for end := range len(ascii) + 1 {
		isSegmentEnd := end == len(ascii) || ascii[end] >= 'a' && ascii[end] <= 'z'
		if !isSegmentEnd {
			continue
		}
		if hasMinDigits(ascii[start:end], minMaskedDigits) {
			spans = append(spans, findMatchesInRange(digitRunPattern, ascii, start, end)...)
		}
		start = end + 1
	}
	return spans
}

// findMatchesInRange returns the spans that match pattern in ascii[start:end], as indexes in ascii.
func findMatchesInRange(pattern *regexp.Regexp, ascii string, start, end int) [][]int {
	spans := pattern.FindAllStringIndex(ascii[start:end], -1)
	for _, span := range spans {
		span[0] += start
		span[1] += start
	}
	return spans
}

// findSensitiveNumbers returns the spans of the digit runs in ascii that must be masked.
func findSensitiveNumbers(ascii string) (spans [][]int) {
	for _, span := range findDigitRuns(ascii) {
		// A parenthesis that is not closed within the run encloses the number, and is not part of it.
		if ascii[span[0]] == '(' && !strings.Contains(ascii[span[0]:span[1]], ")") {
			span[0]++
		}
		prefix := ascii[:span[0]]
		digitRun := ascii[span[0]:span[1]]
		suffix := ascii[span[1]:]
		if hasMinDigits(digitRun, minMaskedDigits) && !exemptNumberPattern.MatchString(digitRun) && !isPrice(prefix, digitRun, suffix) {
			spans = append(spans, span)
		}
	}
	return spans
}

// isPrice reports whether digitRun is an amount of at most maxPriceDigits digits, with a currency at the end of prefix
// or the start of suffix.
func isPrice(prefix, digitRun, suffix string) bool {
	if hasMinDigits(digitRun, maxPriceDigits+1) || !amountPattern.MatchString(digitRun) {
		return false
	}
	const maxCurrencyPrefixBytes = len(" rs. ")
	prefixTail := prefix[max(0, len(prefix)-maxCurrencyPrefixBytes):]
	return currencyPrefixPattern.MatchString(prefixTail) || currencySuffixPattern.MatchString(suffix)
}

// hasMinDigits reports whether text has at least minCount numeric characters, in any script.
func hasMinDigits(text string, minCount int) bool {
	count := 0
	for _, char := range text {
		if !unicode.IsNumber(char) {
			continue
		}
		count++
		if count == minCount {
			return true
		}
	}
	return false
}
