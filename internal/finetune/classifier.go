package finetune

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/scopegate/scopegate/internal/outputfile"
)

// ClassifierExample is a tokenized message with its label, which is an index into ClassifierJob.Intents.
type ClassifierExample struct {
	TokenIDs []int32 `json:"ids"`
	Label    int     `json:"label"`
}

// ClassifierJob fine-tunes an encoder with a new classification head. It takes one optimizer step for each of Batches.
type ClassifierJob struct {
	// BaseModelDirectory contains the encoder as a Hugging Face model.
	BaseModelDirectory string
	Intents            []string
	Batches            [][]ClassifierExample
}

// TrainClassifier runs job on threadCount threads, and calls reportStep after each optimizer step.
// It returns the subdirectory of checkpointDirectory that contains the result as a Hugging Face model.
// If checkpointDirectory already contains the result of an identical job, that result is reused.
func (p Python) TrainClassifier(
	ctx context.Context, job ClassifierJob, checkpointDirectory string, threadCount int, reportStep func(),
) (string, error) {
	checkpointName, err := job.computeCheckpointName()
	if err != nil {
		return "", err
	}
	modelDirectory := filepath.Join(checkpointDirectory, checkpointName)
	if _, err := os.Stat(modelDirectory); err == nil {
		return modelDirectory, nil
	}
	baseDirectory, err := filepath.Abs(job.BaseModelDirectory)
	if err != nil {
		return "", err
	}

	err = outputfile.WithTempDirectory(ctx, checkpointDirectory, func(ctx context.Context, tempDirectory string) error {
		outputDirectory := filepath.Join(tempDirectory, "model")
		arguments := map[string]any{
			"base_directory":   baseDirectory,
			"intents":          job.Intents,
			"batches":          job.Batches,
			"output_directory": outputDirectory,
		}
		if err := p.runJob(ctx, "classifier", arguments, threadCount, reportStep); err != nil {
			return err
		}
		if err := copyTokenizer(baseDirectory, outputDirectory); err != nil {
			return err
		}
		err := os.Rename(outputDirectory, modelDirectory)
		if errors.Is(err, os.ErrExist) {
			// An identical job has finished concurrently, and its result is used.
			return nil
		}
		return err
	})
	return modelDirectory, err
}

func copyTokenizer(sourceDirectory, targetDirectory string) error {
	const fileName = "tokenizer.json"
	content, err := os.ReadFile(filepath.Join(sourceDirectory, fileName))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(targetDirectory, fileName), content, 0o644)
}

// computeCheckpointName returns a directory name with a hash of everything that determines the job's result:
// the Python training code, the base weights, the intents and the batches.
func (job ClassifierJob) computeCheckpointName() (string, error) {
	weightsFile, err := os.Open(filepath.Join(job.BaseModelDirectory, "model.safetensors"))
	if err != nil {
		return "", err
	}
	defer weightsFile.Close()

	hash := sha256.New()
	for _, fileName := range []string{"classifier.py", "training.py"} {
		code, err := pythonPackage.ReadFile("scopegate_finetune/" + fileName)
		if err != nil {
			return "", err
		}
		hash.Write(code)
	}
	if _, err := io.Copy(hash, weightsFile); err != nil {
		return "", err
	}
	fmt.Fprintf(hash, "%q %v", job.Intents, job.Batches)
	return fmt.Sprintf("classifier-%.8x", hash.Sum(nil)), nil
}
