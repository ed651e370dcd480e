package bundle

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/topic"
)

// ExportTensors and EncodeFile let external tests create bundle files without the validation that Write performs.
var (
	ExportTensors = (*Bundle).exportTensors
	EncodeFile    = encodeFile
)

// NewTestTopicClassifier returns a topic classifier with constant weights, for embeddings of the given width.
func NewTestTopicClassifier(t testing.TB, width int) *topic.Classifier {
	const classCount = 11
	offTopicRegression := topic.Regression{Coefficients: topic.Features{1, -1, 1, -1, 1}}
	spec := topic.Spec{Weights: topic.Weights{OffTopic: offTopicRegression, Context: 1}}
	for i := range spec.Deviations {
		spec.Deviations[i] = 1
	}
	sketches := safetensors.NewByteTensor(make([]byte, 96))
	tensors := safetensors.Set{
		"center":               newConstantTensor(width),
		"domain_rows":          newConstantTensor(2, width),
		"denied_rows":          newConstantTensor(1, width),
		"off_topic_rows.int8":  safetensors.NewByteTensor(make([]byte, 2*width)),
		"denied_example_rows":  newConstantTensor(0, width),
		"head.dense":           newConstantTensor(classCount, width),
		"head.sparse":          newConstantTensor(1, classCount),
		"trigrams":             safetensors.NewByteTensor([]byte("hel")),
		"language.head.dense":  newConstantTensor(2, 0),
		"language.head.sparse": newConstantTensor(1, 2),
		"sketches.off_topic":   sketches,
		"sketches.emergency":   sketches,
		"sketches.neutral":     sketches,
	}
	topicClassifier, err := topic.Import(spec, tensors, width)
	require.NoError(t, err)
	return topicClassifier
}

func newConstantTensor(shape ...int) safetensors.Tensor {
	elementCount := 1
	for _, dimension := range shape {
		elementCount *= dimension
	}
	return safetensors.NewFloatTensor(slices.Repeat([]float32{0.25}, elementCount), shape...)
}
