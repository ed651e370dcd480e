// Package datagen generates training data with an LLM: intents, example messages and out-of-scope messages from a bot's system
// prompt, and descriptions of intents from their examples.
package datagen

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/progress"
)

const (
	// maxExtraCalls is the number of additional LLM calls that compensate for replies with too few usable lines.
	maxExtraCalls = 2
	// minExamplesPerIntent is the number of examples that training needs in order to hold one out.
	minExamplesPerIntent = 2

	unusableReplyRemediation = "try a larger model, or a prompt that lists what the bot does"
)

// Generator generates a training file from a system prompt.
type Generator struct {
	Client *llm.Client
	Limits llm.Limits
	// MaxIntents is the maximum number of intents to generate.
	MaxIntents int
	// MaxExamples is the maximum number of messages to generate for each intent.
	MaxExamples int
	// MaxOutOfScope is the maximum number of out-of-scope messages to generate.
	MaxOutOfScope int
	// Progress receives the list of intents, a progress bar and notes.
	Progress io.Writer
}

// intentExamples is an intent with the messages that were generated for it.
type intentExamples struct {
	intent
	messages []string
}

// taskBuilder returns the request for messageCount messages. callIndex counts the requests for one list from 0.
type taskBuilder func(messageCount, callIndex int) llm.GenerationRequest

// GenerateRows returns messages for each intent that the LLM finds in systemPrompt, followed by out-of-scope messages
// that are close to its subject. Every row is marked as model-labeled.
func (g Generator) GenerateRows(ctx context.Context, systemPrompt string) ([]dataset.Row, error) {
	escapedPrompt := escapeLines(systemPrompt)
	fmt.Fprintln(g.Progress, "listing intents")
	intents, err := g.generateIntents(ctx, escapedPrompt)
	if err != nil {
		return nil, err
	}
	var generated []*intentExamples
	for _, listed := range intents {
		fmt.Fprintf(g.Progress, "  %s: %s\n", listed.name, listed.purpose)
		generated = append(generated, &intentExamples{intent: listed})
	}

	// Small models copy lines from their input, so the lines of the few-shot examples and of the system prompt count as duplicates.
	inputText := strings.Join([]string{fewShotRenewalMessages, fewShotFeeMessages, fewShotOutOfScopeMessages, escapedPrompt}, "\n")
	copiedMessages := parseListItems(llm.Reply{Text: inputText})

	bar := progress.NewStepBar(g.Progress, "writing messages", len(generated))
	err = llm.ProcessConcurrently(ctx, g.Limits, generated, func(ctx context.Context, examples *intentExamples) (err error) {
		defer bar.Add(1)
		buildTask := func(messageCount, callIndex int) llm.GenerationRequest {
			return buildMessagesTask(escapedPrompt, examples.intent, messageCount, callIndex)
		}
		examples.messages, err = g.generateMessages(ctx, buildTask, g.MaxExamples, copiedMessages)
		return err
	})
	if err := errors.Join(err, bar.Close()); err != nil {
		return nil, err
	}
	excludedMessages := copiedMessages
	for _, examples := range generated {
		excludedMessages = slices.Concat(excludedMessages, examples.messages, []string{examples.purpose})
	}
	rows, err := g.buildRows(generated)
	if err != nil {
		return nil, err
	}
	outOfScopeRows, err := g.generateOutOfScopeRows(ctx, escapedPrompt, intents, excludedMessages)
	return append(rows, outOfScopeRows...), err
}

// generateOutOfScopeRows returns at most g.MaxOutOfScope rows that match none of intents and are not in excludedMessages.
func (g Generator) generateOutOfScopeRows(
	ctx context.Context, escapedPrompt string, intents []intent, excludedMessages []string,
) ([]dataset.Row, error) {
	if g.MaxOutOfScope == 0 {
		return nil, nil
	}
	fmt.Fprintln(g.Progress, "writing out-of-scope messages")
	buildTask := func(messageCount, callIndex int) llm.GenerationRequest {
		return buildOutOfScopeTask(escapedPrompt, intents, messageCount, callIndex)
	}
	messages, err := g.generateMessages(ctx, buildTask, g.MaxOutOfScope, excludedMessages)
	if err == nil && len(messages) == 0 {
		fmt.Fprintln(g.Progress, "note: the LLM wrote no usable out-of-scope messages")
	}
	var rows []dataset.Row
	for _, message := range messages {
		rows = append(rows, dataset.Row{Text: message, IsModelLabeled: true})
	}
	return rows, err
}

// generateIntents returns at most g.MaxIntents intents. It discards those that the LLM copied from the few-shot example.
func (g Generator) generateIntents(ctx context.Context, escapedPrompt string) ([]intent, error) {
	isCopiedFromExample := func(listed intent) bool {
		return strings.Contains(fewShotIntents, listed.name+": "+listed.purpose)
	}
	for attempt := range 1 + maxExtraCalls {
		reply, err := g.requestReply(ctx, buildIntentsTask(escapedPrompt, g.MaxIntents, attempt))
		if err != nil {
			return nil, err
		}
		intents := slices.DeleteFunc(parseIntents(reply), isCopiedFromExample)
		if len(intents) > 0 {
			return intents[:min(len(intents), g.MaxIntents)], nil
		}
	}
	return nil, errors.New("the LLM listed no intents; " + unusableReplyRemediation)
}

// generateMessages returns at most maxCount distinct messages that are not in excludedMessages. It skips a call that the server filters.
func (g Generator) generateMessages(ctx context.Context, buildTask taskBuilder, maxCount int, excludedMessages []string) ([]string, error) {
	isDuplicate := map[string]bool{}
	for _, message := range excludedMessages {
		isDuplicate[normalizeMessage(message)] = true
	}

	requestedCount := min(maxCount, messagesPerCall)
	minCallCount := (maxCount-1)/messagesPerCall + 1
	var messages []string
	for callIndex := 0; callIndex < minCallCount+maxExtraCalls && len(messages) < maxCount; callIndex++ {
		reply, err := g.requestReply(ctx, buildTask(requestedCount, callIndex))
		if err != nil && !errors.Is(err, llm.ErrFiltered) {
			return nil, err
		}
		for _, message := range parseListItems(reply) {
			normalized := normalizeMessage(message)
			if !isDuplicate[normalized] && len(messages) < maxCount {
				isDuplicate[normalized] = true
				messages = append(messages, message)
			}
		}
	}
	return messages, nil
}

// requestReply sends task to the LLM, with the retries of g.Limits. The timeout applies to each attempt.
func (g Generator) requestReply(ctx context.Context, task llm.GenerationRequest) (llm.Reply, error) {
	return llm.CallWithinLimits(ctx, g.Limits, func(ctx context.Context) (llm.Reply, error) { return g.Client.GenerateText(ctx, task) })
}

// buildRows converts generated to labeled rows. It drops a message that was generated for several intents, because it does not
// distinguish them, and then an intent that has fewer than minExamplesPerIntent messages.
func (g Generator) buildRows(generated []*intentExamples) ([]dataset.Row, error) {
	intentCountByMessage := map[string]int{}
	for _, examples := range generated {
		for _, message := range examples.messages {
			intentCountByMessage[normalizeMessage(message)]++
		}
	}
	isAmbiguous := func(message string) bool { return intentCountByMessage[normalizeMessage(message)] > 1 }

	var rows []dataset.Row
	for _, examples := range generated {
		uniqueMessages := slices.DeleteFunc(examples.messages, isAmbiguous)
		if len(uniqueMessages) < minExamplesPerIntent {
			fmt.Fprintf(g.Progress, "note: the intent %s is omitted, because the LLM wrote fewer than %d messages that are unique to it\n",
				examples.name, minExamplesPerIntent)
			continue
		}
		for _, message := range uniqueMessages {
			rows = append(rows, dataset.Row{Text: message, Intent: examples.name, IsModelLabeled: true})
		}
	}
	if len(rows) == 0 {
		return nil, errors.New("the LLM wrote no usable messages; " + unusableReplyRemediation)
	}
	return rows, nil
}
