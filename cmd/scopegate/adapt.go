package main

import (
	"context"
	"fmt"
	"os"

	"github.com/scopegate/scopegate/models/adapter"
)

type adaptCommand struct {
	Bundle string `arg:"" help:"A bundle written by train from the same data."`
	dataFlags
	Output    string                   `help:"Where to write the GGUF adapter." placeholder:"FILE" required:"" short:"o"`
	Model     string                   `default:"${llm}" help:"A chat model's name, or a Hugging Face directory with the Llama architecture."`
	Negatives adapter.NegativeSampling `default:"${negatives}" enum:"nearest,random" group:"Advanced" help:"The options of a training prompt whose answer is none: ${enum}."`
	optimizerFlags
	runtimeFlags
}

func (c *adaptCommand) Run() error {
	data, err := c.readDataset()
	if err != nil {
		return err
	}
	bundleScorer, err := c.loadScorer(c.Bundle)
	if err != nil {
		return err
	}
	data = data.RestoreIntents(bundleScorer.Classifier.Intents())
	options := adapter.Options{Model: c.Model, Negatives: c.Negatives, Optimizer: c.buildOptimizerOptions(), Progress: os.Stderr}
	if _, err := adapter.Train(context.Background(), bundleScorer, data, c.Output, options); err != nil {
		return err
	}
	_, err = fmt.Printf("Wrote %s. Pass it to llama-server as --lora, then measure that server with train --llm.\n", c.Output)
	return err
}
