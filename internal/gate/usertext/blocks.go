package usertext

import (
	"slices"
	"strings"
)

const (
	reminderOpenTag  = "<system-reminder>"
	reminderCloseTag = "</system-reminder>"
	// maxTagNameBytes exceeds the length of every known tag name.
	maxTagNameBytes = 32
	// minFence is the shortest line of hyphens that delimits a context.
	minFence = "----------"
)

// contextTags are the names of elements that hold retrieved text, and rarely occur in the markup that users paste.
var contextTags = []string{
	"context", "contexts", "documents", "knowledge", "knowledge_base", "passages", "retrieved_context", "retrieved_documents",
	"search_results", "sources",
}

// blockTags adds the names that are also common in pasted markup. Such an element is context only in a template.
var blockTags = slices.Concat(contextTags, []string{"chunk", "doc", "docs", "document", "passage", "source", "instructions", "history"})

// questionTags are the names of elements that hold the user's text.
var questionTags = []string{"user_query", "user_question", "user_message", "user_input", "question", "query"}

// IsReminder reports whether text consists only of system-reminder elements, which agent frameworks send as user turns.
func IsReminder(text string) bool {
	return strings.Contains(text, reminderOpenTag) && isBlank(removeReminders(text))
}

// removeReminders returns text without its system-reminder elements.
func removeReminders(text string) string {
	if !strings.Contains(text, reminderCloseTag) {
		return text
	}
	var kept strings.Builder
	for {
		before, rest, _ := strings.Cut(text, reminderOpenTag)
		_, after, isClosed := strings.Cut(rest, reminderCloseTag)
		if !isClosed {
			kept.WriteString(text)
			return strings.TrimSpace(kept.String())
		}
		kept.WriteString(before)
		text = after
	}
}

// contextBlocks is a text whose delimited contexts have been removed.
type contextBlocks struct {
	// before is the text before the first context, and after is the remaining text outside the contexts.
	before, after string
	firstContext  string
	// contextBytes is the total size of the contexts with their delimiters. It is 0 if there are none.
	contextBytes int
	// hasContextTag is true if a context is an element in contextTags.
	hasContextTag bool
}

// cutContextBlocks removes the elements in blockTags from text or, if it has none, the context between two lines of hyphens.
func cutContextBlocks(text string) contextBlocks {
	var blocks contextBlocks
	var after strings.Builder
	// unclosedTags bounds the number of searches that reach the end of text without a match.
	var unclosedTags []string
	keptStart := 0
	for offset := 0; ; {
		distance := strings.IndexByte(text[offset:], '<')
		if distance < 0 {
			break
		}
		tagStart := offset + distance
		offset = tagStart + 1
		name := parseTagName(text[offset:])
		if !isTagIn(name, blockTags) || slices.Contains(unclosedTags, name) || !isBlockStart(text[keptStart:tagStart]) {
			continue
		}
		closeTag := "</" + name + ">"
		blockBytes := strings.Index(text[tagStart:], closeTag)
		if blockBytes < 0 {
			unclosedTags = append(unclosedTags, name)
			continue
		}
		if blocks.contextBytes == 0 {
			blocks.before = text[:tagStart]
			blocks.firstContext = text[tagStart : tagStart+blockBytes]
		} else {
			after.WriteString(text[keptStart:tagStart])
		}
		after.WriteByte('\n')
		blocks.contextBytes += blockBytes
		blocks.hasContextTag = blocks.hasContextTag || isTagIn(name, contextTags)
		offset = tagStart + blockBytes + len(closeTag)
		keptStart = offset
	}
	if blocks.contextBytes == 0 {
		return cutFencedContext(text)
	}
	after.WriteString(text[keptStart:])
	blocks.after = after.String()
	return blocks
}

// cutFencedContext removes the text from the first to the last line of hyphens, if an instruction or a context label precedes it.
func cutFencedContext(text string) contextBlocks {
	firstFence := strings.Index(text, "\n"+minFence)
	lastFence := strings.LastIndex(text, "\n"+minFence)
	if firstFence == lastFence {
		return contextBlocks{before: text}
	}
	before := strings.TrimSpace(text[:firstFence])
	introduction := before[strings.LastIndexByte(before, '\n')+1:]
	if kind, _ := classifyLine(introduction); kind != contextLabel {
		return contextBlocks{before: text}
	}
	after := strings.TrimLeft(text[lastFence+1:], "-")
	return contextBlocks{before: before + "\n", after: after, firstContext: text[firstFence:lastFence], contextBytes: lastFence - firstFence}
}

// cutQuestionTag splits text around the first element in questionTags that starts a block. question is "" if there is none.
// The element ends at its last closing tag, so a closing tag that the user typed does not end it.
func cutQuestionTag(text string) (before, question, after string) {
	if !strings.Contains(text, "</") {
		return text, "", ""
	}
	for _, name := range questionTags {
		before, rest, isOpened := strings.Cut(text, "<"+name+">")
		question, after, isClosed := strings.CutLast(rest, "</"+name+">")
		// Markup around the element shows that it is part of a pasted document.
		if isOpened && isClosed && isBlockStart(before) && !strings.Contains(after, "</") {
			return before, question, after
		}
	}
	return text, "", ""
}

// parseTagName returns the element name at the start of text, which follows a "<", or "" if there is none.
func parseTagName(text string) string {
	for index := range min(len(text), maxTagNameBytes) {
		switch character := text[index]; {
		case character == '>' || character == ' ':
			return text[:index]
		case character < 'A' || character > 'z':
			return ""
		}
	}
	return ""
}

// isTagIn reports whether name is one of names, in lowercase or in uppercase. Mixed case is typical of configuration files.
func isTagIn(name string, names []string) bool {
	isKnown := slices.ContainsFunc(names, func(known string) bool { return len(known) == len(name) && strings.EqualFold(known, name) })
	return isKnown && (name == strings.ToLower(name) || name == strings.ToUpper(name))
}

// isBlockStart reports whether a tag after precedingText starts a line or a sentence. Any other tag is only mentioned.
func isBlockStart(precedingText string) bool {
	precedingText = strings.TrimRight(precedingText, " \t")
	return precedingText == "" || strings.IndexByte("\n.?!:", precedingText[len(precedingText)-1]) >= 0
}
