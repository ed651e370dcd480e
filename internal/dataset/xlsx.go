package dataset

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/scopegate/scopegate/internal/textreport"
)

const (
	workbookPartName = "xl/workbook.xml"
	// maxWorkbookCells limits the cells of all sheets, including the empty cells before the last cell of each row.
	maxWorkbookCells = 16_000_000
)

// testSheetPattern matches the bracketed name of a sheet that holds a test or validation split.
var testSheetPattern = regexp.MustCompile(`(?i)^\[(test(ing)?|val(idation)?|dev|eval(uation)?)([ _-]?(set|data))?\]$`)

func isWorkbook(r *reader, input *file) bool {
	if !isZip(r, input) {
		return false
	}
	// An invalid archive is not matched here, so readZip reports its error.
	archive, err := openZip(input)
	return err == nil && newZipDirectory(input, archive).hasFile(workbookPartName)
}

// workbook is an open xlsx file.
type workbook struct {
	*excelize.File
	scan *workbookScan
	// cellCount is the number of cells read so far, plus one for each row.
	cellCount int
}

func (r *reader) openWorkbook(input *file) (*workbook, error) {
	archive, err := openZip(input)
	if err != nil {
		return nil, err
	}
	wrapError := func(err error) error { return fmt.Errorf("%w, or save it as CSV", newReadError(input.name, err)) }
	scan, err := scanWorkbook(archive, input.computeSizeLimit())
	if err != nil {
		return nil, wrapError(err)
	}
	if err := r.checkRowLimit(input.name, r.countWorkbookRows(scan)); err != nil {
		return nil, err
	}
	// Excelize extracts parts larger than UnzipXMLSizeLimit to temporary files. Users' messages must not be written there.
	excelFile, err := excelize.OpenReader(strings.NewReader(input.text), excelize.Options{UnzipXMLSizeLimit: maxFileBytes})
	if err != nil {
		return nil, wrapError(err)
	}
	return &workbook{File: excelFile, scan: scan}, nil
}

// countWorkbookRows returns the number of non-empty rows, apart from the header, in the sheets that findSheetSkipReason does not skip.
func (r *reader) countWorkbookRows(scan *workbookScan) (rowCount int) {
	for sheet := range scan.relationshipIDBySheet {
		if r.findSheetSkipReason(scan, sheet) == "" {
			rowCount += max(0, scan.rowCountByPart[scan.getPartName(sheet)]-1)
		}
	}
	return rowCount
}

// findSheetSkipReason returns the reason not to read sheet, or "". A hidden sheet is read if options.Parts names it.
func (r *reader) findSheetSkipReason(scan *workbookScan, sheet string) string {
	switch {
	case !r.isPartSelected(sheet):
		return reasonPartNotSelected
	case scan.hiddenSheets[sheet] && len(r.options.Parts) == 0:
		return "the sheet is hidden"
	}
	return ""
}

// readWorkbook reads every selected sheet that has a header. Cell values are formatted as a spreadsheet displays them.
func readWorkbook(r *reader, input *file) error {
	book, err := r.openWorkbook(input)
	if err != nil {
		return err
	}
	defer book.Close()
	sheets := book.GetSheetList()
	if err := r.validateParts(input.name, "sheet", sheets); err != nil {
		return err
	}
	previousSourceCount := len(r.set.Sources)
	for _, sheet := range sheets {
		sourceName := fmt.Sprintf("%s[%s]", input.name, textreport.EscapeText(sheet))
		if err := r.readOrSkipSheet(book, sheet, sourceName); err != nil {
			return err
		}
	}
	sheetSources := r.set.Sources[previousSourceCount:]
	if len(sheetSources) == 0 {
		return r.columns.newMissingHeaderError(input.name)
	}
	isTestSheet := func(source Source) bool {
		bracketedName := source.Path[len(textreport.EscapeText(input.name)):]
		return testSheetPattern.MatchString(bracketedName)
	}
	if len(sheetSources) > 1 && len(r.options.Parts) == 0 && r.columns.requiresIntent() && slices.ContainsFunc(sheetSources, isTestSheet) {
		return fmt.Errorf("%s: the sheets (%s) appear to be training and test splits; choose with --part NAME, once for each",
			input.name, formatList(sheets))
	}
	return nil
}

// readOrSkipSheet reads sheet unless it is not selected, is hidden or has no header.
func (r *reader) readOrSkipSheet(book *workbook, sheet, sourceName string) error {
	if reason := r.findSheetSkipReason(book.scan, sheet); reason != "" {
		r.recordSkip(sourceName, reason)
		return nil
	}
	err := r.readSheet(book, sheet, sourceName)
	return r.skipOnFormatError(sourceName, err)
}

func (r *reader) readSheet(book *workbook, sheet, sourceName string) error {
	mergedRanges, isWorksheet := book.scan.getMergedRanges(sheet)
	if !isWorksheet {
		return r.columns.newMissingHeaderError(sourceName)
	}
	records, err := book.Rows(sheet)
	if err != nil {
		return newReadError(sourceName, err)
	}
	defer records.Close()
	source := book.newSheetTable(records, sourceName)
	var rows []Row
	if source.findHeader(r.columns) {
		rows, err = source.readRows()
	} else {
		err = r.columns.newMissingHeaderError(sourceName)
	}
	// The cell limit ends the table early, so it takes precedence over any error that results from that.
	if book.cellCount > maxWorkbookCells {
		return fmt.Errorf("%s: the cell count is over the limit of %d; delete the unused columns", sourceName, maxWorkbookCells)
	}
	if err != nil {
		return err
	}
	mergeErr := fillMergedIntents(mergedRanges, source.intentIndex+1, rows)
	if err := cmp.Or(mergeErr, records.Error()); err != nil {
		return newReadError(sourceName, err)
	}
	if err := convertTableAnswers(source, rows); err != nil {
		return err
	}
	return r.addTableRows(source, "xlsx", rows)
}

// newSheetTable returns a table over records, which ends early if b.cellCount exceeds maxWorkbookCells.
func (b *workbook) newSheetTable(records *excelize.Rows, sourceName string) *table {
	result := &table{fileName: sourceName}
	result.readRecord = func() ([]string, error) {
		if b.cellCount > maxWorkbookCells || !records.Next() {
			return nil, io.EOF
		}
		result.line++
		cells, err := records.Columns()
		if err != nil {
			return nil, newReadError(formatLocation(sourceName, result.line), err)
		}
		b.cellCount += 1 + len(cells)
		return cells, nil
	}
	return result
}

// fillMergedIntents copies the intent of a merged cell, which is stored only in its first row, to the other rows that it spans.
// The mergedRanges are in A1:A3 notation, and intentColumn is 1-based.
func fillMergedIntents(mergedRanges []string, intentColumn int, rows []Row) error {
	lastLineByFirstLine := map[int]int{}
	for _, cellRange := range mergedRanges {
		firstCell, lastCell, _ := strings.Cut(cellRange, ":")
		firstColumn, firstLine, firstErr := excelize.CellNameToCoordinates(firstCell)
		_, lastLine, lastErr := excelize.CellNameToCoordinates(cmp.Or(lastCell, firstCell))
		if err := cmp.Or(firstErr, lastErr); err != nil {
			return err
		}
		if firstColumn == intentColumn {
			lastLineByFirstLine[firstLine] = lastLine
		}
	}
	lastMergedLine := 0
	for i, row := range rows {
		if row.Line <= lastMergedLine {
			rows[i].Intent = rows[i-1].Intent
		}
		lastMergedLine = max(lastMergedLine, lastLineByFirstLine[row.Line])
	}
	return nil
}
