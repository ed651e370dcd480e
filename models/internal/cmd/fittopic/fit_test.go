package main

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/document"
)

// With one binary feature, the maximum-likelihood log-odds of each group are ln(positive count / negative count).
func TestFitLogisticRegressionMatchesClosedForm(t *testing.T) {
	rows := [][]float64{{1, 0}, {1, 0}, {1, 0}, {1, 0}, {1, 1}, {1, 1}, {1, 1}}
	labels := []bool{true, false, false, false, true, true, false}
	expected := []float64{math.Log(1.0 / 3), math.Log(2) - math.Log(1.0/3)}
	assert.InDeltaSlice(t, expected, fitLogisticRegression(rows, labels), 1e-3)
}

func TestBotFilesHaveRequiredSections(t *testing.T) {
	bots, err := readFiles[botFile]("bots/*.yaml")
	require.NoError(t, err)
	require.Greater(t, len(bots), 36)
	for botIndex, bot := range bots {
		assert.NotEmpty(t, bot.Intents, botIndex)
		assert.NotEmpty(t, bot.Valid, botIndex)
		assert.NotEmpty(t, bot.OffTopic, botIndex)
		for _, dialogue := range bot.Dialogues {
			for index, line := range splitLines(dialogue) {
				assert.Regexp(t, []string{"^user: .", "^bot: ."}[index%2], line, botIndex)
			}
		}
	}
}

func TestAssistantCasesEndWithUserTurn(t *testing.T) {
	assistants, err := readFiles[assistantFile]("assistants/*.yaml")
	require.NoError(t, err)
	require.GreaterOrEqual(t, len(assistants), 36)
	for _, assistant := range assistants {
		require.NotEmpty(t, document.ParsePrompt(assistant.Prompt).Scope, assistant.Prompt)
		require.NotEmpty(t, assistant.Cases[override], assistant.Prompt)
		for _, botCase := range assistant.listCases() {
			assert.Equal(t, 1, len(botCase.turns)%2, botCase.turns)
		}
	}
}
