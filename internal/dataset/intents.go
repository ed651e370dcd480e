package dataset

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/scopegate/scopegate/internal/limit"
)

const neverRefuseLabel = "never_refuse"

// alwaysRefuseLabel is the reserved label of the examples of a denied topic.
const alwaysRefuseLabel = "always_refuse"

// reservedOutOfScopeLabels always mean out of scope, and cannot be intent names.
var reservedOutOfScopeLabels = []string{"out_of_scope", "oos", "nlu_fallback", "NO_NODES_DETECTED"}

// ListIntents returns the distinct intent names of the set's rows, sorted.
func (s *Set) ListIntents() []string {
	intents := map[string]bool{}
	for _, row := range s.Rows {
		intents[row.Intent] = true
	}
	delete(intents, "")
	return slices.Sorted(maps.Keys(intents))
}

// countIntent adds the intent of row, if it has one, to r.intentKeys. It returns an error if that exceeds limit.MaxIntents.
func (r *reader) countIntent(row Row) error {
	if r.seenLabels[row.Intent] {
		return nil
	}
	r.seenLabels[row.Intent] = true
	reservedKey := computeReservedLabelKey(row.Intent)
	if reservedKey == neverRefuseLabel || reservedKey == alwaysRefuseLabel || r.set.IsOutOfScopeLabel(row.Intent) {
		return nil
	}
	r.intentKeys[NormalizeIntent(row.Intent)] = true
	if len(r.intentKeys) > limit.MaxIntents {
		return fmt.Errorf("the intent count is over the limit of %d; check that the text and intent columns are not swapped", limit.MaxIntents)
	}
	return nil
}

// extractReservedRows moves the texts labeled never_refuse and always_refuse from Rows to NeverRefuseTexts and AlwaysRefuseTexts.
func (s *Set) extractReservedRows() {
	// Normalizing a label is expensive, so the result is cached for each distinct label.
	keysByLabel := map[string]string{}
	s.Rows = slices.DeleteFunc(s.Rows, func(row Row) bool {
		key, isCached := keysByLabel[row.Intent]
		if !isCached {
			key = computeReservedLabelKey(row.Intent)
			keysByLabel[row.Intent] = key
		}
		switch key {
		case neverRefuseLabel:
			s.NeverRefuseTexts = append(s.NeverRefuseTexts, row.Text)
		case alwaysRefuseLabel:
			s.AlwaysRefuseTexts = append(s.AlwaysRefuseTexts, row.Text)
		default:
			return false
		}
		return true
	})
}

// canonicalizeLabels clears the Intent of each out-of-scope row, and gives every other row the most frequent spelling
// of its intent. It adds one note for each spelling that it replaces.
func (s *Set) canonicalizeLabels() {
	rowCountByLabel := map[string]int{}
	for _, row := range s.Rows {
		rowCountByLabel[row.Intent]++
	}
	intentByKey := map[string]string{}
	intentByLabel := map[string]string{}
	for _, label := range sortKeysByCount(rowCountByLabel) {
		if IsOutOfScopeLabel(label, s.options.OutOfScopeLabels...) {
			continue
		}
		key := NormalizeIntent(label)
		intentByKey[key] = cmp.Or(intentByKey[key], label)
		intentByLabel[label] = intentByKey[key]
	}
	reportedLabels := map[string]bool{}
	for i, row := range s.Rows {
		intent := intentByLabel[row.Intent]
		s.Rows[i].Intent = intent
		if intent != row.Intent && intent != "" && !reportedLabels[row.Intent] {
			s.addNote("%s: the intent %q is read as %q", row.FormatLocation(), row.Intent, intent)
			reportedLabels[row.Intent] = true
		}
	}
}

// sortKeysByCount returns the keys of counts by descending count, with ties in lexical order.
func sortKeysByCount(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(first, second string) int {
		return cmp.Or(cmp.Compare(counts[second], counts[first]), strings.Compare(first, second))
	})
}

// IsOutOfScopeLabel reports whether label is read as out of scope under the set's Options, including aliases.
func (s *Set) IsOutOfScopeLabel(label string) bool {
	return IsOutOfScopeLabel(label, s.options.OutOfScopeLabels...) || s.options.isActiveAlias(label)
}

// IsOutOfScopeLabel reports whether label is reserved for out of scope, or is one of extraLabels. It does not match aliases.
func IsOutOfScopeLabel(label string, extraLabels ...string) bool {
	key := computeReservedLabelKey(label)
	candidates := slices.Concat(reservedOutOfScopeLabels, extraLabels)
	return slices.ContainsFunc(candidates, func(candidate string) bool { return computeReservedLabelKey(candidate) == key })
}

// computeReservedLabelKey is NormalizeIntent with spaces and hyphens converted to underscores.
func computeReservedLabelKey(label string) string {
	return underscoreReplacer.Replace(NormalizeIntent(label))
}

// MapCanonicalNames returns a map from NormalizeIntent(intent) to intent, for each of intents.
func MapCanonicalNames(intents []string) map[string]string {
	intentByKey := make(map[string]string, len(intents))
	for _, intent := range intents {
		intentByKey[NormalizeIntent(intent)] = intent
	}
	return intentByKey
}

// RenameIntents returns a copy of the set in which each intent is spelled as in intents. It returns an error unless the set has
// exactly those intents. The modelName identifies the source of intents in error messages.
func (s *Set) RenameIntents(intents []string, modelName string) (*Set, error) {
	renamed := *s
	renamed.Rows = slices.Clone(s.Rows)
	canonicalNames := MapCanonicalNames(intents)
	usedIntents := map[string]bool{}
	for i, row := range s.Rows {
		intent := canonicalNames[NormalizeIntent(row.Intent)]
		if intent == "" && row.Intent != "" {
			return nil, fmt.Errorf("%s: %s has no intent %q; provide data with its intents, such as %q",
				row.FormatLocation(), modelName, row.Intent, intents[0])
		}
		renamed.Rows[i].Intent = intent
		usedIntents[intent] = true
	}
	for _, intent := range intents {
		if !usedIntents[intent] {
			return nil, fmt.Errorf("%s: no message has the intent %q of %s; add examples of it", s.Rows[0].File, intent, modelName)
		}
	}
	return &renamed, nil
}

// NormalizeIntent returns a key that is equal for labels that differ only in letter case, Unicode form or a trailing period.
func NormalizeIntent(label string) string {
	return strings.TrimSuffix(foldCase(label), ".")
}

// foldCase applies NFKC normalization and Unicode case folding.
func foldCase(text string) string { return cases.Fold().String(norm.NFKC.String(text)) }
