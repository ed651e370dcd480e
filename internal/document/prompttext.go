package document

import "fmt"

// MaxPromptTextBytes limits the result of ReadPromptText. It bounds the cost of data generation,
// where every LLM request contains the whole prompt.
const MaxPromptTextBytes = 32 << 10

// ReadPromptText returns the text of the file at path, which it decodes as ReadPrompt does.
// It returns an error if the text is longer than MaxPromptTextBytes, is binary, or contains no word.
func ReadPromptText(path string) (string, error) {
	const sizeRemediation = "keep only the part that says what the bot does"
	text, err := readPromptFile(path, sizeRemediation)
	if err != nil {
		return "", fmt.Errorf("%s: %w", formatPath(path), err)
	}
	if len(text) > MaxPromptTextBytes {
		return "", fmt.Errorf("%s is over %d KiB; %s", formatPath(path), MaxPromptTextBytes>>10, sizeRemediation)
	}
	return text, nil
}
