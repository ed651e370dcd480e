package dataset

import (
	"errors"
	"slices"
	"strings"
)

// ReadColumn returns the non-empty cells of one column of a CSV file, a workbook or a JSON file, whose bytes are content.
// The column is the first of columnNames that the table has. If it has none, the result is empty and there is no error.
// Errors begin with fileName.
func ReadColumn(fileName string, content []byte, columnNames []string) (cells []string, err error) {
	columns := columnSpec{textNames: columnNames}
	// Setting TextColumn disables the formats that have no header.
	columnReader := newReader(Options{TextColumn: columnNames[0]}, columns)
	err = columnReader.readFile(newFile(fileName, slices.Clone(content)))
	if formatErr, ok := errors.AsType[*formatError](err); ok && strings.Contains(formatErr.reason, strings.Join(columnNames, ", ")) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	for _, message := range columnReader.messages {
		cells = append(cells, message.Text)
	}
	return cells, nil
}
