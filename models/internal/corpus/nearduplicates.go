package corpus

import (
	"slices"

	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/vector"
)

// comparisonWindowRows is the number of an intent's rows that are compared pairwise.
// A larger intent is cut into windows of this size, so that the search takes linear time.
const comparisonWindowRows = 4000

// GroupNearDuplicates returns a group ID for each row. Two rows are in the same group if they have the same normalized text,
// or if they have the same intent and a similarity of at least classifier.NearDuplicateSimilarity. Both relations apply transitively.
// A model is overconfident about a row if it was trained on another row of the same group.
func (c *Corpus) GroupNearDuplicates() []int {
	features := classifier.ExtractFeatures(c.Messages)
	groups := newDisjointSets(len(c.Labels))

	// Out-of-scope rows are not compared, because no threshold is calibrated on them.
	// The jobs need no lock, because each one accesses only the elements of its intent's rows.
	rowsByIntent, _ := c.groupRowsByLabel()
	_ = parallel.For(len(rowsByIntent), func(label int) error {
		mergeSimilarRows(groups, rowsByIntent[label], features)
		return nil
	})
	for row := 1; row < len(c.NormalizedTexts); row++ {
		if c.NormalizedTexts[row] == c.NormalizedTexts[row-1] {
			groups.mergeSets(row, row-1)
		}
	}

	groupIDs := make([]int, len(c.Labels))
	for row := range groupIDs {
		groupIDs[row] = groups.findRoot(row)
	}
	return groupIDs
}

// mergeSimilarRows merges the groups of each pair of rows whose features have a similarity of at least classifier.NearDuplicateSimilarity.
func mergeSimilarRows(groups disjointSets, rows []int, features []vector.Vector) {
	for window := range slices.Chunk(rows, comparisonWindowRows) {
		var previousRows vector.Index
		for _, row := range window {
			for i, similarity := range previousRows.ComputeDots(features[row]) {
				if similarity >= classifier.NearDuplicateSimilarity {
					groups.mergeSets(row, window[i])
				}
			}
			previousRows.AddVector(features[row])
		}
	}
}

// disjointSets is a union-find structure. Each element holds the index of its parent, and a root holds the index of itself.
type disjointSets []int

func newDisjointSets(size int) disjointSets {
	parents := make(disjointSets, size)
	for i := range parents {
		parents[i] = i
	}
	return parents
}

// findRoot returns the root of the set that contains element. It shortens the path by path splitting.
func (s disjointSets) findRoot(element int) int {
	for s[element] != element {
		parent := s[element]
		s[element] = s[parent]
		element = parent
	}
	return element
}

func (s disjointSets) mergeSets(first, second int) {
	s[s.findRoot(first)] = s.findRoot(second)
}
