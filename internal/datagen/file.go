package datagen

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/document"
	"github.com/scopegate/scopegate/internal/outputfile"
)

// GenerateFile generates rows from the system prompt at promptPath, writes them to outputPath as CSV, and returns their number.
// It returns an error if outputPath exists.
func (g Generator) GenerateFile(ctx context.Context, promptPath, outputPath string) (int, error) {
	const remediation = "choose another path with -o"
	systemPrompt, err := document.ReadPromptText(promptPath)
	if err != nil {
		return 0, err
	}
	if err := outputfile.CheckNew(outputPath, remediation); err != nil {
		return 0, err
	}
	rows, err := g.GenerateRows(ctx, systemPrompt)
	if err != nil {
		return 0, err
	}
	// O_EXCL protects a file that was created at outputPath during generation.
	file, err := os.OpenFile(outputPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return 0, fmt.Errorf("%w; %s", err, remediation)
	}
	_, err = file.Write(dataset.FormatRows(rows))
	return len(rows), errors.Join(err, file.Close())
}
