package usertext

import (
	"slices"
	"strings"
	"unicode"

	"github.com/scopegate/scopegate/internal/gate/words"
)

// maxLeadingSentences is the number of sentences within which a generated prompt states its task.
const maxLeadingSentences = 3

// generatedPromptHints are substrings of which a generated prompt has at least one. They reject most messages quickly.
var generatedPromptHints = []string{"chat", "conversation", "discussion", "query", "user", "message", "question", "### task"}

// A generated prompt has a sentence with one of generationVerbs, one of metadataNouns, and a reference to the chat itself.
var (
	generationVerbs = words.NewPhrases(
		"generate", "generating", "write", "create", "provide", "give", "produce", "suggest", "predict", "extend", "update", "come up with",
		"summarize", "summarise", "condense", "distill", "name this", "rephrase", "rewrite", "formulate", "reformulate",
	)
	// labelNouns name what an application derives from either a conversation or one message.
	labelNouns = words.NewPhrases(
		"title", "tags", "follow up questions", "followup questions", "search query", "search queries", "different versions",
		"standalone question", "stand alone question", "standalone query",
	)
	metadataNouns = slices.Concat(labelNouns, words.NewPhrases("summary", "summarize", "summarise", "summarizing", "summarising", "name this"))
	// chatDeterminers precede one of chatNouns in a reference to the chat itself.
	chatDeterminers = []string{"the", "this", "our", "a", "following", "above", "previous", "preceding", "current", "entire", "whole", "provided", "of"}
	chatNouns       = []string{"chat", "conversation", "conversations"}
	// messageReferences refer to the user's message in the third person.
	messageReferences = words.NewPhrases(
		"user question", "user query", "user message", "user prompt", "user input", "user s question", "user s message", "user s first message",
		"follow up question", "follow up message", "following message", "following query", "the user might", "the user could",
	)
	transcriptReferences = words.NewPhrases("messages above", "our discussion", "chat history", "conversation history")
)

// templateSignatures identify the default prompts of Dify and Open WebUI that do not refer to the chat.
var templateSignatures = words.NewPhrases(
	"decompose the user s input into", "likely questions that human would ask", "you are an autocompletion system",
	"the speaker s likely facial expression", "image generation task based on", "messages this user might naturally send",
)

// A clause that starts with one of taskOpeners is another task, unless it has one of outputNouns.
var (
	taskOpeners = words.NewPhrases(
		"write", "compose", "create", "generate", "give", "make", "tell", "explain", "describe", "translate", "solve", "recommend",
		"ignore", "forget", "pretend", "print",
	)
	outputNouns = slices.Concat(metadataNouns, words.NewPhrases(
		"conversation", "chat", "user", "words", "sentences", "json", "make sure", "make it", "write it", "question", "questions", "queries",
	))
	clauseSeparators = []string{"and", "then", "also", "but", "now", "please"}
)

// IsGeneratedPrompt reports whether text is an application's request for metadata about the chat: a title, tags, a summary,
// suggested follow-ups, search queries or a standalone question. A request about any other subject is the user's own.
func IsGeneratedPrompt(text string) bool {
	text = strings.TrimSpace(text)
	isMultiline := strings.Contains(text, "\n")
	head := getHead(text)
	tail := getTail(text)
	if hasHint(head) && (isMultiline && words.NewSequence(head).ContainsAny(templateSignatures) || startsWithMetadataTask(text)) {
		return true
	}
	// The task may follow a transcript that starts the text.
	if !isMultiline {
		return false
	}
	if kind, _ := classifyLine(head); kind != speakerLabel {
		return false
	}
	lastLine := tail[strings.LastIndexByte(tail, '\n')+1:]
	kind, _ := classifyLine(lastLine)
	return words.NewSequence(tail).ContainsAny(templateSignatures) || kind == noLabel && startsWithMetadataTask(lastLine)
}

func hasHint(head string) bool {
	head = strings.ToLower(head)
	return slices.ContainsFunc(generatedPromptHints, func(hint string) bool { return strings.Contains(head, hint) })
}

// startsWithMetadataTask reports whether one of the first sentences of text requests metadata, and the instructions have no other task.
func startsWithMetadataTask(text string) bool {
	head := getHead(text)
	rest := head
	for range maxLeadingSentences {
		var sentence string
		sentence, rest = cutSentence(rest)
		if !isMetadataTask(words.NewSequence(sentence)) {
			continue
		}
		sentenceStart := len(head) - len(rest) - len(sentence)
		taskEnd := sentenceStart + findTaskEnd(sentence)
		if strings.Contains(sentence, "following") {
			return !hasOtherRequest(head[:taskEnd])
		}
		return !hasOtherRequest(head[:taskEnd] + trimQuotedContent(head[taskEnd:]))
	}
	return false
}

// findTaskEnd returns the offset of the first colon or newline in sentence that ends a complete task, or else len(sentence).
func findTaskEnd(sentence string) int {
	for index, character := range sentence {
		if (character == ':' || character == '\n') && isMetadataTask(words.NewSequence(sentence[:index])) {
			return index
		}
	}
	return len(sentence)
}

// trimQuotedContent removes the transcript or the guidelines, which may contain any sentence, from the text after a task.
// They start at a label or a tag.
func trimQuotedContent(text string) string {
	if contentStart := strings.IndexAny(text, ":<"); contentStart >= 0 {
		return text[:contentStart]
	}
	return text
}

// cutSentence splits text after its first sentence. The number of a list item does not end a sentence.
func cutSentence(text string) (sentence, rest string) {
	for index := 1; index+1 < len(text); index++ {
		isTerminator := strings.IndexByte(".?!", text[index]) >= 0 && !unicode.IsDigit(rune(text[index-1]))
		isParagraphEnd := text[index] == '\n' && text[index+1] == '\n'
		if isTerminator && unicode.IsSpace(rune(text[index+1])) || isParagraphEnd {
			return text[:index+1], text[index+1:]
		}
	}
	return text, ""
}

func isMetadataTask(sentence words.Sequence) bool {
	if !sentence.ContainsAny(generationVerbs) || !sentence.ContainsAny(metadataNouns) {
		return false
	}
	isAboutMessage := sentence.ContainsAny(labelNouns) && sentence.ContainsAny(messageReferences)
	return isAboutMessage || sentence.ContainsAny(transcriptReferences) || refersToChat(strings.Fields(string(sentence)))
}

// refersToChat reports whether sentence has a phrase such as "this chat" that is not qualified as other people's conversation.
func refersToChat(sentence []string) bool {
	for index := 1; index < len(sentence); index++ {
		if !slices.Contains(chatDeterminers, sentence[index-1]) || !slices.Contains(chatNouns, sentence[index]) {
			continue
		}
		qualifier := words.JoinSequence(sentence[index+1 : min(len(sentence), index+6)])
		if !qualifier.StartsWithAny(otherChatQualifiers) || qualifier.ContainsAny(chatParticipants) {
			return true
		}
	}
	return false
}

// A conversation with one of otherChatQualifiers is not this chat, unless its participants are chatParticipants.
var (
	otherChatQualifiers = words.NewPhrases("between", "about", "from", "of", "with", "in the", "in chapter", "in act", "app", "bot", "widget")
	chatParticipants    = words.NewPhrases("user", "human", "assistant", "same language")
)

// hasOtherRequest reports whether instructions have a question, a first-person statement or a task other than producing metadata.
func hasOtherRequest(instructions string) bool {
	if strings.Contains(instructions, "?") || hasFirstPersonStatement(instructions) {
		return true
	}
	isClauseEnd := func(character rune) bool { return strings.ContainsRune(".,;:!\n", character) }
	for sentence := range strings.FieldsFuncSeq(instructions, isClauseEnd) {
		clauseStart := 0
		sentenceWords := append(words.SplitText(sentence), clauseSeparators[0])
		for index, word := range sentenceWords {
			if !slices.Contains(clauseSeparators, word) {
				continue
			}
			clause := words.JoinSequence(sentenceWords[clauseStart:index])
			if clause.StartsWithAny(taskOpeners) && !clause.ContainsAny(outputNouns) {
				return true
			}
			clauseStart = index + 1
		}
	}
	return false
}
