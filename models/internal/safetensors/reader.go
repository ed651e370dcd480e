package safetensors

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/x448/float16"
)

// AnySize matches a dimension of any size in an expected shape.
const AnySize = -1

// Reader reads tensors from Set and validates their types, shapes and values. It stores the first error in Err,
// after which every method returns an empty value, so the caller can check Err once after a sequence of reads.
type Reader struct {
	Set Set
	Err error
}

// ReadTensor returns the named tensor without copying it.
// It sets Err unless the tensor has the given elementType and shape, and all of its values are within ±32,768.
func (r *Reader) ReadTensor(name, elementType string, shape ...int) Tensor {
	matchesDimension := func(actual, expected int) bool { return actual == expected || expected == AnySize }
	tensor, found := r.Set[name]
	switch {
	case r.Err != nil:
	case !found:
		r.Err = fmt.Errorf("tensor %s is missing", name)
	case tensor.Type != elementType:
		r.Err = fmt.Errorf("tensor %s has type %.8q, expected %s", name, tensor.Type, elementType)
	case !slices.EqualFunc(tensor.Shape, shape, matchesDimension):
		r.Err = fmt.Errorf("tensor %s has shape %v, expected %v", name, tensor.Shape, shape)
	case !tensor.hasConsistentSize():
		r.Err = fmt.Errorf("tensor %s has %d bytes, which does not match its shape %v", name, len(tensor.Data), tensor.Shape)
	case !tensor.hasBoundedValues():
		r.Err = fmt.Errorf("tensor %s has a value that is not a number, or is beyond ±%d", name, maxMagnitude)
	default:
		return tensor
	}
	return Tensor{Type: elementType, Shape: make([]int, len(shape))}
}

// ReadFloats returns the elements of the named F32, F16 or BF16 tensor as a new float32 slice.
func (r *Reader) ReadFloats(name string, shape ...int) []float32 {
	elementType := r.Set[name].Type
	if elementType != F16 && elementType != BF16 {
		elementType = F32
	}
	data := r.ReadTensor(name, elementType, shape...).Data
	values := make([]float32, len(data)/elementBytes[elementType])
	switch elementType {
	case F32:
		for i := range values {
			values[i] = DecodeFloat32(data, i)
		}
	case F16:
		for i := range values {
			bits := binary.LittleEndian.Uint16(data[2*i:])
			values[i] = float16.Frombits(bits).Float32()
		}
	case BF16:
		for i := range values {
			bits := binary.LittleEndian.Uint16(data[2*i:])
			values[i] = math.Float32frombits(uint32(bits) << 16)
		}
	}
	return values
}

// ReadInts returns the elements of the named one-dimensional I32 tensor as a new slice.
func (r *Reader) ReadInts(name string, length int) []int32 {
	data := r.ReadTensor(name, I32, length).Data
	values := make([]int32, len(data)/4)
	for i := range values {
		values[i] = int32(binary.LittleEndian.Uint32(data[4*i:]))
	}
	return values
}
