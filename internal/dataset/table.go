package dataset

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// maxTitleRows is the maximum number of non-empty rows above the header.
const maxTitleRows = 20

// separatorRemover deletes the characters that separate the words of a column name.
var separatorRemover = strings.NewReplacer(" ", "", "_", "", "-", "")

// table converts the records of a CSV file, a sheet or a JSON array of arrays to rows.
type table struct {
	fileName string
	// readRecord returns the next record and sets line, or returns io.EOF.
	readRecord func() ([]string, error)
	// line is the number of the line on which the last record started.
	line int
	// rawRecord is the source text of the last record. It is set only for CSV.
	rawRecord string
	// delimiter is 0 for formats other than CSV, in which missing quotes cannot split a cell.
	delimiter rune

	// findHeader sets header, titleLines, textIndex and intentIndex. The intentIndex is -1 if there is no intent column.
	header      []string
	titleLines  []int
	textIndex   int
	intentIndex int
	// firstExtraCellLine is the first line with a non-empty cell after the last named column, or 0. It is set by readRows.
	firstExtraCellLine int
	// hasMarkedRows is true if sampleColumn marks a row as model-labelled or manually selected. It is set by readRows.
	hasMarkedRows bool
}

// readNonEmptyRecord returns the normalized cells of the next record that has a non-empty cell.
func (t *table) readNonEmptyRecord() ([]string, error) {
	for {
		cells, err := t.readRecord()
		if err != nil {
			return nil, err
		}
		for i := range cells {
			cells[i] = normalizeText(cells[i])
		}
		if countUsedCells(cells) > 0 {
			return cells, nil
		}
	}
}

// findHeader consumes records up to and including the first that has the required columns, and reports whether it found one.
func (t *table) findHeader(columns columnSpec) bool {
	for range maxTitleRows + 1 {
		cells, err := t.readNonEmptyRecord()
		if errors.Is(err, io.EOF) {
			break
		}
		// A malformed record has no cells, and is treated as a title.
		textIndex, intentIndex, found := columns.findColumns(cells)
		if found {
			t.header = cells
			t.textIndex = textIndex
			t.intentIndex = intentIndex
			return true
		}
		t.titleLines = append(t.titleLines, t.line)
	}
	return false
}

// readRows returns the rows after the header. The caller must call findHeader first.
func (t *table) readRows() ([]Row, error) {
	if err := t.checkDuplicateColumns(); err != nil {
		return nil, err
	}
	quoteChecker := newMissingQuoteChecker(t)
	labelColumns := findLabelColumns(t.header)
	var rows rowList
	for {
		cells, err := t.readNonEmptyRecord()
		if errors.Is(err, io.EOF) {
			return rows.concatenateChunks(), nil
		}
		if err != nil {
			return nil, err
		}
		if err := quoteChecker.checkRecord(cells); err != nil {
			return nil, err
		}
		if t.isRepeatedHeader(cells) {
			continue
		}
		row := Row{
			Text:   unescapeFormula(getOrEmpty(cells, t.textIndex)),
			Intent: unescapeFormula(getOrEmpty(cells, t.intentIndex)),
			File:   t.fileName,
			Line:   t.line,
		}
		if err := labelColumns.markRow(&row, cells); err != nil {
			return nil, t.newLineError("%s", err)
		}
		t.hasMarkedRows = t.hasMarkedRows || row.IsModelLabeled || row.IsSelected
		rows.appendRow(row)
		if rows.rowCount > maxRows {
			return nil, newRowLimitError(t.fileName)
		}
	}
}

// countRows consumes the records after the header, and returns the number of rows that readRows would return.
// It stops at a malformed record, or when the count exceeds maxRows.
func (t *table) countRows() (rowCount int) {
	for rowCount <= maxRows {
		cells, err := t.readNonEmptyRecord()
		if err != nil {
			break
		}
		if !t.isRepeatedHeader(cells) {
			rowCount++
		}
	}
	return rowCount
}

func (t *table) checkDuplicateColumns() error {
	for _, index := range []int{t.textIndex, t.intentIndex} {
		if index >= 0 && findName(t.header[index+1:], t.header[index]) >= 0 {
			return t.newLineError("two columns are named %q; rename the one that should not be read", t.header[index])
		}
	}
	return nil
}

// isRepeatedHeader reports whether cells is a copy of the header, as found in concatenated files.
func (t *table) isRepeatedHeader(cells []string) bool {
	if t.intentIndex < 0 {
		return slices.Equal(cells, t.header)
	}
	matchesHeader := func(index int) bool { return isSameName(getOrEmpty(cells, index), t.header[index]) }
	return matchesHeader(t.intentIndex) && matchesHeader(t.textIndex)
}

// hasNumberedTextColumn reports whether the header has a second text column, such as "Example 2" next to "Example".
func (t *table) hasNumberedTextColumn() bool {
	numberedName := t.header[t.textIndex] + "2"
	return slices.ContainsFunc(t.header, func(name string) bool { return isSameName(separatorRemover.Replace(name), numberedName) })
}

// partitionColumnNames returns the names of the columns that are read and of those that are ignored.
func (t *table) partitionColumnNames() (readNames, ignoredNames []string) {
	readNames = []string{t.header[t.textIndex]}
	if t.intentIndex >= 0 {
		readNames = append(readNames, t.header[t.intentIndex])
	}
	if t.isLabelsFile() {
		return readNames, nil
	}
	if t.hasMarkedRows {
		readNames = append(readNames, t.header[findName(t.header, sampleColumn)])
	}
	for _, name := range t.header {
		if name != "" && !slices.Contains(readNames, name) {
			ignoredNames = append(ignoredNames, name)
		}
	}
	return readNames, ignoredNames
}

// newLineError returns an error that starts with the location of the last record.
func (t *table) newLineError(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", t.fileName, t.line, fmt.Sprintf(format, args...))
}

// addTableRows calls addRows, and also records the column names of source and its title rows, which are skipped.
func (r *reader) addTableRows(source *table, formatName string, rows []Row) error {
	for _, line := range source.titleLines {
		r.recordSkip(formatLocation(source.fileName, line), "it is above the header")
	}
	if r.options.TextColumn == "" && r.columns.requiresIntent() && source.hasNumberedTextColumn() {
		return fmt.Errorf("%s: %q is one of several columns of messages; put one message in each row, or select a column with --text-column",
			source.fileName, source.header[source.textIndex])
	}
	if err := r.addRows(source.fileName, formatName, rows); err != nil {
		return err
	}
	added := &r.set.Sources[len(r.set.Sources)-1]
	added.Columns, added.IgnoredColumns = source.partitionColumnNames()
	return nil
}

// missingQuoteChecker detects a CSV message that contains the delimiter but is not quoted, and so was split into several cells.
// Each symptom also occurs in valid files, so its error is deferred until the widths of the rows confirm it.
type missingQuoteChecker struct {
	table            *table
	namedColumnCount int
	// spacedDelimiter is the delimiter followed by a space, which is typical of prose.
	spacedDelimiter          string
	headerHasSpacedDelimiter bool

	hasRaggedRows bool
	minCellCount  int
	extraCellErr  error
	splitTextErr  error
}

// newMissingQuoteChecker must be called while the header is the last record that source has read.
func newMissingQuoteChecker(source *table) *missingQuoteChecker {
	spacedDelimiter := string(source.delimiter) + " "
	return &missingQuoteChecker{
		table:                    source,
		namedColumnCount:         countUsedCells(source.header),
		spacedDelimiter:          spacedDelimiter,
		headerHasSpacedDelimiter: strings.Contains(source.rawRecord, spacedDelimiter),
		minCellCount:             len(source.header),
	}
}

func (c *missingQuoteChecker) checkRecord(cells []string) error {
	if err := c.checkExtraCells(cells); err != nil {
		return err
	}
	return c.checkSplitText(cells)
}

// checkExtraCells rejects a non-empty cell after the last named column, unless all rows are as wide as the header.
// Spreadsheets write rows of equal width, so in that case the cell is a comment in an unnamed column.
func (c *missingQuoteChecker) checkExtraCells(cells []string) error {
	source := c.table
	usedCellCount := countUsedCells(cells)
	if c.extraCellErr == nil && usedCellCount > c.namedColumnCount {
		source.firstExtraCellLine = source.line
		c.extraCellErr = source.newLineError(
			"the row has %d cells and the header names %d; quote a message that contains %q, or name the extra column",
			usedCellCount, c.namedColumnCount, source.delimiter)
	}
	if len(cells) != len(source.header) {
		c.hasRaggedRows = true
	}
	if c.hasRaggedRows && source.delimiter != 0 {
		return c.extraCellErr
	}
	return nil
}

// checkSplitText covers tables in which some rows omit the last column, so that a split message does not exceed the header's width.
// It rejects a text cell that is followed by the delimiter and a space, unless the header is also written that way.
func (c *missingQuoteChecker) checkSplitText(cells []string) error {
	source := c.table
	hasOptionalCell := len(cells) > max(source.textIndex, source.intentIndex)+1
	if c.splitTextErr == nil && !c.headerHasSpacedDelimiter && hasOptionalCell {
		text := getOrEmpty(cells, source.textIndex)
		if strings.Contains(source.rawRecord, text+c.spacedDelimiter) {
			c.splitTextErr = source.newLineError("the message appears to continue after %q; quote it, or remove the space", source.delimiter)
		}
	}
	c.minCellCount = min(c.minCellCount, len(cells))
	if c.minCellCount < c.namedColumnCount {
		return c.splitTextErr
	}
	return nil
}

// getOrEmpty returns values[index], or "" if index is out of range.
func getOrEmpty(values []string, index int) string {
	if index < 0 || index >= len(values) {
		return ""
	}
	return values[index]
}

// countUsedCells returns the number of cells up to and including the last non-empty one.
func countUsedCells(cells []string) int {
	count := len(cells)
	for count > 0 && cells[count-1] == "" {
		count--
	}
	return count
}
