package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/google/renameio/v2"

	"github.com/scopegate/scopegate/internal/outputfile"
)

// A labels file is the CSV in which `scopegate review` and `scopegate label` store labeled live messages.
const (
	labelsFormatName = "labels file"
	// labelsVersion is the latest version of a row. Version 2 added modelSample.
	labelsVersion = 2
	sampleColumn  = "sample"
	versionColumn = "labels_version"
	// randomSample and selectedSample are the values of sampleColumn for a randomly sampled and a manually selected row.
	randomSample   = "random"
	selectedSample = "picked"
	// modelSample is the value of sampleColumn for a row that an LLM wrote or labelled.
	modelSample = "model"
)

var labelsHeader = []string{"text", "intent", sampleColumn, versionColumn}

// ReadLabels reads a file written by WriteLabels, even if a spreadsheet has saved it since. A missing or blank file has no rows.
// It returns an error if the file has content that WriteLabels would discard when writing the rows back.
func ReadLabels(path string) ([]Row, error) {
	input, err := loadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if input.isBlank() {
		return nil, nil
	}
	rows, err := parseLabelsFile(input)
	if err != nil {
		return nil, err
	}
	rows = slices.DeleteFunc(rows, func(row Row) bool { return row.Text == "" })
	for i, row := range rows {
		if err := row.validateLabeled(); err != nil {
			return nil, fmt.Errorf("%s: %w", row.FormatLocation(), err)
		}
		if IsOutOfScopeLabel(row.Intent) {
			rows[i].Intent = ""
		}
	}
	return rows, nil
}

// parseLabelsFile returns the rows of input, or an error if it is not a labels file or has columns other than labelsHeader.
func parseLabelsFile(input *file) ([]Row, error) {
	expectedHeader := strings.Join(labelsHeader, ",")
	source := findLabelsTable(input)
	if source == nil {
		return nil, fmt.Errorf("%s:1: this is not a labels file, a CSV with the columns %s; choose another path for the labels",
			input.name, expectedHeader)
	}
	headerLine := source.line
	extraColumns := slices.Clone(source.header[:countUsedCells(source.header)])
	for _, name := range labelsHeader {
		if index := findName(extraColumns, name); index >= 0 {
			extraColumns = slices.Delete(extraColumns, index, index+1)
		}
	}
	rows, err := readCSVRows(input, source)
	if err != nil {
		return nil, err
	}
	if len(extraColumns) > 0 || source.firstExtraCellLine > 0 {
		line := cmp.Or(source.firstExtraCellLine, headerLine)
		return nil, fmt.Errorf("%s:%d: the file has a column besides %s, which saving a label would delete; move that column to another file",
			input.name, line, expectedHeader)
	}
	return rows, nil
}

// findLabelsTable returns a table positioned after its header, or nil if input is not a labels file.
func findLabelsTable(input *file) *table {
	source := findCSVTable(input, columnSpec{textNames: []string{"text"}, intentNames: []string{"intent"}})
	if source == nil || !source.isLabelsFile() {
		return nil
	}
	return source
}

// WriteLabels replaces the file at path atomically, so that a crash leaves either the old rows or the new ones.
// A new file has mode 0600. ReadLabels does not preserve whitespace around a text.
func WriteLabels(path string, rows []Row) error {
	records := [][]string{labelsHeader}
	for _, row := range rows {
		label := row.formatLabel()
		storedRow := Row{Text: row.Text, Intent: normalizeText(label)}
		if err := storedRow.validateLabeled(); err != nil {
			return fmt.Errorf("cannot save the label of %.40q: %w", row.Text, err)
		}
		records = append(records, []string{row.Text, label, row.formatSample(), strconv.Itoa(row.getLabelsVersion())})
	}
	path = outputfile.FollowLinks(path)
	if err := renameio.WriteFile(path, formatCSV(records), 0o600, renameio.WithTempDir(filepath.Dir(path))); err != nil {
		return fmt.Errorf("cannot save the labels in %s: %w", path, err)
	}
	return nil
}

// isLabelsFile reports whether the header has versionColumn.
func (t *table) isLabelsFile() bool { return findName(t.header, versionColumn) >= 0 }

// labelColumnIndexes holds the indexes of sampleColumn and versionColumn in a header, with -1 for a missing column.
type labelColumnIndexes struct {
	sampleIndex  int
	versionIndex int
}

func findLabelColumns(header []string) labelColumnIndexes {
	return labelColumnIndexes{sampleIndex: findName(header, sampleColumn), versionIndex: findName(header, versionColumn)}
}

// markRow sets row.IsSelected and row.IsModelLabeled from cells. It returns an error if the row's version is invalid or unsupported.
// In a labels file an unknown sample counts as selected, because only a random sample can bound an error rate.
// In other tables it is ignored.
func (c labelColumnIndexes) markRow(row *Row, cells []string) error {
	sample := NormalizeIntent(getOrEmpty(cells, c.sampleIndex))
	row.IsModelLabeled = sample == modelSample
	if c.versionIndex < 0 {
		row.IsSelected = sample == selectedSample
		return nil
	}
	row.IsSelected = sample != randomSample && sample != modelSample
	return validateLabelsVersion(getOrEmpty(cells, c.versionIndex))
}

func validateLabelsVersion(cell string) error {
	// A manually added row has no version, and a spreadsheet may write 1 as 1.00 or 1,00.
	cell = cmp.Or(cell, "1")
	version, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil {
		return fmt.Errorf("%s is %.40q; set it to %d, or check for an unquoted comma", versionColumn, cell, labelsVersion)
	}
	if version > labelsVersion {
		return fmt.Errorf("the label has version %v, and this scopegate reads up to %d; upgrade scopegate", version, labelsVersion)
	}
	return nil
}

// formatSample returns the row's value in sampleColumn.
func (r Row) formatSample() string {
	switch {
	case r.IsModelLabeled:
		return modelSample
	case r.IsSelected:
		return selectedSample
	}
	return randomSample
}

// getLabelsVersion returns the lowest version that can express the row. An older scopegate therefore still reads a file
// that has no model-labelled row, and rejects one that does instead of mistaking those rows for a person's.
func (r Row) getLabelsVersion() int {
	if r.IsModelLabeled {
		return labelsVersion
	}
	return 1
}
