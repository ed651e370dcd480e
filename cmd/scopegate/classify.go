package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/sdk/api"
)

type classifyCommand struct {
	Bundle string   `arg:"" help:"A bundle written by train."`
	Text   []string `arg:"" help:"Messages; put -- before one that begins with a hyphen." optional:"" sep:"none"`
	JSON   bool     `help:"Print each decision as a line of JSON."`
	decisionFlags
}

func (c *classifyCommand) Run() error {
	decider, err := c.openDecider(c.Bundle, offlineLimits)
	if err != nil {
		return err
	}
	decider.IsLive = true
	output := bufio.NewWriter(os.Stdout)
	classifyTexts := func(texts []string) error {
		decisions, err := decider.Decide(context.Background(), texts)
		if err != nil {
			return err
		}
		for _, decision := range decisions {
			if err := c.writeDecision(output, decision); err != nil {
				return err
			}
		}
		return output.Flush()
	}
	if len(c.Text) > 0 {
		return classifyTexts(c.Text)
	}
	return dataset.StreamLines(os.Stdin, classifyTexts)
}

func (c *classifyCommand) writeDecision(output io.Writer, decision api.Decision) error {
	if c.JSON {
		return json.NewEncoder(output).Encode(decision)
	}
	_, err := fmt.Fprintln(output, evaluate.FormatDecision(decision))
	return err
}
