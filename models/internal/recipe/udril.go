package recipe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/finetune"
	"github.com/scopegate/scopegate/internal/outputfile"
	"github.com/scopegate/scopegate/internal/progress"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/scorer"
)

const (
	// typoProbability is the probability that a row gets a typing error in an epoch, which makes the rows resemble real messages.
	typoProbability = 0.5
	// fineTunedFalseRejectRate is the value of Recipe.MaxFalseRejectRate for a fine-tuned encoder. It is higher than for a frozen
	// one, because a fine-tuned encoder has a very high uncertainty on a small number of difficult examples.
	fineTunedFalseRejectRate = 0.15
	// maxConcurrentJobs bounds the memory that concurrent fine-tuning jobs use.
	maxConcurrentJobs = 4
	// minFineTuningIntents is the number of classes that a classification head needs.
	minFineTuningIntents = 2
)

// newUDRILRecipe returns a recipe that fine-tunes model, which was read from modelDirectory.
// If the directory already contains a classification head, it returns the pretrained recipe instead.
func newUDRILRecipe(ctx context.Context, data *dataset.Set, model *encoder.Model, modelDirectory string, options Options) (*Recipe, error) {
	options.UncertaintyMethod = cmp.Or(options.UncertaintyMethod, classifier.NNK)
	if model.Spec.HasRelativeBias {
		return nil, fmt.Errorf("%s: the udril recipe supports BERT and DistilBERT, not MPNet; use --recipe accurate", options.resolveEncoder())
	}
	head, err := classifier.ReadHead(modelDirectory, model.Spec.Width)
	if err == nil {
		return newPretrainedRecipe(data, model, head, options)
	}
	if !errors.Is(err, classifier.ErrNoHead) {
		return nil, err
	}

	// The embeddings of the base model are used only to find near-duplicates.
	embedded, _, err := embedCorpus(data, model, options)
	if err != nil {
		return nil, err
	}
	if len(embedded.Intents) < minFineTuningIntents {
		return nil, fmt.Errorf("%s: fine-tuning needs two intents or more; use --recipe fast", data.Rows[0].File)
	}
	python, err := finetune.InstallEnvironment(ctx, options.Optimizer.Python, options.Progress)
	if err != nil {
		return nil, err
	}
	return &Recipe{
		Corpus:               embedded,
		MaxFalseRejectRate:   fineTunedFalseRejectRate,
		CalibrationFoldCount: 1,
		LLMFoldCount:         2,
		LiveFoldCount:        2,
		fitter:               fineTuner{corpus: embedded, baseModelDirectory: modelDirectory, python: python, options: options},
	}, nil
}

// fineTuner fine-tunes a separate copy of the base model for each stage.
type fineTuner struct {
	corpus             *corpus.Corpus
	baseModelDirectory string
	python             finetune.Python
	options            Options
}

func (fineTuner) getMinIntentCount() int {
	return minFineTuningIntents
}

func (f fineTuner) fitStages(ctx context.Context, trainingSets [][]int, handleStage func(index int, stage *Stage)) error {
	return f.runInCheckpointDirectory(ctx, func(ctx context.Context, checkpointDirectory string) error {
		modelDirectories, err := f.fineTuneModels(ctx, trainingSets, checkpointDirectory)
		if err != nil {
			return err
		}
		bar := progress.NewStepBar(f.options.Progress, "fitting", len(trainingSets))
		defer bar.Close()
		for index, rows := range trainingSets {
			stage, err := f.loadStage(modelDirectories[index], rows)
			if err != nil {
				return err
			}
			handleStage(index, stage)
			bar.Add(1)
		}
		return nil
	})
}

// runInCheckpointDirectory calls work with Options.CheckpointDirectory, or with a temporary directory if that is empty.
func (f fineTuner) runInCheckpointDirectory(ctx context.Context, work func(ctx context.Context, directory string) error) error {
	directory := f.options.CheckpointDirectory
	if directory == "" {
		return outputfile.WithTempDirectory(ctx, os.TempDir(), work)
	}
	if err := os.MkdirAll(directory, 0o755); err != nil {
		return fmt.Errorf("--checkpoints: %w", err)
	}
	return work(ctx, directory)
}

// fineTuneModels fine-tunes one model on each training set, and returns their directories.
// The jobs run concurrently, because a single job with small batches gains little from more threads.
func (f fineTuner) fineTuneModels(ctx context.Context, trainingSets [][]int, checkpointDirectory string) ([]string, error) {
	jobs := make([]finetune.ClassifierJob, len(trainingSets))
	totalStepCount := 0
	for i, rows := range trainingSets {
		jobs[i] = f.buildJob(f.corpus.FilterInScope(rows))
		totalStepCount += len(jobs[i].Batches)
	}
	bar := progress.NewStepBar(f.options.Progress, "fine-tuning", totalStepCount)
	defer bar.Close()

	concurrency := min(len(jobs), runtime.GOMAXPROCS(0), maxConcurrentJobs)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(concurrency)
	modelDirectories := make([]string, len(jobs))
	for i, job := range jobs {
		group.Go(func() (err error) {
			threadCount := runtime.GOMAXPROCS(0) / concurrency
			modelDirectories[i], err = f.python.TrainClassifier(ctx, job, checkpointDirectory, threadCount, func() { bar.Add(1) })
			return err
		})
	}
	return modelDirectories, group.Wait()
}

// buildJob returns the job that fine-tunes the base model on inScopeRows, with typing errors as data augmentation.
func (f fineTuner) buildJob(inScopeRows []int) finetune.ClassifierJob {
	examples := f.corpus.BuildExamples(inScopeRows)
	batches := scheduleBatches(len(inScopeRows), func(index int, random *rand.Rand) finetune.ClassifierExample {
		input := f.corpus.Inputs[inScopeRows[index]]
		if random.Float64() < typoProbability {
			input = f.corpus.Tokenize(corpus.InjectTypo(input.Normalized, random))
		}
		return finetune.ClassifierExample{TokenIDs: input.IDs, Label: examples.Labels[index]}
	})
	return finetune.ClassifierJob{
		BaseModelDirectory: f.baseModelDirectory,
		Intents:            examples.Intents,
		Batches:            finetune.LimitSteps(f.options.Optimizer, batches),
	}
}

// loadStage reads the fine-tuned model in modelDirectory, embeds the corpus with it at its serving precision,
// and fits the uncertainty score to trainingRows.
func (f fineTuner) loadStage(modelDirectory string, trainingRows []int) (*Stage, error) {
	model, err := encoder.Read(modelDirectory)
	if err != nil {
		return nil, err
	}
	head, err := classifier.ReadHead(modelDirectory, model.Spec.Width)
	if err != nil {
		return nil, err
	}
	model.Spec.PoolCLS = true
	servingModel, extractor, err := openServingEncoder(model, f.options)
	if err != nil {
		return nil, err
	}
	defer extractor.Close()
	messages, err := scorer.RunInBatches(f.corpus.Inputs, extractor.ExtractFeatures)
	if err != nil {
		return nil, err
	}
	servingModel.Spec.Name += ", fine-tuned"

	inScopeMessages := corpus.Gather(messages, f.corpus.FilterInScope(trainingRows))
	ranker, err := classifier.FitFineTunedClassifier(head, f.options.UncertaintyMethod, inScopeMessages)
	if err != nil {
		return nil, err
	}
	return &Stage{Encoder: servingModel, Ranker: ranker, Messages: messages}, nil
}
