// Package labeling labels logged or exported messages offline, with the decisions of a bundle and an LLM together.
package labeling

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/llmbatch"
	"github.com/scopegate/scopegate/internal/outputfile"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// Options configure Run.
type Options struct {
	// Scorer is the loaded bundle, with no LLM attached. Run attaches one.
	Scorer   *scorer.Scorer
	Messages []dataset.Message
	// LabelsPath is the labels file to create or to extend.
	LabelsPath string

	Client *llm.Client
	Limits llm.Limits
	// Descriptions overrides the bundle's descriptions of intents.
	Descriptions map[string]string
	// MaxRouted is the fraction of the distinct messages, those nearest to the threshold, that is sent to the LLM.
	MaxRouted float64
	// Progress receives progress bars.
	Progress io.Writer
}

// Run adds a model-labelled row to the labels file for each distinct message that has no row yet, except those that the LLM
// was asked about and did not decide. It never changes an existing row. If it fails, a second run resumes from the LLM's saved answers.
func Run(ctx context.Context, options Options) (*Summary, error) {
	texts := listDistinctTexts(options.Messages)
	if len(texts) == 0 {
		return nil, errors.New("there is no message text to label; a decision log contains text only if it was written with --log-text")
	}
	storedRows, err := dataset.ReadLabels(options.LabelsPath)
	if err != nil {
		return nil, err
	}
	if err := outputfile.CheckWritable(outputfile.FollowLinks(options.LabelsPath)); err != nil {
		return nil, err
	}
	isLabeled := collectTexts(storedRows)
	pendingTexts := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return isLabeled[text] })
	summary := &Summary{HasIntents: options.Scorer.HasIntents(), MessageCount: len(texts), AlreadyLabeledCount: len(texts) - len(pendingTexts)}
	if len(pendingTexts) == 0 {
		return summary, nil
	}

	stages, err := newFusedStages(ctx, options, texts)
	if err != nil {
		return nil, err
	}
	decisions, err := stages.decideTexts(ctx, pendingTexts)
	if err != nil {
		return nil, err
	}
	var rows []dataset.Row
	for i, decision := range decisions {
		if label, isDecided := stages.selectLabel(decision); isDecided {
			rows = append(rows, dataset.Row{Text: pendingTexts[i], Intent: label, IsModelLabeled: true})
			summary.countLabel(decision)
		}
	}
	summary.UndecidedCount = len(pendingTexts) - len(rows)
	summary.Calls = stages.batch.GetCounts()
	if err := appendRows(options.LabelsPath, rows); err != nil {
		return nil, err
	}
	return summary, removeUnneededAnswers(stages.batch, summary)
}

// listDistinctTexts returns the stored form of each message once, in order. It omits those that the gate skipped.
func listDistinctTexts(messages []dataset.Message) []string {
	var texts []string
	isListed := map[string]bool{"": true}
	for _, message := range messages {
		text := dataset.NormalizeMessage(message.Text)
		isSkipped := message.LogEntry != nil && message.LogEntry.Verdict == api.Skipped
		if !isSkipped && !isListed[text] {
			isListed[text] = true
			texts = append(texts, text)
		}
	}
	return texts
}

// collectTexts returns the set of the stored forms of the texts of rows.
func collectTexts(rows []dataset.Row) map[string]bool {
	texts := make(map[string]bool, len(rows))
	for _, row := range rows {
		texts[dataset.NormalizeMessage(row.Text)] = true
	}
	return texts
}

// appendRows appends those of newRows whose text has no row in the labels file at path.
// It reads the file again, because a person may have added labels while the LLM was answering.
func appendRows(path string, newRows []dataset.Row) error {
	storedRows, err := dataset.ReadLabels(path)
	if err != nil {
		return err
	}
	isLabeled := collectTexts(storedRows)
	newRows = slices.DeleteFunc(newRows, func(row dataset.Row) bool { return isLabeled[row.Text] })
	return dataset.WriteLabels(path, append(storedRows, newRows...))
}

// removeUnneededAnswers deletes the LLM's saved answers, unless a later run would ask about an undecided message again.
func removeUnneededAnswers(batch *llmbatch.Batch, summary *Summary) error {
	if summary.UndecidedCount > 0 {
		return nil
	}
	if err := batch.RemoveCheckpoint(); err != nil {
		return fmt.Errorf("the labels were saved, but the LLM's answers could not be removed: %w", err)
	}
	return nil
}
