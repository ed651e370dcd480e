package topic

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"github.com/scopegate/scopegate/sdk/api"
)

// sketchBlock holds 384 bits of a sketch, which is the default encoder's width. The fixed size lets the search loop be unrolled.
type sketchBlock [6]uint64

const blockBytes = 48

// countBlocks returns the number of blocks in the sketch of an embedding of the given width.
func countBlocks(width int) int { return (width + 8*blockBytes - 1) / (8 * blockBytes) }

// newSketch returns a SimHash-style binary quantization of embedding: bit i is set if embedding[i] > center[i].
// The Hamming distance between two sketches estimates the angle between the centered embeddings.
func newSketch(embedding, center []float32) api.Sketch {
	sketch := make(api.Sketch, (len(center)+7)/8)
	for dimension, value := range embedding {
		if value > center[dimension] {
			sketch[dimension/8] |= 1 << (dimension % 8)
		}
	}
	return sketch
}

// sketchIndex holds concatenated sketches of equal size, each padded with zeros to whole blocks.
// A search reads 1/32 of the bytes that their embeddings would take.
type sketchIndex []sketchBlock

// appendSketch converts sketch to little-endian blocks, pads the last one with zeros, and appends them to index.
func appendSketch(index sketchIndex, sketch []byte) sketchIndex {
	index = slices.Grow(index, len(sketch)/blockBytes)
	for chunk := range slices.Chunk(sketch, blockBytes) {
		var (
			padded [blockBytes]byte
			words  sketchBlock
		)
		copy(padded[:], chunk)
		for i := range words {
			words[i] = binary.LittleEndian.Uint64(padded[8*i:])
		}
		index = append(index, words)
	}
	return index
}

func (index *sketchIndex) addRows(embeddings [][]float32, center []float32) {
	for _, embedding := range embeddings {
		*index = appendSketch(*index, newSketch(embedding, center))
	}
}

// neighbor is a search result: the index of a sketch, and its Hamming distance to the query.
type neighbor struct{ index, distance int }

// findNearest returns the count sketches nearest to sketch, by ascending distance. The search is exhaustive.
func (index sketchIndex) findNearest(sketch api.Sketch, count int) []neighbor {
	query := appendSketch(nil, sketch)
	nearest := make([]neighbor, 0, count+1)
	maxDistance := math.MaxInt
	for start := 0; ; start += len(query) {
		start = index.skipDistantSketches(start, len(query), query[0], maxDistance)
		if start >= len(index) {
			return nearest
		}
		distance := 0
		for i := range query {
			distance += index[start+i].computeDistance(&query[i])
		}
		nearest = insertNeighbor(nearest, neighbor{index: start / len(query), distance: distance})
		if len(nearest) >= count {
			nearest = nearest[:count]
			maxDistance = nearest[count-1].distance
		}
	}
}

// skipDistantSketches advances start by stride blocks until the block at start is nearer to query than maxDistance, or the index ends.
// This is the search's inner loop. As a function of its own, it keeps query in registers.
//
//go:noinline
func (index sketchIndex) skipDistantSketches(start, stride int, query sketchBlock, maxDistance int) int {
	for uint(start) < uint(len(index)) && index[start].computeDistance(&query) >= maxDistance {
		start += stride
	}
	return start
}

// computeDistance returns the Hamming distance between two blocks.
func (a *sketchBlock) computeDistance(b *sketchBlock) int {
	return bits.OnesCount64(a[0]^b[0]) + bits.OnesCount64(a[1]^b[1]) + bits.OnesCount64(a[2]^b[2]) +
		bits.OnesCount64(a[3]^b[3]) + bits.OnesCount64(a[4]^b[4]) + bits.OnesCount64(a[5]^b[5])
}

// insertNeighbor inserts added into neighbors, which are sorted by ascending distance.
func insertNeighbor(neighbors []neighbor, added neighbor) []neighbor {
	rank := len(neighbors)
	for rank > 0 && neighbors[rank-1].distance > added.distance {
		rank--
	}
	return slices.Insert(neighbors, rank, added)
}

// computeSimilarity returns the mean Hamming similarity (the fraction of equal bits) between sketch and its neighborCount nearest neighbors.
func (index sketchIndex) computeSimilarity(sketch api.Sketch) float64 {
	bitCount := 8 * len(sketch)
	equalBitCount := 0
	for _, nearest := range index.findNearest(sketch, neighborCount) {
		equalBitCount += bitCount - nearest.distance
	}
	return float64(equalBitCount) / float64(neighborCount*bitCount)
}
