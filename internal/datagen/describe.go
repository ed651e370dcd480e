package datagen

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/limit"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/mask"
	"github.com/scopegate/scopegate/internal/progress"
	"github.com/scopegate/scopegate/internal/sampling"
)

const (
	describeInstruction = "You are given the name of a chatbot's intent, and messages that belong to it. " +
		"In one short sentence, say what users with this intent want."
	// maxExamplesPerDescription is the number of an intent's messages that the prompt shows.
	maxExamplesPerDescription = 10
)

// GenerateDescriptions returns a description of each intent in data. It keeps those in the file at existingPath,
// if that is not empty, and asks the LLM for the others. It omits an intent whose prompt the server filters, with a note.
func GenerateDescriptions(
	ctx context.Context, data *dataset.Set, existingPath string, client *llm.Client, limits llm.Limits, progressOutput io.Writer,
) (map[string]string, error) {
	textsByIntent := map[string][]string{}
	for _, row := range data.Rows {
		if row.Intent != "" {
			textsByIntent[row.Intent] = append(textsByIntent[row.Intent], mask.Text(row.Text))
		}
	}
	intents := slices.Sorted(maps.Keys(textsByIntent))
	descriptions, err := dataset.ReadDescriptions(existingPath, intents)
	if err != nil {
		return nil, err
	}
	undescribedIntents := slices.DeleteFunc(intents, func(intent string) bool { return descriptions[intent] != "" })

	bar := progress.NewStepBar(progressOutput, "describing", len(undescribedIntents))
	var resultsMutex sync.Mutex
	var filteredIntents []string
	err = llm.ProcessConcurrently(ctx, limits, undescribedIntents, func(ctx context.Context, intent string) error {
		defer bar.Add(1)
		description, err := generateDescription(ctx, client, limits, intent, textsByIntent[intent])
		resultsMutex.Lock()
		defer resultsMutex.Unlock()
		if errors.Is(err, llm.ErrFiltered) {
			filteredIntents = append(filteredIntents, intent)
			return nil
		}
		descriptions[intent] = description
		return err
	})
	if err := errors.Join(err, bar.Close()); err != nil {
		return nil, err
	}
	if len(descriptions) == 0 && len(filteredIntents) > 0 {
		return nil, fmt.Errorf("no intent was described: %w", llm.ErrFiltered)
	}
	slices.Sort(filteredIntents)
	for _, intent := range filteredIntents {
		fmt.Fprintf(progressOutput, "note: the intent %q has no description, because %v\n", intent, llm.ErrFiltered)
	}
	return descriptions, nil
}

// generateDescription asks the LLM for one sentence that describes intent, given a sample of its texts.
func generateDescription(ctx context.Context, client *llm.Client, limits llm.Limits, intent string, texts []string) (string, error) {
	var question strings.Builder
	fmt.Fprintf(&question, "Intent: %s\nMessages:\n", prompt.EscapeText(intent))
	for _, text := range sampling.SelectEvenly(texts, maxExamplesPerDescription) {
		fmt.Fprintf(&question, "- %s\n", prompt.EscapeText(text))
	}
	question.WriteString("\nWhat do these users want?")

	reply, err := llm.CallWithinLimits(ctx, limits, func(ctx context.Context) (string, error) {
		return client.GenerateAnswer(ctx, describeInstruction, question.String())
	})
	if err != nil {
		return "", err
	}
	description := extractFirstSentence(reply)
	if description == "" {
		return "", fmt.Errorf("the LLM returned an empty description of %q; try another model, or set --llm-options", intent)
	}
	return description, nil
}

// extractFirstSentence returns the first sentence of reply, truncated to limit.MaxDescriptionBytes. Small models often write more.
// If the first period follows fewer than four words, it does not end the sentence, and the whole first line is used.
func extractFirstSentence(reply string) string {
	const minSentenceSpaces = 3
	text, _, _ := strings.Cut(strings.TrimSpace(reply), "\n")
	sentence, _, hasMoreSentences := strings.Cut(text, ". ")
	if hasMoreSentences && strings.Count(sentence, " ") >= minSentenceSpaces {
		text = sentence + "."
	}
	truncated := text[:min(len(text), limit.MaxDescriptionBytes)]
	return strings.TrimSpace(strings.ToValidUTF8(truncated, ""))
}
