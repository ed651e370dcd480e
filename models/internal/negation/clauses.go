package negation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/gate/words"
)

// maxPredicateStems is the number of stems that count as the predicate of a denied statement.
const maxPredicateStems = 2

// These are the length limits of a stem that stemWord shortens.
const (
	minStemBytes = 3
	maxStemBytes = 6
)

// negationKind classifies what a clause negates.
type negationKind int

const (
	noNegation negationKind = iota
	// declinedAction is the kind of "don't cancel my order" and "I don't need a refund".
	declinedAction
	// deniedProblem is the kind of "my card is not lost".
	deniedProblem
	// deniedFact is the kind of any other negated statement, such as "I have not had an accident" or "I have no power".
	deniedFact
)

// clause is a part of a message, divided at its negation.
type clause struct {
	kind negationKind
	// affirmed holds the words before a declinedAction, or all words if the kind is noNegation.
	affirmed string
	// scope holds the words of a declinedAction, the problem of a deniedProblem, or the words from the predicate of a deniedFact.
	scope string
}

// listComparedStems returns the stems of the scope that are compared between a message and the examples.
// Of a declined removal that is only the verb, because the user keeps its object.
func (c clause) listComparedStems() []string {
	if c.kind == declinedAction {
		return listStems(cmp.Or(removalPattern.FindString(c.scope), c.scope))
	}
	stems := listStems(c.scope)
	return stems[:min(len(stems), maxPredicateStems)]
}

// splitClauses returns the clauses of text, in lower case, with contractions expanded and without punctuation.
func splitClauses(text string) []string {
	var clauses []string
	for segment := range strings.FieldsFuncSeq(text, isClauseSeparator) {
		remaining := strings.Join(splitExpandedWords(segment), " ")
		start := 0
		for _, match := range clauseStartPattern.FindAllStringSubmatchIndex(remaining, -1) {
			end := max(match[2], match[4])
			clauses = append(clauses, strings.TrimSpace(remaining[start:end]))
			start = end
		}
		clauses = append(clauses, strings.TrimSpace(remaining[start:]))
	}
	return slices.DeleteFunc(clauses, func(text string) bool { return text == "" })
}

func isClauseSeparator(character rune) bool {
	return strings.ContainsRune(".,;:?!()\n–—", character)
}

// splitExpandedWords returns the words of text, in which a contraction counts as the words that it stands for.
func splitExpandedWords(text string) []string {
	var expanded []string
	for _, word := range words.SplitText(words.RemoveApostrophes(text)) {
		if expansion, found := expansions[word]; found {
			expanded = append(expanded, strings.Fields(expansion)...)
		} else {
			expanded = append(expanded, word)
		}
	}
	return expanded
}

func hasCueWord(text string) bool {
	return slices.ContainsFunc(splitExpandedWords(text), func(word string) bool { return cueWords[word] })
}

// parseClause finds the negation in an element of splitClauses. A report of a failure, such as "can not log in", has none.
func parseClause(text string) clause {
	if !hasCueWord(text) {
		return clause{kind: noNegation, affirmed: text}
	}
	if findCue(trailingDeclinePattern, text) != nil {
		return clause{kind: declinedAction, scope: text}
	}
	isUnfulfilled := unfulfilledPattern.MatchString(text)
	if match := findCue(noProblemPattern, text); match != nil && !isUnfulfilled {
		return clause{kind: deniedProblem, scope: text[match[2]:match[3]]}
	}
	if match := findCue(declinePattern, text); match != nil && !isStatement(text[:match[1]], text[match[1]:]) {
		return clause{kind: declinedAction, affirmed: text[:match[0]], scope: text[match[1]:]}
	}
	if match := findCue(progressivePattern, text); match != nil && !failurePattern.MatchString(text[match[2]:]) {
		return clause{kind: declinedAction, affirmed: text[:match[0]], scope: text[match[2]:]}
	}
	if match := findCue(factPattern, text); match != nil && !isUnfulfilled && !failurePattern.MatchString(text[match[2]:]) {
		return clause{kind: deniedFact, scope: text[match[2]:]}
	}
	return clause{kind: noNegation, affirmed: text}
}

// findCue returns the submatch indexes of pattern in text. It returns nil if the match is inside a condition or a question.
func findCue(pattern *regexp.Regexp, text string) []int {
	match := pattern.FindStringSubmatchIndex(text)
	if match == nil || conditionPattern.MatchString(text[:match[0]]) {
		return nil
	}
	return match
}

// isStatement reports whether a match of declinePattern, which ends prefix and precedes scope, states a fact instead of a decision.
func isStatement(prefix, scope string) bool {
	return (strings.HasSuffix(prefix, "not") || strings.HasSuffix(prefix, "never")) && statementPattern.MatchString(scope)
}

// listStems returns the stems of the words of text that are not stopWords.
func listStems(text string) []string {
	var stems []string
	for word := range strings.FieldsSeq(text) {
		if !stopWords[word] {
			stems = append(stems, stemWord(word))
		}
	}
	return stems
}

// stemWord removes an inflectional suffix and truncates the rest, so that "cancelled" and "cancellation" have the stem of "cancel".
func stemWord(word string) string {
	for _, suffix := range []string{"ing", "ed", "es", "s", "e"} {
		if stem, found := strings.CutSuffix(word, suffix); found && len(stem) >= minStemBytes {
			word = stem
			break
		}
	}
	return strings.ToValidUTF8(word[:min(len(word), maxStemBytes)], "")
}
