package dataset

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/sdk/api"
)

// formulaErrorValues are the values that a spreadsheet saves for a cell whose formula failed.
var formulaErrorValues = []string{"#NAME?", "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#ERROR!"}

// FormatRows returns a CSV with the columns text,intent. If any row is model-labelled, a third column, sample, marks those rows.
// It escapes formulas for spreadsheets, and Read reverses that escaping.
func FormatRows(rows []Row) []byte {
	header := []string{"text", "intent"}
	if slices.ContainsFunc(rows, func(row Row) bool { return row.IsModelLabeled }) {
		header = append(header, sampleColumn)
	}
	records := [][]string{header}
	for _, row := range rows {
		sample := ""
		if row.IsModelLabeled {
			sample = modelSample
		}
		record := []string{row.Text, row.formatLabel(), sample}
		records = append(records, record[:len(header)])
	}
	return formatCSV(records)
}

// formatLabel returns the row's intent, or out_of_scope if it has none.
func (r Row) formatLabel() string { return cmp.Or(r.Intent, string(api.OutOfScope)) }

// formatCSV encodes records as CSV. Unlike encoding/csv, it quotes a cell that contains any of csvDelimiters,
// because a spreadsheet may also split at a semicolon or a tab and then evaluate the remainder as a formula.
func formatCSV(records [][]string) []byte {
	// Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
	output := bytes.NewBufferString(byteOrderMark)
	specialChars := string(csvDelimiters) + "\"\r\n"
	for _, record := range records {
		cells := make([]string, len(record))
		for i, text := range record {
			cell := escapeFormula(strings.ToValidUTF8(text, "\ufffd"))
			if strings.ContainsAny(text, specialChars) {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
			cells[i] = cell
		}
		output.WriteString(strings.Join(cells, ",") + "\n")
	}
	return output.Bytes()
}

// escapeFormula prefixes an apostrophe to text that a spreadsheet would evaluate as a formula, which prevents CSV injection.
// It also escapes such text if it already starts with apostrophes, so that unescapeFormula is its exact inverse.
func escapeFormula(text string) string {
	trimmed := strings.TrimLeftFunc(text, func(char rune) bool { return char == '\'' || char == '\ufeff' || isWhitespace(char) })
	if strings.IndexAny(trimmed, "=+-@") == 0 {
		return "'" + text
	}
	return text
}

// unescapeFormula removes the apostrophe that escapeFormula adds.
func unescapeFormula(cell string) string {
	if text, hasApostrophe := strings.CutPrefix(cell, "'"); hasApostrophe && escapeFormula(text) == cell {
		return text
	}
	return cell
}
