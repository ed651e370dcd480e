package dataset

import (
	"slices"
	"strings"
)

// isPlainText matches any text that does not resemble a table, when unlabeled messages are read with no Options.TextColumn.
// A file found in a directory must also end in .txt or .txt.gz, which excludes files such as README.md.
func isPlainText(r *reader, input *file) bool {
	if r.columns.requiresIntent() || r.options.TextColumn != "" {
		return false
	}
	if input.isFromDirectory && !input.hasExtension(".txt") {
		return false
	}
	return !slices.ContainsFunc(csvDelimiters, func(delimiter rune) bool { return isDelimitedTable(input, delimiter) })
}

// isDelimitedTable reports whether delimiter splits the first rows of input into the same number of cells, at least two.
// It returns false if a space follows the delimiter in the first line, because that is typical of prose.
func isDelimitedTable(input *file, delimiter rune) bool {
	const minRowCount = 3
	candidate := newCSVTable(input, delimiter)
	var cellCounts []int
	for range maxTitleRows {
		cells, err := candidate.readNonEmptyRecord()
		if err != nil {
			break
		}
		cellCounts = append(cellCounts, len(cells))
	}
	if len(cellCounts) < minRowCount || cellCounts[0] < 2 || slices.Min(cellCounts) != slices.Max(cellCounts) {
		return false
	}
	firstLine := input.listLeadingLines()[0]
	return !strings.Contains(firstLine, string(delimiter)+" ")
}

// readPlainText reads each non-blank line as one message.
func readPlainText(r *reader, input *file) error {
	if err := input.validateUTF8(); err != nil {
		return err
	}
	rowCount := input.countNonBlankLines()
	if err := r.checkRowLimit(input.name, rowCount); err != nil {
		return err
	}
	rows := make([]Row, 0, rowCount)
	for lineNumber, line := range iterateLines(input.text) {
		rows = append(rows, Row{Text: normalizeText(line), File: input.name, Line: lineNumber})
	}
	return r.addRows(input.name, "plain text", rows)
}
