package main

import (
	"context"
	"fmt"
	"os"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/labeling"
)

type labelCommand struct {
	Bundle     string   `arg:"" help:"A bundle written by train."`
	Messages   []string `arg:"" help:"Decision logs or exported messages, or directories of them."`
	Output     string   `help:"The labels file to create or extend, for train --live. Its existing rows are kept." placeholder:"FILE" required:"" short:"o"`
	TextColumn string   `help:"The column of messages, if it is not detected." placeholder:"NAME"`
	llmFlags
	MaxRouted fraction `default:"0.5" group:"LLM" help:"Fraction of the distinct messages, those nearest to the threshold, that go to the LLM."`
	runtimeFlags
}

func (c *labelCommand) Run() (err error) {
	options := labeling.Options{LabelsPath: c.Output, MaxRouted: float64(c.MaxRouted), Progress: os.Stderr}
	options.Client, options.Limits, err = c.newLLMClient(evaluationLimits)
	if err != nil {
		return err
	}
	var notes []string
	options.Messages, notes, err = dataset.ReadMessages(c.Messages, dataset.Options{TextColumn: c.TextColumn})
	if err != nil {
		return err
	}
	for _, note := range notes {
		fmt.Fprintln(os.Stderr, note)
	}
	options.Scorer, err = c.loadScorer(c.Bundle)
	if err != nil {
		return err
	}
	options.Descriptions, err = dataset.ReadDescriptions(c.Descriptions, options.Scorer.Classifier.Intents())
	if err != nil {
		return err
	}
	summary, err := labeling.Run(context.Background(), options)
	if err != nil {
		return err
	}
	_, err = fmt.Printf("Labels          %s\n%s\nTo learn from them: scopegate train DATA --live %[1]s -o BUNDLE\n", c.Output, summary)
	return err
}
