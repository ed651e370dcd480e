package datagen

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/gate/words"
	"github.com/scopegate/scopegate/internal/llm"
)

const (
	maxItemRunes       = 200
	maxIntentNameWords = 5

	doubleQuotes = "\"“”„«»「」`"
	singleQuotes = "'‘’"
)

var (
	// listMarkerPattern matches a leading bullet or item number, but not the start of "2 tickets" or "1.5 kg".
	listMarkerPattern = regexp.MustCompile(`^(?:[-*•–>]+\s+|\(?\d{1,3}(?:[.):]\s+|[、．）]\s*))+`)
	// userPrefixPattern matches a prefix that labels a line as a user's message, such as "User 2: ".
	userPrefixPattern = regexp.MustCompile(`(?i)^(?:user|customer|message|question|example|q) ?\d*: *`)
	// commentaryPattern matches a line that is not a list item: an introduction, a heading, a closing remark or a bot's reply.
	commentaryPattern = regexp.MustCompile(
		`(?i)^(?:(?:assistant|bot|chatbot|answer|a|response|note|purpose[a-z ]*|system prompt) ?\d*:|#|` + "```" +
			`|here (?:are|is) (?:\d+|some|the|a list|ten|five)\b|(?:sure|certainly|of course)[,!.]` +
			`|i hope th|let me know if you|these messages)|[:：]$|<\|`)
	// nameSeparatorPattern matches the colon or dash between an intent's name and its purpose.
	nameSeparatorPattern = regexp.MustCompile(`[:：]| [-–—] `)
)

// excludedIntentNames are reserved in a training file, or are a catch-all category or a heading that an LLM may list.
var excludedIntentNames = []string{"never_refuse", "always_refuse", "other", "name", "intent", "user", "users"}

// intent is an intent that an LLM has listed.
type intent struct {
	// name consists of letters, digits and underscores.
	name string
	// purpose says what a user with this intent asks for.
	purpose string
}

// parseListItems returns the items of the list in reply, without list markers, quotes and commentary.
// If the reply was truncated, its last line is discarded.
func parseListItems(reply llm.Reply) []string {
	text := strings.ToValidUTF8(reply.Text, "")
	lines := strings.Split(text, "\n")
	if reply.IsTruncated {
		lines = lines[:len(lines)-1]
	}
	var items []string
	for _, line := range lines {
		line = stripListFormatting(line)
		if commentaryPattern.MatchString(line) {
			continue
		}
		item := stripQuotes(line)
		if strings.ContainsFunc(item, unicode.IsLetter) && utf8.RuneCountInString(item) <= maxItemRunes {
			items = append(items, item)
		}
	}
	return items
}

// stripListFormatting removes Markdown bold markers, the list marker and a user prefix from line, and collapses its white space.
func stripListFormatting(line string) string {
	line = strings.ReplaceAll(line, "**", "")
	line = words.CollapseWhitespace(line)
	line = listMarkerPattern.ReplaceAllString(line, "")
	return userPrefixPattern.ReplaceAllString(line, "")
}

// stripQuotes removes the quotes that enclose line, and the trailing comma that an element of a JSON array has.
func stripQuotes(line string) string {
	line = strings.TrimSuffix(line, ",")
	for _, quotes := range []string{doubleQuotes, singleQuotes} {
		startsWithQuote := strings.TrimLeft(line, quotes) != line
		endsWithQuote := strings.TrimRight(line, quotes) != line
		if startsWithQuote && endsWithQuote {
			line = strings.Trim(line, quotes)
		}
	}
	return strings.TrimSpace(line)
}

// parseIntents parses the list items in reply as "name: purpose". An item without a separator is used as both.
// It skips an invalid name, and an intent that repeats the name or the purpose of an earlier one.
func parseIntents(reply llm.Reply) []intent {
	var intents []intent
	for _, item := range parseListItems(reply) {
		parts := nameSeparatorPattern.Split(item, 2)
		nameWords := words.SplitText(parts[0])
		parsed := intent{name: strings.Join(nameWords, "_"), purpose: strings.TrimSpace(parts[len(parts)-1])}
		if len(nameWords) == 0 || len(nameWords) > maxIntentNameWords || isExcludedIntentName(parsed.name) {
			continue
		}
		isDuplicate := slices.ContainsFunc(intents, func(earlier intent) bool {
			return earlier.name == parsed.name || earlier.purpose == parsed.purpose
		})
		if !isDuplicate {
			intents = append(intents, parsed)
		}
	}
	return intents
}

func isExcludedIntentName(name string) bool {
	return slices.Contains(excludedIntentNames, name) || dataset.IsOutOfScopeLabel(name) || dataset.IsOutOfScopeAlias(name)
}

// normalizeMessage returns a key that is equal for messages that differ only in letter case and punctuation.
func normalizeMessage(message string) string {
	return strings.Join(words.SplitText(message), " ")
}
