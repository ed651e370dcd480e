package llm

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/sdk/api"
)

// parseStatedAnswer returns the distribution over answers for a reply to a prompt that asked for a confidence.
func parseStatedAnswer(reply string, answers ...string) prompt.AnswerDistribution {
	tokens := chatReply{Text: reply}.extractAnswerTokens(answers, true)
	return prompt.ParseAnswer(&api.Prompt{Answers: answers}, tokens)
}

func TestStatedConfidenceBecomesDistribution(t *testing.T) {
	for _, reply := range []string{
		"B 70", " B 70\n", "B70", "B, 70%", "**B** (70%)", "B: 0.7", "B .70", "B - 70/100", "(B) 70.", "B\n70", "B. refund_30_days 70",
		"Answer: B\n\nConfidence: 70", "The answer is B with confidence 70%", "B 70% confident", "B 70\r\nThey ask for 2 refunds.",
		`{"answer": "B", "confidence": 0.7}`, "```json\n{\n  \"answer\": \"B\",\n  \"confidence\": 70\n}\n```",
		"A. does not fit\nD. is too strict\nFinal answer: B 70",
	} {
		assert.InDeltaSlice(t, prompt.AnswerDistribution{0.15, 0.7, 0.15}, parseStatedAnswer(reply, "A", "B", "D"), 1e-9, reply)
	}
	assert.Equal(t, prompt.AnswerDistribution{0, 1}, parseStatedAnswer("No 100", "Yes", "No"))
}

func TestAnswerWithoutValidConfidenceIsMostProbableButNotConfident(t *testing.T) {
	for _, reply := range []string{"B", "B 0", "B 20", "B 1", "B 250", "B 2024", "B. top 90 products", "B\nThey ask about order 95"} {
		assert.InDeltaSlice(t, prompt.AnswerDistribution{0.49, 0.51}, parseStatedAnswer(reply, "A", "B"), 1e-9, reply)
	}
}

func TestReplyWithoutSingleAnswerIsUnreadable(t *testing.T) {
	for _, reply := range []string{"", "90", "E 90", "b 90", "A or B", "A user asks 90", "Because 90", "A. one\nB. two", "As an AI"} {
		assert.Nil(t, parseStatedAnswer(reply, "A", "B"), reply)
	}
}

func FuzzChatReplyYieldsValidDistribution(f *testing.F) {
	f.Add(`{"choices":[{"message":{"content":"<think>A</think>B 0.9"}}]}`, true)
	f.Add(`{"choices":[{"logprobs":{"content":[{"token":"A","top_logprobs":[{"token":"A","logprob":-1}]}]}}]}`, false)
	f.Fuzz(func(t *testing.T, body string, asksConfidence bool) {
		reply, err := parseChatReply([]byte(body))
		if err != nil {
			return
		}
		for _, tags := range reasoningTags {
			require.NotContains(t, reply.Text, tags.start)
			require.NotContains(t, reply.Text, tags.end)
		}
		distribution := prompt.ParseAnswer(testPrompt, reply.extractAnswerTokens(testPrompt.Answers, asksConfidence))
		if distribution != nil {
			assert.InDelta(t, 1, distribution[0]+distribution[1], 1e-9)
			assert.GreaterOrEqual(t, slices.Min(distribution), 0.0)
		}
	})
}
