// Package fusion evaluates an LLM on held-out messages, and fits the rule by which its answers replace the first stage's.
package fusion

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/llmbatch"
	"github.com/scopegate/scopegate/internal/progress"
	"github.com/scopegate/scopegate/internal/sampling"
	"github.com/scopegate/scopegate/models/internal/calibrate"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// MaxCaseCount is the maximum number of cases that are sent to the LLM.
	MaxCaseCount = 500
	// minLiveCasesPerClass is the number of valid, and of out-of-scope, live messages from which only live messages are used as cases.
	minLiveCasesPerClass = 30
	// timedCaseCount is the number of cases that are sent sequentially, to measure the latency of a call without concurrent load.
	timedCaseCount = 5
)

// Options configure an Evaluator.
type Options struct {
	Client *llm.Client
	Limits llm.Limits
	// MaxRouted is the maximum fraction of traffic that may be routed to the LLM.
	MaxRouted float64
	// MaxRefused is the maximum fraction of valid messages that may be safe to refuse.
	MaxRefused float64
	// BundlePath is the path beside which the LLM's answers are saved until the evaluation has finished. It may be empty.
	BundlePath string
	// Descriptions holds the descriptions of intents for the prompts, by intent.
	Descriptions map[string]string
	// FoldCount is the number of splits that PlanSplits returns.
	FoldCount int
	// HasFixedIntents is true if a first stage predicts every intent, including those that are absent from its training rows.
	HasFixedIntents bool
	// Progress receives a progress bar.
	Progress io.Writer
}

// Evaluator measures an LLM on prompts like those of serving. Their candidates are the top intents of a first stage that was
// not fitted to the message or, for a simulated out-of-scope message, to its intent. The random candidates in Algorithm 1
// of the UDRIL paper are far easier to reject, and would overestimate the LLM.
//
// The caller fits a first stage to each result of PlanSplits, passes it to BuildCases, and passes all cases to EvaluateCases.
type Evaluator struct {
	corpus   *corpus.Corpus
	options  Options
	batch    *llmbatch.Batch
	identity llm.Identity
	// usesLiveMessages is true if the cases are the randomly sampled live messages only.
	usesLiveMessages bool
}

// NewEvaluator returns an evaluator for the rows of source. It returns an error if the LLM does not answer a test prompt.
func NewEvaluator(ctx context.Context, source *corpus.Corpus, options Options) (*Evaluator, error) {
	batch, identity, err := llmbatch.Connect(ctx, options.Client, options.Limits, options.BundlePath)
	if err != nil {
		return nil, err
	}
	sampledRows := source.SelectRows(source.IsRandomSample)
	validCount := len(source.FilterInScope(sampledRows))
	outOfScopeCount := len(sampledRows) - validCount
	return &Evaluator{
		corpus:           source,
		options:          options,
		batch:            batch,
		identity:         identity,
		usesLiveMessages: min(validCount, outOfScopeCount) >= minLiveCasesPerClass,
	}, nil
}

// PlanSplits returns Options.FoldCount splits whose held-out rows are the cases. groupIDs and folds are the results of the
// corpus's GroupNearDuplicates and AssignStratifiedFolds. Without enough live messages, each split also holds out
// entire intents, whose rows simulate out-of-scope messages.
func (e *Evaluator) PlanSplits(groupIDs []int, folds corpus.Folds) []corpus.Split {
	if e.usesLiveMessages {
		folds = e.corpus.AssignLiveFolds(e.options.FoldCount)
	}
	excludesIntents := !e.usesLiveMessages && !e.options.HasFixedIntents && len(e.corpus.Intents) > 1
	intentFolds := e.corpus.AssignIntentFolds()
	isAdapterGroup := e.findAdapterGroups(groupIDs)
	isEligible := func(row int) bool {
		if e.usesLiveMessages {
			return !isAdapterGroup[groupIDs[row]] && e.corpus.IsRandomSample(row)
		}
		return !isAdapterGroup[groupIDs[row]] && (e.corpus.IsCalibrationExample(row) || !e.corpus.IsModelLabeled(row))
	}

	splits := make([]corpus.Split, e.options.FoldCount)
	for fold := range splits {
		isHeldOut := func(row int) bool {
			return folds[row] == fold || excludesIntents && intentFolds[row] == fold
		}
		splits[fold] = corpus.Split{
			TrainingRows: e.corpus.SelectRows(func(row int) bool { return !isHeldOut(row) }),
			HeldOutRows:  e.corpus.SelectRows(func(row int) bool { return isHeldOut(row) && isEligible(row) }),
		}
	}
	return splits
}

// findAdapterGroups returns the set of near-duplicate groups that the LLM's adapter may have been trained on.
// The set is empty if the server reports that it has no adapter. Only the native API reports that.
func (e *Evaluator) findAdapterGroups(groupIDs []int) map[int]bool {
	if e.identity.IsNative && e.identity.Adapters == "" {
		return nil
	}
	isAdapterGroup := map[int]bool{}
	for _, row := range slices.Concat(e.corpus.SelectAdapterRows()...) {
		isAdapterGroup[groupIDs[row]] = true
	}
	return isAdapterGroup
}

// BuildCases returns a case for each held-out row of split. ranker was fitted to the training rows of split,
// and messages holds the features of every row of the corpus. It is safe for concurrent use.
func (e *Evaluator) BuildCases(split corpus.Split, ranker classifier.Ranker, messages []classifier.Message) []*Case {
	knownIntents := ranker.Intents()
	intentIndex := e.corpus.BuildIntentIndex(split.TrainingRows, messages, e.options.Descriptions)
	var cases []*Case
	for _, row := range split.HeldOutRows {
		heldOut := &Case{row: row, text: e.corpus.OriginalTexts[row]}
		intent := e.corpus.GetIntent(row)
		if e.usesLiveMessages || slices.Contains(knownIntents, intent) {
			heldOut.intent = intent
		}
		heldOut.candidates, heldOut.uncertainty = ranker.RankIntents(messages[row], classifier.CandidateCount)
		heldOut.descriptions = intentIndex.DescribeCandidates(heldOut.candidates, messages[row].GetScaledEmbedding(), heldOut.text)
		cases = append(cases, heldOut)
	}
	return cases
}

// EvaluateCases sends a sample of cases to the LLM, and fits the fusion for a first stage with the given thresholds.
// heldOutScores supplies the off-topic scores and the exemptions of the cases' rows.
func (e *Evaluator) EvaluateCases(
	ctx context.Context, cases []*Case, thresholds api.Thresholds, heldOutScores []calibrate.HeldOutScore,
) (*Evaluation, error) {
	validCases, outOfScopeCases := e.sampleCases(cases)
	sampledCases := slices.Concat(validCases, outOfScopeCases)
	setTopicScores(sampledCases, heldOutScores)
	medianLatency, err := e.queryLLM(ctx, sampledCases)
	if err != nil {
		return nil, fmt.Errorf("measuring the LLM: %w", err)
	}

	answeredCases := slices.DeleteFunc(sampledCases, func(heldOut *Case) bool { return heldOut.tokens == nil })
	bounds := limits{maxRouted: e.options.MaxRouted, maxRefused: e.options.MaxRefused, usesLiveMessages: e.usesLiveMessages}
	evaluation := evaluateAnswers(answeredCases, thresholds, bounds)
	evaluation.Identity = e.identity
	evaluation.MaxRoutedFraction = e.options.MaxRouted
	evaluation.UsesLiveMessages = e.usesLiveMessages
	evaluation.ValidCount = len(validCases)
	evaluation.OutOfScopeCount = len(outOfScopeCases)
	evaluation.AnsweredCount = len(answeredCases)
	evaluation.MedianLatency = medianLatency
	evaluation.Calls = e.batch.GetCounts()
	return evaluation, e.batch.RemoveCheckpoint()
}

// sampleCases returns at most MaxCaseCount of cases, by class. For live messages, the sample preserves the ratio of the classes.
// Otherwise each class gets at most half of MaxCaseCount.
func (e *Evaluator) sampleCases(cases []*Case) (valid, outOfScope []*Case) {
	for _, heldOut := range cases {
		if heldOut.intent == "" {
			outOfScope = append(outOfScope, heldOut)
		} else {
			valid = append(valid, heldOut)
		}
	}
	maxValidCount := MaxCaseCount / 2
	if e.usesLiveMessages {
		maxValidCount = MaxCaseCount * len(valid) / max(len(cases), 1)
	}
	return sampling.SelectEvenly(valid, maxValidCount), sampling.SelectEvenly(outOfScope, MaxCaseCount-maxValidCount)
}

// queryLLM sets the tokens of each case whose call succeeds. It returns the median latency of the first timedCaseCount calls.
func (e *Evaluator) queryLLM(ctx context.Context, cases []*Case) (time.Duration, error) {
	bar := progress.NewStepBar(e.options.Progress, "querying the LLM", len(cases))
	defer bar.Close()
	queryCase := func(ctx context.Context, heldOut *Case) error {
		defer bar.Add(1)
		tokens, err := e.batch.CompletePrompt(ctx, prompt.Build(heldOut.text, heldOut.candidates, heldOut.descriptions))
		if err == nil {
			heldOut.tokens = tokens
		}
		return nil
	}

	var latencies []time.Duration
	for len(cases) > 0 && len(latencies) < timedCaseCount {
		start := time.Now()
		_ = queryCase(ctx, cases[0])
		cases = cases[1:]
		// A resumed answer needs no call, and has no latency.
		if e.batch.GetCounts().CallCount > len(latencies) {
			latencies = append(latencies, time.Since(start))
		}
	}
	err := llm.ProcessConcurrently(ctx, e.options.Limits, cases, queryCase)
	err = cmp.Or(context.Cause(ctx), err, e.batch.GetError())
	if err != nil || len(latencies) == 0 {
		return 0, err
	}
	slices.Sort(latencies)
	return latencies[len(latencies)/2], nil
}
