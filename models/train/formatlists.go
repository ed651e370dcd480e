package train

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/textreport"
)

const (
	// minRecommendedExamples is the number of examples below which the summary reports an intent as too small.
	minRecommendedExamples = 5
	// minConfusionPercent is the percentage of their examples from which the summary reports two intents as confused.
	minConfusionPercent = 5
	// maxListItems is the maximum number of items that each list in the summary shows.
	maxListItems = 10
)

// writeLists writes the scope, and the problems that training found in the data.
func (s *Summary) writeLists(output *strings.Builder) {
	output.WriteString(s.Scope.FormatSections(maxListItems))
	writeList := func(title string, items []string) {
		textreport.ListWriter{Output: output}.WriteList(title, items, maxListItems)
	}
	writeList(fmt.Sprintf("Intents with too few examples; give each at least %d", minRecommendedExamples), s.listSmallIntents())
	writeList("Intents whose examples are too similar to hold any out; add differently worded ones", s.listUntestedIntents())
	writeList("Frequently confused intents; merge them, or add examples that distinguish them", s.listConfusedPairs())
	writeList("Messages with two labels; both are used, but an intent takes precedence over out of scope", s.Conflicts)
	writeList("Similar live messages with conflicting labels; check them in scopegate review", s.SimilarConflicts)
	writeList("Notes on the data", s.Notes)
}

// listSmallIntents lists the intents with fewer than minRecommendedExamples examples, smallest first.
func (s *Summary) listSmallIntents() []string {
	compareBySize := func(left, right string) int {
		return cmp.Or(s.ExampleCounts[left]-s.ExampleCounts[right], strings.Compare(left, right))
	}
	var items []string
	for _, intent := range slices.SortedFunc(maps.Keys(s.ExampleCounts), compareBySize) {
		if s.ExampleCounts[intent] < minRecommendedExamples {
			items = append(items, fmt.Sprintf("%q has %d", intent, s.ExampleCounts[intent]))
		}
	}
	return items
}

// listUntestedIntents lists the intents of which no example was held out, except those that listSmallIntents lists.
func (s *Summary) listUntestedIntents() []string {
	var items []string
	for _, intent := range slices.Sorted(maps.Keys(s.UntestedIntents)) {
		if s.ExampleCounts[intent] >= minRecommendedExamples {
			items = append(items, fmt.Sprintf("%q has %d", intent, s.ExampleCounts[intent]))
		}
	}
	return items
}

// listConfusedPairs lists the pairs of intents that were confused at least twice, and in at least minConfusionPercent
// of their examples. The most frequently confused pair is first.
func (s *Summary) listConfusedPairs() []string {
	compareByDescendingCount := func(left, right [2]string) int {
		return cmp.Or(s.ConfusionCounts[right]-s.ConfusionCounts[left], slices.Compare(left[:], right[:]))
	}
	var items []string
	for _, pair := range slices.SortedFunc(maps.Keys(s.ConfusionCounts), compareByDescendingCount) {
		confusionCount := s.ConfusionCounts[pair]
		exampleCount := s.ExampleCounts[pair[0]] + s.ExampleCounts[pair[1]]
		if confusionCount > 1 && 100*confusionCount >= minConfusionPercent*exampleCount {
			items = append(items, fmt.Sprintf("%q and %q: %d of their %d examples", pair[0], pair[1], confusionCount, exampleCount))
		}
	}
	return items
}
