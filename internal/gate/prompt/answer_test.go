package prompt

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/sdk/api"
)

// twoOptionPrompt has the answers A, B and D.
var twoOptionPrompt = Build("hi", make([]api.Candidate, 2), make([]api.Description, 2))

func TestParseAnswerAcceptsOnlyAnswerLetters(t *testing.T) {
	for reply, expected := range map[string]AnswerDistribution{
		"B":         {0, 1, 0},
		" B\n":      {0, 1, 0},
		"(A)":       {1, 0, 0},
		"**D**":     {0, 0, 1},
		"B. thanks": {0, 1, 0},
		"C":         nil,
		"":          nil,
		"a":         nil,
		"Because":   nil,
		"A or B":    nil,
		"As an AI":  nil,
	} {
		assert.Equal(t, expected, ParseAnswer(twoOptionPrompt, []api.Token{{Text: reply, Probability: 1}}), reply)
	}
}

func TestParseAnswerSumsAndNormalizesTokenProbabilities(t *testing.T) {
	tokens := []api.Token{
		{Text: "A", Probability: 0.2},
		{Text: "The", Probability: 0.6},
		{Text: " A", Probability: 0.1},
		{Text: "D", Probability: 0.1},
	}
	assert.InDeltaSlice(t, AnswerDistribution{0.75, 0, 0.25}, ParseAnswer(twoOptionPrompt, tokens), 1e-9)
}
