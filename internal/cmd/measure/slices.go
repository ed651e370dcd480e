package main

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"
)

func mapSlice[T, U any](values []T, transform func(T) U) (results []U) {
	for _, value := range values {
		results = append(results, transform(value))
	}
	return results
}

func filterSlice[T any](values []T, predicate func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(values), func(value T) bool { return !predicate(value) })
}

func countMatches[T any](values []T, predicate func(T) bool) int {
	return len(filterSlice(values, predicate))
}

// computeFraction returns the fraction of values that satisfy predicate, or NaN if values is empty.
func computeFraction[T any](values []T, predicate func(T) bool) float64 {
	return float64(countMatches(values, predicate)) / float64(len(values))
}

// computeMean returns the arithmetic mean of getValue over items.
func computeMean[T any](items []T, getValue func(T) float64) float64 {
	return stat.Mean(mapSlice(items, getValue), nil)
}

// shuffleCopy returns a permutation of items that depends only on seed and on len(items).
func shuffleCopy[T any](items []T, seed uint64) []T {
	permutation := rand.New(rand.NewPCG(seed, 1)).Perm(len(items))
	return mapSlice(permutation, func(index int) T { return items[index] })
}
