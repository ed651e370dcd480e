package classifier

import (
	"math"
	"slices"

	"github.com/tphakala/simd/f32"

	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/vector"
)

const (
	denseHeadTensor  = "head.dense"
	sparseHeadTensor = "head.sparse"
)

// logisticHead is a multinomial logistic regression without an intercept.
type logisticHead struct {
	classCount    int
	denseWeights  []float32 // The shape is [classCount, embedding width].
	sparseWeights []float32 // The shape is [vocabulary size, classCount].
}

// newHead returns a head with zero weights, for embeddings of the given width.
func newHead(classCount, width, ngramCount int) *logisticHead {
	return &logisticHead{
		classCount:    classCount,
		denseWeights:  make([]float32, classCount*width),
		sparseWeights: make([]float32, ngramCount*classCount),
	}
}

func (h *logisticHead) computeLogits(features vector.Vector) []float32 {
	logits := make([]float32, h.classCount)
	vector.ComputeRowDots(logits, h.denseWeights, features.Dense)
	for _, term := range features.Sparse {
		vector.AddScaled(logits, term.Value, h.sparseWeights[int(term.ID)*h.classCount:])
	}
	return logits
}

// updateWeights adds stepSizes[class] × features to the weights of each class.
func (h *logisticHead) updateWeights(stepSizes []float32, features vector.Vector) {
	for class, stepSize := range stepSizes {
		if stepSize != 0 {
			vector.AddScaled(h.denseWeights[class*len(features.Dense):], stepSize, features.Dense)
		}
	}
	for _, term := range features.Sparse {
		vector.AddScaled(h.sparseWeights[int(term.ID)*h.classCount:], term.Value, stepSizes)
	}
}

// computeSubsetLogits returns the logit of each of classes.
func (h *logisticHead) computeSubsetLogits(classes []uint32, features vector.Vector) []float32 {
	logits := make([]float32, len(classes))
	f32.DotProductIndexed(logits, h.denseWeights, features.Dense, classes, len(features.Dense))
	for _, term := range features.Sparse {
		termWeights := h.sparseWeights[int(term.ID)*h.classCount:]
		for i, class := range classes {
			logits[i] += term.Value * termWeights[class]
		}
	}
	return logits
}

// updateSubsetWeights adds stepSizes[i] × features to the weights of classes[i].
func (h *logisticHead) updateSubsetWeights(classes []uint32, stepSizes []float32, features vector.Vector) {
	for i, class := range classes {
		stepSize := stepSizes[i]
		if stepSize == 0 {
			continue
		}
		vector.AddScaled(h.denseWeights[int(class)*len(features.Dense):], stepSize, features.Dense)
		for _, term := range features.Sparse {
			h.sparseWeights[int(term.ID)*h.classCount+int(class)] += stepSize * term.Value
		}
	}
}

// exportWeights adds the head's weights to tensors.
func (h *logisticHead) exportWeights(tensors safetensors.Set) {
	tensors[denseHeadTensor] = safetensors.NewFloatTensor(h.denseWeights, h.classCount, len(h.denseWeights)/h.classCount)
	tensors[sparseHeadTensor] = safetensors.NewFloatTensor(h.sparseWeights, len(h.sparseWeights)/h.classCount, h.classCount)
}

// importHead is the inverse of exportWeights. It sets reader.Err if a tensor is missing or has another shape.
func importHead(reader *safetensors.Reader, classCount, width, ngramCount int) *logisticHead {
	return &logisticHead{
		classCount:    classCount,
		denseWeights:  reader.ReadFloats(denseHeadTensor, classCount, width),
		sparseWeights: reader.ReadFloats(sparseHeadTensor, ngramCount, classCount),
	}
}

// applySoftmax overwrites logits with the probabilities exp(logit) / Σ exp(logit), and returns the same slice.
func applySoftmax(logits []float32) []float32 {
	maxLogit := slices.Max(logits)
	var sum float32
	for class, logit := range logits {
		logits[class] = float32(math.Exp(float64(logit - maxLogit)))
		sum += logits[class]
	}
	vector.Vector{Dense: logits}.ScaleValues(1 / sum)
	return logits
}
