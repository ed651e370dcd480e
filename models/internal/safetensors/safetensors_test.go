package safetensors

import (
	"bytes"
	"encoding/binary"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/x448/float16"
)

func readBytes(content []byte) (Set, error) {
	return Read(bytes.NewReader(content), int64(len(content)))
}

func encodeSampleFile(t testing.TB) []byte {
	content, err := Set{
		"matrix":    NewFloatTensor([]float32{1, -2, 0.5, 4, 5, 6}, 2, 3),
		"ints":      NewIntTensor([]int32{7, -8}),
		"float16":   {Type: F16, Shape: []int{2}, Data: []byte{0x00, 0x3C, 0x00, 0xC1}},
		"bfloat16":  {Type: BF16, Shape: []int{2}, Data: []byte{0x80, 0x3F, 0x20, 0xC0}},
		"truncated": {Type: F32, Shape: []int{3}, Data: make([]byte, 8)},
	}.AppendEncoding(nil)
	require.NoError(t, err)
	return content
}

func TestTensorsRoundTripThroughEncoding(t *testing.T) {
	tensors, err := readBytes(encodeSampleFile(t))
	require.NoError(t, err)
	reader := Reader{Set: tensors}
	assert.Equal(t, []float32{1, -2, 0.5, 4, 5, 6}, reader.ReadFloats("matrix", AnySize, 3))
	assert.Equal(t, []int32{7, -8}, reader.ReadInts("ints", 2))
	assert.Equal(t, []float32{1, -2.5}, reader.ReadFloats("float16", 2))
	assert.Equal(t, []float32{1, -2.5}, reader.ReadFloats("bfloat16", 2))
	require.NoError(t, reader.Err)
}

func TestReaderRejectsMissingOrMismatchedTensor(t *testing.T) {
	tensors, err := readBytes(encodeSampleFile(t))
	require.NoError(t, err)
	for name, expectedError := range map[string]string{
		"absent":    "is missing",
		"ints":      "has type",
		"matrix":    "has shape",
		"truncated": "does not match its shape",
	} {
		reader := Reader{Set: tensors}
		assert.Empty(t, reader.ReadFloats(name, AnySize))
		assert.ErrorContains(t, reader.Err, expectedError)
	}
}

func TestReadRejectsTruncatedFile(t *testing.T) {
	content := encodeSampleFile(t)
	for length := range content {
		_, err := readBytes(content[:length])
		require.Error(t, err, length)
	}
}

func TestReadRejectsMalformedIndex(t *testing.T) {
	for index, expectedError := range map[string]string{
		`{"a":{"data_offsets":[0,4]},"b":{"data_offsets":[0,4]}}`:  "overlaps",
		`{"a":{"data_offsets":[1,4]}}`:                             "follows a gap",
		`{"a":{"data_offsets":[0,8]},"b":{"data_offsets":[8,4]}}`:  "overlaps",
		`{"a":{"data_offsets":[0,9223372036854775807]}}`:           "the file has 4",
		`{"a":{"data_offsets":[0,3]}}`:                             "the file has 4",
		`{"a":{"data_offsets":[0,4],"shape":[1,1,1,1,1,1,1,1,1]}}`: "invalid dtype, shape or data_offsets",
		"{}" + strings.Repeat(" ", maxIndexBytes):                  "over the limit",
	} {
		content := binary.LittleEndian.AppendUint64(nil, uint64(len(index)))
		content = append(content, index+"data"...)
		_, err := readBytes(content)
		assert.ErrorContains(t, err, expectedError)
	}
}

func TestReaderRejectsOutOfRangeValues(t *testing.T) {
	for _, value := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), -2 * maxMagnitude, -maxMagnitude} {
		float32Tensor := NewFloatTensor([]float32{1, float32(value)})
		float16Data := binary.LittleEndian.AppendUint16([]byte{0, 0}, float16.Fromfloat32(float32(value)).Bits())
		isValid := value == -maxMagnitude
		for _, tensor := range []Tensor{
			float32Tensor,
			{Type: BF16, Shape: []int{4}, Data: float32Tensor.Data},
			{Type: F16, Shape: []int{2}, Data: float16Data},
		} {
			reader := Reader{Set: Set{"x": tensor}}
			reader.ReadFloats("x", AnySize)
			assert.Equal(t, isValid, reader.Err == nil, "%v as %s", value, tensor.Type)
		}
	}
}

func FuzzReadTensors(f *testing.F) {
	f.Add(encodeSampleFile(f))
	f.Fuzz(func(t *testing.T, content []byte) {
		tensors, _ := readBytes(content)
		for name, tensor := range tensors {
			reader := Reader{Set: tensors}
			values := reader.ReadFloats(name, tensor.Shape...)
			assert.LessOrEqual(t, len(values), len(content))
		}
	})
}
