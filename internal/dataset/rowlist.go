package dataset

import (
	"iter"
	"slices"
)

// maxChunkRows is the number of rows after which appendRow starts a new chunk.
const maxChunkRows = 4096

// rowList accumulates rows in chunks. Appending maxRows rows to a single slice would allocate five times their size.
type rowList struct {
	chunks   [][]Row
	rowCount int
}

func (l *rowList) appendRow(row Row) {
	if l.rowCount%maxChunkRows == 0 {
		// The first chunk grows on demand, because most lists are short.
		l.chunks = append(l.chunks, make([]Row, 0, min(l.rowCount, maxChunkRows)))
	}
	lastChunk := &l.chunks[len(l.chunks)-1]
	*lastChunk = append(*lastChunk, row)
	l.rowCount++
}

// iterateRows yields a pointer to each row, in order.
func (l rowList) iterateRows() iter.Seq[*Row] {
	return func(yield func(*Row) bool) {
		for _, chunk := range l.chunks {
			for i := range chunk {
				if !yield(&chunk[i]) {
					return
				}
			}
		}
	}
}

// concatenateChunks returns a copy of all rows.
func (l rowList) concatenateChunks() []Row { return slices.Concat(l.chunks...) }
