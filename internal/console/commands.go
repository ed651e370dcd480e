package console

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/scopegate/scopegate/models/train"
)

const (
	maxRefusedFlag    = "--max-refused"
	defaultBundleName = "bot.bundle"
	// relaxedMaxRefused is the bound on wrong refusals that the page proposes if the labels are too few for the default.
	relaxedMaxRefused = 0.05
	// retrainedSuffix ends the path of a retrained bundle. It is a new file, because a sidecar reloads the one that it serves.
	retrainedSuffix = "-retrained.bundle"
)

// commandRequest is the request body of /api/command.
type commandRequest struct {
	// DataPath is the path of the training data. It is used only if the bundle does not record its training arguments.
	DataPath string `json:"data_path"`
}

// trainCommand is the response body of /api/command.
type trainCommand struct {
	// Command is a POSIX shell command that runs in any directory. It is empty if Problem is set.
	Command string `json:"command"`
	// NeedsDataPath is true if the command depends on commandRequest.DataPath. Problem then explains why that is unusable, if it is.
	NeedsDataPath bool   `json:"needs_data_path"`
	Problem       string `json:"problem"`
}

// buildTrainCommand returns the command that trains a bundle on the labels file.
func (r *Review) buildTrainCommand(_ context.Context, request commandRequest) (result trainCommand, err error) {
	if len(r.traffic.CountByVerdict) == 0 {
		return trainCommand{Command: r.formatFirstTrainCommand()}, nil
	}
	labels, err := r.readLabelsLocked()
	if err != nil {
		return result, err
	}
	var arguments []string
	if r.options.Scorer != nil {
		arguments = slices.Clone(r.options.Scorer.TrainingArguments)
	}
	if len(arguments) == 0 {
		result.NeedsDataPath = true
		arguments, result.Problem = r.listDataArguments(request.DataPath)
	}
	if result.Problem != "" {
		return result, nil
	}

	arguments = append(arguments, "--live", resolvePath(r.options.LabelsPath))
	hasMaxRefused := slices.ContainsFunc(arguments, func(argument string) bool { return strings.HasPrefix(argument, maxRefusedFlag) })
	if !hasMaxRefused {
		maxRefused := selectMaxRefused(r.countSamples(labels).ValidRandomCount)
		arguments = append(arguments, maxRefusedFlag, strconv.FormatFloat(maxRefused, 'f', -1, 64))
	}
	arguments = append(arguments, "-o", r.selectRetrainedPath())
	result.Command = r.formatCommand("train", arguments...)
	return result, nil
}

// formatFirstTrainCommand returns the command for a bot that has no bundle yet, whose only examples are the labels.
func (r *Review) formatFirstTrainCommand() string {
	labelsPath := resolvePath(r.options.LabelsPath)
	arguments := []string{labelsPath}
	if encoder := r.options.EncoderName; encoder != "" {
		if _, err := os.Stat(encoder); err == nil {
			encoder = resolvePath(encoder)
		}
		arguments = append(arguments, "--encoder", encoder)
	}
	arguments = append(arguments, "-o", filepath.Join(filepath.Dir(labelsPath), defaultBundleName))
	return r.formatCommand("train", arguments...)
}

// listDataArguments returns the arguments that select dataPath as the training data, or else a description of its problem.
func (r *Review) listDataArguments(dataPath string) (arguments []string, problem string) {
	dataPath = strings.TrimSpace(dataPath)
	if dataPath == "" {
		return nil, "Enter the path to get the command."
	}
	dataPath = resolvePath(dataPath)
	if _, err := os.Stat(dataPath); err != nil {
		return nil, fmt.Sprintf("%s does not exist, or cannot be read.", dataPath)
	}
	if !r.hasIntents {
		return []string{"--prompt", dataPath}, ""
	}
	arguments = []string{dataPath}
	if r.options.Scorer != nil && r.options.Scorer.Recipe != train.RecipeFast {
		arguments = append(arguments, "--recipe", r.options.Scorer.Recipe)
	}
	return arguments, ""
}

// selectMaxRefused returns the default bound on wrong refusals, unless validCount random labels support only relaxedMaxRefused.
// A conformal bound requires 1 / (validCount + 1) <= bound.
func selectMaxRefused(validCount int) float64 {
	minBound := 1 / float64(validCount+1)
	if minBound > train.DefaultMaxRefused && minBound <= relaxedMaxRefused {
		return relaxedMaxRefused
	}
	return train.DefaultMaxRefused
}

// selectRetrainedPath returns a path beside the loaded bundle or, if there is none, beside the labels file.
func (r *Review) selectRetrainedPath() string {
	defaultPath := filepath.Join(filepath.Dir(r.options.LabelsPath), defaultBundleName)
	bundlePath := resolvePath(cmp.Or(r.options.BundlePath, defaultPath))
	return strings.TrimSuffix(bundlePath, filepath.Ext(bundlePath)) + retrainedSuffix
}

// resolvePath returns the absolute form of path, and expands a leading "~/". If either step fails, it omits that step.
func resolvePath(path string) string {
	relativePath, isInHome := strings.CutPrefix(path, "~/")
	homeDirectory, err := os.UserHomeDir()
	if isInHome && err == nil {
		path = filepath.Join(homeDirectory, relativePath)
	}
	absolutePath, _ := filepath.Abs(path)
	return cmp.Or(absolutePath, path)
}

// formatCommand returns a POSIX shell command that runs a subcommand of this program.
func (r *Review) formatCommand(subcommand string, arguments ...string) string {
	shellWords := append([]string{r.options.Program, subcommand}, arguments...)
	for i, word := range shellWords {
		shellWords[i] = quoteShellWord(word)
	}
	return strings.Join(shellWords, " ")
}

var literalShellWordPattern = regexp.MustCompile(`^[\w./-][\w./:=,+@-]*$`)

// quoteShellWord returns word in single quotes, unless a shell reads it literally without them.
func quoteShellWord(word string) string {
	if literalShellWordPattern.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
