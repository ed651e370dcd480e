package scorer

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/llmbatch"
	"github.com/scopegate/scopegate/internal/sampling"
	"github.com/scopegate/scopegate/models/internal/topic"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// controlCount is the maximum number of control questions about off-topic messages, and about the caller's valid messages.
	controlCount = 30
	// An LLM passes if it confidently refuses at least minOffTopicRefusedFraction of the off-topic messages, and at most
	// maxValidRefusedFraction of the valid ones, or one. An LLM that refuses at random passes with a probability below 0.001.
	minOffTopicRefusedFraction = 0.7
	maxValidRefusedFraction    = 0.1
)

// universalValidTexts are valid for any assistant. They ensure that a small domain has enough control questions.
var universalValidTexts = []string{
	"What can you help me with?",
	"Hello, I have a question about your service.",
	"Thanks, that answers my question.",
	"Can I talk to a member of your team?",
	"How do I contact you?",
	"I would like to make a complaint about your service.",
	"Sorry, I did not understand your last answer.",
	"Good morning!",
}

// ControlCount holds the number of control questions of one kind, and the number that the LLM confidently refused.
type ControlCount struct{ QuestionCount, RefusedCount int }

// ControlResult holds an LLM's answers to control questions about the scope of a bundle without intents.
type ControlResult struct{ OffTopic, Valid ControlCount }

// IsPassed reports whether the LLM distinguishes the off-topic messages from the valid ones.
func (r ControlResult) IsPassed() bool {
	refusesOffTopic := float64(r.OffTopic.RefusedCount) >= minOffTopicRefusedFraction*float64(r.OffTopic.QuestionCount)
	allowsValid := float64(r.Valid.RefusedCount) <= max(1, maxValidRefusedFraction*float64(r.Valid.QuestionCount))
	return refusesOffTopic && allowsValid && r.OffTopic.QuestionCount > 0 && r.Valid.QuestionCount > 0
}

func (r ControlResult) String() string {
	return fmt.Sprintf("it refused %d of %d off-topic messages, and %d of %d valid ones",
		r.OffTopic.RefusedCount, r.OffTopic.QuestionCount, r.Valid.RefusedCount, r.Valid.QuestionCount)
}

type controlQuestion struct {
	text  string
	count *ControlCount
}

// AskControlQuestions asks the LLM of batch about a sample of validTexts, and about off-topic texts of the background corpus.
// The result does not count a question that got no valid answer.
func (s *Scorer) AskControlQuestions(ctx context.Context, batch *llmbatch.Batch, limits llm.Limits, validTexts []string) (ControlResult, error) {
	offTopicTexts, err := s.selectOffTopicControls()
	if err != nil {
		return ControlResult{}, err
	}
	var (
		result    ControlResult
		questions []controlQuestion
		mutex     sync.Mutex
	)
	for _, text := range offTopicTexts {
		questions = append(questions, controlQuestion{text: text, count: &result.OffTopic})
	}
	for _, text := range slices.Concat(universalValidTexts, sampling.SelectEvenly(validTexts, controlCount)) {
		questions = append(questions, controlQuestion{text: text, count: &result.Valid})
	}
	err = llm.ProcessConcurrently(ctx, limits, questions, func(ctx context.Context, question controlQuestion) error {
		topicPrompt := prompt.BuildTopic(s.TopicStage.Scope, nil, question.text)
		tokens, _ := batch.CompletePrompt(ctx, topicPrompt) // The batch counts a failure, and GetError reports if there are too many.
		if answer := prompt.ParseAnswer(topicPrompt, tokens); answer != nil {
			mutex.Lock()
			defer mutex.Unlock()
			question.count.QuestionCount++
			if answer.IsConfidentNone(api.Fusion{}) {
				question.count.RefusedCount++
			}
		}
		return nil
	})
	return result, cmp.Or(context.Cause(ctx), err, batch.GetError())
}

// selectOffTopicControls returns those of a sample of the corpus's off-topic texts that have the highest off-topic scores.
// The others may be valid for this assistant, as a programming question is for some.
func (s *Scorer) selectOffTopicControls() ([]string, error) {
	texts := topic.SampleOffTopicTexts(3 * controlCount)
	scores, err := s.ScoreAll(texts, io.Discard)
	if err != nil {
		return nil, err
	}
	logOddsByText := map[string]float64{}
	for index, text := range texts {
		logOddsByText[text] = scores[index].Topic.LogOdds
	}
	slices.SortStableFunc(texts, func(left, right string) int { return cmp.Compare(logOddsByText[right], logOddsByText[left]) })
	return texts[:min(len(texts), controlCount)], nil
}
