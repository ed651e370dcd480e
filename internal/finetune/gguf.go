package finetune

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"

	"github.com/scopegate/scopegate/internal/hub"
	"github.com/scopegate/scopegate/internal/outputfile"
	"github.com/scopegate/scopegate/internal/progress"
	"github.com/scopegate/scopegate/sdk/api"
)

// unknownStepCount makes a progress bar show no total.
const unknownStepCount = -1

// These patterns match the start of the GGUF file that each job writes.
var (
	adapterHeaderPattern = regexp.MustCompile(`(?s)^GGUF.*adapter\.type`)
	exportHeaderPattern  = regexp.MustCompile(`(?s)^GGUF.*general\.name.*, from scopegate`)
)

// TrainingExample is a prompt with the index of its correct answer in Prompt.Answers.
type TrainingExample struct {
	Prompt      *api.Prompt `json:"prompt"`
	AnswerIndex int         `json:"answer"`
}

// AdapterJob trains a LoRA adapter for a chat model. It takes one optimizer step for each of Batches.
type AdapterJob struct {
	// Model is the base model: a name in hub.LLMs, or a model directory.
	Model   string
	Batches [][]TrainingExample
	// Probes are prompts to evaluate with the trained model, so that a server's answers can be compared with PyTorch's.
	Probes []*api.Prompt
}

// TrainAdapter runs job, and writes the adapter to outputPath in GGUF format. It returns the answer probabilities of each of job.Probes.
// interpreter is passed to InstallEnvironment.
func TrainAdapter(ctx context.Context, interpreter string, job AdapterJob, outputPath string, progressOutput io.Writer) ([][]float64, error) {
	// A nil slice would be encoded as JSON null instead of an array.
	probes := append([]*api.Prompt{}, job.Probes...)
	var probabilities [][]float64
	adapterJob := ggufJob{
		name:              "adapter",
		model:             job.Model,
		arguments:         map[string]any{"batches": job.Batches, "probes": probes},
		stepCount:         len(job.Batches),
		outputDescription: "an adapter",
		headerPattern:     adapterHeaderPattern,
		readResults: func(outputDirectory string) error {
			content, err := os.ReadFile(filepath.Join(outputDirectory, "probes.json"))
			if err != nil {
				return err
			}
			return json.Unmarshal(content, &probabilities)
		},
	}
	err := adapterJob.writeOutput(ctx, interpreter, outputPath, progressOutput)
	return probabilities, err
}

// ExportGGUF converts model, which is a name in hub.LLMs, to GGUF format, and writes it to outputPath.
// interpreter is passed to InstallEnvironment.
func ExportGGUF(ctx context.Context, interpreter, model, outputPath string, progressOutput io.Writer) error {
	exportJob := ggufJob{
		name:              "export",
		model:             model,
		arguments:         map[string]any{"model_name": filepath.Base(model) + ", from scopegate"},
		stepCount:         unknownStepCount,
		outputDescription: "a model that export-llm wrote",
		headerPattern:     exportHeaderPattern,
		readResults:       func(string) error { return nil },
	}
	return exportJob.writeOutput(ctx, interpreter, outputPath, progressOutput)
}

// ggufJob is a Python job that reads a chat model, and writes the file output.gguf in its output directory.
type ggufJob struct {
	// name is a key of JOBS in __main__.py.
	name string
	// model is a name in hub.LLMs, or a model directory.
	model string
	// arguments holds the keyword arguments of the Python function. writeOutput adds base_directory and output_directory.
	arguments map[string]any
	stepCount int

	// An existing output file is replaced only if it matches headerPattern, which protects other GGUF files.
	// outputDescription names the expected content in the error message.
	headerPattern     *regexp.Regexp
	outputDescription string
	// readResults reads any other files that the job wrote, before the output directory is removed.
	readResults func(outputDirectory string) error
}

// writeOutput downloads the model and installs PyTorch if necessary, runs the job, and moves its GGUF file to outputPath.
func (job ggufJob) writeOutput(ctx context.Context, interpreter, outputPath string, progressOutput io.Writer) error {
	if err := outputfile.CheckReplaceable(outputPath, job.outputDescription, job.headerPattern); err != nil {
		return err
	}
	outputPath = outputfile.FollowLinks(outputPath)
	modelDirectory, err := hub.LLMs.FetchModel(ctx, job.model, progressOutput)
	if err != nil {
		return err
	}
	job.arguments["base_directory"], err = filepath.Abs(modelDirectory)
	if err != nil {
		return err
	}
	python, err := InstallEnvironment(ctx, interpreter, progressOutput)
	if err != nil {
		return err
	}

	return outputfile.WithTempDirectory(ctx, filepath.Dir(outputPath), func(ctx context.Context, tempDirectory string) error {
		bar := progress.NewStepBar(progressOutput, "writing "+filepath.Base(outputPath), job.stepCount)
		defer bar.Close()
		job.arguments["output_directory"] = tempDirectory
		if err := python.runJob(ctx, job.name, job.arguments, runtime.GOMAXPROCS(0), func() { bar.Add(1) }); err != nil {
			return err
		}
		readErr := job.readResults(tempDirectory)
		renameErr := os.Rename(filepath.Join(tempDirectory, "output.gguf"), outputPath)
		return errors.Join(readErr, renameErr)
	})
}
