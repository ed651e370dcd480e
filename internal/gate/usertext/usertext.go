// Package usertext separates the text that a user typed from the text that a chat application added to it: retrieved
// context, instructions and reminders. It also detects prompts that the application wrote entirely. It does no I/O,
// and its time and memory are linear in the size of the text.
//
// The rules are structural, and are conservative: a text that may be a user's own is returned whole.
package usertext

import (
	"strings"
	"unicode"

	"github.com/scopegate/scopegate/internal/gate/words"
)

const (
	// maxTypedContextBytes is the size of the longest context that may be a user's own description.
	maxTypedContextBytes = 4 << 10
	// minInlineContextBytes is the size from which the text after an inline label, as in "Context: ...", may be retrieved.
	minInlineContextBytes = 200
	// minUnmarkedContextBytes is the size from which the text before a question label is context without other evidence.
	minUnmarkedContextBytes = 8 << 10
	// maxSuffixLines limits the lines of a template after the question.
	maxSuffixLines = 32
)

// Extract returns the part of text that the user typed. It returns text itself if that has no recognizable wrapper.
func Extract(text string) string {
	if typedText := removeReminders(text); !isBlank(typedText) {
		text = typedText
	}
	if !strings.Contains(text, "\n") && !strings.Contains(text, "</") {
		return text
	}
	var question string
	blocks := cutContextBlocks(text)
	before, taggedQuestion, after := cutQuestionTag(blocks.before + blocks.after)
	switch {
	case !isBlank(taggedQuestion):
		question = strings.TrimSpace(taggedQuestion)
		if !hasInstruction(before) && !hasInstruction(after) {
			question = joinLines(dropPreamble(before), question, dropPreamble(after))
		}
	case blocks.contextBytes > 0:
		question = extractBesideBlocks(blocks)
	}
	if question == "" {
		question = extractByLabels(text)
	}
	if question == "" {
		return text
	}
	return question
}

// extractBesideBlocks returns the question in the text outside the delimited context, or "" if the user may have typed all of it.
func extractBesideBlocks(blocks contextBlocks) string {
	outside := blocks.before + blocks.after
	layout := scanLabels(outside)
	hasInstructions := hasInstruction(blocks.before) || hasInstruction(blocks.after)
	var preamble, question string
	if label := layout.firstOpenQuestion; label.isFound() {
		preamble = dropPreamble(outside[:label.start])
		question = trimTemplateSuffix(outside[label.end:])
	} else {
		question = extractUnlabeledQuestion(blocks, hasInstructions)
	}
	if hasInstructions {
		return question
	}
	question = joinLines(preamble, question)
	isPastedMarkup := !blocks.hasContextTag && !layout.firstOpenQuestion.isFound()
	if isPastedMarkup || blocks.contextBytes <= maxTypedContextBytes && isTypedContext(blocks.firstContext, question) {
		return ""
	}
	return question
}

// extractUnlabeledQuestion returns the text before the context, after it, or both, without the template's lines.
func extractUnlabeledQuestion(blocks contextBlocks, hasInstructions bool) string {
	before := trimTemplateSuffix(blocks.before)
	after := removeTemplateLines(blocks.after)
	switch {
	case after == "" && isTemplate(before):
		return ""
	case after != "" && dropPreamble(before) == "":
		return after
	case hasInstructions:
		return before
	}
	return joinLines(before, after)
}

// extractByLabels returns the question in a text whose context has no closing delimiter, or "" if the user may have typed all of it.
func extractByLabels(text string) string {
	layout := scanLabels(text)
	var preamble, template, question, context string
	switch {
	case layout.leadingQuestion.isFound():
		template = text[:layout.leadingQuestion.start]
		preamble = template
		question = strings.TrimSpace(text[layout.leadingQuestion.end:layout.context.start])
		context = text[layout.context.end:]
	case layout.lastOpenQuestion.isFound() && layout.lastOpenQuestion.start > layout.context.start:
		preamble = text[:layout.context.start]
		template = text[:layout.lastOpenQuestion.end]
		question = trimTemplateSuffix(text[layout.lastOpenQuestion.end:])
		context = text[:layout.lastOpenQuestion.start]
	case layout.context.isFound() && !isTemplate(text[:layout.context.start]):
		template = text[layout.context.start:layout.context.end]
		question = strings.TrimSpace(text[:layout.context.start])
		context = text[layout.context.end:]
	default:
		return ""
	}
	if hasInstruction(template) {
		return question
	}
	isContextMarked := layout.context.isFound() && (layout.isContextHeading || len(context) >= minInlineContextBytes)
	hasEvidence := isContextMarked || layout.endsWithAnswerCue || len(context) >= minUnmarkedContextBytes
	if !hasEvidence || isTypedContext(context, question) {
		return ""
	}
	return joinLines(dropPreamble(preamble), question)
}

// isTypedContext reports whether a context with no instructions around it must be judged together with question: it is short,
// and either describes the user in the first person or is what question refers to, as in "do the above".
func isTypedContext(context, question string) bool {
	if len(context) > maxTypedContextBytes {
		return false
	}
	return hasFirstPersonStatement(context) || words.NewSequence(getHead(question)).ContainsAny(contextReferences)
}

// dropPreamble returns "" if text, which is outside both the context and the question, may be the application's.
// Any other text is kept, so that a user cannot hide a task by typing a wrapper after it.
func dropPreamble(text string) string {
	if len(text) > maxTypedContextBytes || isTemplate(text) || words.NewSequence(getHead(text)).ContainsAny(preamblePhrases) {
		return ""
	}
	return trimTemplateSuffix(text)
}

// trimTemplateSuffix removes the trailing lines of text that belong to a template. It never removes the first line
// unless that is a bare label, because a question may resemble an instruction.
func trimTemplateSuffix(text string) string {
	text = strings.TrimSpace(text)
	for range maxSuffixLines {
		lineStart := strings.LastIndexByte(text, '\n') + 1
		line := text[lineStart:]
		if !isBareLabel(line) && (lineStart == 0 || !isInstruction(line)) {
			break
		}
		text = strings.TrimSpace(text[:lineStart])
	}
	return text
}

// removeTemplateLines returns text without its instructions and bare labels.
func removeTemplateLines(text string) string {
	text = strings.TrimSpace(text)
	if len(text) > scanWindowBytes {
		return text
	}
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if !isBareLabel(line) && !isInstruction(line) {
			kept.WriteString(line)
		}
	}
	return strings.TrimSpace(kept.String())
}

// joinLines trims texts, and joins the non-empty ones with newlines.
func joinLines(texts ...string) (joined string) {
	for _, text := range texts {
		joined = strings.TrimSpace(joined + "\n" + strings.TrimSpace(text))
	}
	return joined
}

func isBlank(text string) bool { return strings.TrimLeftFunc(text, unicode.IsSpace) == "" }
