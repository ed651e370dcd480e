// Package llmbatch makes the LLM calls of a long offline job. It skips the prompts that fail, stops calling a server that keeps
// failing, and saves each answer in a checkpoint file, from which an interrupted job resumes.
package llmbatch

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxConsecutiveFailures is the number of consecutive transient failures, each after its retries, at which a batch stops.
const maxConsecutiveFailures = 5

// reasonFiltered is the key in Counts.SkippedCounts for a prompt that the server's content filter rejected.
const reasonFiltered api.Reason = "filtered"

// checkpointSuffix is appended to the path of a job's output to name its checkpoint file.
const checkpointSuffix = ".llm-answers"

// Options configure a Batch.
type Options struct {
	Completer llm.Completer
	Limits    llm.Limits
	// ServerKey identifies the server and its model. Answers that were saved under another key are not used.
	ServerKey string
	// OutputPath is the file that the job writes; the checkpoint file is stored beside it. If it is empty, no answer is saved.
	OutputPath string
}

// Counts holds the outcomes of the prompts of a Batch.
type Counts struct {
	// CallCount is the number of prompts that were sent to the server, not counting retries.
	CallCount int
	// ResumedCount is the number of prompts that were answered from the checkpoint file.
	ResumedCount int
	// SkippedCounts holds the number of prompts that got no valid answer, by reason.
	SkippedCounts map[api.Reason]int
}

// CountSkipped returns the sum of SkippedCounts.
func (c Counts) CountSkipped() int {
	total := 0
	for _, count := range c.SkippedCounts {
		total += count
	}
	return total
}

// FormatSkipped returns SkippedCounts as text, such as "2 llm_busy, 1 llm_error".
func (c Counts) FormatSkipped() string {
	var items []string
	for _, reason := range slices.Sorted(maps.Keys(c.SkippedCounts)) {
		items = append(items, fmt.Sprintf("%d %s", c.SkippedCounts[reason], reason))
	}
	return strings.Join(items, ", ")
}

// Batch is an llm.Completer for one job. It is safe for concurrent use.
type Batch struct {
	options    Options
	checkpoint *checkpoint

	mutex                   sync.Mutex
	counts                  Counts
	consecutiveFailureCount int
	failureCount            int
	lastFailure             error
	// stopCause is the error that stopped the batch, or nil.
	stopCause error
}

// Connect checks that client's LLM answers a test prompt, and opens a batch for it. outputPath is Options.OutputPath.
func Connect(ctx context.Context, client *llm.Client, limits llm.Limits, outputPath string) (*Batch, llm.Identity, error) {
	identity, err := llm.CallWithinLimits(ctx, limits, client.CheckServer)
	if err != nil {
		return nil, identity, err
	}
	batch, err := Open(Options{Completer: client, Limits: limits, ServerKey: client.FormatServerKey(identity), OutputPath: outputPath})
	return batch, identity, err
}

// Open returns a batch that uses the answers of an interrupted run with the same output path.
func Open(options Options) (*Batch, error) {
	path := ""
	if options.OutputPath != "" {
		path = options.OutputPath + checkpointSuffix
	}
	saved, err := readCheckpoint(path)
	if err != nil {
		return nil, err
	}
	return &Batch{options: options, checkpoint: saved, counts: Counts{SkippedCounts: map[api.Reason]int{}}}, nil
}

// CompletePrompt implements llm.Completer. After an error, the caller skips the prompt and continues; GetError reports
// whether the job as a whole has failed. Once the batch has stopped, every call fails at once.
func (b *Batch) CompletePrompt(ctx context.Context, question *api.Prompt) ([]api.Token, error) {
	key := fmt.Sprintf("%x", sha256.Sum256([]byte(b.options.ServerKey+llm.ComputeCacheKey(question))))
	if probabilities := b.checkpoint.savedAnswers[key]; len(probabilities) == len(question.Answers) {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.counts.ResumedCount++
		b.consecutiveFailureCount = 0
		return buildTokens(question, probabilities), nil
	}
	if err := b.getStopCause(); err != nil {
		return nil, err
	}
	tokens, err := llm.CallWithinLimits(ctx, b.options.Limits, func(ctx context.Context) ([]api.Token, error) {
		return b.options.Completer.CompletePrompt(ctx, question)
	})
	b.recordCall(key, prompt.ParseAnswer(question, tokens), err)
	return tokens, err
}

func buildTokens(question *api.Prompt, probabilities []float64) []api.Token {
	tokens := make([]api.Token, len(probabilities))
	for i, probability := range probabilities {
		tokens[i] = api.Token{Text: question.Answers[i], Probability: probability}
	}
	return tokens
}

func (b *Batch) getStopCause() error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.stopCause
}

// recordCall counts a call that returned callErr, saves its answer if that is valid, and stops the batch if necessary.
func (b *Batch) recordCall(key string, answer prompt.AnswerDistribution, callErr error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.counts.CallCount++
	if callErr != nil {
		b.recordFailure(callErr)
		return
	}
	b.consecutiveFailureCount = 0
	if answer == nil {
		b.counts.SkippedCounts[api.ReasonLLMUnreadable]++
		return
	}
	if err := b.checkpoint.appendAnswer(key, answer); err != nil {
		b.stopCause = err
	}
}

// recordFailure counts a failed call. A rejected or unanswered prompt does not count toward maxConsecutiveFailures,
// because a content filter can reject all the messages of one intent, and would then stop every run.
func (b *Batch) recordFailure(callErr error) {
	reason := llm.GetFailureReason(callErr)
	if errors.Is(callErr, llm.ErrFiltered) {
		reason = reasonFiltered
	}
	b.counts.SkippedCounts[reason]++
	b.failureCount++
	b.lastFailure = callErr
	if llm.IsTransientError(callErr) && reason != api.ReasonLLMUnreadable && reason != reasonFiltered {
		b.consecutiveFailureCount++
	}
	if b.consecutiveFailureCount >= maxConsecutiveFailures {
		b.stopCause = callErr
	}
}

// GetCounts returns the outcomes of the calls so far.
func (b *Batch) GetCounts() Counts {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	counts := b.counts
	counts.SkippedCounts = maps.Clone(counts.SkippedCounts)
	return counts
}

// GetError returns an error if the batch has stopped, or if the calls for most of its prompts failed.
func (b *Batch) GetError() error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	cause := b.stopCause
	promptCount := b.counts.CallCount + b.counts.ResumedCount
	if cause == nil && 2*b.failureCount > promptCount {
		cause = b.lastFailure
	}
	answerCount := promptCount - b.counts.CountSkipped()
	if cause == nil || answerCount == 0 || b.checkpoint.path == "" {
		return cause
	}
	return fmt.Errorf("%w; %d answers are saved in %s, so run the same command again to resume", cause, answerCount, b.checkpoint.path)
}

// RemoveCheckpoint deletes the saved answers. A job calls it when it has finished, so that a later job queries the LLM again.
func (b *Batch) RemoveCheckpoint() error { return b.checkpoint.removeFile() }
