package safetensors

import (
	"encoding/binary"
	"math"

	"github.com/x448/float16"
)

// The supported element types. The values are the format's dtype strings.
const (
	F32  = "F32"
	F16  = "F16"
	BF16 = "BF16"
	I32  = "I32"
	I8   = "I8"
	U8   = "U8"
)

// maxMagnitude limits the absolute value of a floating-point element.
// It is far above any trained weight, and low enough that sums of products of weights do not overflow.
const maxMagnitude = 1 << 15

var elementBytes = map[string]int{F32: 4, F16: 2, BF16: 2, I32: 4, I8: 1, U8: 1}

// Tensor is a multidimensional array. Data is row-major and little-endian.
type Tensor struct {
	Type  string
	Shape []int
	Data  []byte
}

// NewFloatTensor returns an F32 tensor with a copy of values. If shape is omitted, the tensor is one-dimensional.
func NewFloatTensor(values []float32, shape ...int) Tensor { return newTensor(F32, values, shape) }

// NewIntTensor returns a one-dimensional I32 tensor with a copy of values.
func NewIntTensor(values []int32) Tensor { return newTensor(I32, values, nil) }

// NewByteTensor returns a one-dimensional U8 tensor that references values without copying them.
func NewByteTensor(values []byte) Tensor {
	return Tensor{Type: U8, Shape: []int{len(values)}, Data: values}
}

func newTensor[T float32 | int32](elementType string, values []T, shape []int) Tensor {
	if shape == nil {
		shape = []int{len(values)}
	}
	// binary.Append fails only for types without a fixed size.
	data, _ := binary.Append(nil, binary.LittleEndian, values)
	return Tensor{Type: elementType, Shape: shape, Data: data}
}

// DecodeFloat32 returns the element at index in data, which is the Data of an F32 tensor.
func DecodeFloat32(data []byte, index int) float32 {
	return math.Float32frombits(binary.LittleEndian.Uint32(data[4*index:]))
}

// hasConsistentSize reports whether the length of Data is the one that Type and Shape imply.
func (t Tensor) hasConsistentSize() bool {
	// The product is computed in floating point to avoid integer overflow.
	expectedBytes := float64(elementBytes[t.Type])
	for _, dimension := range t.Shape {
		if dimension < 0 {
			return false
		}
		expectedBytes *= float64(dimension)
	}
	return expectedBytes == float64(len(t.Data))
}

// hasBoundedValues reports whether no element is NaN or exceeds maxMagnitude. It is always true for an integer tensor.
//
// With the sign bit cleared, IEEE 754 bit patterns have the same order as the magnitudes, and NaN is above infinity.
// It is sufficient to compare the 16 most significant bits, which are the entire element for F16 and BF16.
func (t Tensor) hasBoundedValues() bool {
	var maxBits uint16
	switch t.Type {
	case F32, BF16:
		maxBits = uint16(math.Float32bits(maxMagnitude) >> 16)
	case F16:
		maxBits = float16.Fromfloat32(maxMagnitude).Bits()
	default:
		return true
	}
	stride := elementBytes[t.Type]
	for offset := stride - 2; offset < len(t.Data); offset += stride {
		magnitudeBits := binary.LittleEndian.Uint16(t.Data[offset:]) & math.MaxInt16
		if magnitudeBits > maxBits {
			return false
		}
	}
	return true
}
