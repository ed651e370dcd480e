package vector

import "github.com/tphakala/simd/f32"

// Index computes the inner products of a query with a list of vectors. The sparse parts are stored in an inverted index,
// so only the terms that occur in the query are visited. The zero value is an empty index.
// It is safe for concurrent use once all vectors have been added.
type Index struct {
	denseParts [][]float32
	// postings maps a term ID to the vectors that contain the term. A posting's ID is the index of its vector.
	postings map[int32][]Term
}

// NewIndex returns an index of vectors. It references their dense parts without copying them.
func NewIndex(vectors []Vector) *Index {
	index := &Index{}
	for _, vector := range vectors {
		index.AddVector(vector)
	}
	return index
}

// AddVector appends vector to the index.
func (x *Index) AddVector(vector Vector) {
	if x.postings == nil {
		x.postings = map[int32][]Term{}
	}
	vectorIndex := int32(len(x.denseParts))
	for _, term := range vector.Sparse {
		x.postings[term.ID] = append(x.postings[term.ID], Term{ID: vectorIndex, Value: term.Value})
	}
	x.denseParts = append(x.denseParts, vector.Dense)
}

// ComputeDots returns the inner product of query with each indexed vector, in insertion order.
func (x *Index) ComputeDots(query Vector) []float32 {
	dots := make([]float32, len(x.denseParts))
	f32.DotProductBatch(dots, x.denseParts, query.Dense)
	for _, term := range query.Sparse {
		for _, posting := range x.postings[term.ID] {
			dots[posting.ID] += term.Value * posting.Value
		}
	}
	return dots
}

// SelectTopIndexes returns the indexes of the count largest values, in descending order of value.
// Equal values are ordered by index. It is an insertion sort that keeps only count elements.
func SelectTopIndexes(values []float32, count int) []int {
	topIndexes := make([]int, 0, min(count, len(values)))
	for i, value := range values {
		if len(topIndexes) < cap(topIndexes) {
			topIndexes = append(topIndexes, i)
		} else if len(topIndexes) == 0 || value <= values[topIndexes[len(topIndexes)-1]] {
			continue
		}
		rank := len(topIndexes) - 1
		for rank > 0 && values[topIndexes[rank-1]] < value {
			topIndexes[rank] = topIndexes[rank-1]
			rank--
		}
		topIndexes[rank] = i
	}
	return topIndexes
}
