package dataset

import (
	"cmp"
	"fmt"
	"os"
	"slices"

	"github.com/scopegate/scopegate/internal/textreport"
	"github.com/scopegate/scopegate/sdk/api"
)

// Source describes a file, a sheet or an export that was read.
type Source struct {
	Path   string `json:"path"`
	Format string `json:"format"`
	// RowCount is the number of rows in the source, including those skipped for their text.
	RowCount int `json:"rows"`
	// Columns names the table columns that were read, starting with the text column.
	Columns []string `json:"columns,omitempty"`
	// IgnoredColumns names the other columns of the table.
	IgnoredColumns []string `json:"ignored,omitempty"`
}

func (s Source) String() string {
	details := s.Format
	if s.Columns != nil {
		details += ", from the columns " + formatList(s.Columns)
	}
	if s.IgnoredColumns != nil {
		details += "; not from " + formatList(s.IgnoredColumns)
	}
	return fmt.Sprintf("%6d  %s (%s)", s.RowCount, s.Path, details)
}

// reader accumulates the content of files. If columns.requiresIntent is true it appends to rows, and otherwise to messages.
type reader struct {
	options Options
	columns columnSpec
	set     *Set
	// rows is copied to set.Rows after all paths have been read.
	rows     rowList
	messages []Message
	// skipIndexByReason maps a reason to its index in set.Skipped.
	skipIndexByReason map[string]int
	rowCount          int
	skipCount         int
	// seenLabels holds the labels that countIntent has processed, and intentKeys their distinct intents.
	seenLabels map[string]bool
	intentKeys map[string]bool

	// exports holds the rows that finishExports stores. exportRowCount and exportTextBytes are their totals, in all languages.
	exports         []*botExport
	exportRowCount  int
	exportTextBytes int
	colangFlows     *colangFlows
}

func newReader(options Options, columns columnSpec) *reader {
	return &reader{
		options:           options,
		columns:           columns,
		set:               &Set{options: options},
		skipIndexByReason: map[string]int{},
		seenLabels:        map[string]bool{},
		intentKeys:        map[string]bool{},
		colangFlows:       newColangFlows(),
	}
}

func (r *reader) readPaths(paths []string) error {
	for _, path := range paths {
		if err := r.readPath(path); err != nil {
			return err
		}
		if r.skipCount > maxRows {
			return newRowLimitError(path)
		}
	}
	if err := r.finishExports(); err != nil {
		return err
	}
	r.set.Rows = r.rows.concatenateChunks()
	for _, group := range r.set.Skipped {
		r.set.addNote("%s", group)
	}
	return nil
}

func (r *reader) readPath(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return r.readDirectory(directory{root: os.DirFS(path), path: ".", name: path})
	}
	input, err := loadFile(path)
	if err != nil {
		return err
	}
	return r.readFile(input)
}

func (r *reader) readFile(input *file) error {
	if input.isBlank() {
		r.recordSkip(input.name, "it is empty")
		return nil
	}
	return r.readMatchingFormat(input, listFileFormats(), r.columns.newMissingHeaderError(input.name))
}

// readMatchingFormat reads input as the first of formats that matches it, or returns noMatchErr.
func (r *reader) readMatchingFormat(input *file, formats []fileFormat, noMatchErr error) error {
	for _, format := range formats {
		if format.matches(r, input) {
			return format.read(r, input)
		}
	}
	return noMatchErr
}

// checkRowLimit returns an error if newRowCount more rows would exceed maxRows.
// A format that can count its rows calls it before allocating them.
func (r *reader) checkRowLimit(sourceName string, newRowCount int) error {
	if r.rowCount+newRowCount > maxRows {
		return newRowLimitError(sourceName)
	}
	return nil
}

// addRows records a Source, and validates and stores its rows. Rows with no usable text are recorded as skipped.
func (r *reader) addRows(sourceName, formatName string, rows []Row) error {
	r.set.Sources = append(r.set.Sources, Source{Path: textreport.EscapeText(sourceName), Format: formatName, RowCount: len(rows)})
	if err := r.checkRowLimit(sourceName, len(rows)); err != nil {
		return err
	}
	r.rowCount += len(rows)
	for _, row := range rows {
		switch {
		case row.Text == "":
			r.recordSkip(row.FormatLocation(), "it has no text")
		case slices.Contains(formulaErrorValues, row.Text):
			r.recordSkip(row.FormatLocation(), "its text is a spreadsheet formula error")
		case r.columns.requiresIntent():
			if err := cmp.Or(row.validateLabeled(), r.countIntent(row)); err != nil {
				return fmt.Errorf("%s: %w", row.FormatLocation(), err)
			}
			r.rows.appendRow(row)
		case len(row.Text) > api.MaxTextBytes:
			r.recordSkip(row.FormatLocation(), reasonTextTooLong)
		default:
			r.messages = append(r.messages, Message{Text: row.Text})
		}
	}
	return nil
}

// isPartSelected reports whether options.Parts is empty or contains name, the name of a sheet or a JSON list.
func (r *reader) isPartSelected(name string) bool {
	return len(r.options.Parts) == 0 || findName(r.options.Parts, name) >= 0
}

// validateParts returns an error if options.Parts has a name that is not in availableParts,
// so that a mistyped name does not silently omit data. The partKind is "sheet", "list" or "split".
func (r *reader) validateParts(fileName, partKind string, availableParts []string) error {
	for _, part := range r.options.Parts {
		if findName(availableParts, part) < 0 {
			return fmt.Errorf("%s: there is no %s %q; set --part to one of %s", fileName, partKind, part, formatList(availableParts))
		}
	}
	return nil
}
