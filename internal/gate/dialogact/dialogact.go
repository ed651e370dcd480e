// Package dialogact classifies a bot's reply as a statement, a question or an invitation, by rules for English.
package dialogact

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/internal/gate/words"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// maxSuffixBytes is the number of bytes at the end of a reply that are classified.
	maxSuffixBytes = 4096

	questionMarks       = "?？؟"
	sentenceTerminators = ".!\n。" + questionMarks
)

var (
	// markupPattern matches an HTML tag or character reference.
	markupPattern = regexp.MustCompile(`<[^<>]*>|&#?\w+;`)
	// numberedListPattern matches the first two items of a numbered list.
	numberedListPattern = regexp.MustCompile(`(?s)(^|\s)1[.)] .*\s2[.)] `)
	// clauseSeparatorReplacer converts every clause separator to a comma.
	clauseSeparatorReplacer = strings.NewReplacer(" and ", ",", " now ", ",", " then ", ",", " just ", ",", ";", ",")
)

// Classify returns the dialog act of reply. A question in any sentence takes precedence over an invitation,
// and an invitation over a statement. A reply with no text and no prompt is api.Unseen.
func Classify(reply channel.Reply) api.BotTurn {
	text := reply.Text[max(0, len(reply.Text)-maxSuffixBytes):]
	if strings.ContainsAny(text, "<&") {
		text = markupPattern.ReplaceAllString(text, " ")
	}
	text = strings.TrimSpace(text)
	if reply.ExpectsInput || endsWithColon(text) || numberedListPattern.MatchString(text) {
		return api.Question
	}
	if text == "" {
		return api.Unseen
	}
	dialogAct := api.Statement
	for text != "" {
		sentence, hasQuestionMark, rest := cutSentence(text)
		switch classifySentence(sentence, hasQuestionMark) {
		case api.Question:
			return api.Question
		case api.Invitation:
			dialogAct = api.Invitation
		}
		text = rest
	}
	return dialogAct
}

// endsWithColon reports whether text ends with a colon, ignoring trailing whitespace, emoji and Markdown emphasis.
func endsWithColon(text string) bool {
	return strings.HasSuffix(strings.TrimRightFunc(text, isDecorativeRune), ":")
}

func isDecorativeRune(character rune) bool {
	return unicode.IsSpace(character) || unicode.In(character, unicode.So, unicode.Mn) || character == '*' || character == '_'
}

func classifySentence(sentence string, hasQuestionMark bool) api.BotTurn {
	sequence := words.NewSequence(sentence)
	switch {
	case hasInputRequestClause(sentence, hasQuestionMark):
		return api.Question
	case sequence.ContainsAny(invitationPhrases):
		return api.Invitation
	case hasQuestionMark || sequence.ContainsAny(inputRequestPhrases):
		return api.Question
	}
	return api.Statement
}

// hasInputRequestClause reports whether a clause of sentence is an imperative or an open question, or the last clause
// is "please". Such a sentence is a question even if another of its clauses is an invitation.
func hasInputRequestClause(sentence string, hasQuestionMark bool) bool {
	clauses := strings.Split(clauseSeparatorReplacer.Replace(" "+strings.ToLower(sentence)), ",")
	if words.NewSequence(clauses[len(clauses)-1]) == " please " {
		return true
	}
	return slices.ContainsFunc(clauses, func(clause string) bool {
		sequence := words.NewSequence(clause)
		if sequence.StartsWithAny(imperativeWords) {
			return true
		}
		return hasQuestionMark && sequence.StartsWithAny(questionWords) && !sequence.ContainsAny(invitationPhrases)
	})
}

// cutSentence returns the first sentence of text without its terminator, whether it ends with a question mark or "!?",
// and the text after the terminator.
func cutSentence(text string) (sentence string, hasQuestionMark bool, rest string) {
	for i, character := range text {
		if !strings.ContainsRune(sentenceTerminators, character) {
			continue
		}
		rest = text[i+utf8.RuneLen(character):]
		nextCharacter, _ := utf8.DecodeRuneInString(rest)
		isASCIIPunctuation := character != '\n' && character < utf8.RuneSelf
		if isASCIIPunctuation && (unicode.IsLetter(nextCharacter) || unicode.IsDigit(nextCharacter)) {
			continue // The character is inside a URL or a number, so it does not end the sentence.
		}
		hasQuestionMark = strings.ContainsRune(questionMarks, character) || (character == '!' && nextCharacter == '?')
		return text[:i], hasQuestionMark, rest
	}
	return text, false, ""
}
