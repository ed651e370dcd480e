package encoder

import "slices"

// floatTensor is a row-major float32 tensor in Go memory.
type floatTensor struct {
	shape  []int64
	values []float32
}

// newFloatTensor returns a zero-filled tensor that does not share its memory.
func newFloatTensor(shape ...int) floatTensor {
	var arena tensorArena
	return arena.allocateTensor(shape...)
}

// tensorArena is a bump allocator for the tensors of one inference call. It is reused by later calls.
type tensorArena struct {
	memory []float32
}

// Reset makes the arena's memory available again. Tensors that were allocated earlier must no longer be used.
func (a *tensorArena) Reset() { a.memory = a.memory[:0] }

// allocateTensor returns a zero-filled tensor with the given shape.
func (a *tensorArena) allocateTensor(shape ...int) floatTensor {
	tensor := floatTensor{shape: make([]int64, len(shape))}
	elementCount := 1
	for i, dimension := range shape {
		tensor.shape[i] = int64(dimension)
		elementCount *= dimension
	}
	start := len(a.memory)
	a.memory = slices.Grow(a.memory, elementCount)[:start+elementCount]
	tensor.values = a.memory[start:]
	clear(tensor.values)
	return tensor
}
