// Package denylist matches the phrases and names of denied topics as whole words.
// The package topic matches the same topics by embedding similarity.
package denylist

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/scopegate/scopegate/internal/gate/words"
	"github.com/scopegate/scopegate/internal/scope"
)

// minOrdinaryCount is the number of lowercase occurrences in a corpus from which a word is an ordinary one.
const minOrdinaryCount = 2

// List is a list of denied phrases. The zero value matches nothing.
type List struct {
	Owner  matcher `json:"owner,omitzero"`
	Prompt matcher `json:"prompt,omitzero"`
}

// customerPattern matches the words of a customer who mentions a competitor as their current or former supplier.
// A prompt that forbids discussing the competitor is not meant to refuse that customer.
var customerPattern = regexp.MustCompile(`(?i)\b(leav|switch|mov(e|ing)|migrat|import|export|transfer|cancel|join|previous|used to|a?m with|my )`)

type matcher struct {
	// Phrases are in the form that words.MarkBoundaries returns, and match in any letter case.
	Phrases []string `json:"phrases,omitempty"`
	// CaseSensitiveNames consist of ordinary words, such as "Next", and are in the form that joinWords returns.
	// They match only as spelled, and not at the start of a sentence.
	CaseSensitiveNames []string `json:"case_sensitive_names,omitempty"`
}

// New returns the list of the owner's denied topics and of the names among the prompt's. corpusTexts is a sample of ordinary language.
// A name from the prompt is omitted if the domain mentions it too, as a page on migrating from a competitor does.
func New(definition scope.Definition, corpusTexts []string) List {
	markedDomain := words.MarkBoundaries(strings.Join(definition.ListDomainTexts(), "\n"))
	promptNames := slices.DeleteFunc(slices.Clone(definition.Prompt.Denied), func(topic string) bool {
		return !scope.IsName(topic) || strings.Contains(markedDomain, words.MarkBoundaries(topic))
	})
	if len(promptNames)+len(definition.OwnerDeniedTopics) == 0 {
		return List{}
	}
	countsByWord := countWords(corpusTexts)
	return List{Owner: newMatcher(definition.OwnerDeniedTopics, countsByWord), Prompt: newMatcher(promptNames, countsByWord)}
}

func newMatcher(topics []string, countsByWord map[string]int) matcher {
	isRareWord := func(word string) bool { return countsByWord[word] < minOrdinaryCount }
	var m matcher
	for _, topic := range topics {
		if scope.IsName(topic) && !slices.ContainsFunc(words.SplitText(topic), isRareWord) {
			m.CaseSensitiveNames = append(m.CaseSensitiveNames, joinWords(topic))
			continue
		}
		m.Phrases = append(m.Phrases, words.MarkBoundaries(topic), words.MarkBoundaries(words.RemoveApostrophes(topic)))
	}
	m.Phrases = slices.Compact(m.Phrases)
	return m
}

// countWords returns the number of occurrences of each word, keeping its letter case.
func countWords(texts []string) map[string]int {
	countsByWord := map[string]int{}
	for _, text := range texts {
		for word := range strings.FieldsFuncSeq(text, isSeparator) {
			countsByWord[word]++
		}
	}
	return countsByWord
}

func isSeparator(character rune) bool {
	return !unicode.IsLetter(character) && !unicode.IsDigit(character)
}

func isSentenceEnd(character rune) bool { return strings.ContainsRune(".?!\n", character) }

// Validate returns an error if the list is larger than New can make it.
func (l List) Validate() error {
	if len(slices.Concat(l.Owner.Phrases, l.Owner.CaseSensitiveNames, l.Prompt.Phrases, l.Prompt.CaseSensitiveNames)) > 4*scope.MaxDeniedTopics {
		return errors.New("the list of denied phrases is over its limit")
	}
	return nil
}

// MatchText reports whether text contains a phrase or a name of the list. If isExempt is set, as for an answer to the bot's question,
// only the owner's phrases match.
func (l List) MatchText(text string, isExempt bool) bool {
	return l.Owner.matchText(text) || !isExempt && l.Prompt.matchText(text) && !customerPattern.MatchString(text)
}

func (m matcher) matchText(text string) bool {
	return m.containsPhrase(text) || m.containsCaseSensitiveName(text)
}

func (m matcher) containsPhrase(text string) bool {
	if len(m.Phrases) == 0 {
		return false
	}
	markedText := words.MarkBoundaries(text)
	return slices.ContainsFunc(m.Phrases, func(phrase string) bool { return strings.Contains(markedText, phrase) })
}

func (m matcher) containsCaseSensitiveName(text string) bool {
	if len(m.CaseSensitiveNames) == 0 {
		return false
	}
	for sentence := range strings.FieldsFuncSeq(text, isSentenceEnd) {
		afterFirstWord := strings.TrimLeft(joinWords(sentence), " ")
		if slices.ContainsFunc(m.CaseSensitiveNames, func(name string) bool { return strings.Contains(afterFirstWord, name) }) {
			return true
		}
	}
	return false
}

// joinWords returns the words of text in their letter case, with one space at each boundary, including both ends.
func joinWords(text string) string {
	return " " + strings.Join(strings.FieldsFunc(text, isSeparator), " ") + " "
}
