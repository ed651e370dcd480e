package console

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// message is a distinct text, with the number of input lines that contain it. That is 0 if only the labels file has the text.
type message struct {
	Text     string        `json:"text"`
	Count    int           `json:"count"`
	Decision *api.Decision `json:"decision,omitempty"`
	// outcomes partitions the lines by their decision, which may depend on the conversation. It omits lines with no decision.
	outcomes []outcome
	// searchText is the result of foldForSearch for Text.
	searchText string
}

// outcome counts the lines of a message that have the same verdict, intent, reason and SafeToRefuse as decision.
type outcome struct {
	decision  *api.Decision
	lineCount int
}

func newMessage(normalizedText string) *message {
	return &message{Text: normalizedText, searchText: foldForSearch(normalizedText)}
}

// addOutcome counts one line of the message that has decision.
func (m *message) addOutcome(decision *api.Decision) {
	index := slices.IndexFunc(m.outcomes, func(existing outcome) bool {
		other := existing.decision
		return other.Verdict == decision.Verdict && other.Intent == decision.Intent &&
			other.Reason == decision.Reason && other.SafeToRefuse == decision.SafeToRefuse
	})
	if index < 0 {
		index = len(m.outcomes)
		m.outcomes = append(m.outcomes, outcome{decision: decision})
	}
	m.outcomes[index].lineCount++
}

// getPrimaryScore returns the score that sets the verdict: the uncertainty or, for a bundle with no intents, the off-topic score.
// It returns nil if decision is nil or has no score.
func getPrimaryScore(decision *api.Decision) *float64 {
	if decision == nil {
		return nil
	}
	return cmp.Or(decision.Uncertainty, decision.OffTopicScore)
}

func listTexts(messages []*message) []string {
	texts := make([]string, len(messages))
	for i, message := range messages {
		texts[i] = message.Text
	}
	return texts
}

// getOrAddMessage returns the message for normalizedText, and adds it with a count of 0 if it is new.
func (r *Review) getOrAddMessage(normalizedText string) *message {
	if r.messagesByText[normalizedText] == nil {
		r.messagesByText[normalizedText] = newMessage(normalizedText)
	}
	return r.messagesByText[normalizedText]
}

// indexMessages fills r.messagesByText from lines, and returns the message of each line.
// The message is nil for a line that cannot be labelled, because it has no text or the gate skipped it.
func (r *Review) indexMessages(lines []dataset.Message) []*message {
	messagesByLine := make([]*message, len(lines))
	for i, line := range lines {
		text := dataset.NormalizeMessage(line.Text)
		entry := line.LogEntry
		isSkipped := entry != nil && entry.Verdict == api.Skipped
		if text == "" || isSkipped {
			continue
		}
		lineMessage := r.getOrAddMessage(text)
		lineMessage.Count++
		// If a text was logged several times, a decision that is safe to refuse takes precedence over the first one.
		if r.canReuseDecision(entry) && (lineMessage.Decision == nil || entry.SafeToRefuse) {
			lineMessage.Decision = &entry.Decision
		}
		messagesByLine[i] = lineMessage
	}
	return messagesByLine
}

// canReuseDecision reports whether entry has a scored decision that is used as logged. That is the case if the loaded bundle
// produced it, or if no bundle is loaded to recompute it.
func (r *Review) canReuseDecision(entry *api.LogEntry) bool {
	if entry == nil || getPrimaryScore(&entry.Decision) == nil {
		return false
	}
	if r.options.Scorer == nil {
		return true
	}
	// An entry with no off-topic score was written by a release with a different refusal rule.
	return entry.Bundle == r.options.Scorer.BundleID && entry.OffTopicScore != nil
}

// computeMissingDecisions initializes r.decider, and sets the decision of every message that has none.
func (r *Review) computeMissingDecisions(ctx context.Context) error {
	defaultRouter, err := router.New(router.Config{})
	if err != nil {
		return err
	}
	r.decider.Router = defaultRouter
	r.decider.Scorer = r.options.Scorer

	var texts []string
	for _, message := range r.messages {
		if message.Decision == nil {
			texts = append(texts, message.Text)
		}
	}
	// The playground also uses r.decider, and must not print progress bars.
	deciderWithProgress := r.decider
	deciderWithProgress.Progress = r.options.Progress
	decisions, err := deciderWithProgress.Decide(ctx, texts)
	if err != nil {
		return err
	}
	for i := range decisions {
		r.messagesByText[texts[i]].Decision = &decisions[i]
	}
	return nil
}

// listMessagesByFrequency returns all messages in descending order of Count, with ties ordered by Text.
func (r *Review) listMessagesByFrequency() []*message {
	return slices.SortedFunc(maps.Values(r.messagesByText), func(left, right *message) int {
		return cmp.Or(right.Count-left.Count, cmp.Compare(left.Text, right.Text))
	})
}
