// Package safetensors reads and writes named tensors in Hugging Face's safetensors format,
// which is used both for published encoder weights and for the payload of a bundle.
//
// A file consists of the header's length as a little-endian uint64, a JSON header that indexes the tensors, and the tensor data.
package safetensors

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/limit"
)

const (
	lengthPrefixBytes = 8
	// The index of the deepest supported encoder is about 200 KB.
	maxIndexBytes  = 1 << 20
	maxIndexValues = 100_000
	maxDimensions  = 8
	// maxFileBytes limits the size of a published model file.
	maxFileBytes = 2 << 30
)

// Set maps names to tensors.
type Set map[string]Tensor

// indexEntry describes one tensor in the JSON header.
type indexEntry struct {
	Type  string `json:"dtype"`
	Shape []int  `json:"shape"`
	// Offsets holds the start and the exclusive end of the tensor, in bytes from the end of the header.
	Offsets [2]int `json:"data_offsets"`
}

// SelectByPrefix returns the tensors whose names begin with prefix, with the prefix removed from their names.
func (s Set) SelectByPrefix(prefix string) Set {
	subset := Set{}
	for name, tensor := range s {
		if suffix, found := strings.CutPrefix(name, prefix); found {
			subset[suffix] = tensor
		}
	}
	return subset
}

// InsertWithPrefix adds the tensors of subset to s, with prefix prepended to their names.
func (s Set) InsertWithPrefix(prefix string, subset Set) {
	for name, tensor := range subset {
		s[prefix+name] = tensor
	}
}

// ReadFile decodes the safetensors file at path.
func ReadFile(path string) (Set, error) {
	file, fileBytes, err := limit.OpenFile(path, maxFileBytes)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	tensors, err := Read(file, fileBytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return tensors, nil
}

// Read decodes a safetensors file that is exactly fileBytes long.
// Each tensor is allocated separately, so retaining one does not prevent the others from being garbage collected.
func Read(file io.Reader, fileBytes int64) (Set, error) {
	var indexBytes uint64
	err := binary.Read(file, binary.LittleEndian, &indexBytes)
	if err != nil || indexBytes > maxIndexBytes {
		return nil, fmt.Errorf("the tensor index is missing, or over the limit of %d MiB", maxIndexBytes>>20)
	}
	index, err := readIndex(file, int(indexBytes))
	if err != nil {
		return nil, fmt.Errorf("the tensor index cannot be read: %w", err)
	}
	names := sortNamesByOffset(index)
	// The offsets are validated first, so that a malformed index cannot cause an allocation larger than the file.
	dataBytes := fileBytes - lengthPrefixBytes - int64(indexBytes)
	if err := validateOffsets(index, names, dataBytes); err != nil {
		return nil, err
	}
	tensors := make(Set, len(names))
	for _, name := range names {
		entry := index[name]
		data := make([]byte, entry.Offsets[1]-entry.Offsets[0])
		if _, err := io.ReadFull(file, data); err != nil {
			return nil, err
		}
		tensors[name] = Tensor{Type: entry.Type, Shape: entry.Shape, Data: data}
	}
	return tensors, nil
}

func readIndex(file io.Reader, indexBytes int) (map[string]indexEntry, error) {
	header := make([]byte, indexBytes)
	if _, err := io.ReadFull(file, header); err != nil {
		return nil, err
	}
	var rawEntries map[string]json.RawMessage
	if err := limit.UnmarshalJSON(header, maxIndexValues, &rawEntries); err != nil {
		return nil, err
	}
	delete(rawEntries, "__metadata__")
	index := make(map[string]indexEntry, len(rawEntries))
	for name, rawEntry := range rawEntries {
		var entry indexEntry
		err := json.Unmarshal(rawEntry, &entry)
		if err != nil || len(entry.Shape) > maxDimensions {
			return nil, fmt.Errorf("tensor %.80q has an invalid dtype, shape or data_offsets", name)
		}
		index[name] = entry
	}
	return index, nil
}

func sortNamesByOffset(index map[string]indexEntry) []string {
	return slices.SortedFunc(maps.Keys(index), func(leftName, rightName string) int {
		left := index[leftName].Offsets
		right := index[rightName].Offsets
		return cmp.Or(cmp.Compare(left[0], right[0]), cmp.Compare(left[1], right[1]))
	})
}

// validateOffsets checks that the tensors are contiguous and occupy exactly dataBytes, as the format requires.
func validateOffsets(index map[string]indexEntry, sortedNames []string, dataBytes int64) error {
	endOffset := 0
	for _, name := range sortedNames {
		offsets := index[name].Offsets
		if offsets[0] != endOffset || offsets[1] < endOffset {
			return fmt.Errorf("tensor %.80q overlaps another, or follows a gap", name)
		}
		endOffset = offsets[1]
	}
	if int64(endOffset) != dataBytes {
		return fmt.Errorf("the tensor index lists %d bytes, but the file has %d", endOffset, dataBytes)
	}
	return nil
}

// AppendEncoding appends the safetensors encoding of s to buffer. Tensors are sorted by name, so the encoding is deterministic.
func (s Set) AppendEncoding(buffer []byte) ([]byte, error) {
	names := slices.Sorted(maps.Keys(s))
	index := make(map[string]indexEntry, len(s))
	dataBytes := 0
	for _, name := range names {
		tensor := s[name]
		offsets := [2]int{dataBytes, dataBytes + len(tensor.Data)}
		index[name] = indexEntry{Type: tensor.Type, Shape: tensor.Shape, Offsets: offsets}
		dataBytes += len(tensor.Data)
	}
	header, err := json.Marshal(index)
	if err != nil {
		return nil, err
	}
	buffer = slices.Grow(buffer, lengthPrefixBytes+len(header)+dataBytes)
	buffer = binary.LittleEndian.AppendUint64(buffer, uint64(len(header)))
	buffer = append(buffer, header...)
	for _, name := range names {
		buffer = append(buffer, s[name].Data...)
	}
	return buffer, nil
}
