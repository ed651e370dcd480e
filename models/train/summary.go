package train

import (
	"slices"

	"github.com/scopegate/scopegate/internal/scope"
	"github.com/scopegate/scopegate/models/internal/calibrate"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/fusion"
	"github.com/scopegate/scopegate/sdk/api"
)

// Summary holds the statistics of a training run, and the problems that it found in the data.
type Summary struct {
	// Encoder is the name and the precision of the encoder.
	Encoder    string
	Thresholds api.Thresholds

	// HasNoIntents is true for a bundle that was trained on documents alone.
	HasNoIntents bool
	// Scope reports the system prompt, the help pages and the denied topics.
	Scope scope.Report
	// AllowedCount is the number of rows labeled "allow" in a bundle without intents.
	AllowedCount int
	// DeniedExampleCount is the number of examples of denied topics.
	DeniedExampleCount int

	// ExampleCounts holds the number of distinct rows of each intent.
	ExampleCounts map[string]int
	// OutOfScopeCount is the number of distinct out-of-scope rows.
	OutOfScopeCount int
	// DuplicateCount is the number of rows that were ignored because they repeat another.
	DuplicateCount int
	// SelectedLiveCount is the number of live messages that were selected manually instead of being sampled at random.
	SelectedLiveCount int

	// HeldOutCount is the number of examples that were scored by a first stage that was not fitted to them.
	// Of those, CorrectCount had the correct top intent, RejectedCount were out of scope, and RefusedCount were safe to refuse.
	HeldOutCount  int
	CorrectCount  int
	RejectedCount int
	RefusedCount  int
	// ConfusionCounts holds the number of misclassified held-out examples for each pair of intents. A pair is in alphabetical order.
	ConfusionCounts map[[2]string]int
	// UntestedIntents is the set of intents of which no example was held out.
	UntestedIntents map[string]bool

	// Conflicts describes each text that has two different labels.
	Conflicts []string
	// SimilarConflicts describes each live message whose label makes it refusable, although it is similar to a valid one.
	SimilarConflicts []string
	Notes            []string
	// Live is nil unless the data has live messages.
	Live *calibrate.LiveReport
	// LLM is nil unless an LLM was evaluated.
	LLM *fusion.Evaluation
	// TopicLLM replaces LLM for a bundle without intents.
	TopicLLM *TopicLLMEvaluation
}

// newSummary returns the summary of source, without its Live and LLM fields. exampleScores is indexed by row.
func newSummary(source *corpus.Corpus, exampleScores []calibrate.HeldOutScore, thresholds api.Thresholds, spec encoder.Spec) *Summary {
	summary := &Summary{
		Encoder:           formatEncoder(spec),
		Thresholds:        thresholds,
		ExampleCounts:     map[string]int{},
		DuplicateCount:    source.DuplicateCount,
		SelectedLiveCount: source.SumOccurrences().SelectedCount,
		ConfusionCounts:   map[[2]string]int{},
		UntestedIntents:   map[string]bool{},
		Conflicts:         source.Conflicts,
		Notes:             slices.Clone(source.Notes),
	}
	for _, intent := range source.Intents {
		summary.UntestedIntents[intent] = true
	}
	for row, score := range exampleScores {
		if !source.IsInScope(row) {
			summary.OutOfScopeCount++
			continue
		}
		summary.ExampleCounts[source.GetIntent(row)]++
		if score.IsScored() {
			summary.countHeldOutExample(score)
		}
	}
	return summary
}

func formatEncoder(spec encoder.Spec) string {
	if spec.IsInt8 {
		return spec.Name + ", int8"
	}
	return spec.Name + ", fp32"
}

func (s *Summary) countHeldOutExample(score calibrate.HeldOutScore) {
	s.HeldOutCount++
	delete(s.UntestedIntents, score.Intent)
	if score.IsCorrect() {
		s.CorrectCount++
	} else {
		pair := [2]string{min(score.Intent, score.PredictedIntent), max(score.Intent, score.PredictedIntent)}
		s.ConfusionCounts[pair]++
	}
	if score.IsOutOfScope(s.Thresholds) {
		s.RejectedCount++
	}
	if score.IsRefused(s.Thresholds) {
		s.RefusedCount++
	}
}
