package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/scopegate/scopegate/internal/datagen"
	"github.com/scopegate/scopegate/internal/llm"
)

// draftLimits allow for a long reply from a model on a CPU.
var draftLimits = llm.Limits{Timeout: 10 * time.Minute, MaxRetries: evaluationLimits.MaxRetries}

type draftCommand struct {
	Prompt     string `arg:"" help:"A text file that holds the bot's system prompt." name:"prompt-file"`
	Output     string `help:"A new CSV file to write." placeholder:"FILE" required:"" short:"o"`
	Intents    int    `default:"20" help:"Maximum number of intents."`
	Examples   int    `default:"20" help:"Maximum number of messages per intent."`
	OutOfScope int    `default:"20" help:"Maximum number of out-of-scope messages that are close to the bot's subject."`
	llmServerFlags
}

func (c *draftCommand) Run() error {
	const maxCount = 100
	if c.Intents < 1 || c.Examples < 2 || c.OutOfScope < 0 || max(c.Intents, c.Examples, c.OutOfScope) > maxCount {
		return errors.New("--intents must be from 1 to 100, --examples from 2 to 100, and --out-of-scope from 0 to 100")
	}
	client, limits, err := c.newLLMClient(draftLimits)
	if err != nil {
		return err
	}
	generator := datagen.Generator{
		Client:        client,
		Limits:        limits,
		MaxIntents:    c.Intents,
		MaxExamples:   c.Examples,
		MaxOutOfScope: c.OutOfScope,
		Progress:      os.Stderr,
	}
	rowCount, err := generator.GenerateFile(context.Background(), c.Prompt, c.Output)
	if err != nil {
		return err
	}
	_, err = fmt.Printf("Wrote %d rows to %s. They are model-written: read and correct them, then pass the file to train.\n", rowCount, c.Output)
	return err
}
