package main

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

// exportSuite writes the training and validation rows of the suite's variants to --work, as input for the command fitthreshold.
// It writes no test row. The full sets of CLINC150 and Banking77 are omitted, because they take most of the training time.
func exportSuite(r *runContext) {
	fullSets := listFullSets(r)
	sets := filterSlice(addVariants(fullSets, append([]int{1}, allExampleCounts...)...), func(set suiteSet) bool {
		return set.exampleCount > 0 || set.family == otherBotsFamily
	})
	// A bot's owner writes examples that are shorter and less varied than real messages, unlike a random sample.
	for _, set := range fullSets {
		sets = append(sets, set.selectExamples("short", compareLengths), set.selectExamples("similar", compareWordOverlaps))
	}
	directory := filepath.Join(r.options.WorkDirectory, "suite")
	require.NoError(r, os.RemoveAll(directory))
	for _, set := range sets {
		setDirectory := filepath.Join(directory, set.source, set.name)
		require.NoError(r, os.MkdirAll(setDirectory, 0o755))
		for name, rows := range map[string][]labeledRow{"train.csv": set.trainRows, "validation.csv": set.validationRows} {
			content := testkit.ReadFile(r, writeCSV(r, rows))
			require.NoError(r, os.WriteFile(filepath.Join(setDirectory, name), []byte(content), 0o644))
		}
	}
	r.addNotef("%d sets are in %s.", len(sets), directory)
}

// exampleOrder compares two texts of an intent, given a random reference text of that intent.
type exampleOrder func(reference, left, right string) int

// selectExamples returns a copy with the first half of each intent's training rows in order, up to fewShotExampleCount.
func (s suiteSet) selectExamples(nameSuffix string, order exampleOrder) suiteSet {
	rowsByIntent := map[string][]labeledRow{}
	for _, row := range shuffleCopy(s.trainRows, 1) {
		rowsByIntent[row.intent] = append(rowsByIntent[row.intent], row)
	}
	s.name += "-" + nameSuffix
	s.trainRows = nil
	for _, intent := range slices.Sorted(maps.Keys(rowsByIntent)) {
		rows := rowsByIntent[intent]
		reference := rows[0].text
		slices.SortStableFunc(rows, func(left, right labeledRow) int { return order(reference, left.text, right.text) })
		keptCount := min((len(rows)+1)/2, fewShotExampleCount)
		s.trainRows = append(s.trainRows, rows[:keptCount]...)
	}
	return s
}

func compareLengths(_, left, right string) int {
	return cmp.Compare(len(left), len(right))
}

// compareWordOverlaps orders texts by descending word overlap with reference.
func compareWordOverlaps(reference, left, right string) int {
	return cmp.Compare(computeWordOverlap(reference, right), computeWordOverlap(reference, left))
}

// computeWordOverlap returns the Jaccard index of the lowercase words of two texts.
func computeWordOverlap(first, second string) float64 {
	countDistinctWords := func(text string) int {
		return len(slices.Compact(slices.Sorted(strings.FieldsSeq(strings.ToLower(text)))))
	}
	unionSize := countDistinctWords(first + " " + second)
	intersectionSize := countDistinctWords(first) + countDistinctWords(second) - unionSize
	return float64(intersectionSize) / float64(unionSize)
}
