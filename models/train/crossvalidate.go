package train

import (
	"context"
	"slices"

	"github.com/scopegate/scopegate/models/internal/calibrate"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/fusion"
	"github.com/scopegate/scopegate/models/internal/recipe"
)

// trial fits a first stage to a subset of the rows, and fills in one field of a trialResults.
type trial = recipe.Trial[trialResults]

// trialResults holds the output of one trial, or the merged output of all trials.
type trialResults struct {
	// finalStage is the first stage that is fitted to all rows.
	finalStage *recipe.Stage
	// exampleScores holds the scores of held-out training examples. After merging, it is indexed by row.
	exampleScores []calibrate.HeldOutScore
	// liveScores holds one score for each occurrence of a randomly sampled or model-labelled live message.
	liveScores []calibrate.HeldOutScore
	llmCases   []*fusion.Case
}

// crossValidator plans and runs the trials of one training run.
type crossValidator struct {
	recipe *recipe.Recipe
	corpus *corpus.Corpus
	// llmEvaluator is nil if no LLM is evaluated.
	llmEvaluator *fusion.Evaluator
	// groupIDs holds the near-duplicate group of each row.
	groupIDs     []int
	exampleFolds corpus.Folds
	liveFolds    corpus.Folds
}

func newCrossValidator(firstStageRecipe *recipe.Recipe, llmEvaluator *fusion.Evaluator) *crossValidator {
	source := firstStageRecipe.Corpus
	groupIDs := source.GroupNearDuplicates()
	return &crossValidator{
		recipe:       firstStageRecipe,
		corpus:       source,
		llmEvaluator: llmEvaluator,
		groupIDs:     groupIDs,
		exampleFolds: source.AssignStratifiedFolds(groupIDs),
		liveFolds:    source.AssignLiveFolds(firstStageRecipe.LiveFoldCount),
	}
}

// runTrials fits the final stage and all cross-validation stages in one batch, so that the recipe can fit them concurrently.
func (v *crossValidator) runTrials(ctx context.Context) (trialResults, error) {
	finalTrial := trial{
		TrainingRows: v.corpus.ListRows(),
		Evaluate:     func(stage *recipe.Stage) trialResults { return trialResults{finalStage: stage} },
	}
	trials := slices.Concat([]trial{finalTrial}, v.planExampleTrials(), v.planLiveTrials(), v.planLLMTrials())
	results, err := recipe.RunTrials(ctx, v.recipe, trials)
	if err != nil {
		return trialResults{}, err
	}
	return mergeResults(results, len(v.corpus.Labels)), nil
}

// collectSamples returns the input of the out-of-scope threshold, given the results of runTrials.
func (v *crossValidator) collectSamples(results trialResults) calibrate.Samples {
	return calibrate.Samples{
		ExampleScores:      results.exampleScores,
		SingleExamples:     scoreSingleExamples(v.corpus, results.finalStage),
		MaxFalseRejectRate: v.recipe.MaxFalseRejectRate,
	}
}

// CrossValidate returns the first stage and the input of its out-of-scope threshold as Run computes them.
// It lets the command fitthreshold evaluate many calibrate.Parameters without training a bundle for each.
func CrossValidate(ctx context.Context, firstStageRecipe *recipe.Recipe) (*recipe.Stage, calibrate.Samples, error) {
	validator := newCrossValidator(firstStageRecipe, nil)
	results, err := validator.runTrials(ctx)
	if err != nil {
		return nil, calibrate.Samples{}, err
	}
	return results.finalStage, validator.collectSamples(results), nil
}

func (v *crossValidator) planExampleTrials() []trial {
	var trials []trial
	for fold := range v.recipe.CalibrationFoldCount {
		split := v.exampleFolds.SplitRows(fold)
		evaluateStage := func(stage *recipe.Stage) trialResults {
			return trialResults{exampleScores: v.scoreExamples(stage, split.HeldOutRows)}
		}
		trials = append(trials, trial{TrainingRows: split.TrainingRows, Evaluate: evaluateStage})
	}
	return trials
}

func (v *crossValidator) planLiveTrials() []trial {
	var trials []trial
	for fold := range v.recipe.LiveFoldCount {
		split := v.liveFolds.SplitRows(fold)
		if len(split.HeldOutRows) == 0 {
			continue
		}
		evaluateStage := func(stage *recipe.Stage) trialResults {
			return trialResults{liveScores: v.scoreLiveMessages(stage, split.HeldOutRows)}
		}
		trials = append(trials, trial{TrainingRows: split.TrainingRows, Evaluate: evaluateStage})
	}
	return trials
}

func (v *crossValidator) planLLMTrials() []trial {
	if v.llmEvaluator == nil {
		return nil
	}
	var trials []trial
	for _, split := range v.llmEvaluator.PlanSplits(v.groupIDs, v.exampleFolds) {
		evaluateStage := func(stage *recipe.Stage) trialResults {
			return trialResults{llmCases: v.llmEvaluator.BuildCases(split, stage.Ranker, stage.Messages)}
		}
		trials = append(trials, trial{TrainingRows: split.TrainingRows, Evaluate: evaluateStage})
	}
	return trials
}

// scoreExamples scores the in-scope training examples among heldOutRows.
// It skips a row whose intent is not among those of stage, because that row would score like an out-of-scope message.
func (v *crossValidator) scoreExamples(stage *recipe.Stage, heldOutRows []int) []calibrate.HeldOutScore {
	knownIntents := stage.Ranker.Intents()
	frozenClassifier, isFrozen := stage.Ranker.(*classifier.Classifier)
	var scores []calibrate.HeldOutScore
	for _, row := range heldOutRows {
		intent := v.corpus.GetIntent(row)
		if !v.corpus.IsCalibrationExample(row) || !slices.Contains(knownIntents, intent) {
			continue
		}
		score := v.scoreRow(stage, row)
		if isFrozen {
			message := stage.Messages[row]
			score.UnknownIntentUncertainty, score.HasUnknownIntentUncertainty = frozenClassifier.ComputeUncertaintyWithout(message, intent)
		}
		scores = append(scores, score)
	}
	return scores
}

// scoreLiveMessages scores the randomly sampled and the model-labelled live messages among heldOutRows.
// A score is repeated for each time that its message was sampled, because the refusal bound applies to traffic, not to distinct texts.
func (v *crossValidator) scoreLiveMessages(stage *recipe.Stage, heldOutRows []int) []calibrate.HeldOutScore {
	var scores []calibrate.HeldOutScore
	for _, row := range heldOutRows {
		occurrences := v.corpus.Occurrences[row]
		score := v.scoreRow(stage, row)
		score.IsModelLabeled = occurrences.ModelLiveCount > 0
		for range occurrences.RandomCount + occurrences.ModelLiveCount {
			scores = append(scores, score)
		}
	}
	return scores
}

func (v *crossValidator) scoreRow(stage *recipe.Stage, row int) calibrate.HeldOutScore {
	candidates, uncertainty := stage.Ranker.RankIntents(stage.Messages[row], classifier.CandidateCount)
	return calibrate.HeldOutScore{
		Row:             row,
		Intent:          v.corpus.GetIntent(row),
		PredictedIntent: candidates[0].Intent,
		Uncertainty:     uncertainty,
	}
}

// mergeResults combines the results of all trials. In the merged exampleScores, a row that no trial scored has the zero value.
func mergeResults(results []trialResults, rowCount int) trialResults {
	merged := trialResults{exampleScores: make([]calibrate.HeldOutScore, rowCount)}
	for _, result := range results {
		if result.finalStage != nil {
			merged.finalStage = result.finalStage
		}
		for _, score := range result.exampleScores {
			merged.exampleScores[score.Row] = score
		}
		merged.liveScores = append(merged.liveScores, result.liveScores...)
		merged.llmCases = append(merged.llmCases, result.llmCases...)
	}
	return merged
}
