// Package adapter trains a LoRA adapter that makes an LLM choose among a bot's intents, by Algorithm 1 of the UDRIL paper.
// It builds the training examples, and package finetune runs the gradient descent.
package adapter

import (
	"context"
	"io"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/finetune"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// NegativeSampling selects the candidate intents of a negative example, which is a prompt whose correct answer is "none".
type NegativeSampling string

const (
	// RandomNegatives samples the incorrect intents uniformly, as the paper does.
	RandomNegatives NegativeSampling = "random"
	// NearestNegatives uses the highest-ranked incorrect intents, which are the candidates of an out-of-scope message at serving time.
	NearestNegatives NegativeSampling = "nearest"
	// DefaultNegatives is the default of the --negatives flag.
	DefaultNegatives = NearestNegatives
)

// Options configure Train.
type Options struct {
	// Model is the base chat model: a name in hub.LLMs, or a model directory.
	Model     string
	Negatives NegativeSampling
	// Probes are prompts to evaluate with the trained model, so that a server's answers can be compared with PyTorch's.
	Probes    []*api.Prompt
	Optimizer finetune.OptimizerOptions
	// Progress receives progress bars.
	Progress io.Writer
}

// Train writes a LoRA adapter to outputPath in GGUF format. data must be the data that the bundle of bundleScorer was trained on.
// It returns the answer probabilities that PyTorch computes for each of options.Probes.
func Train(ctx context.Context, bundleScorer *scorer.Scorer, data *dataset.Set, outputPath string, options Options) ([][]float64, error) {
	batches, err := buildBatches(bundleScorer, data, options.Negatives, options.Progress)
	if err != nil {
		return nil, err
	}
	job := finetune.AdapterJob{
		Model:   options.Model,
		Batches: finetune.LimitSteps(options.Optimizer, batches),
		Probes:  options.Probes,
	}
	return finetune.TrainAdapter(ctx, options.Optimizer.Python, job, outputPath, options.Progress)
}
