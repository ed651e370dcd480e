package console

import (
	"bytes"
	"fmt"
	"os"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/outputfile"
)

// labelsFile reads and writes the file at path, which other programs such as a spreadsheet editor may change at any time.
type labelsFile struct {
	path string
	// parsedLabels is the result of parsing parsedContent, or nil.
	parsedLabels  *labelSet
	parsedContent []byte
}

// checkAndRead reads the file and checks that it is writable, so that an invalid path fails at startup
// and not when the first label is saved.
func (f *labelsFile) checkAndRead() (*labelSet, error) {
	labels, err := f.readLabels()
	if err == nil {
		err = outputfile.CheckWritable(outputfile.FollowLinks(f.path))
	}
	if err != nil {
		return nil, fmt.Errorf("--labels: %w", err)
	}
	return labels, nil
}

// readLabels returns the current labels, with normalized texts. It parses the file only if its content has changed.
func (f *labelsFile) readLabels() (*labelSet, error) {
	if f.parsedLabels != nil {
		content, err := os.ReadFile(f.path)
		if err == nil && bytes.Equal(content, f.parsedContent) {
			return f.parsedLabels, nil
		}
		// The content is read before it is parsed, so a concurrent write causes another parse and not a stale result.
		f.parsedLabels = nil
		f.parsedContent = content
	}
	rows, err := dataset.ReadLabels(f.path)
	if err != nil {
		return nil, err
	}
	for i, row := range rows {
		rows[i] = newStoredLabel(row).buildRow(dataset.NormalizeMessage(row.Text))
	}
	f.parsedLabels = newLabelSet(rows)
	return f.parsedLabels, nil
}

// writeLabels replaces the file's rows, and returns after they are on disk.
func (f *labelsFile) writeLabels(labels *labelSet) error {
	if err := dataset.WriteLabels(f.path, labels.rows); err != nil {
		return err
	}
	f.parsedLabels = labels
	f.parsedContent, _ = os.ReadFile(f.path) // After a failure, the content differs, so readLabels parses the file.
	return nil
}
