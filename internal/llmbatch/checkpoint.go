package llmbatch

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// checkpointEntry is one line of a checkpoint file. It contains no text of the prompt or of the reply.
type checkpointEntry struct {
	// Key is a hash of the server's key and the prompt.
	Key string `json:"key"`
	// Probabilities has one element for each of the prompt's answers.
	Probabilities []float64 `json:"probabilities"`
}

// checkpoint is an append-only file of answers. If its path is empty, it stores nothing.
type checkpoint struct {
	path string
	// savedAnswers holds the probabilities that the file had when it was read, by key. It is never modified.
	savedAnswers map[string][]float64
}

// readCheckpoint reads the file at path, if it exists. It ignores an invalid line, which a crash can leave.
func readCheckpoint(path string) (*checkpoint, error) {
	saved := &checkpoint{path: path, savedAnswers: map[string][]float64{}}
	content, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("reading the LLM's saved answers: %w", err)
	}
	for line := range bytes.Lines(content) {
		var entry checkpointEntry
		if json.Unmarshal(line, &entry) == nil {
			saved.savedAnswers[entry.Key] = entry.Probabilities
		}
	}
	return saved, nil
}

// appendAnswer appends an entry. The newline precedes it, so that it also ends a line that a crash left incomplete.
func (c *checkpoint) appendAnswer(key string, probabilities []float64) error {
	if c.path == "" {
		return nil
	}
	line, err := json.Marshal(checkpointEntry{Key: key, Probabilities: probabilities})
	if err != nil {
		return err
	}
	file, err := os.OpenFile(c.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return fmt.Errorf("saving the LLM's answer: %w", err)
	}
	_, err = fmt.Fprintf(file, "\n%s", line)
	return errors.Join(err, file.Close())
}

func (c *checkpoint) removeFile() error {
	err := os.Remove(c.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
