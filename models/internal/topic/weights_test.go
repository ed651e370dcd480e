package topic

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSmallBotWithIntentsGetsWeightsOfSmallDomain(t *testing.T) {
	sets := GetParameters()
	for rowCount, expected := range map[int]Parameters{
		minPromptRows - 1: sets.Sentence,
		minPagesRows - 1:  sets.Prompt,
		minPagesRows:      sets.Examples,
	} {
		assert.Equal(t, expected.Weights, sets.SelectWeightsForExamples(rowCount), rowCount)
	}
}
