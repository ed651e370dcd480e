package prompt

import (
	"slices"
	"strings"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// minAnswerProbability is the minimum total probability of the answer letters in a valid reply.
	minAnswerProbability = 0.1
	// maxTokenProbability is the exclusive upper limit of a token's probability. It exceeds 1 to allow for a server's rounding errors.
	maxTokenProbability = 1.01
)

// NoCandidate is the candidate index that represents the answer "None of these".
const NoCandidate = -1

// AnswerDistribution holds the LLM's probability for each candidate, followed by its probability for "None of these".
type AnswerDistribution []float64

// ParseAnswer returns the normalized probabilities of prompt.Answers, given the possible first tokens of the reply.
// It returns nil if a probability is invalid, or if the answers total less than minAnswerProbability.
func ParseAnswer(prompt *api.Prompt, tokens []api.Token) AnswerDistribution {
	distribution := make(AnswerDistribution, len(prompt.Answers))
	totalProbability := 0.0
	for _, token := range tokens {
		isValid := token.Probability >= 0 && token.Probability < maxTokenProbability // This is false for NaN.
		if !isValid {
			return nil
		}
		if answerIndex := slices.Index(prompt.Answers, extractAnswerLetter(token.Text)); answerIndex >= 0 {
			distribution[answerIndex] += token.Probability
			totalProbability += token.Probability
		}
	}
	if totalProbability < minAnswerProbability {
		return nil
	}
	for i := range distribution {
		distribution[i] /= totalProbability
	}
	return distribution
}

// extractAnswerLetter returns "B" for replies such as " B", "(B)", "**B**" and "B. refund".
// It returns "Because" and "B or C" unchanged, so they match no answer.
func extractAnswerLetter(reply string) string {
	reply = strings.TrimLeft(reply, " \t\r\n([*\"'`")
	if endIndex := strings.IndexAny(reply, ".:)]*\"'`\n"); endIndex >= 0 {
		reply = reply[:endIndex]
	}
	return strings.TrimSpace(reply)
}

// SelectTopAnswer returns the index of the most probable candidate, or NoCandidate if "None of these" is more probable.
func (d AnswerDistribution) SelectTopAnswer() int {
	if topIndex := slices.Index(d, slices.Max(d)); topIndex < len(d)-1 {
		return topIndex
	}
	return NoCandidate
}
