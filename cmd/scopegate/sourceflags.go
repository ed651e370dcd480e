package main

import (
	"errors"
	"os"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/scope"
)

// sourceFlags name everything that a bundle is trained on. They are shared by train and inspect.
type sourceFlags struct {
	Data   []string `arg:"" help:"${data_help}" optional:""`
	Prompt string   `help:"An LLM assistant's system prompt, which says what it helps with and what it must not discuss." placeholder:"FILE"`
	Docs   []string `help:"Help pages: a Markdown, HTML or text file, a directory of them, a FAQ table or tool definitions; one per flag." placeholder:"PATH" sep:"none"`
	Deny   []string `help:"A topic or a name to refuse, such as \"legal advice\"; one per flag." placeholder:"TEXT" sep:"none"`
	formatFlags
}

// readSources returns the labelled messages, which may be none, and the scope.
func (f sourceFlags) readSources() (*dataset.Set, scope.Definition, error) {
	if len(f.Data) == 0 && f.Prompt == "" && len(f.Docs) == 0 {
		return nil, scope.Definition{}, errors.New("name a file of labelled messages, --prompt FILE or --docs PATH")
	}
	definition, err := scope.Read(f.Prompt, f.Docs, f.Deny, os.Stderr)
	if err != nil || len(f.Data) == 0 {
		return &dataset.Set{}, definition, err
	}
	data, err := dataset.Read(f.Data, f.buildDatasetOptions())
	return data, definition, err
}
