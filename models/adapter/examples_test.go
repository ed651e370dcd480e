//go:build integration

package adapter

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/finetune"
	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/fusion"
)

func TestBuildBatchesFollowsAlgorithm1(t *testing.T) {
	data, bundleScorer := trainExampleBundle(t, nil)
	intentByText := map[string]string{}
	for _, row := range data.Rows {
		intentByText[row.Text] = row.Intent
	}
	for _, negatives := range []NegativeSampling{NearestNegatives, RandomNegatives} {
		examples := buildAllExamples(t, bundleScorer, data, negatives)
		require.Len(t, examples, 2*corpus.AdapterRowsPerIntent*epochCount*len(bundleScorer.Classifier.Intents()))

		messagesByIntent := map[string]map[string]bool{}
		answerIndexesByIntent := map[string]map[int]bool{}
		commonCandidateCount := 0
		for pair := range slices.Chunk(examples, 2) {
			positive := testkit.ParseQuestion(pair[0].Prompt.Question)
			negative := testkit.ParseQuestion(pair[1].Prompt.Question)
			correctIntent := positive.Intents[pair[0].AnswerIndex]
			if labeledIntent, isOriginalText := intentByText[positive.Message]; isOriginalText {
				require.Equal(t, labeledIntent, correctIntent)
			}
			require.Equal(t, prompt.MaxOptions, strings.Count(positive.Text, ", as in "), "every candidate has an example")
			require.Equal(t, positive.Message, negative.Message)
			require.NotContains(t, negative.Intents, correctIntent)
			require.Equal(t, testkit.NoneLetter, pair[1].Prompt.Answers[pair[1].AnswerIndex])
			require.Equal(t, 1, strings.Count(positive.Text, `"`+positive.Message+`"`), "the message is not shown as an example")

			if messagesByIntent[correctIntent] == nil {
				messagesByIntent[correctIntent] = map[string]bool{}
				answerIndexesByIntent[correctIntent] = map[int]bool{}
			}
			messagesByIntent[correctIntent][positive.Message] = true
			answerIndexesByIntent[correctIntent][pair[0].AnswerIndex] = true
			for _, intent := range positive.Intents {
				if slices.Contains(negative.Intents, intent) {
					commonCandidateCount++
				}
			}
		}
		for intent, messages := range messagesByIntent {
			assert.InDelta(t, corpus.AdapterRowsPerIntent, len(messages), 1, "two augmented messages may be equal")
			assert.Len(t, answerIndexesByIntent[intent], prompt.MaxOptions, intent)
		}
		assert.Equal(t, negatives == NearestNegatives, commonCandidateCount == len(examples),
			"only with nearest negatives does each pair have two candidates in common")
	}
}

func TestLLMEvaluationExcludesAdapterMessagesAndPromptExamples(t *testing.T) {
	questions := make(chan testkit.Question, fusion.MaxCaseCount)
	mockLLM := testkit.NewMockLLM(t, func(question testkit.Question) string {
		questions <- question
		return "A"
	})
	client, err := llm.New(llm.ServerConfig{URL: testkit.StartHTTPServer(t, mockLLM)})
	require.NoError(t, err)
	data, bundleScorer := trainExampleBundle(t, client)
	close(questions)
	examples := buildAllExamples(t, bundleScorer, data, NearestNegatives)

	assert.Greater(t, len(questions), 100)
	for question := range questions {
		quotedMessage := `"` + question.Message + `"`
		require.Equal(t, 1, strings.Count(question.Text, quotedMessage), question.Text)
		isInTrainingData := slices.ContainsFunc(examples, func(example finetune.TrainingExample) bool {
			return strings.Contains(example.Prompt.Question, quotedMessage)
		})
		require.False(t, isInTrainingData, quotedMessage)
	}
}
