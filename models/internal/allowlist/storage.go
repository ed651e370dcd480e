package allowlist

import (
	"fmt"

	"github.com/scopegate/scopegate/models/internal/safetensors"
)

const (
	centerTensor     = "centre"
	embeddingsTensor = "directions"
)

// Spec is the part of a serialized List that is stored in a bundle's JSON manifest. The embeddings are stored as tensors.
type Spec struct {
	Phrases []string `json:"phrases"`
	// ExampleCount is the number of built-in and user-supplied examples. It excludes the negative examples.
	ExampleCount int `json:"examples"`
	// BuiltInCount is the number of built-in examples. Their embeddings precede those of the user-supplied examples.
	BuiltInCount int `json:"built_in"`
}

// Export returns the serializable form that Import accepts.
func (l *List) Export() (Spec, safetensors.Set) {
	return l.Spec, safetensors.Set{
		centerTensor:     safetensors.NewFloatTensor(l.center),
		embeddingsTensor: safetensors.NewFloatTensor(l.embeddings),
	}
}

// Import is the inverse of List.Export, for embeddings of the given width.
func Import(spec Spec, tensors safetensors.Set, width int) (*List, error) {
	reader := safetensors.Reader{Set: tensors}
	valueCount := reader.ReadTensor(embeddingsTensor, safetensors.F32, safetensors.AnySize).Shape[0]
	if valueCount > (maxUserExamples+maxBuiltInExamples)*width {
		return nil, fmt.Errorf("the never-refuse list is over the limit of %d examples", maxUserExamples)
	}
	if len(spec.Phrases) > spec.ExampleCount {
		return nil, fmt.Errorf("the never-refuse list has more phrases (%d) than examples (%d)", len(spec.Phrases), spec.ExampleCount)
	}
	list := &List{Spec: spec, center: reader.ReadFloats(centerTensor, width), embeddings: reader.ReadFloats(embeddingsTensor, safetensors.AnySize)}
	if reader.Err != nil {
		return nil, fmt.Errorf("reading the never-refuse list: %w", reader.Err)
	}
	if err := list.validateSizes(); err != nil {
		return nil, err
	}
	list.buildIndex()
	return list, nil
}

// validateSizes checks that the counts in l.Spec are consistent with l.embeddings, so that matching cannot index out of bounds.
func (l *List) validateSizes() error {
	width := len(l.center)
	if width == 0 || len(l.embeddings)%width != 0 {
		return fmt.Errorf("the never-refuse list has %d embedding values, which is not a multiple of the width %d", len(l.embeddings), width)
	}
	embeddingCount := len(l.embeddings) / width
	maxExampleCount := embeddingCount - 2 // At least one negative example and the mean must follow the examples.
	if l.ExampleCount < 1 || l.ExampleCount > maxExampleCount || l.BuiltInCount < 0 || l.BuiltInCount > l.ExampleCount {
		return fmt.Errorf("the never-refuse list has inconsistent counts: %d examples, %d built-in examples and %d embeddings",
			l.ExampleCount, l.BuiltInCount, embeddingCount)
	}
	return nil
}
