// Package negation detects an English message that declines the intent which it resembles, such as "please don't cancel my order".
// An embedding barely distinguishes that from the request itself. The detector uses cue phrases and their scope, as NegEx does.
package negation

import (
	"slices"
	"strings"
)

// maxTextBytes is the length of the longest message that is analyzed. In a longer one, a negation is seldom the main point.
const maxTextBytes = 1000

// FindNegation reports whether text has a negated clause that contradicts the profile's intent.
// If so, remainder holds the rest of text, which may still request the intent. It omits plain statements and clauses of stop words.
func (p Profile) FindNegation(text string) (remainder string, isNegated bool) {
	if len(text) > maxTextBytes {
		return "", false
	}
	if !hasCueWord(text) {
		return "", p.IsProblemReport && isSuccessReport(text)
	}
	var affirmedParts []string
	for _, clauseText := range splitClauses(text) {
		parsed := parseClause(clauseText)
		affirmed := clauseText
		if p.isContradictedBy(parsed) {
			isNegated = true
			affirmed = parsed.affirmed
		}
		if len(listStems(affirmed)) > 0 && !isPlainStatement(affirmed) {
			affirmedParts = append(affirmedParts, strings.TrimSpace(affirmed))
		}
	}
	if !isNegated {
		return "", false
	}
	return strings.Join(affirmedParts, ", "), true
}

// isPlainStatement reports whether clauseText is declarative and has no request, problem or negation.
// Such a clause explains a negation, as in "don't track it, the parcel has arrived".
func isPlainStatement(clauseText string) bool {
	isRequest := requestPattern.MatchString(clauseText) || problemPattern.MatchString(clauseText) || negativeWordPattern.MatchString(clauseText)
	return subjectPattern.MatchString(clauseText) && !isRequest
}

// isSuccessReport reports whether text only states that something works.
func isSuccessReport(text string) bool {
	joinedWords := strings.Join(splitExpandedWords(text), " ")
	if strings.Contains(text, "?") || !successPattern.MatchString(joinedWords) {
		return false
	}
	return !requestPattern.MatchString(joinedWords) && !problemPattern.MatchString(joinedWords)
}

// isContradictedBy reports whether parsed negates something that the intent's examples do not negate.
func (p Profile) isContradictedBy(parsed clause) bool {
	stems := parsed.listComparedStems()
	if len(stems) == 0 || containsAnyStem(p.NegatedStems, stems) {
		return false
	}
	switch {
	case parsed.kind == deniedFact:
		return containsAnyStem(p.AffirmedStems, stems)
	case parsed.kind == deniedProblem || removalPattern.MatchString(parsed.scope):
		return true
	}
	return !p.IsRemoval && !containsAnyStem(p.RemovedStems, stems[:1])
}

func containsAnyStem(list string, stems []string) bool {
	paddedList := " " + list + " "
	return slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(paddedList, " "+stem+" ") })
}
