package main

import (
	"context"
	"errors"
	"os"

	"github.com/scopegate/scopegate/internal/finetune"
)

type exportLLMCommand struct {
	Model  string `default:"${llm}" help:"SmolLM2-135M-Instruct, SmolLM2-360M-Instruct or SmolLM2-1.7B-Instruct."`
	Output string `help:"Where to write the GGUF model." placeholder:"FILE" required:"" short:"o"`
	pythonFlags
}

func (c *exportLLMCommand) Run() error {
	if _, err := os.Stat(c.Model); err == nil {
		return errors.New("export-llm takes a SmolLM2 model by its name; convert a directory with llama.cpp's convert_hf_to_gguf.py")
	}
	return finetune.ExportGGUF(context.Background(), c.Python, c.Model, c.Output, os.Stderr)
}
