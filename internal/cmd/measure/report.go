package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// report collects the tables, notes and targets of one measurement, and formats them as Markdown.
type report struct {
	sections []fmt.Stringer
	targets  []target
}

// target is a measured value and the condition that it should satisfy.
type target struct {
	label     string
	value     float64
	condition string
	isMet     bool
}

// addTable appends an empty table to the report. Rows that are added to it later appear at this position.
func (r *report) addTable(columns ...string) *table {
	added := &table{columns: columns}
	r.sections = append(r.sections, added)
	return added
}

// addNotef appends a paragraph to the report.
func (r *report) addNotef(format string, arguments ...any) {
	r.sections = append(r.sections, paragraph(fmt.Sprintf(format, arguments...)))
}

// checkAtLeast records the target value >= minimum. In this and the other checks, NaN misses the target.
func (r *report) checkAtLeast(label string, value, minimum float64) {
	r.addTarget(label, value, "at least "+formatNumber(minimum), value >= minimum)
}

func (r *report) checkAtMost(label string, value, maximum float64) {
	r.addTarget(label, value, "at most "+formatNumber(maximum), value <= maximum)
}

func (r *report) checkBelow(label string, value, limit float64) {
	r.addTarget(label, value, "below "+formatNumber(limit), value < limit)
}

func (r *report) checkBetween(label string, value, minimum, maximum float64) {
	r.addTarget(label, value, formatNumber(minimum)+" to "+formatNumber(maximum), minimum <= value && value <= maximum)
}

func (r *report) checkCount(label string, actual, expected int) {
	r.addTarget(label, float64(actual), "exactly "+strconv.Itoa(expected), actual == expected)
}

func (r *report) addTarget(label string, value float64, condition string, isMet bool) {
	r.targets = append(r.targets, target{label: label, value: value, condition: condition, isMet: isMet})
}

func (r *report) countMissedTargets() int {
	return countMatches(r.targets, func(entry target) bool { return !entry.isMet })
}

// String returns the sections in order, followed by a table of the targets.
func (r *report) String() string {
	var text strings.Builder
	for _, section := range r.sections {
		fmt.Fprintf(&text, "\n%s", section)
	}
	if len(r.targets) == 0 {
		return text.String()
	}
	targetTable := &table{columns: []string{"Figure", "Value", "Target", "Result"}}
	for _, entry := range r.targets {
		result := "MISSED"
		if entry.isMet {
			result = "met"
		}
		targetTable.addRow(entry.label, formatNumber(entry.value), entry.condition, result)
	}
	fmt.Fprintf(&text, "\n%s", targetTable)
	return text.String()
}

// formatNumber rounds value to 4 significant digits, or to an integer if it has more than 3 digits before the decimal point.
func formatNumber(value float64) string {
	if math.Abs(value) >= 1000 {
		return fmt.Sprintf("%.0f", value)
	}
	return fmt.Sprintf("%.4g", value)
}

type paragraph string

func (p paragraph) String() string { return string(p) + "\n" }

// table is a Markdown table. A row can have fewer cells than there are columns.
type table struct {
	columns []string
	rows    [][]string
}

const cellSeparator = " | "

func (t *table) addRow(cells ...string) {
	t.rows = append(t.rows, cells)
}

// addRowf formats a row whose cells are separated by cellSeparator in format.
func (t *table) addRowf(format string, arguments ...any) {
	t.addRow(strings.Split(fmt.Sprintf(format, arguments...), cellSeparator)...)
}

// addNumberRow adds a row that has label in the first column, and then each of values formatted with numberFormat.
func (t *table) addNumberRow(label, numberFormat string, values ...float64) {
	t.addRowf("%s | %s", label, formatCells(numberFormat, values))
}

// setCell sets the cell in the row whose first cell is rowLabel and in the named column. It appends that row or column if necessary.
func (t *table) setCell(rowLabel, columnName, cell string) {
	if !slices.Contains(t.columns, columnName) {
		t.columns = append(t.columns, columnName)
	}
	rowIndex := slices.IndexFunc(t.rows, func(row []string) bool { return row[0] == rowLabel })
	if rowIndex < 0 {
		rowIndex = len(t.rows)
		t.addRow(rowLabel)
	}
	row := make([]string, len(t.columns))
	copy(row, t.rows[rowIndex])
	row[slices.Index(t.columns, columnName)] = cell
	t.rows[rowIndex] = row
}

// formatCells formats each of values with numberFormat, and joins them into consecutive cells for addRowf.
func formatCells(numberFormat string, values []float64) string {
	cells := mapSlice(values, func(value float64) string { return fmt.Sprintf(numberFormat, value) })
	return strings.Join(cells, cellSeparator)
}

// String pads the cells, so that the columns are aligned in a terminal.
func (t *table) String() string {
	widths := mapSlice(t.columns, utf8.RuneCountInString)
	for _, row := range t.rows {
		for column, cell := range row {
			widths[column] = max(widths[column], utf8.RuneCountInString(cell))
		}
	}
	var text strings.Builder
	writeRow := func(cells []string) {
		paddedCells := make([]string, len(widths))
		copy(paddedCells, cells)
		for column, cell := range paddedCells {
			fmt.Fprintf(&text, "| %-*s ", widths[column], cell)
		}
		text.WriteString("|\n")
	}
	writeRow(t.columns)
	writeRow(mapSlice(widths, func(width int) string { return strings.Repeat("-", width) }))
	for _, row := range t.rows {
		writeRow(row)
	}
	return text.String()
}
