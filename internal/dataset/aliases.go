package dataset

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// An alias is a label that conventionally means out of scope. Unlike a reserved label, it can also be the name of an intent.
// Both lists hold the output of computeAliasKey.
var (
	// missingValueAliases are what people and data tools write when no intent applies.
	missingValueAliases = []string{"none", "null", "nan", "na", "notapplicable", "unknown", "nointent", "nomatch", "noneoftheabove"}
	// catchAllAliases also match as the first part of a retrieval intent, such as off_topic/weather.
	catchAllAliases = []string{
		"fallback", "fallbackintent", "defaultfallback", "defaultfallbackintent", "amazonfallbackintent", "nlufallback",
		"offtopic", "outofscope", "outofdomain", "ood", "irrelevant", "unrelated",
	}
)

// aliasUsage records the rows that were read as out of scope because their label is an alias.
type aliasUsage struct {
	label      string
	rowIndexes []int
	note       string
}

// IsOutOfScopeAlias reports whether label, such as None or off_topic, is read as out of scope unless it is in Options.KeptIntents.
func IsOutOfScopeAlias(label string) bool {
	return slices.Contains(missingValueAliases, computeAliasKey(label)) ||
		slices.Contains(catchAllAliases, computeAliasKey(trimRetrievalSuffix(label)))
}

// computeAliasKey returns the letters and digits of label, case-folded.
func computeAliasKey(label string) string {
	isSeparator := func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsNumber(char) }
	return strings.Join(strings.FieldsFunc(foldCase(label), isSeparator), "")
}

func trimRetrievalSuffix(label string) string {
	base, _, _ := strings.Cut(label, "/")
	return base
}

// isActiveAlias reports whether label is an alias that KeptIntents does not cover.
func (o Options) isActiveAlias(label string) bool {
	return IsOutOfScopeAlias(label) && !o.isKeptIntent(label) && !o.isKeptIntent(trimRetrievalSuffix(label))
}

func (o Options) isKeptIntent(label string) bool {
	return slices.ContainsFunc(o.KeptIntents, func(kept string) bool { return NormalizeIntent(kept) == NormalizeIntent(label) })
}

func (o Options) validateKeptIntents() error {
	for _, kept := range o.KeptIntents {
		if IsOutOfScopeLabel(kept, o.OutOfScopeLabels...) {
			return fmt.Errorf("--keep-intent %q: the label is reserved for out of scope, or is also an --oos-label; "+
				"rename the intent, or remove that flag", kept)
		}
	}
	return nil
}

// applyAliases clears the Intent of each row whose label is an active alias. Its notes come first, since commands truncate the list.
func (s *Set) applyAliases() {
	rowIndexesByLabel := map[string][]int{}
	for index, row := range s.Rows {
		rowIndexesByLabel[row.Intent] = append(rowIndexesByLabel[row.Intent], index)
	}
	var notes []string
	for _, label := range s.ListIntents() {
		if !s.options.isActiveAlias(label) {
			continue
		}
		rowIndexes := rowIndexesByLabel[label]
		for _, index := range rowIndexes {
			s.Rows[index].Intent = ""
		}
		note := fmt.Sprintf("%s: the label %q is read as out of scope (rows: %d); if it is an intent, pass --keep-intent %[2]q",
			s.Rows[rowIndexes[0]].FormatLocation(), label, len(rowIndexes))
		notes = append(notes, note)
		s.aliasUsages = append(s.aliasUsages, aliasUsage{label: label, rowIndexes: rowIndexes, note: note})
	}
	s.Notes = append(notes, s.Notes...)
}

// RestoreIntents returns a copy in which each alias that is one of intents labels its rows again. Callers pass a bundle's
// intents, so that the data is read as it was for training that bundle.
func (s *Set) RestoreIntents(intents []string) *Set {
	restored := *s
	restored.Rows = slices.Clone(s.Rows)
	restored.Notes = slices.Clone(s.Notes)
	canonicalNames := MapCanonicalNames(intents)
	for _, usage := range s.aliasUsages {
		if canonicalNames[NormalizeIntent(usage.label)] == "" {
			continue
		}
		for _, index := range usage.rowIndexes {
			restored.Rows[index].Intent = usage.label
		}
		restored.Notes = slices.DeleteFunc(restored.Notes, func(note string) bool { return note == usage.note })
	}
	return &restored
}
