package train

import (
	"io"
	"time"

	"github.com/scopegate/scopegate/internal/llmbatch"
	"github.com/scopegate/scopegate/internal/textreport"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/fusion"
	"github.com/scopegate/scopegate/sdk/api"
)

func writeLLMEvaluation(output io.Writer, evaluation *fusion.Evaluation) {
	textreport.WriteField(output, "LLM", "%s", evaluation.Identity)
	if evaluation.ValidCount+evaluation.OutOfScopeCount == 0 {
		textreport.WriteField(output, "Routed", "nothing, because no example is available to evaluate it on; give each intent more than %d",
			corpus.AdapterRowsPerIntent)
		return
	}
	writeLLMCalls(output, evaluation)
	textreport.WriteField(output, "Tested", "on the half nearest the threshold: %d decisions fixed, %d regressed (cross-validated)",
		evaluation.Tested.FixedCount, evaluation.Tested.RegressedCount)
	if evaluation.Fusion == (api.Fusion{}) {
		textreport.WriteField(output, "Routed", "nothing, as the LLM did not clearly help, or --max-routed is 0")
		return
	}
	writeFusion(output, evaluation)
}

func writeLLMCalls(output io.Writer, evaluation *fusion.Evaluation) {
	if evaluation.UsesLiveMessages {
		textreport.WriteField(output, "Evaluated on", "held-out live messages: %d valid and %d out of scope",
			evaluation.ValidCount, evaluation.OutOfScopeCount)
	} else {
		textreport.WriteField(output, "Evaluated on", "%d held-out examples, and %d that were out of scope or whose intent was held out",
			evaluation.ValidCount, evaluation.OutOfScopeCount)
	}
	writeCallCounts(output, evaluation.Calls)
	if evaluation.Calls.CallCount > 0 {
		textreport.WriteField(output, "Latency", "%s per call", evaluation.MedianLatency.Round(time.Millisecond))
	}
}

func writeCallCounts(output io.Writer, calls llmbatch.Counts) {
	if calls.ResumedCount > 0 {
		textreport.WriteField(output, "Resumed", "%d answers were saved by an interrupted run", calls.ResumedCount)
	}
	if calls.CountSkipped() > 0 {
		textreport.WriteField(output, "Skipped", "%d of them got no valid answer: %s", calls.CountSkipped(), calls.FormatSkipped())
	}
}

func writeFusion(output io.Writer, evaluation *fusion.Evaluation) {
	rule := evaluation.Fusion
	// float32 drops the rounding error of the multiplication from the %g output.
	textreport.WriteField(output, "Routed", "at most %g%% of traffic: uncertainty within %.3f of the threshold",
		float32(100*evaluation.MaxRoutedFraction), rule.BandAbove)
	textreport.WriteField(output, "Final", "an intent from a confidence of %g, and none from %g", rule.IntentConfidence, rule.NoneConfidence)
	counts := evaluation.Served
	fusedCorrectCount := counts.BaselineCorrectCount + counts.FixedCount - counts.RegressedCount
	textreport.WriteField(output, "Gain", "%.1f%% correct with that routing, %.1f%% without: %d fixed, %d regressed",
		computePercent(fusedCorrectCount, evaluation.AnsweredCount), computePercent(counts.BaselineCorrectCount, evaluation.AnsweredCount),
		counts.FixedCount, counts.RegressedCount)
	if rule.ConfirmThreshold == 0 {
		textreport.WriteField(output, "Confirms", "no refusal, because that would refuse no more out-of-scope cases within --max-refused")
		return
	}
	textreport.WriteField(output, "Confirms", "refusals above the uncertainty %.3f; %d valid cases and %d of the others were then safe to refuse",
		rule.ConfirmThreshold, evaluation.ValidRefusedCount, evaluation.OutOfScopeRefusedCount)
}

func writeTopicLLMEvaluation(output io.Writer, evaluation *TopicLLMEvaluation) {
	textreport.WriteField(output, "LLM", "%s", evaluation.Identity)
	textreport.WriteField(output, "Tested", "%s", evaluation.Control)
	writeCallCounts(output, evaluation.Calls)
	if evaluation.Fusion == (api.Fusion{}) {
		textreport.WriteField(output, "Routed", "nothing, as the LLM did not clearly distinguish them, or --max-routed is 0")
		return
	}
	textreport.WriteField(output, "Routed", "at most %g%% of traffic: off-topic scores from %.3f to %.3f, and messages near a denied topic",
		float32(100*evaluation.MaxRoutedFraction), evaluation.Band.MinScore, evaluation.Band.MaxScore)
}
