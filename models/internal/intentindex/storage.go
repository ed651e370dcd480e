package intentindex

import (
	"fmt"

	"github.com/scopegate/scopegate/internal/limit"
	"github.com/scopegate/scopegate/models/internal/safetensors"
)

const embeddingsTensor = "embeddings"

// Spec is the part of a serialized Index that is stored in a bundle's JSON manifest. The embeddings are stored as a tensor.
type Spec struct {
	Descriptions map[string]string `json:"descriptions"`
	Examples     []Example         `json:"examples"`
}

// Export returns the serializable form that Import accepts.
func (index *Index) Export() (Spec, safetensors.Set) {
	var embeddings []float32
	for _, example := range index.examples {
		embeddings = append(embeddings, example.Embedding...)
	}
	spec := Spec{Descriptions: index.Descriptions, Examples: index.examples}
	return spec, safetensors.Set{embeddingsTensor: safetensors.NewFloatTensor(embeddings)}
}

// Import is the inverse of Index.Export, for embeddings of the given width.
func Import(spec Spec, tensors safetensors.Set, width int) (*Index, error) {
	reader := safetensors.Reader{Set: tensors}
	embeddings := reader.ReadFloats(embeddingsTensor, len(spec.Examples)*width)
	if reader.Err != nil {
		return nil, fmt.Errorf("reading the embeddings of %d examples: %w", len(spec.Examples), reader.Err)
	}
	for _, description := range spec.Descriptions {
		if len(description) > limit.MaxDescriptionBytes {
			return nil, fmt.Errorf("a description is over the limit of %d bytes: found %d bytes", limit.MaxDescriptionBytes, len(description))
		}
	}
	for i := range spec.Examples {
		spec.Examples[i].Embedding = embeddings[i*width:][:width]
	}
	return New(spec.Examples, spec.Descriptions), nil
}
