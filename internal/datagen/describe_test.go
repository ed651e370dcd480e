package datagen

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/llm"
)

var describedData = &dataset.Set{Rows: []dataset.Row{{Text: "pay my bill", Intent: "pay"}, {Text: "you fool", Intent: "insult"}}}

func TestGenerateDescriptionsOmitsReasoningAndFilteredIntents(t *testing.T) {
	client := startMockLLM(t, func(conversation string) string {
		if strings.Contains(conversation, "fool") {
			return filteredReply
		}
		return "<think>\nThe user gave me some messages. Let me read them.\n</think>\n\nThey want to pay a bill."
	})
	var progressOutput strings.Builder
	descriptions, err := GenerateDescriptions(t.Context(), describedData, "", client, testLimits, &progressOutput)
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"pay": "They want to pay a bill."}, descriptions)
	assert.Contains(t, progressOutput.String(), `the intent "insult" has no description`)
}

func TestGenerateDescriptionsFailsIfThereAreNone(t *testing.T) {
	for reply, expectedError := range map[string]string{"<think>Let me see": "empty description", filteredReply: llm.ErrFiltered.Error()} {
		client := startMockLLM(t, func(string) string { return reply })
		_, err := GenerateDescriptions(t.Context(), describedData, "", client, testLimits, io.Discard)
		assert.ErrorContains(t, err, expectedError)
	}
}
