package dataset

import (
	"fmt"
	"slices"
	"strings"
)

// parseRasaHeading returns the kind and the name in a heading such as "## intent:greet". The kind is empty for any other line.
func parseRasaHeading(line string) (kind, name string) {
	heading, isHeading := strings.CutPrefix(strings.TrimSpace(line), "##")
	kind, name, hasColon := strings.Cut(heading, ":")
	if !isHeading || !hasColon {
		return "", ""
	}
	return strings.ToLower(strings.Trim(kind, "# \t")), normalizeText(name)
}

// isRasaMarkdown matches a file with an intent heading and no code block, which a README that quotes the format would have.
// A file found in a directory must end in .md, because such a heading is a comment in YAML and in Python.
// When unlabeled messages are read, the heading must be in the leading lines, because a message can contain any text.
func isRasaMarkdown(r *reader, input *file) bool {
	if input.isFromDirectory && !input.hasExtension(".md") || input.hasExtension(".yml", ".yaml") {
		return false
	}
	isIntentHeading := func(line string) bool {
		kind, _ := parseRasaHeading(line)
		return kind == "intent"
	}
	if !r.columns.requiresIntent() && !slices.ContainsFunc(input.listLeadingLines(), isIntentHeading) {
		return false
	}
	hasIntentHeading := false
	for _, line := range iterateLines(input.text) {
		if strings.HasPrefix(strings.TrimSpace(line), codeFence) {
			return false
		}
		hasIntentHeading = hasIntentHeading || isIntentHeading(line)
	}
	return hasIntentHeading
}

// readRasaMarkdown reads the training data format of Rasa 1.
func readRasaMarkdown(r *reader, input *file) error {
	if err := input.validateUTF8(); err != nil {
		return err
	}
	parser := sectionParser{export: r.newExport(input.name, "Rasa Markdown")}
	for lineNumber, line := range iterateLines(removeHTMLComments(input.text)) {
		kind, name := parseRasaHeading(line)
		item, isListItem := cutListMarker(normalizeText(line))
		switch {
		case kind == "intent" && name != "":
			parser.startSection(r.normalizeRasaIntent(name), lineNumber)
		case kind == "synonym", kind == "regex", kind == "lookup":
			parser.endSection()
			parser.skipLine(lineNumber, reasonRasaEntityData)
		case kind != "", strings.HasPrefix(item, "##") && !isListItem:
			return fmt.Errorf("%s:%d: the heading names no intent, synonym, regex or lookup table; write it as ## intent:NAME",
				input.name, lineNumber)
		case parser.intent == "":
		case isListItem:
			if err := parser.addExample(applyMarkupRemover(stripEntityMarkup, item), lineNumber); err != nil {
				return err
			}
		default:
			parser.skipLine(lineNumber, reasonNoRasaHyphen)
		}
	}
	parser.finishExport()
	return nil
}

// removeHTMLComments deletes each <!-- comment --> from text, except for its newlines, so that line numbers are preserved.
func removeHTMLComments(text string) string {
	if !strings.Contains(text, "<!--") {
		return text
	}
	var result strings.Builder
	result.Grow(len(text))
	for {
		before, afterStart, _ := strings.Cut(text, "<!--")
		comment, afterEnd, isClosed := strings.Cut(afterStart, "-->")
		if !isClosed {
			result.WriteString(text)
			return result.String()
		}
		result.WriteString(before)
		result.WriteString(strings.Repeat("\n", strings.Count(comment, "\n")))
		text = afterEnd
	}
}
