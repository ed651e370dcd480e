package train

import (
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/scopegate/scopegate/internal/textreport"
	"github.com/scopegate/scopegate/sdk/api"
)

// String returns the summary as the train command prints it.
func (s *Summary) String() string {
	if s.HasNoIntents {
		return s.formatWithoutIntents()
	}
	output := &strings.Builder{}
	textreport.WriteField(output, "Intents", "%s", s.formatRowCounts())
	s.writeDomain(output)
	textreport.WriteField(output, "Encoder", "%s", s.Encoder)
	if s.HeldOutCount == 0 {
		textreport.WriteField(output, "Accuracy", "unknown, because no example could be held out")
	} else {
		textreport.WriteField(output, "Accuracy", "%.1f%% of %d held-out examples were given the correct intent",
			computePercent(s.CorrectCount, s.HeldOutCount), s.HeldOutCount)
	}
	if s.Live == nil {
		s.writeExampleThresholds(output)
	} else {
		s.writeLiveThresholds(output)
	}
	if s.LLM != nil {
		writeLLMEvaluation(output, s.LLM)
	}
	if s.Live == nil {
		output.WriteString("\nReal messages vary more than examples, so more of them will exceed both thresholds.\n" +
			"Before enabling reply mode, label some with scopegate review, and pass them as --live.\n")
	}

	s.writeLists(output)
	return output.String()
}

func (s *Summary) formatWithoutIntents() string {
	output := &strings.Builder{}
	textreport.WriteField(output, "Intents", "none; the verdict follows the off-topic score")
	s.writeDomain(output)
	textreport.WriteField(output, "Encoder", "%s", s.Encoder)
	heldOutDetail := ""
	if s.HeldOutCount > 0 {
		heldOutDetail = fmt.Sprintf(", as were %d of %d held-out messages labelled allow", s.RefusedCount, s.HeldOutCount)
	}
	textreport.WriteField(output, "Safe to refuse", "%s%s", formatRefusalThresholds(s.Thresholds), heldOutDetail)
	if s.TopicLLM != nil {
		writeTopicLLMEvaluation(output, s.TopicLLM)
	}
	s.writeLists(output)
	if s.HeldOutCount == 0 {
		output.WriteString("\nThe threshold was fitted on other assistants. To check it on your traffic, " +
			"label some messages with scopegate review, and pass them as --live.\n")
	}
	return output.String()
}

// writeDomain writes the size of the documents and of the denied topics, if there are any.
func (s *Summary) writeDomain(output io.Writer) {
	if s.Scope.EmbeddedTextCount > 0 {
		allowedDetail := ""
		if s.AllowedCount > 0 {
			allowedDetail = fmt.Sprintf(", and %d messages labelled allow", s.AllowedCount)
		}
		textreport.WriteField(output, "Domain", "%d texts from %d sentences of the prompt and %d pages%s",
			s.Scope.EmbeddedTextCount, len(s.Scope.PromptSentences), len(s.Scope.Pages), allowedDetail)
	}
	if len(s.Scope.DeniedTopics)+s.DeniedExampleCount > 0 {
		textreport.WriteField(output, "Denied", "%d topics and %d examples", len(s.Scope.DeniedTopics), s.DeniedExampleCount)
	}
}

func (s *Summary) formatRowCounts() string {
	totalExampleCount := 0
	for _, count := range s.ExampleCounts {
		totalExampleCount += count
	}
	text := fmt.Sprintf("%d, from %d examples", len(s.ExampleCounts), totalExampleCount)
	if s.OutOfScopeCount > 0 {
		text += fmt.Sprintf(" and %d that are out of scope", s.OutOfScopeCount)
	}
	if s.DuplicateCount > 0 {
		text += fmt.Sprintf(" (not counting %d repeated)", s.DuplicateCount)
	}
	return text
}

func (s *Summary) writeExampleThresholds(output io.Writer) {
	if s.HeldOutCount == 0 {
		textreport.WriteField(output, "Out of scope", "above the uncertainty threshold %.3f", s.Thresholds.OutOfScope)
		textreport.WriteField(output, "Safe to refuse", "%s", formatRefusalThresholds(s.Thresholds))
		return
	}
	textreport.WriteField(output, "Out of scope", "above the uncertainty threshold %.3f, as were %.1f%% of the held-out examples",
		s.Thresholds.OutOfScope, computePercent(s.RejectedCount, s.HeldOutCount))
	textreport.WriteField(output, "Safe to refuse", "%s, as were %.1f%%",
		formatRefusalThresholds(s.Thresholds), computePercent(s.RefusedCount, s.HeldOutCount))
}

func (s *Summary) writeLiveThresholds(output io.Writer) {
	live := s.Live
	sampleSize := live.ValidCount + live.OutOfScopeCount

	selectedDetail := ""
	if s.SelectedLiveCount > 0 {
		selectedDetail = fmt.Sprintf("; and %d selected manually, which set no threshold", s.SelectedLiveCount)
	}
	textreport.WriteField(output, "Live messages", "%d valid and %d out of scope, assumed to be a random sample of traffic%s",
		live.ValidCount, live.OutOfScopeCount, selectedDetail)

	if live.ModelLabeledCount > 0 {
		textreport.WriteField(output, "Model-labelled", "%d live messages, which are learned from and set no refusal bound", live.ModelLabeledCount)
	}

	accuracyDetail := ", from the examples, because the sample does not have both classes"
	if live.UsesModelLabels {
		accuracyDetail = ", adjusted to the model-labelled messages"
	} else if live.HasBothClasses() {
		accuracyDetail = fmt.Sprintf("; held out, %d of the sample's %d were classified correctly", live.CorrectCount, sampleSize)
	}
	textreport.WriteField(output, "Out of scope", "above the uncertainty threshold %.3f%s", s.Thresholds.OutOfScope, accuracyDetail)

	refusedDetail := ""
	if sampleSize > 0 {
		refusedDetail = fmt.Sprintf(", as were %d of its valid messages and %d of the others",
			live.ValidRefusedCount, live.OutOfScopeRefusedCount)
	}
	textreport.WriteField(output, "Safe to refuse", "%s%s", formatRefusalThresholds(s.Thresholds), refusedDetail)

	if live.MissingValidCount > 0 {
		textreport.WriteField(output, "Bound",
			"none yet, so only off-topic messages are refused: --max-refused %g needs %d more valid messages sampled at random",
			live.MaxRefused, live.MissingValidCount)
		return
	}
	// float32 drops the rounding error of the multiplication from the %g output.
	maxRefusedPercent := float32(100 * live.MaxRefused)
	upperLimitPercent := math.Ceil(1000*live.UpperLimit) / 10
	textreport.WriteField(output, "Bound", "at most %g%% of valid traffic is expected to be safe to refuse; the 95%% upper limit is %.1f%%",
		maxRefusedPercent, upperLimitPercent)
}

func formatRefusalThresholds(thresholds api.Thresholds) string {
	text := fmt.Sprintf("above the off-topic threshold %.3f", thresholds.OffTopic)
	if thresholds.Refuse < 1 {
		text += fmt.Sprintf(" or the uncertainty threshold %.3f", thresholds.Refuse)
	}
	return text
}

// computePercent returns count as a percentage of total. A total of 0 is treated as 1.
func computePercent(count, total int) float64 {
	return 100 * float64(count) / float64(max(total, 1))
}
