package encoder

import (
	"maps"
	"slices"

	"github.com/tphakala/simd/f32"

	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/vector"
)

const (
	// The first token's hidden state is treated as constant if its variance across messages
	// is at most maxSinkRelativeVariance times the squared norm of its mean.
	maxSinkRelativeVariance = 0.04 * 0.04
	// maxApproximationError limits the result of computeRelativeError. int8 quantization causes an error of about the same size.
	maxApproximationError = 0.003

	// GELU(x) ≈ siluOutputScale × SiLU(siluInputScale × x + siluInputShift) + constant.
	// The coefficients are a least-squares fit on the activations of MiniLM.
	siluOutputScale = 0.6185
	siluInputScale  = 1.66
	siluInputShift  = -0.044
)

// applyApproximations returns a faster fp32 model and its calibration. The faster model treats the first token as a constant in its
// initial layers, and uses SiLU instead of GELU. If that is not applicable or not accurate enough, it returns its arguments.
func applyApproximations(model *Model, exactCalibration *calibration) (*Model, *calibration, error) {
	sinkStates := exactCalibration.findSinkStates(model.Spec)
	// A classifier head that was fine-tuned on the [CLS] state requires that state unmodified.
	// If fewer than half of the layers can omit the first token, the saving does not justify a second calibration run.
	if model.Spec.PoolCLS || len(sinkStates) <= (model.Spec.LayerCount+1)/2 {
		return model, exactCalibration, nil
	}
	approximateModel := &Model{Spec: model.Spec, Tensors: maps.Clone(model.Tensors)}
	approximateModel.foldSinkToken(sinkStates)
	approximateModel.replaceGELUWithSiLU(exactCalibration)
	approximateCalibration, err := runCalibration(approximateModel)
	if err != nil {
		return nil, nil, err
	}
	relativeError := computeRelativeError(exactCalibration.embeddings, approximateCalibration.embeddings)
	if relativeError <= maxApproximationError {
		return approximateModel, approximateCalibration, nil
	}
	return model, exactCalibration, nil
}

// findSinkStates returns the first token's mean hidden state at the input of each layer, stopping at the first layer where it
// depends on the message. Many models use that token as an attention sink, and store information in it only in the last layers.
func (c *calibration) findSinkStates(spec Spec) [][]float32 {
	var sinkStates [][]float32
	for layerIndex := range spec.LayerCount {
		layerInputs := c.activations[spec.describeLayer(layerIndex).qkv.name]
		firstTokens, _ := c.splitFirstTokens(layerInputs, spec.Width)
		mean, variance := computeMeanAndVariance(firstTokens)
		isConstant := variance <= maxSinkRelativeVariance*vector.ComputeDotProduct(mean, mean)
		if !isConstant {
			break
		}
		sinkStates = append(sinkStates, mean)
	}
	return sinkStates
}

// foldSinkToken rewrites the initial layers so that the first token's key and value are zero, and a padding key can replace the token.
// It subtracts the token's key from all keys, which does not change the softmax. It subtracts the token's value from all values,
// and compensates in the bias of the attention output. The last of sinkStates is stored as the input of the first remaining layer.
func (m *Model) foldSinkToken(sinkStates [][]float32) {
	width := m.Spec.Width
	sinkLayerCount := len(sinkStates) - 1
	m.Spec.SinkLayerCount = sinkLayerCount
	m.Tensors[sinkStateName] = safetensors.NewFloatTensor(sinkStates[sinkLayerCount], 1, width)
	for layerIndex, sinkState := range sinkStates[:sinkLayerCount] {
		layer := m.Spec.describeLayer(layerIndex)

		qkvWeight, qkvBias := m.copyParameters(layer.qkv)
		sinkQKV := slices.Clone(qkvBias)
		addVectorMatrixProduct(sinkQKV, sinkState, qkvWeight)
		sinkKeyAndValue := sinkQKV[width:]
		vector.AddScaled(qkvBias[width:], -1, sinkKeyAndValue)
		m.setParameters(layer.qkv, qkvWeight, qkvBias)

		outputWeight, outputBias := m.copyParameters(layer.attentionOutput)
		sinkValue := sinkQKV[2*width:]
		addVectorMatrixProduct(outputBias, sinkValue, outputWeight)
		m.setParameters(layer.attentionOutput, outputWeight, outputBias)
	}
}

// replaceGELUWithSiLU switches the activation function to SiLU, which runs in a third of the time of GELU. The fitted coefficients
// are folded into the adjacent linear layers, and the biases are corrected so that each unit's mean activation is unchanged.
func (m *Model) replaceGELUWithSiLU(exactCalibration *calibration) {
	m.Spec.UsesSiLU = true
	for layerIndex := range m.Spec.LayerCount {
		layer := m.Spec.describeLayer(layerIndex)
		unitCount := m.Spec.FeedForwardWidth

		upWeight, upBias := m.copyParameters(layer.upProjection)
		f32.Scale(upWeight, upWeight, siluInputScale)
		f32.Affine(upBias, upBias, siluInputScale, siluInputShift)
		m.setParameters(layer.upProjection, upWeight, upBias)

		geluInputs := exactCalibration.activations[layer.activationName]
		geluOutputs := exactCalibration.activations[layer.downProjection.name]
		if layerIndex < m.Spec.SinkLayerCount {
			_, geluInputs = exactCalibration.splitFirstTokens(geluInputs, unitCount)
			_, geluOutputs = exactCalibration.splitFirstTokens(geluOutputs, unitCount)
		}
		meanResiduals := computeColumnMeans(geluOutputs, unitCount)
		siluMeans := computeColumnMeans(computeFittedSiLU(geluInputs), unitCount)
		vector.AddScaled(meanResiduals, -siluOutputScale, siluMeans)

		downWeight, downBias := m.copyParameters(layer.downProjection)
		addVectorMatrixProduct(downBias, meanResiduals, downWeight)
		f32.Scale(downWeight, downWeight, siluOutputScale)
		m.setParameters(layer.downProjection, downWeight, downBias)
	}
}

// computeFittedSiLU returns SiLU(siluInputScale × x + siluInputShift) for each x in inputs, where SiLU(z) = z × sigmoid(z).
func computeFittedSiLU(inputs []float32) []float32 {
	shiftedInputs := make([]float32, len(inputs))
	f32.Affine(shiftedInputs, inputs, siluInputScale, siluInputShift)
	outputs := make([]float32, len(inputs))
	f32.Sigmoid(outputs, shiftedInputs)
	f32.Mul(outputs, outputs, shiftedInputs)
	return outputs
}

// computeRelativeError normalizes all embeddings in place, and returns the mean squared distance
// between exact[i] and approximate[i], divided by the variance of exact.
func computeRelativeError(exact, approximate [][]float32) float32 {
	var squaredDistanceSum float32
	for i := range exact {
		f32.Normalize(exact[i], exact[i])
		f32.Normalize(approximate[i], approximate[i])
		squaredDistanceSum += 2 - 2*vector.ComputeDotProduct(exact[i], approximate[i])
	}
	_, variance := computeMeanAndVariance(exact)
	return squaredDistanceSum / float32(len(exact)) / variance
}

// computeMeanAndVariance returns the mean of vectors, and their mean squared Euclidean distance from it.
func computeMeanAndVariance(vectors [][]float32) (mean []float32, variance float32) {
	mean = computeColumnMeans(slices.Concat(vectors...), len(vectors[0]))
	for _, values := range vectors {
		distance := f32.EuclideanDistance(values, mean)
		variance += distance * distance / float32(len(vectors))
	}
	return mean, variance
}
