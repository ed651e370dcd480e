package negation

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	// minTypicalFraction is the fraction of an intent's examples that sets Profile.IsRemoval or Profile.IsProblemReport.
	minTypicalFraction = 1.0 / 3
	// minIncidentalFraction is the fraction of the examples that must negate a stem, if each of them has other clauses too.
	minIncidentalFraction = 0.03
	// Above maxAffirmedPerNegated affirmed occurrences for each negated one, the negated occurrences of a stem are outliers.
	maxAffirmedPerNegated = 10
	// From minNegativeFraction of examples with a negative word, an intent reports that something has not happened.
	// A stem in its Profile.AffirmedStems must then be both frequent and asserted.
	minNegativeFraction = 0.2
	// removedWeight is the number of affirmed occurrences of a stem that one removed occurrence offsets.
	removedWeight = 3
	// A stem that is not asserted is in Profile.AffirmedStems if it is affirmed minAffirmedCount times,
	// plus deniedWeight times for each time that it is denied.
	minAffirmedCount = 5
	deniedWeight     = 5
	// maxListStems limits each list of a Profile.
	maxListStems = 256
)

// Profile describes how the examples of an intent use negation. Each list of stems is separated by spaces.
type Profile struct {
	// IsRemoval is true for an intent such as a cancellation, which a user can request by declining its object.
	IsRemoval bool `json:"is_removal,omitempty"`
	// IsProblemReport is true for an intent whose examples often say that something is wrong or has not happened.
	IsProblemReport bool `json:"is_problem_report,omitempty"`
	// NegatedStems are those that the examples negate, as "I don't want a bot" does.
	NegatedStems string `json:"negated_stems,omitempty"`
	// RemovedStems are those that the examples often remove, as "turn off voicemail" does.
	RemovedStems string `json:"removed_stems,omitempty"`
	// AffirmedStems are those that the examples use often or state as a fact, and seldom deny.
	AffirmedStems string `json:"affirmed_stems,omitempty"`
}

// BuildProfile returns the profile of an intent. Personal data in exampleTexts must be masked.
func BuildProfile(exampleTexts []string) Profile {
	counter := usageCounter{usageByStem: map[string]*stemUsage{}}
	for _, text := range exampleTexts {
		counter.countExample(text)
	}
	counter.countNegatedClauses()
	exampleCount := float64(len(exampleTexts))
	isNegativeIntent := float64(counter.negativeCount) >= minNegativeFraction*exampleCount
	return Profile{
		IsRemoval:       float64(counter.removalCount) >= minTypicalFraction*exampleCount,
		IsProblemReport: float64(counter.problemCount) >= minTypicalFraction*exampleCount,
		NegatedStems: counter.joinStems(func(usage *stemUsage) bool {
			isTypical := usage.isNegatedAlone || float64(usage.negatedCount) >= minIncidentalFraction*exampleCount
			return isTypical && usage.affirmedCount <= maxAffirmedPerNegated*usage.negatedCount
		}),
		RemovedStems: counter.joinStems(func(usage *stemUsage) bool { return removedWeight*usage.removedCount > usage.affirmedCount }),
		AffirmedStems: counter.joinStems(func(usage *stemUsage) bool {
			isFrequent := usage.affirmedCount >= minAffirmedCount+deniedWeight*usage.deniedCount
			isFact := usage.isAsserted && usage.deniedCount == 0
			if isNegativeIntent {
				return isFrequent && isFact
			}
			return isFrequent || isFact
		}),
	}
}

// ValidateProfiles returns an error if a profile is larger than BuildProfile can make it.
func ValidateProfiles(profilesByIntent map[string]Profile) error {
	for intent, profile := range profilesByIntent {
		if max(len(profile.NegatedStems), len(profile.RemovedStems), len(profile.AffirmedStems)) > maxListStems*(maxStemBytes+1) {
			return fmt.Errorf("the negation profile of %.80q is over its limit", intent)
		}
	}
	return nil
}

// stemUsage counts the occurrences of a stem in the examples of an intent.
type stemUsage struct {
	affirmedCount int
	// removedCount counts the occurrences after one of removalVerbs, or in the scope of a declinedAction.
	removedCount int
	// deniedCount counts the occurrences in the scope of a deniedFact.
	deniedCount int
	// negatedCount counts the negated clauses that the stem represents. isNegatedAlone is true if one of them is a whole example.
	negatedCount   int
	isNegatedAlone bool
	isAsserted     bool
}

// negatedClause holds the stems of a negated clause of an example.
type negatedClause struct {
	stems          []string
	isWholeExample bool
}

type usageCounter struct {
	usageByStem    map[string]*stemUsage
	negatedClauses []negatedClause
	// removalCount is the number of examples that decline or remove something.
	removalCount int
	// negativeCount is the number of examples that match negativeWordPattern.
	negativeCount int
	// problemCount is the number of examples that match negativeWordPattern or problemPattern.
	problemCount int
}

func (c *usageCounter) getUsage(stem string) *stemUsage {
	if c.usageByStem[stem] == nil {
		c.usageByStem[stem] = &stemUsage{}
	}
	return c.usageByStem[stem]
}

func (c *usageCounter) countExample(text string) {
	isRemoval := false
	clauseTexts := splitClauses(text)
	for _, clauseText := range clauseTexts {
		parsed := parseClause(clauseText)
		hasRemovalVerb := c.countAffirmedWords(parsed.affirmed)
		isRemoval = isRemoval || hasRemovalVerb || parsed.kind == declinedAction || rejectionPattern.MatchString(clauseText)
		stems := parsed.listComparedStems()
		for _, stem := range stems {
			if parsed.kind == declinedAction {
				c.getUsage(stem).removedCount++
			} else {
				c.getUsage(stem).deniedCount++
			}
		}
		if len(stems) > 0 {
			c.negatedClauses = append(c.negatedClauses, negatedClause{stems: stems, isWholeExample: len(clauseTexts) == 1})
		}
	}
	if isRemoval {
		c.removalCount++
	}
	isNegative := slices.ContainsFunc(clauseTexts, negativeWordPattern.MatchString)
	if isNegative {
		c.negativeCount++
	}
	if isNegative || slices.ContainsFunc(clauseTexts, problemPattern.MatchString) {
		c.problemCount++
	}
}

// countAffirmedWords counts the stems of text, which is not negated, and reports whether it has one of removalVerbs.
func (c *usageCounter) countAffirmedWords(text string) (hasRemovalVerb bool) {
	objectStart := len(text)
	if match := removalPattern.FindStringIndex(text); match != nil {
		objectStart = match[1]
		hasRemovalVerb = true
	}
	for _, stem := range listStems(text[:objectStart]) {
		c.getUsage(stem).affirmedCount++
	}
	for _, stem := range listStems(text[objectStart:]) {
		c.getUsage(stem).removedCount++
	}
	if match := assertionPattern.FindStringSubmatch(text); match != nil && !hasCueWord(text) {
		for _, stem := range listStems(match[1]) {
			c.getUsage(stem).isAsserted = true
		}
	}
	return hasRemovalVerb
}

// countNegatedClauses represents each negated clause by its least affirmed stem, which is "bot" in "I don't want to chat with a bot".
func (c *usageCounter) countNegatedClauses() {
	for _, negated := range c.negatedClauses {
		stem := slices.MinFunc(negated.stems, func(left, right string) int {
			return c.getUsage(left).affirmedCount - c.getUsage(right).affirmedCount
		})
		usage := c.getUsage(stem)
		usage.negatedCount++
		usage.isNegatedAlone = usage.isNegatedAlone || negated.isWholeExample
	}
}

// joinStems returns at most maxListStems stems whose usage satisfies isSelected, sorted and separated by spaces.
func (c *usageCounter) joinStems(isSelected func(*stemUsage) bool) string {
	stems := slices.Sorted(maps.Keys(c.usageByStem))
	stems = slices.DeleteFunc(stems, func(stem string) bool { return !isSelected(c.usageByStem[stem]) })
	return strings.Join(stems[:min(len(stems), maxListStems)], " ")
}
