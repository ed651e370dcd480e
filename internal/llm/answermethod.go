package llm

// AnswerMethod is the way in which a model's answer and its probability are obtained.
type AnswerMethod int

// The values of AnswerMethod. The methods with exact probabilities and a forced letter need llama.cpp's native API.
const (
	// AnswerUnreadable means that no reply to the probe prompt was one of its answers.
	AnswerUnreadable AnswerMethod = iota
	AnswerWithExactProbabilities
	// AnswerWithForcedLetter means that the model begins its reply with a letter only if it is constrained to the letters.
	AnswerWithForcedLetter
	AnswerWithLogprobs
	AnswerWithConfidence
	AnswerAfterReasoning
	// AnswerWithLetter means that there are no log probabilities and the model states no confidence. Its answers have probability 1.
	AnswerWithLetter
)

// String returns a phrase that completes "it answers".
func (m AnswerMethod) String() string {
	return [...]string{
		AnswerUnreadable:             "unreadably",
		AnswerWithExactProbabilities: "with exact probabilities",
		AnswerWithForcedLetter:       "with a letter only when it is constrained to one",
		AnswerWithLogprobs:           "with log probabilities",
		AnswerWithConfidence:         "with a stated confidence",
		AnswerAfterReasoning:         "with a stated confidence, after reasoning",
		AnswerWithLetter:             "with a letter and no probability",
	}[m]
}
