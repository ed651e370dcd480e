// Package finetune installs PyTorch and runs the embedded Python package scopegate_finetune, which performs gradient descent
// and GGUF export. The callers prepare every batch and prompt.
package finetune

import (
	"bufio"
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
)

// maxStderrLines is the number of final lines of a failed job's standard error that its error message includes.
const maxStderrLines = 8

//go:embed scopegate_finetune/*.py
var pythonPackage embed.FS

// Python is an interpreter that has the packages in requirements.txt.
type Python struct {
	// Path is the path of the executable.
	Path string
}

// runJob runs the function that JOBS in scopegate_finetune/__main__.py maps jobName to, with the given keyword arguments.
// PyTorch uses threadCount threads. reportStep is called after each step that the job completes.
func (p Python) runJob(ctx context.Context, jobName string, arguments map[string]any, threadCount int, reportStep func()) error {
	workingDirectory, err := os.MkdirTemp("", "scopegate-job-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(workingDirectory)
	encodedArguments, err := json.Marshal(arguments)
	if err != nil {
		return err
	}
	if err := os.CopyFS(workingDirectory, pythonPackage); err != nil {
		return err
	}

	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, p.Path, "-m", "scopegate_finetune", jobName, strconv.Itoa(threadCount))
	// Every model is already in a local directory, so the job runs offline.
	command.Env = append(os.Environ(),
		"HF_HUB_OFFLINE=1", "HF_HUB_DISABLE_PROGRESS_BARS=1", "PYTHONPATH=", "PYTHONSAFEPATH=", "PYTHONDONTWRITEBYTECODE=")
	command.Dir = workingDirectory
	command.Stdin = bytes.NewReader(encodedArguments)
	command.Stderr = &stderr
	stdout, err := command.StdoutPipe()
	if err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	// The job prints one line for each completed step.
	scanner := bufio.NewScanner(stdout)
	for scanner.Scan() {
		reportStep()
	}
	if err := command.Wait(); err != nil {
		return fmt.Errorf("the %s job failed (%w): %s", jobName, err, selectLastLines(stderr.String(), maxStderrLines))
	}
	return nil
}

// selectLastLines returns the last maxCount lines of text, without surrounding white space.
func selectLastLines(text string, maxCount int) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	start := max(len(lines)-maxCount, 0)
	return strings.Join(lines[start:], "\n")
}
