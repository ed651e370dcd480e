package encoder

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash"
	"maps"
	"slices"
)

// ComputeChecksum returns the SHA-256 of the model's spec and tensors. It excludes Spec.Name, which can be a directory name.
func (m *Model) ComputeChecksum() []byte {
	hasher := sha256.New()
	m.hashContent(hasher)
	return hasher.Sum(nil)
}

func (m *Model) hashContent(hasher hash.Hash) {
	spec := m.Spec
	spec.Name = ""
	// Encoding cannot fail, because the spec was decoded from JSON.
	_ = json.NewEncoder(hasher).Encode(spec)
	for _, name := range slices.Sorted(maps.Keys(m.Tensors)) {
		tensor := m.Tensors[name]
		fmt.Fprintln(hasher, name, tensor.Type, tensor.Shape, len(tensor.Data))
		hasher.Write(tensor.Data)
	}
}
