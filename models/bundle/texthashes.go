package bundle

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/scopegate/scopegate/models/internal/safetensors"
)

const (
	textHashesTensor = "text_hashes"
	textHashBytes    = 8
)

// TextHashes is a sorted set of the first 8 bytes of each text's SHA-256.
type TextHashes []uint64

// HashTexts returns the set of the hashes of normalizedTexts, which must be masked and normalized as in scorer.Input.
func HashTexts(normalizedTexts []string) TextHashes {
	hashes := make(TextHashes, len(normalizedTexts))
	for index, text := range normalizedTexts {
		hashes[index] = hashText(text)
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}

// Contains reports whether normalizedText is in the set.
func (h TextHashes) Contains(normalizedText string) bool {
	_, found := slices.BinarySearch(h, hashText(normalizedText))
	return found
}

func hashText(text string) uint64 {
	digest := sha256.Sum256([]byte(text))
	return binary.BigEndian.Uint64(digest[:])
}

// exportTensors returns the hashes as one tensor of big-endian values. It returns nil for an empty set.
func (h TextHashes) exportTensors() safetensors.Set {
	if len(h) == 0 {
		return nil
	}
	var data []byte
	for _, hash := range h {
		data = binary.BigEndian.AppendUint64(data, hash)
	}
	return safetensors.Set{textHashesTensor: safetensors.NewByteTensor(data)}
}

// importTextHashes decodes the result of exportTensors. It returns nil if tensors contains no hashes.
func importTextHashes(tensors safetensors.Set) (TextHashes, error) {
	data := tensors[textHashesTensor].Data
	if len(data)%textHashBytes != 0 {
		return nil, fmt.Errorf("the training text hashes have %d bytes, which is not a multiple of %d", len(data), textHashBytes)
	}
	var hashes TextHashes
	for encodedHash := range slices.Chunk(data, textHashBytes) {
		hashes = append(hashes, binary.BigEndian.Uint64(encodedHash))
	}
	if !slices.IsSorted(hashes) {
		return nil, errors.New("the training text hashes are not sorted")
	}
	return hashes, nil
}
