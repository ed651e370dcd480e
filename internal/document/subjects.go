package document

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxSubjectWords = 16

// splitObject returns the subjects in a coordinated noun phrase, each followed by the name in it.
func splitObject(object string) (subjects []string) {
	parts := examplesPattern.Split(repeatedPrepositionPattern.ReplaceAllString(object, "$1 "), 2)
	phrases := splitConjuncts(parts[0])
	remainder := ""
	if len(parts) == 2 {
		var examples string
		examples, remainder, _ = strings.Cut(parts[1], ")")
		phrases = append(phrases, listExamples(parts[0], examples)...)
	}
	for index, phrase := range phrases {
		if match := appositionPattern.FindStringSubmatch(phrase); match != nil {
			subjects = append(subjects, match[1], match[2])
			continue
		}
		if isName(phrase) && advicePattern.MatchString(phrase) {
			// "Legal Advice" is in title case, and is not a name.
			phrase = strings.ToLower(phrase)
		}
		subjects = append(subjects, phrase)
		// "Veloria or Spoke Works bicycles"
		if name := namePattern.FindString(phrase); index > 0 && isName(phrases[index-1]) && countWords(name) > 1 && strings.HasPrefix(phrase, name) {
			subjects = append(subjects, name)
		}
		if match := ownerPattern.FindStringSubmatch(phrase); match != nil {
			subjects = append(subjects, match[1]+match[2])
		}
	}
	if conjunction := conjunctionPattern.FindStringIndex(remainder); conjunction != nil && conjunction[0] == 0 {
		subjects = append(subjects, splitObject(remainder[conjunction[1]:])...)
	}
	return slices.DeleteFunc(subjects, isVague)
}

// listExamples returns the examples of head that are subjects: all examples of a category, and otherwise the names.
func listExamples(head, examples string) []string {
	switch {
	case categoryPattern.MatchString(head):
		return splitConjuncts(examples)
	case competitorPattern.MatchString(head):
		return namePattern.FindAllString(examples, -1)
	default:
		return slices.DeleteFunc(splitConjuncts(examples), func(example string) bool { return !isName(example) })
	}
}

func isVague(phrase string) bool {
	isClause := gerundPattern.MatchString(phrase) || strings.HasPrefix(phrase, "how ") || strings.HasPrefix(phrase, "wh")
	return !hasWord(phrase) || len(phrase) > maxPassageBytes || countWords(phrase) > maxSubjectWords ||
		vaguePattern.MatchString(phrase) || categoryPattern.MatchString(phrase) || stylePattern.MatchString(phrase) ||
		!isClause && restrictionPattern.MatchString(phrase)
}

// splitConjuncts splits a coordination into self-contained phrases. It keeps conjuncts together where one would be a fragment.
func splitConjuncts(coordination string) (conjuncts []string) {
	start := 0
	for _, conjunction := range conjunctionPattern.FindAllStringIndex(coordination, -1) {
		conjunct := trimFiller(coordination[start:conjunction[0]])
		isSerial := strings.HasPrefix(coordination[conjunction[0]:], ", ") && conjunction[1]-conjunction[0] > len(", ")
		if isBoundary(conjunct, coordination[conjunction[1]:], isSerial) {
			conjuncts = append(conjuncts, conjunct)
			start = conjunction[1]
		}
	}
	conjuncts = append(conjuncts, trimFiller(coordination[start:]))
	distributeHead(conjuncts)
	distributePrefix(conjuncts)
	return conjuncts
}

// isBoundary reports whether conjunct and the remainder of its coordination are separate subjects.
// The argument isSerial is true if both a comma and a conjunction are between them.
func isBoundary(conjunct, remainder string, isSerial bool) bool {
	next := trimFiller(conjunctionPattern.Split(remainder, 2)[0])
	wordCount := countWords(conjunct)
	switch {
	case isName(conjunct) || standalonePattern.MatchString(conjunct) || standalonePattern.MatchString(next):
		return true
	case clausePattern.MatchString(conjunct):
		return isSerial && countWords(next) > 2 && !strings.Contains(conjunct, ",")
	case advicePattern.MatchString(conjunct) || competitorPattern.MatchString(conjunct) || sharedHeadPattern.MatchString(remainder):
		return true
	case gerundPattern.MatchString(conjunct):
		return gerundPattern.MatchString(next) || isSerial && countWords(next) > 1
	case wordCount == 1 && strings.HasPrefix(next, "other ") && !isVague(next):
		// "laser and other refractive surgery"
		return false
	case wordCount == 1 && gerundPattern.MatchString(next):
		// "copying or selling our manuals"
		return !strings.HasSuffix(conjunct, "ing")
	case sharedPrefixPattern.MatchString(conjunct) || isName(next) || isSerial && wordCount > 1 && countWords(next) > 1:
		return true
	case sharedComplementPattern.MatchString(trimFiller(remainder)):
		// "bots or tricks for beating the queue"
		return advicePattern.MatchString(remainder) && wordCount > 1
	default:
		// "unannounced products, leaks or rumours"
		return wordCount == 1 || countWords(next) > 1 || advicePattern.MatchString(remainder)
	}
}

func trimFiller(phrase string) string {
	return fillerPattern.ReplaceAllString(strings.Trim(phrase, ` .,"()`), "")
}

// distributeHead completes "legal" in "legal or tax advice".
func distributeHead(conjuncts []string) {
	head := ""
	for i, conjunct := range slices.Backward(conjuncts) {
		isPlural := strings.HasSuffix(conjunct, "s") && !strings.HasSuffix(conjunct, "ss")
		isModifier := countWords(conjunct) == 1 && !isPlural && !standalonePattern.MatchString(conjunct)
		if match := sharedHeadPattern.FindStringSubmatch(conjunct); match != nil {
			head = match[1]
		} else if isModifier && (head == " advice" || adjectivePattern.MatchString(conjunct)) {
			conjuncts[i] += head
		} else {
			head = ""
		}
	}
}

// distributePrefix completes "funds" in "advice on shares or funds".
func distributePrefix(conjuncts []string) {
	prefix := ""
	for i, conjunct := range conjuncts {
		ownPrefix := sharedPrefixPattern.FindString(conjunct)
		isComplete := advicePattern.MatchString(conjunct) || competitorPattern.MatchString(conjunct) || gerundPattern.MatchString(conjunct) ||
			clausePattern.MatchString(conjunct) || standalonePattern.MatchString(conjunct) || countWords(conjunct) > 3 && !isName(conjunct)
		// A possessive is rarely shared with a noun that has a modifier of its own.
		isComplete = isComplete || strings.Contains(prefix, "'") && countWords(conjunct) > 1
		if ownPrefix != "" || isComplete {
			prefix = ownPrefix
		} else {
			conjuncts[i] = prefix + conjunct
		}
	}
}

func countWords(text string) int { return len(strings.Fields(text)) }

// isName reports whether every word of phrase is capitalized.
func isName(phrase string) bool { return phrase != "" && namePattern.FindString(phrase) == phrase }

// lowerInitial converts the first letter of a sentence to lower case, unless its first word appears to be a name.
func lowerInitial(sentence string) string {
	initial, size := utf8.DecodeRuneInString(sentence)
	if size == 0 || nameContinuationPattern.MatchString(sentence[size:]) {
		return sentence
	}
	return string(unicode.ToLower(initial)) + sentence[size:]
}
