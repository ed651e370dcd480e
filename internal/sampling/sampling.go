// Package sampling selects deterministic subsets of slices.
package sampling

// SelectEvenly returns at most maxCount of items, at evenly spaced indexes (systematic sampling).
func SelectEvenly[T any](items []T, maxCount int) []T {
	selected := make([]T, min(maxCount, len(items)))
	for i := range selected {
		selected[i] = items[i*len(items)/len(selected)]
	}
	return selected
}
