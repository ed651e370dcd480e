package dataset

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

const (
	unclosedQuoteMessage = "a quoted cell is not closed properly; end it with a quote, and double each quote inside it"
	// singleColumnDelimiter is the ASCII unit separator. It does not occur in text, so each line is parsed as one cell.
	singleColumnDelimiter = '\x1f'
)

// csvDelimiters lists the supported delimiters in detection order.
var csvDelimiters = []rune{',', ';', '\t', '|'}

// intentNamePattern matches an identifier of at least four characters, the typical form of an intent name.
var intentNamePattern = regexp.MustCompile(`^\pL[\pL\d_./-]{3,}$`)

func isCSV(r *reader, input *file) bool { return r.findInputTable(input) != nil }

// findInputTable is like findCSVTable, but also recognizes a labels file when the options name other columns.
func (r *reader) findInputTable(input *file) *table {
	if labelsTable := findLabelsTable(input); labelsTable != nil {
		return labelsTable
	}
	return findCSVTable(input, r.columns)
}

func readCSV(r *reader, input *file) error {
	source := r.findInputTable(input)
	formatName := "CSV"
	switch {
	case source.isLabelsFile() && input.isFromDirectory && !r.columns.requiresIntent():
		r.recordSkip(input.name, "it is a labels file, which duplicates the traffic")
		return nil
	case source.isLabelsFile():
		formatName = labelsFormatName
	case source.delimiter == '\t':
		formatName = "TSV"
	}
	// Only a file with too many lines can have too many rows. Its rows are counted before any is stored.
	if r.rowCount+input.countLines() > maxRows {
		if err := r.checkRowLimit(input.name, r.findInputTable(input).countRows()); err != nil {
			return err
		}
	}
	rows, err := readCSVRows(input, source)
	if err != nil {
		return err
	}
	if err := convertTableAnswers(source, rows); err != nil {
		return err
	}
	return r.addTableRows(source, formatName, rows)
}

// parseCSV returns the rows of a file that must be CSV, without detecting its format. A blank file has no rows.
func parseCSV(input *file, columns columnSpec) ([]Row, error) {
	if input.isBlank() {
		return nil, nil
	}
	source := findCSVTable(input, columns)
	if source == nil {
		return nil, columns.newMissingHeaderError(input.name)
	}
	return readCSVRows(input, source)
}

// findCSVTable returns a table positioned after its header, or nil if no delimiter yields a header with the required columns.
func findCSVTable(input *file, columns columnSpec) *table {
	if !columns.requiresIntent() {
		candidate := newCSVTable(input, singleColumnDelimiter)
		if candidate.findHeader(columns) && isBlockStart(input, candidate.line) {
			return candidate
		}
	}
	for _, delimiter := range csvDelimiters {
		candidate := newCSVTable(input, delimiter)
		if candidate.findHeader(columns) && (columns.requiresIntent() || !isHeaderProse(input, candidate)) {
			return candidate
		}
	}
	return nil
}

// isBlockStart reports whether the 1-based line is the first, or follows a blank line, a # comment or a sep= directive.
// This distinguishes a single-column header from a one-word message such as "question".
func isBlockStart(input *file, line int) bool {
	if line == 1 {
		return true
	}
	previousLine := strings.SplitN(input.text, "\n", line)[line-2]
	previousLine = strings.Trim(previousLine, "\" \t")
	return previousLine == "" || strings.HasPrefix(previousLine, "#") || strings.HasPrefix(previousLine, "sep=")
}

// isHeaderProse reports whether the header of candidate is probably a message such as "hi, question". That is assumed
// if it has one cell, or if it is not the first record and the next record has fewer cells.
func isHeaderProse(input *file, candidate *table) bool {
	lookahead := newCSVTable(input, candidate.delimiter)
	for range len(candidate.titleLines) + 1 {
		_, _ = lookahead.readNonEmptyRecord() // A title row may be malformed.
	}
	nextCells, _ := lookahead.readNonEmptyRecord()
	return len(candidate.header) == 1 || candidate.titleLines != nil && len(nextCells) < len(candidate.header)
}

func readCSVRows(input *file, source *table) ([]Row, error) {
	if err := input.validateUTF8(); err != nil {
		return nil, err
	}
	rows, err := source.readRows()
	if err != nil {
		return nil, err
	}
	// A labels file is written with correct quotes, so a message in it that resembles several rows is real user input.
	if source.intentIndex < 0 || source.isLabelsFile() {
		return rows, nil
	}
	return rows, source.checkMergedRows(rows)
}

func newCSVTable(input *file, delimiter rune) *table {
	result := &table{fileName: input.name, delimiter: delimiter}
	limitedInput := &io.LimitedReader{R: strings.NewReader(input.text)}
	csvReader := newCSVReader(limitedInput, delimiter)
	result.readRecord = func() ([]string, error) {
		startOffset := csvReader.InputOffset()
		limitedInput.N = maxRecordBytes
		cells, err := csvReader.Read()
		result.rawRecord = input.text[startOffset:csvReader.InputOffset()]
		if limitedInput.N == 0 {
			result.line = 1 + strings.Count(input.text[:startOffset], "\n")
			return nil, result.newLineError("the row is over the limit of %d MiB; shorten it, or check for an unclosed quote", maxRecordBytes>>20)
		}
		if parseErr, ok := errors.AsType[*csv.ParseError](err); ok {
			result.line = parseErr.StartLine
			cells = parseWithLiteralQuotes(result.rawRecord, delimiter, parseErr)
			if cells == nil {
				return nil, result.newLineError(unclosedQuoteMessage)
			}
			return cells, nil
		}
		if err == nil {
			result.line, _ = csvReader.FieldPos(0)
		}
		return cells, err
	}
	return result
}

func newCSVReader(source io.Reader, delimiter rune) *csv.Reader {
	csvReader := csv.NewReader(source)
	csvReader.Comma = delimiter
	csvReader.FieldsPerRecord = -1
	// With a tab delimiter, trimming leading whitespace would drop empty cells.
	csvReader.TrimLeadingSpace = delimiter != '\t'
	return csvReader
}

// parseWithLiteralQuotes parses a record that failed with parseErr and whose quotes are part of the text, as in `5" screen` or
// `"Express" delivery`. It returns nil if a quote is unclosed. Lenient parsing is limited to this one record,
// because otherwise an unclosed quote would merge all following rows into one cell.
func parseWithLiteralQuotes(record string, delimiter rune, parseErr *csv.ParseError) []string {
	if errors.Is(parseErr, csv.ErrBareQuote) {
		lenientReader := newCSVReader(strings.NewReader(record), delimiter)
		lenientReader.LazyQuotes = true
		cells, _ := lenientReader.Read() // The result is nil on an error.
		return cells
	}
	if parseErr.Line != parseErr.StartLine || strings.Count(record, `"`)%2 != 0 {
		return nil
	}
	return strings.Split(record, string(delimiter))
}

// checkMergedRows returns an error if a multiline message appears to contain other rows of the table.
// That happens when two unrelated quotes on different lines are parsed as a pair.
func (t *table) checkMergedRows(rows []Row) error {
	knownIntents := map[string]bool{}
	for _, row := range rows {
		knownIntents[row.Intent] = row.Intent != ""
	}
	for _, row := range rows {
		if strings.Contains(row.Text, "\n") && t.hasEmbeddedRow(row.Text, knownIntents) {
			return fmt.Errorf("%s: %s", row.FormatLocation(), unclosedQuoteMessage)
		}
	}
	return nil
}

// hasEmbeddedRow reports whether a line of text, parsed as a record, has an intent name in the intent column.
// All rows of an intent may have been merged into text, so an identifier that repeats or has an underscore also counts as one.
func (t *table) hasEmbeddedRow(text string, knownIntents map[string]bool) bool {
	seenNames := map[string]bool{}
	for line := range strings.SplitSeq(text, "\n") {
		cells := strings.Split(line, string(t.delimiter))
		if len(cells) <= max(t.intentIndex, 1) {
			continue
		}
		name := cells[t.intentIndex]
		if knownIntents[name] || intentNamePattern.MatchString(name) && (seenNames[name] || strings.Contains(name, "_")) {
			return true
		}
		seenNames[name] = true
	}
	return false
}
