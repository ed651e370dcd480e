package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/alecthomas/kong"
)

var (
	// unrecordedFlags differ between runs or may hold credentials, as do the flags in the group llmFlagGroup.
	unrecordedFlags = []string{"output", "live"}
	// pathFlags take a path. The value of --encoder may also be a name.
	pathFlags = []string{"data", "prompt", "docs", "encoder", "checkpoints", "descriptions"}
)

const llmFlagGroup = "LLM"

// listTrainingArguments returns the arguments that repeat a train command from any directory, for review to show.
func listTrainingArguments(command *kong.Context) []string {
	var arguments []string
	for _, positional := range command.Selected().Positional {
		arguments = append(arguments, formatValues(positional)...)
	}
	for _, flag := range command.Selected().Flags {
		isLLMFlag := flag.Group != nil && flag.Group.Key == llmFlagGroup
		isOnCommandLine := slices.ContainsFunc(command.Path, func(element *kong.Path) bool { return element.Flag == flag })
		isInEnvironment := slices.ContainsFunc(flag.Envs, func(name string) bool { return os.Getenv(name) != "" })
		isGiven := isOnCommandLine || isInEnvironment
		if !isGiven || isLLMFlag || slices.Contains(unrecordedFlags, flag.Name) {
			continue
		}
		for _, value := range formatValues(flag.Value) {
			arguments = append(arguments, "--"+flag.Name+"="+value)
		}
	}
	return arguments
}

// formatValues returns the parsed value, or each element of a repeated one. It makes the path of an existing file absolute.
func formatValues(value *kong.Value) []string {
	texts, isRepeated := reflect.TypeAssert[[]string](value.Target)
	if !isRepeated {
		texts = []string{fmt.Sprint(value.Target.Interface())}
	}
	texts = slices.Clone(texts)
	for index, text := range texts {
		_, statErr := os.Stat(text)
		absolutePath, pathErr := filepath.Abs(text)
		if slices.Contains(pathFlags, value.Name) && statErr == nil && pathErr == nil {
			texts[index] = absolutePath
		}
	}
	return texts
}
