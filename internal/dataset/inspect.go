package dataset

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/textreport"
)

// maxSectionEntries limits the entries in each section of the text report. The list of intents is not limited.
const maxSectionEntries = 20

// Inspection summarizes a Set. It is the output of `scopegate inspect`.
type Inspection struct {
	// ExampleCount is the number of in-scope rows, including duplicates.
	ExampleCount int `json:"examples"`
	// OutOfScopeCount is the number of out-of-scope rows.
	OutOfScopeCount int `json:"out_of_scope"`
	// NeverRefuseCount is the number of rows labeled never_refuse.
	NeverRefuseCount int `json:"never_refuse"`
	// AlwaysRefuseCount is the number of examples of denied topics.
	AlwaysRefuseCount int `json:"always_refuse"`
	// RowCountByIntent maps each intent to its number of rows.
	RowCountByIntent map[string]int `json:"intents"`
	Sources          []Source       `json:"sources"`
	// Duplicates lists the texts that occur more than once, always with the same label.
	Duplicates []Duplicate `json:"duplicates"`
	// Conflicts lists the texts that occur with different labels.
	Conflicts []Duplicate `json:"conflicts"`
	Skipped   []SkipGroup `json:"skipped"`
	Notes     []string    `json:"notes"`
}

// Duplicate is a text that occurs in several rows, ignoring letter case, Unicode form and spacing.
type Duplicate struct {
	Text string `json:"text"`
	// LocationsByLabel maps each label of the text to the locations of its rows.
	LocationsByLabel map[string][]string `json:"places"`
}

// BuildInspection counts the rows of the set, and finds its duplicate and conflicting texts.
func (s *Set) BuildInspection() *Inspection {
	// The slices are non-nil so that they are encoded as [] and not as null.
	inspection := &Inspection{
		NeverRefuseCount:  len(s.NeverRefuseTexts),
		AlwaysRefuseCount: len(s.AlwaysRefuseTexts),
		RowCountByIntent:  map[string]int{},
		Sources:           s.Sources,
		Duplicates:        []Duplicate{},
		Conflicts:         []Duplicate{},
		Skipped:           append([]SkipGroup{}, s.Skipped...),
		Notes:             append([]string{}, s.Notes...),
	}
	for _, row := range s.Rows {
		if row.Intent == "" {
			inspection.OutOfScopeCount++
		} else {
			inspection.ExampleCount++
			inspection.RowCountByIntent[row.Intent]++
		}
	}
	for _, duplicate := range findDuplicates(s.Rows) {
		if len(duplicate.LocationsByLabel) > 1 {
			inspection.Conflicts = append(inspection.Conflicts, duplicate)
		} else {
			inspection.Duplicates = append(inspection.Duplicates, duplicate)
		}
	}
	return inspection
}

// findDuplicates returns the texts that occur more than once in rows, in order of their second occurrence.
func findDuplicates(rows []Row) []Duplicate {
	var duplicateKeys []string
	rowIndexesByKey := make(map[string][]int, len(rows))
	for index, row := range rows {
		key := strings.Join(strings.Fields(foldCase(row.Text)), " ")
		rowIndexesByKey[key] = append(rowIndexesByKey[key], index)
		if len(rowIndexesByKey[key]) == 2 {
			duplicateKeys = append(duplicateKeys, key)
		}
	}
	var duplicates []Duplicate
	for _, key := range duplicateKeys {
		rowIndexes := rowIndexesByKey[key]
		locationsByLabel := map[string][]string{}
		for _, index := range rowIndexes {
			label := rows[index].formatLabel()
			locationsByLabel[label] = append(locationsByLabel[label], rows[index].FormatLocation())
		}
		duplicates = append(duplicates, Duplicate{Text: rows[rowIndexes[0]].Text, LocationsByLabel: locationsByLabel})
	}
	return duplicates
}

// FormatJSONLine returns an inspection report as one line of JSON, with terminal control characters escaped.
func FormatJSONLine(report any) string {
	line, _ := json.Marshal(report) // Encoding strings and integers cannot fail.
	return textreport.EscapeText(string(line)) + "\n"
}

func (in *Inspection) String() string {
	var intentLines []string
	for _, intent := range sortKeysByCount(in.RowCountByIntent) {
		intentLines = append(intentLines, fmt.Sprintf("%6d  %s", in.RowCountByIntent[intent], intent))
	}
	var report strings.Builder
	fmt.Fprintf(&report, "Examples: %d. Intents: %d. Out of scope: %d.", in.ExampleCount, len(in.RowCountByIntent), in.OutOfScopeCount)
	if in.AlwaysRefuseCount > 0 {
		fmt.Fprintf(&report, " Always refused: %d.", in.AlwaysRefuseCount)
	}
	report.WriteString("\n")
	lists := textreport.ListWriter{Output: &report, OverflowHint: ", which --json lists"}
	lists.WriteList("Read", in.Sources, maxSectionEntries)
	lists.WriteList("Intents", intentLines, len(intentLines))
	lists.WriteList("Conflicts; train uses every intent", in.Conflicts, maxSectionEntries)
	lists.WriteList("Duplicates; train counts each once", in.Duplicates, maxSectionEntries)
	lists.WriteList("Notes", in.Notes, maxSectionEntries)
	return report.String()
}

func (d Duplicate) String() string {
	var occurrences []string
	for _, label := range slices.Sorted(maps.Keys(d.LocationsByLabel)) {
		occurrences = append(occurrences, fmt.Sprintf("%q at %s", label, formatList(d.LocationsByLabel[label])))
	}
	return fmt.Sprintf("%.80q is %s", d.Text, formatList(occurrences))
}
