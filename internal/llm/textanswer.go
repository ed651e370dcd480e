package llm

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/scopegate/scopegate/sdk/api"
)

// confidenceInstruction is appended to a prompt's instruction if the server returns no usable log probabilities.
const confidenceInstruction = " After the letter, write a space and your confidence: " +
	"the probability that your answer is correct, as a whole number from 0 to 100. Write nothing else."

// minLeadProbability is how far a stated answer's probability at least exceeds a uniform one, so that it remains the most probable.
const minLeadProbability = 0.01

var (
	// markupReplacer removes Markdown emphasis, quotes and brackets.
	markupReplacer = strings.NewReplacer("*", "", "`", "", `"`, "", "'", "", "{", "", "}", "", "[", "", "]", "", "(", "")
	// answerPrefixPattern matches the words that may precede the answer in its line.
	answerPrefixPattern = regexp.MustCompile(`(?i)^\s*(?:(?:the |my )?(?:final |correct )?(?:answer|letter|option)(?: is)?\s*:?\s*)?`)
	// answerEndPattern matches the text after an answer. A word does not match, so "A user asks" and "A or B" are not answers.
	answerEndPattern = regexp.MustCompile(`(?i)^(?:[.:)]|[\s,;|=–-]*(?:$|\d|(?:with )?(?:confidence|probability)))`)
	// confidencePattern captures a number that directly follows the answer, follows a label, or ends the answer's line.
	confidencePattern = regexp.MustCompile(`(?i)(?:\A[\s.:),;|=–-]*?|(?:confidence|probability)[\s:=]*|\A[^\n]*? )` +
		`(0?\.\d+|\d{1,3}(?:\.\d+)?) ?(%|/100)?(?: confiden\w+)?[).,\s]*?(?:\n|\z)`)
)

// textAnswer is an answer that was parsed from the text of a reply.
type textAnswer struct {
	// index is the index in the prompt's Answers.
	index int
	// confidence is from 0 to 1. It is 0 if hasConfidence is false.
	confidence    float64
	hasConfidence bool
}

// parseTextAnswer finds one of answers at the start of a line of reply. If several lines have one, it uses the last that states
// a confidence, or else requires them to agree: a reply that repeats the options selects none of them.
func parseTextAnswer(reply string, answers []string) (parsed textAnswer, isFound bool) {
	const maxLineCount = 16
	lines := strings.Split(strings.TrimSpace(markupReplacer.Replace(reply)), "\n")
	if len(lines) > maxLineCount {
		lines = slices.Concat(lines[:maxLineCount/2], lines[len(lines)-maxLineCount/2:])
	}
	isAmbiguous := false
	for lineIndex, line := range lines {
		line = answerPrefixPattern.ReplaceAllString(line, "")
		answerIndex := slices.IndexFunc(answers, func(answer string) bool {
			rest, hasPrefix := strings.CutPrefix(line, answer)
			return hasPrefix && answerEndPattern.MatchString(rest)
		})
		if answerIndex < 0 {
			continue
		}
		rest := line[len(answers[answerIndex]):]
		if lineIndex+1 < len(lines) {
			rest += "\n" + strings.TrimSpace(strings.Join(lines[lineIndex+1:min(lineIndex+3, len(lines))], "\n"))
		}
		current := textAnswer{index: answerIndex}
		current.confidence, current.hasConfidence = parseConfidence(rest)
		isAmbiguous = isAmbiguous || isFound && current.index != parsed.index
		if current.hasConfidence || !parsed.hasConfidence {
			parsed = current
		}
		isFound = true
	}
	return parsed, isFound && (parsed.hasConfidence || !isAmbiguous)
}

// parseConfidence returns the confidence in the text that follows an answer. A number up to 1 with a decimal point and no unit
// is a fraction, and any other number is a percentage.
func parseConfidence(text string) (confidence float64, isFound bool) {
	match := confidencePattern.FindStringSubmatch(text)
	if match == nil {
		return 0, false
	}
	number, _ := strconv.ParseFloat(match[1], 64) // The pattern matches only valid numbers.
	isFraction := number <= 1 && strings.Contains(match[1], ".") && match[2] == ""
	if !isFraction {
		number /= 100
	}
	if number > 1 {
		return 0, false
	}
	return number, true
}

// buildTokens returns a distribution over answers, in which the stated answer has its confidence and the others share the rest equally.
func (a textAnswer) buildTokens(answers []string) []api.Token {
	answerCount := float64(len(answers))
	topProbability := min(max(a.confidence, 1/answerCount+minLeadProbability), 1)
	tokens := []api.Token{{Text: answers[a.index], Probability: topProbability}}
	for index, answer := range answers {
		if index != a.index && topProbability < 1 {
			tokens = append(tokens, api.Token{Text: answer, Probability: (1 - topProbability) / (answerCount - 1)})
		}
	}
	return tokens
}
