package document

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text is taken to be hard-wrapped if the longest line of its paragraph has between minWrapWidth and maxWrapWidth characters.
const (
	minWrapWidth = 36
	maxWrapWidth = 120
)

var bulletPattern = regexp.MustCompile(`(?m)^([ \t]*)([•◦▪●·–—✓✔✅❌][ \t]*|\(?[a-z]\)[ \t]+|\(\d+\)[ \t]+|\d+(\.\d+)+\.?[ \t]+)`)

var (
	listItemPattern = regexp.MustCompile(`^[ \t]*([-*+]|\d+[.)]) `)
	// nestedLinePattern matches a line that belongs to a list: an item, or an indented line.
	nestedLinePattern = regexp.MustCompile(listItemPattern.String() + `|^[ \t]`)
	// titleLinePattern matches a line that is in capitals, or that is capitalized and ends with a colon.
	titleLinePattern = regexp.MustCompile(`^\**(\p{Lu}[\p{Lu} ]{3,}|\p{Lu}[^.]*:)\**$`)
)

func parseText(content []byte) (Page, error) {
	title, body := splitFrontMatter(content)
	blocks, err := parseTextBlocks(string(body))
	return newPage(formatText, title, blocks), err
}

// parseFieldBlocks parses a part of a file, such as an answer, which may contain Markdown or HTML. If that fails, text is one paragraph.
func parseFieldBlocks(text string) []block {
	blocks, err := parseTextBlocks(text)
	if err != nil {
		return []block{{text: normalizeText(text)}}
	}
	return blocks
}

// parseTextBlocks parses plain text as Markdown, in which other bullets also start list items, and deliberate line breaks end sentences.
func parseTextBlocks(text string) ([]block, error) {
	text = bulletPattern.ReplaceAllString(strings.TrimRight(text, "\n"), "$1- ")
	paragraphs := strings.Split(text, "\n\n")
	for i := range paragraphs {
		paragraphs[i] = markLineBreaks(paragraphs[i])
	}
	return parseMarkdownBlocks([]byte(strings.Join(paragraphs, "\n\n")))
}

// markLineBreaks adds a Markdown hard break before each line of paragraph that starts with a capital letter, unless word wrapping
// explains the break: that is, unless the line's first word would have made the previous line the longest.
func markLineBreaks(paragraph string) string {
	lines := strings.Split(paragraph, "\n")
	width := 0
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " \t")
		width = max(width, utf8.RuneCountInString(lines[i]))
	}
	if isBareList(lines) {
		return strings.Join(lines, "\n- ")
	}
	isWrapped := width >= minWrapWidth && width <= maxWrapWidth
	isInList := false
	for i, nextLine := range lines[1:] {
		isInList = isInList || listItemPattern.MatchString(lines[i])
		firstWord, _, _ := strings.Cut(strings.TrimLeft(nextLine, " \t*"), " ")
		firstChar, _ := utf8.DecodeRuneInString(firstWord)
		joinedWidth := utf8.RuneCountInString(lines[i] + " " + firstWord)
		isBreak := unicode.IsUpper(firstChar) && (!isWrapped || joinedWidth <= width)
		if isInList && (isBreak || titleLinePattern.MatchString(nextLine)) && !nestedLinePattern.MatchString(nextLine) {
			// Markdown would append the line to the preceding list item.
			lines[i] += "\n"
			isInList = false
		} else if isBreak {
			lines[i] += "  "
		}
	}
	return strings.Join(lines, "\n")
}

// isBareList reports whether lines are a title and several items with no bullets: each is capitalized, and none ends a sentence.
func isBareList(lines []string) bool {
	const minLineCount = 3
	isProse := func(line string) bool {
		initial, _ := utf8.DecodeRuneInString(line)
		return !unicode.IsUpper(initial) || strings.ContainsAny(line, ".?!")
	}
	return len(lines) >= minLineCount && !slices.ContainsFunc(lines, isProse)
}
