package labeling

import (
	"strings"

	"github.com/scopegate/scopegate/internal/llmbatch"
	"github.com/scopegate/scopegate/internal/textreport"
	"github.com/scopegate/scopegate/sdk/api"
)

// Summary holds the statistics of a run. Its counts are of distinct messages.
type Summary struct {
	// HasIntents is false if the labels are "allow" and "refuse".
	HasIntents   bool
	MessageCount int
	// AlreadyLabeledCount is the number of messages that had a row in the labels file.
	AlreadyLabeledCount int
	// InScopeCount and OutOfScopeCount are the numbers of new labels. LLMDecidedCount of them are the LLM's answer.
	InScopeCount    int
	OutOfScopeCount int
	LLMDecidedCount int
	// UndecidedCount is the number of messages that got no label.
	UndecidedCount int
	Calls          llmbatch.Counts
}

func (s *Summary) countLabel(decision api.Decision) {
	if decision.Verdict == api.InScope {
		s.InScopeCount++
	} else {
		s.OutOfScopeCount++
	}
	if decision.DecidedBy == api.ByLLM {
		s.LLMDecidedCount++
	}
}

// String returns the summary as the label command prints it.
func (s *Summary) String() string {
	output := &strings.Builder{}
	textreport.WriteField(output, "Messages", "%d distinct, of which %d already had a label", s.MessageCount, s.AlreadyLabeledCount)
	labelFormat := "%d with an intent and %d out of scope"
	undecidedFormat := "%d that neither stage was sure of"
	if !s.HasIntents {
		labelFormat = "%d allow and %d refuse"
		undecidedFormat = "%d that are exempt, or that neither stage was sure of"
	}
	textreport.WriteField(output, "Model-labelled", labelFormat+"; the LLM decided %d of them, and the first stage the rest",
		s.InScopeCount, s.OutOfScopeCount, s.LLMDecidedCount)
	if s.UndecidedCount > 0 {
		textreport.WriteField(output, "Not labelled", undecidedFormat+"; label them with scopegate review", s.UndecidedCount)
	}
	textreport.WriteField(output, "LLM", "%d calls", s.Calls.CallCount)
	if s.Calls.ResumedCount > 0 {
		textreport.WriteField(output, "Resumed", "%d answers were saved by an earlier run", s.Calls.ResumedCount)
	}
	if skippedCount := s.Calls.CountSkipped(); skippedCount > 0 {
		textreport.WriteField(output, "Skipped", "%d calls got no valid answer (%s); another run retries them", skippedCount, s.Calls.FormatSkipped())
	}
	return output.String()
}
