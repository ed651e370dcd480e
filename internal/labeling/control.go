package labeling

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/llmbatch"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// Of controlQuestionCount questions, an LLM must answer at least minAgreeingFraction as the first stage does. With three
	// options, one that always gives the same letter reaches a third, and one that guesses passes with a probability of 0.003.
	controlQuestionCount = 12
	minAgreeingFraction  = 0.6
	// maxControlUncertainty is the highest uncertainty of a control question, as a fraction of the out-of-scope threshold.
	maxControlUncertainty = 0.75
	// minControlAnswerCount is the number of answers below which the check is inconclusive, and passes.
	minControlAnswerCount = 6
)

// controlQuestion is a prompt about a message to which the first stage gives an intent with a low uncertainty.
type controlQuestion struct {
	prompt *api.Prompt
	// expectedIndex is the index of the first stage's intent among the options.
	expectedIndex int
}

// askControlQuestions returns an error if the LLM mostly disagrees with the first stage on the least uncertain
// messages. scores holds the score of each of texts.
func askControlQuestions(ctx context.Context, batch *llmbatch.Batch, limits llm.Limits, texts []string, scores []api.Score) error {
	var answerCount, agreeingCount atomic.Int32
	askQuestion := func(ctx context.Context, question controlQuestion) error {
		tokens, err := batch.CompletePrompt(ctx, question.prompt)
		if err != nil {
			return nil //nolint:nilerr // The batch counts the failure, and GetError reports if there are too many.
		}
		answerCount.Add(1)
		answer := prompt.ParseAnswer(question.prompt, tokens)
		if answer != nil && answer.SelectTopAnswer() == question.expectedIndex {
			agreeingCount.Add(1)
		}
		return nil
	}
	if err := llm.ProcessConcurrently(ctx, limits, buildControlQuestions(texts, scores), askQuestion); err != nil {
		return err
	}
	if answerCount.Load() < minControlAnswerCount || float64(agreeingCount.Load()) >= minAgreeingFraction*float64(answerCount.Load()) {
		return nil
	}
	if err := batch.RemoveCheckpoint(); err != nil {
		return err
	}
	return fmt.Errorf("it chose the expected intent for only %d of the %d clearest messages, so its labels would be unreliable; "+
		"use a larger model", agreeingCount.Load(), answerCount.Load())
}

// buildControlQuestions returns a question for each of the least uncertain messages. The expected option rotates among the letters.
func buildControlQuestions(texts []string, scores []api.Score) []controlQuestion {
	var indexes []int
	for index, score := range scores {
		if score.Uncertainty <= maxControlUncertainty*score.Thresholds.OutOfScope {
			indexes = append(indexes, index)
		}
	}
	slices.SortStableFunc(indexes, func(left, right int) int { return cmp.Compare(scores[left].Uncertainty, scores[right].Uncertainty) })

	var questions []controlQuestion
	for questionIndex, index := range indexes[:min(len(indexes), controlQuestionCount)] {
		candidates := slices.Clone(scores[index].Candidates)
		descriptions := slices.Clone(scores[index].LLM.Descriptions)
		expectedIndex := questionIndex % len(candidates)
		candidates[0], candidates[expectedIndex] = candidates[expectedIndex], candidates[0]
		descriptions[0], descriptions[expectedIndex] = descriptions[expectedIndex], descriptions[0]
		questions = append(questions, controlQuestion{prompt: prompt.Build(texts[index], candidates, descriptions), expectedIndex: expectedIndex})
	}
	return questions
}
