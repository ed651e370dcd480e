package train

import (
	"fmt"
	"io"

	"github.com/scopegate/scopegate/internal/finetune"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/scope"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/recipe"
)

// The values of Options.Recipe that need special handling outside package recipe.
const (
	// RecipeFast fits a classifier to the embeddings of a frozen encoder.
	RecipeFast = recipe.Fast
	// RecipeUDRIL fine-tunes the encoder, as the UDRIL paper does.
	RecipeUDRIL = recipe.UDRIL
)

const (
	// DefaultMaxRefused is the default of Options.MaxRefused.
	DefaultMaxRefused = 0.02
	// DefaultMaxRouted is the default of Options.MaxRouted.
	DefaultMaxRouted = 0.3
)

// UncertaintyMethod selects the uncertainty score of a fine-tuned classifier.
type UncertaintyMethod = classifier.UncertaintyMethod

// NNKMethod is the default UncertaintyMethod.
const NNKMethod = classifier.NNK

// UncertaintyMethods lists every UncertaintyMethod.
var UncertaintyMethods = classifier.UncertaintyMethods

// Options configure Run.
type Options struct {
	// Recipe is "fast", "accurate" or "udril".
	Recipe string
	// Encoder is a name in hub.Encoders, or a model directory. If it is empty, the recipe's default encoder is used.
	Encoder string
	// FullPrecision keeps the encoder in fp32 instead of quantizing it to int8.
	FullPrecision bool
	// MaxRefused is the maximum fraction of held-out valid messages that may be safe to refuse.
	MaxRefused float64
	// BackgroundRows limits the number of rows in each class of the topic classifier's corpus. 0 means no limit.
	BackgroundRows int
	// Scope holds the system prompt, the help pages and the denied topics.
	Scope scope.Definition
	// DescriptionsPath is the path of a file of intent descriptions, or is empty.
	DescriptionsPath string

	// SharedDictionary makes a frozen recipe learn one NNK dictionary for all intents instead of one for each.
	SharedDictionary bool

	// UncertaintyMethod, CheckpointDirectory and Optimizer apply only to RecipeUDRIL.
	// If CheckpointDirectory is not empty, fine-tuned models are stored there and reused by later runs.
	UncertaintyMethod   UncertaintyMethod
	CheckpointDirectory string
	Optimizer           finetune.OptimizerOptions

	// LLM is the LLM to evaluate as a second stage, or nil.
	LLM       *llm.Client
	LLMLimits llm.Limits
	// MaxRouted is the maximum fraction of messages that may be routed to the LLM.
	MaxRouted float64
	// BundlePath is the path beside which the LLM's answers are saved, so that an interrupted run can resume. It may be empty.
	BundlePath string

	// Progress receives progress bars and warnings.
	Progress io.Writer
}

func (o Options) validateValues() error {
	isFraction := o.MaxRefused >= 0 && o.MaxRefused < 1
	if !isFraction {
		return fmt.Errorf("--max-refused must be a fraction from 0 to below 1, such as 0.02, but is %v", o.MaxRefused)
	}
	if o.Recipe != RecipeUDRIL && o.UncertaintyMethod != "" && o.UncertaintyMethod != NNKMethod {
		return fmt.Errorf("--scorer %s applies only to the udril recipe; add --recipe udril", o.UncertaintyMethod)
	}
	return nil
}

func (o Options) buildRecipeOptions() recipe.Options {
	return recipe.Options{
		Name:                o.Recipe,
		Encoder:             o.Encoder,
		FullPrecision:       o.FullPrecision,
		SharedDictionary:    o.SharedDictionary,
		UncertaintyMethod:   o.UncertaintyMethod,
		CheckpointDirectory: o.CheckpointDirectory,
		Optimizer:           o.Optimizer,
		Progress:            o.Progress,
	}
}
