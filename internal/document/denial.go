package document

import (
	"regexp"
	"strings"
)

const (
	// maxRuleBytes limits the sentences that are searched for a prohibition.
	maxRuleBytes = 2000
	// minClauseWords is the length from which a part of a sentence is kept in Prompt.Scope.
	minClauseWords = 5
)

// prohibition is the result of parsing a sentence that forbids something other than conduct.
type prohibition struct {
	// remainder is the part of the sentence that may describe the scope.
	remainder string
	// subjects is empty if the prohibition is conditional, or if no subject is specific enough to deny.
	subjects []string
}

// classifyStatement returns the part of current that describes the scope, which may be empty, and the subjects that it forbids.
// The argument followsDenial is true if the preceding statement forbids a subject.
func classifyStatement(current statement, followsDenial bool) (scopeText string, subjects []string) {
	text := normalizeText(placeholderPattern.ReplaceAllString(current.text, ""))
	isTemplateField := text != current.text && countWords(text) < minClauseWords
	isGreeting := strings.HasSuffix(text, "!") && countWords(text) < minClauseWords
	if isTemplateField || isGreeting || current.section == exampleSection {
		return "", nil
	}
	if len(text) > maxRuleBytes || current.isHandedOver || handoverPattern.MatchString(text) {
		return text, nil
	}
	if label, isLeadIn := strings.CutSuffix(text, ":"); isLeadIn && isListHeading(label) {
		return findPurpose(label), nil
	}
	if found := parseStatement(text, current, followsDenial); found != nil {
		text = found.remainder
		subjects = found.subjects
	}
	isStyleRule := stylePattern.MatchString(text) || current.section == styleSection
	if isStyleRule && !purposePattern.MatchString(text) {
		return "", subjects
	}
	return text, subjects
}

// findPurpose returns "You help with repairs" for the lead-in "You help with repairs and never discuss", and "" for most lead-ins.
func findPurpose(leadIn string) string {
	if found := parseProhibition(leadIn); found != nil && purposePattern.MatchString(found.remainder) {
		return found.remainder
	}
	return ""
}

// parseStatement returns nil unless current, its heading or its lead-in forbids a subject. The text is that of current, without placeholders.
func parseStatement(text string, current statement, followsDenial bool) *prohibition {
	item := text
	if !competitorPattern.MatchString(current.leadIn) {
		item = lowerInitial(text)
	}
	isNegated := prohibitionPattern.MatchString(current.leadIn)
	continuesSection := current.leadIn == "" || isNegated || competitorPattern.MatchString(current.leadIn)
	isListed := deniedHeadingPattern.MatchString(current.leadIn) || current.section == deniedSection && continuesSection
	isListed = isListed && !handoverPattern.MatchString(current.leadIn)
	if isListed && current.isItemStart && !isSentence(text) {
		if isConditional(current.leadIn + " " + text) {
			return &prohibition{}
		}
		return &prohibition{subjects: splitObject(trailerPattern.ReplaceAllString(item, ""))}
	}
	if found := parseProhibition(rewriteAsImperative(text, followsDenial)); found != nil {
		return found
	}
	switch {
	case isListed && !purposePattern.MatchString(text):
		return &prohibition{subjects: listItemSubjects(item, current)}
	case !current.isItemStart || strings.HasSuffix(current.leadIn, ".") || conditionPattern.MatchString(current.leadIn):
		return nil
	case negatedHeadingPattern.MatchString(current.leadIn) && !conductVerbPattern.MatchString(text):
		return &prohibition{subjects: listItemSubjects(item, current)}
	case isNegated:
		return parseProhibition(leadInEndPattern.ReplaceAllString(current.leadIn, "") + " " + item)
	default:
		return nil
	}
}

// listItemSubjects returns the subjects of an item of a negated list. The item is a verb phrase or a noun phrase.
func listItemSubjects(item string, current statement) []string {
	if !current.isItemStart || isConditional(item) {
		return nil
	}
	return listSubjects(completeRefusal(item))
}

// isSentence reports whether text is a finite clause or an imperative, as opposed to a noun phrase.
func isSentence(text string) bool {
	return conductVerbPattern.MatchString(text) || sentencePattern.MatchString(subordinatePattern.ReplaceAllString(text, ""))
}

func isConditional(clause string) bool {
	return exemptionPattern.MatchString(concessionPattern.ReplaceAllString(clause, ""))
}

// rewriteAsImperative converts the passive, conditional and elliptical forms of a prohibition to the form that prohibitionPattern matches.
func rewriteAsImperative(sentence string, followsDenial bool) string {
	if match := requestPattern.FindStringSubmatch(sentence); match != nil {
		return "decline requests " + match[1] + ";" + sentence[len(match[0]):]
	}
	rewritten := rewritePassive(sentence, subjectPassivePattern, "never discuss ")
	rewritten = rewritePassive(rewritten, refusalPassivePattern, "decline ")
	rewritten = rewritePassive(rewritten, speechPassivePattern, "decline ")
	if rewritten != sentence || followsDenial && continuationPattern.MatchString(sentence) && !isSentence(continuationPattern.Split(sentence, 2)[0]) {
		rewritten = continuationPattern.ReplaceAllString(rewritten, "; never discuss ")
	}
	return inlineLeadInPattern.ReplaceAllString(rewritten, "$1")
}

func rewritePassive(sentence string, pattern *regexp.Regexp, verb string) string {
	match := pattern.FindStringSubmatch(sentence)
	if match == nil || conditionPattern.MatchString(match[2]) {
		return sentence
	}
	return match[1] + verb + lowerInitial(match[2]) + ";" + sentence[len(match[0]):]
}

// parseProhibition returns the subjects of each prohibiting clause of sentence. It returns nil if there is none, or if all are rules of conduct.
func parseProhibition(sentence string) (found *prohibition) {
	matches := prohibitionPattern.FindAllStringSubmatchIndex(sentence, -1)
	for index, match := range matches {
		end := len(sentence)
		if index+1 < len(matches) {
			end = matches[index+1][0]
		}
		predicate := sentence[match[1]:end]
		isAvoidance := match[2] >= 0
		isRefusal := match[4] >= 0
		if isAvoidance {
			predicate = "discuss " + predicate
		} else if isRefusal {
			predicate = completeRefusal(predicate)
		}
		subjects := listSubjects(predicate)
		isConduct := conductVerbPattern.MatchString(predicate) && !topicVerbPattern.MatchString(predicate)
		// These state facts: "We sell phones, no contract required", "We handle parking and refuse collection".
		isFact := isRefusal && match[0] > 0 && purposePattern.MatchString(sentence[:match[0]])
		if len(subjects) == 0 && (isFact || isConduct) || benefitPattern.MatchString(sentence[:match[1]]) {
			continue
		}
		if found == nil {
			found = &prohibition{remainder: findRemainder(sentence[:match[0]], sentence[match[1]:])}
		}
		if !isConditional(sentence[match[1]:]) && !conditionPattern.MatchString(concessionPattern.ReplaceAllString(sentence, "")) {
			found.subjects = append(found.subjects, subjects...)
		}
	}
	return found
}

// completeRefusal returns a verb phrase for the object of a refusal verb.
func completeRefusal(object string) string {
	if _, hasVerb := parseVerbPhrase(object); hasVerb {
		return object
	}
	if match := actionRequestPattern.FindStringSubmatch(object); match != nil && sensitivePattern.MatchString(object) {
		return "explain how to " + match[1]
	}
	if topicVerbPattern.MatchString("answer " + object) {
		return "answer " + object
	}
	return "provide " + object
}

// findRemainder returns the text that describes the scope in a sentence, given the parts before and after the start of its prohibition.
func findRemainder(prefix, suffix string) string {
	prefix = danglingEndPattern.ReplaceAllString(prefix, "")
	isLeadIn := deniedHeadingPattern.MatchString(prefix) || conditionPattern.MatchString(prefix) || strings.HasPrefix(strings.ToLower(prefix), "there are")
	if !isLeadIn && (countWords(prefix) >= minClauseWords || purposePattern.MatchString(prefix)) {
		return prefix
	}
	if match := contrastPattern.FindStringSubmatch(suffix); match != nil && purposePattern.MatchString(match[1]) && !prohibitionPattern.MatchString(match[1]) {
		return match[1]
	}
	if match := complementPattern.FindStringSubmatch(suffix); match != nil && !isVague(match[1]) {
		return match[1]
	}
	return ""
}
