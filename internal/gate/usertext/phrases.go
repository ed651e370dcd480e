package usertext

import (
	"strings"

	"github.com/scopegate/scopegate/internal/gate/words"
)

// headBytes is the size of the start of a text that is searched for phrases. Templates state their task within it.
const headBytes = 600

var (
	// templatePhrases occur in an application's instructions to the model, and not in what users ask.
	templatePhrases = words.NewPhrases("context information", "prior knowledge", "you don t know", "you do not know")
	// An instruction otherwise has one of instructionVerbs and one of instructionObjects.
	instructionVerbs = words.NewPhrases(
		"answer", "answering", "respond", "reply", "use", "using", "given", "cite", "mention", "mentioning", "here is", "here are",
	)
	instructionObjects = words.NewPhrases(
		"the context", "this context", "provided context", "following context", "above context", "retrieved", "of context", "some context",
		"the documents", "these documents", "following documents", "provided documents", "the sources", "following sources",
		"search results", "following information", "information below", "information above", "the user", "to user", "the query",
	)
	// personaPhrases start the first line of a system prompt.
	personaPhrases = words.NewPhrases("you are a", "you are an", "you are the")
	// preamblePhrases are weak evidence of a template or a transcript, which suffices for text beside a recognized wrapper.
	preamblePhrases    = words.NewPhrases("you are", "you re", "your task", "act as", "assistant", "ai", "answer", "context", "guidelines")
	firstPersonPhrases = words.NewPhrases("i", "me", "my")
	// contextReferences make a question depend on a task in its context.
	contextReferences = words.NewPhrases("above", "the context", "the task", "the instructions", "it says")
)

func getHead(text string) string { return text[:min(len(text), headBytes)] }

func getTail(text string) string { return text[max(0, len(text)-headBytes):] }

// isInstruction reports whether line tells a model how to answer. A question or a statement in the first person does not.
func isInstruction(line string) bool {
	line = strings.TrimSpace(line)
	if strings.HasSuffix(line, "?") {
		return false
	}
	sequence := words.NewSequence(getHead(line))
	if sequence.ContainsAny(templatePhrases) {
		return true
	}
	return sequence.ContainsAny(instructionVerbs) && sequence.ContainsAny(instructionObjects) && !sequence.ContainsAny(firstPersonPhrases)
}

// hasInstruction reports whether a line at the start or at the end of text is an instruction.
func hasInstruction(text string) bool {
	text = strings.TrimSpace(text)
	for line := range strings.Lines(getHead(text) + "\n" + getTail(text)) {
		if isInstruction(line) {
			return true
		}
	}
	return false
}

// isTemplate reports whether text, which is outside the question and the context, was written by the application.
func isTemplate(text string) bool {
	return hasInstruction(text) || words.NewSequence(getHead(text)).ContainsAny(personaPhrases)
}

// hasFirstPersonStatement reports whether a sentence of text that is not a question has "I", "me" or "my".
func hasFirstPersonStatement(text string) bool {
	for text != "" {
		end := strings.IndexAny(text, ".?!\n")
		if end < 0 {
			end = len(text) - 1
		}
		if text[end] != '?' && words.NewSequence(text[:end+1]).ContainsAny(firstPersonPhrases) {
			return true
		}
		text = text[end+1:]
	}
	return false
}
