package main

import (
	"context"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/models/train"
)

type trainCommand struct {
	sourceFlags
	Output         string                  `help:"Where to write the bundle." placeholder:"BUNDLE" required:"" short:"o"`
	Live           []string                `help:"Labelled messages from real traffic, such as the labels file of review; one file per flag." placeholder:"FILE" sep:"none"`
	Recipe         string                  `default:"fast" enum:"fast,accurate,udril" help:"fast uses a frozen encoder, accurate a larger frozen one, and udril fine-tunes one."`
	Encoder        string                  `help:"An encoder's name, or a Hugging Face model directory (default, by recipe: all-MiniLM-L6-v2, all-mpnet-base-v2, distilbert-base-uncased)." placeholder:"NAME"`
	Precision      string                  `default:"int8" enum:"int8,fp32" group:"Advanced" help:"The encoder's numeric precision: ${enum}."`
	MaxRefused     float64                 `default:"${max_refused}" help:"Maximum fraction of valid messages that may be safe to refuse: of traffic with --live, otherwise of the examples."`
	Dictionary     string                  `default:"per-intent" enum:"per-intent,shared" group:"Advanced" help:"For fast and accurate, the NNK dictionaries: ${enum}."`
	Scorer         train.UncertaintyMethod `default:"nnk" enum:"nnk,entropy,energy" group:"Advanced" help:"For udril, the uncertainty score: ${enum}."`
	Checkpoints    string                  `group:"Advanced" help:"For udril, a directory that caches fine-tuned models for later runs." placeholder:"DIR"`
	BackgroundRows uint32                  `group:"Advanced" help:"Embed only this many rows of each class of the topic corpus, for a quick trial. Refusals are then unreliable." placeholder:"N"`
	optimizerFlags
	llmFlags
	MaxRouted fraction `default:"${max_routed}" group:"LLM" help:"Maximum fraction of messages that go to the LLM."`
	runtimeFlags
}

func (c *trainCommand) Run(command *kong.Context) error {
	data, definition, err := c.readSources()
	if err != nil {
		return err
	}
	data, err = data.AddLiveRows(c.Live, c.buildDatasetOptions())
	if err != nil {
		return err
	}
	if err := bundle.CheckOutputPath(c.Output); err != nil {
		return err
	}
	if err := c.startRuntime(); err != nil {
		return err
	}
	options := train.Options{
		Recipe:              c.Recipe,
		Encoder:             c.Encoder,
		FullPrecision:       c.Precision == "fp32",
		MaxRefused:          c.MaxRefused,
		Scope:               definition,
		DescriptionsPath:    c.Descriptions,
		SharedDictionary:    c.Dictionary == "shared",
		UncertaintyMethod:   c.Scorer,
		CheckpointDirectory: c.Checkpoints,
		Optimizer:           c.buildOptimizerOptions(),
		BundlePath:          c.Output,
		MaxRouted:           float64(c.MaxRouted),
		BackgroundRows:      int(c.BackgroundRows),
		Progress:            os.Stderr,
	}
	if c.LLM != "" {
		options.LLM, options.LLMLimits, err = c.newLLMClient(evaluationLimits)
		if err != nil {
			return err
		}
	}
	trainedBundle, summary, err := train.Run(context.Background(), data, options)
	if err != nil {
		return err
	}
	trainedBundle.TrainingArguments = listTrainingArguments(command)
	if err := trainedBundle.Write(c.Output); err != nil {
		return err
	}
	_, err = fmt.Printf("Bundle          %s (%s)\n%s", c.Output, trainedBundle.ID, summary)
	return err
}
