package dataset

import (
	"fmt"
	"slices"
)

// AddLiveRows returns a copy of the set that also has the labeled live traffic in paths, with each intent spelled as in
// the set. It ignores options.Parts, which applies only to the training examples.
func (s *Set) AddLiveRows(paths []string, options Options) (*Set, error) {
	options.Parts = nil
	merged := *s
	merged.Rows = slices.Clone(s.Rows)
	merged.NeverRefuseTexts = slices.Clone(s.NeverRefuseTexts)
	merged.AlwaysRefuseTexts = slices.Clone(s.AlwaysRefuseTexts)
	merged.Notes = slices.Clone(s.Notes)
	canonicalNames := MapCanonicalNames(s.ListIntents())
	keptCounts := map[liveRowKey]int{}
	for _, path := range paths {
		live, err := Read([]string{path}, options)
		if err == nil {
			err = s.checkExampleOverlap(live)
		}
		if err != nil {
			return nil, fmt.Errorf("--live: %w", err)
		}
		merged.NeverRefuseTexts = append(merged.NeverRefuseTexts, live.NeverRefuseTexts...)
		merged.AlwaysRefuseTexts = append(merged.AlwaysRefuseTexts, live.AlwaysRefuseTexts...)
		merged.Notes = append(merged.Notes, live.Notes...)
		rows := deduplicateAcrossFiles(live.Rows, keptCounts)
		if duplicateCount := len(live.Rows) - len(rows); duplicateCount > 0 {
			merged.addNote("%s: %d rows are also in another live file, and are counted once", path, duplicateCount)
		}
		merged.appendLiveRows(rows, canonicalNames)
		merged.noteIgnoredLabels(live.Rows)
	}
	return &merged, nil
}

// noteIgnoredLabels adds a note for each of a person's labels in fileRows that s lacks,
// because deduplicateAcrossFiles kept an earlier file's row with the same text and another label.
func (s *Set) noteIgnoredLabels(fileRows []Row) {
	type labelKey struct{ text, intent string }
	isKnown := map[labelKey]bool{}
	keptRowsByText := map[string]Row{}
	for _, row := range s.Rows {
		if row.IsLive && !row.IsModelLabeled {
			isKnown[labelKey{text: row.Text, intent: NormalizeIntent(row.Intent)}] = true
			keptRowsByText[row.Text] = row
		}
	}
	for _, row := range fileRows {
		key := labelKey{text: row.Text, intent: NormalizeIntent(row.Intent)}
		if row.IsModelLabeled || isKnown[key] {
			continue
		}
		isKnown[key] = true
		keptRow := keptRowsByText[row.Text]
		s.addNote("%s: %.80q is labelled %q here and %q at %s; only that label is used, so correct one of them",
			row.FormatLocation(), row.Text, row.formatLabel(), keptRow.formatLabel(), keptRow.FormatLocation())
	}
}

// appendLiveRows appends rows with IsLive set and with their intents spelled as in canonicalNames, to which it adds new intents.
func (s *Set) appendLiveRows(rows []Row, canonicalNames map[string]string) {
	for _, row := range rows {
		intentKey := NormalizeIntent(row.Intent)
		if row.Intent != "" && canonicalNames[intentKey] == "" {
			canonicalNames[intentKey] = row.Intent
			if !IsBinaryLabel(row.Intent) {
				s.addNote("%s: %q is a new intent, which only live messages have; check its spelling, and that the bot can answer it",
					row.FormatLocation(), row.Intent)
			}
		}
		row.IsLive = true
		row.Intent = canonicalNames[intentKey]
		s.Rows = append(s.Rows, row)
	}
}

// liveRowKey identifies the live rows that are duplicates of each other.
type liveRowKey struct {
	text           string
	isSelected     bool
	isModelLabeled bool
}

// deduplicateAcrossFiles keeps each text as many times as it occurs in the single file that has it most often, so that a
// backup copy of a file does not double the sample. It updates keptCounts, which carries the counts between calls.
func deduplicateAcrossFiles(rows []Row, keptCounts map[liveRowKey]int) (kept []Row) {
	countsByFile := map[string]map[liveRowKey]int{}
	for _, row := range rows {
		if countsByFile[row.File] == nil {
			countsByFile[row.File] = map[liveRowKey]int{}
		}
		fileCounts := countsByFile[row.File]
		key := liveRowKey{text: row.Text, isSelected: row.IsSelected, isModelLabeled: row.IsModelLabeled}
		fileCounts[key]++
		if fileCounts[key] > keptCounts[key] {
			keptCounts[key] = fileCounts[key]
			kept = append(kept, row)
		}
	}
	return kept
}

// checkExampleOverlap returns an error if most randomly sampled rows of live are training examples of s, because those cannot
// bound an error rate on live traffic. A labels file is exempt, since its sample column marks the rows that are random.
func (s *Set) checkExampleOverlap(live *Set) error {
	const (
		minOverlapCount    = 10
		maxOverlapFraction = 0.8
	)
	isExample := map[string]bool{}
	for _, row := range s.Rows {
		isExample[row.Text] = true
	}
	randomRows := slices.DeleteFunc(slices.Clone(live.Rows), func(row Row) bool { return row.IsSelected || row.IsModelLabeled })
	overlapCount := 0
	for _, row := range randomRows {
		if isExample[row.Text] {
			overlapCount++
		}
	}
	hasLowOverlap := overlapCount < minOverlapCount || float64(overlapCount) <= maxOverlapFraction*float64(len(randomRows))
	if hasLowOverlap || live.Sources[0].Format == labelsFormatName {
		return nil
	}
	return fmt.Errorf("%s: %d of its %d rows are among the examples; provide a random sample of live traffic or, "+
		"if this file is one, remove it from the examples", randomRows[0].File, overlapCount, len(randomRows))
}
