package main

import (
	"context"
	"fmt"
	"os"

	"github.com/scopegate/scopegate/internal/datagen"
	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/outputfile"
)

type describeCommand struct {
	dataFlags
	Output string `help:"A new CSV file to write." placeholder:"FILE" required:"" short:"o"`
	llmFlags
}

func (c *describeCommand) Run() error {
	data, err := c.readDataset()
	if err != nil {
		return err
	}
	client, limits, err := c.newLLMClient(evaluationLimits)
	if err != nil {
		return err
	}
	if err := outputfile.CheckNew(c.Output, "pass it as --descriptions to keep them, and choose another path with -o"); err != nil {
		return err
	}
	descriptions, err := datagen.GenerateDescriptions(context.Background(), data, c.Descriptions, client, limits, os.Stderr)
	if err != nil {
		return err
	}
	if err := outputfile.Write(c.Output, dataset.FormatDescriptions(descriptions)); err != nil {
		return err
	}
	_, err = fmt.Printf("Wrote %s. Read and correct it, then pass it to train as --descriptions.\n", c.Output)
	return err
}
