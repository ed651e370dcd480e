package encoder

import (
	_ "embed"
	"strings"
)

// calibrationText has one model-written message per line.
// It does not depend on the training data, so an encoder is quantized to the same weights in every bundle.
//
//go:embed calibration.txt
var calibrationText string

// calibration holds the activations of an fp32 model on calibrationText.
type calibration struct {
	// batch holds the token IDs of each calibration message.
	batch [][]int32
	// activations maps the name of a linear layer or activation function to its inputs, with one row per token and no padding.
	activations map[string][]float32
	// embeddings holds the sum of each message's final hidden states.
	embeddings [][]float32
}

// runCalibration runs the fp32 model on calibrationText and records its activations.
func runCalibration(model *Model) (*calibration, error) {
	// With [CLS] pooling, the last layer would drop all other tokens.
	meanPooledModel := *model
	meanPooledModel.Spec.PoolCLS = false
	var probes []probe
	encoder, err := openWithOutputs(&meanPooledModel, func(graph *transformerGraph) (outputNames []string) {
		probes = graph.probes
		for _, probe := range probes {
			outputNames = append(outputNames, probe.valueName)
		}
		return append(outputNames, graph.finalHiddenState)
	})
	if err != nil {
		return nil, err
	}
	defer encoder.Close()

	var batch [][]int32
	for line := range strings.Lines(calibrationText) {
		ids, _ := encoder.Tokenizer.EncodeText(encoder.Tokenizer.NormalizeText(line))
		batch = append(batch, ids)
	}
	plan := encoder.planBatch(batch)
	var outputs []floatTensor
	for _, probe := range probes {
		layout := plan.getLayout(probe.layerIndex, encoder.sinkLayerCount)
		outputs = append(outputs, newFloatTensor(layout.rowCount, layout.rowLength, probe.width))
	}
	hiddenStates := newFloatTensor(plan.finalLayout.rowCount, plan.finalLayout.rowLength, encoder.width)
	outputs = append(outputs, hiddenStates)
	inputs := encoder.buildInputs(&tensorArena{}, plan, batch)
	if err := encoder.session.runInference(inputs, outputs); err != nil {
		return nil, err
	}

	activations := make(map[string][]float32, len(probes))
	for i, probe := range probes {
		layout := plan.getLayout(probe.layerIndex, encoder.sinkLayerCount)
		activations[probe.componentName] = removePadding(outputs[i].values, probe.width, layout, batch)
		// Releasing each padded tensor early reduces the peak memory usage.
		outputs[i] = floatTensor{}
	}
	embeddings := encoder.sumTokenStates(hiddenStates.values, plan.finalLayout, batch)
	return &calibration{batch: batch, activations: activations, embeddings: embeddings}, nil
}

// removePadding returns the token vectors of packedValues, which is arranged according to layout, in the order of batch.
func removePadding(packedValues []float32, width int, layout batchLayout, batch [][]int32) []float32 {
	values := make([]float32, 0, len(packedValues))
	for i, ids := range batch {
		tokenCount := len(ids) - layout.skippedTokenCount
		messageValues := packedValues[layout.messageStarts[i]*width:][:tokenCount*width]
		values = append(values, messageValues...)
	}
	return values
}

// splitFirstTokens separates the rows of activations that belong to a message's first token from all other rows.
func (c *calibration) splitFirstTokens(activations []float32, width int) (firstTokens [][]float32, otherTokens []float32) {
	otherTokens = make([]float32, 0, len(activations))
	for _, ids := range c.batch {
		messageEnd := len(ids) * width
		firstTokens = append(firstTokens, activations[:width])
		otherTokens = append(otherTokens, activations[width:messageEnd]...)
		activations = activations[messageEnd:]
	}
	return firstTokens, otherTokens
}
