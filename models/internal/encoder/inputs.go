package encoder

import "github.com/scopegate/scopegate/models/internal/safetensors"

// batchPlan holds the layout of a batch in the first layer and in the last layer.
// The two differ if the model has sink layers, because those omit each message's first token.
type batchPlan struct{ initialLayout, finalLayout batchLayout }

func (e *Encoder) planBatch(batch [][]int32) batchPlan {
	finalLayout := packBatch(batch, 0)
	if e.sinkLayerCount == 0 {
		return batchPlan{initialLayout: finalLayout, finalLayout: finalLayout}
	}
	return batchPlan{initialLayout: packBatch(batch, 1), finalLayout: finalLayout}
}

// getLayout returns the layout in the layer at layerIndex, for a model whose first sinkLayerCount layers are sink layers.
func (p batchPlan) getLayout(layerIndex, sinkLayerCount int) batchLayout {
	if layerIndex < sinkLayerCount {
		return p.initialLayout
	}
	return p.finalLayout
}

// buildInputs returns the graph's inputs in the order in which buildGraph declares them: the input embeddings and the attention
// inputs of the initial layout and then, if the model has sink layers, the gather indexes and attention inputs of the final layout.
func (e *Encoder) buildInputs(arena *tensorArena, plan batchPlan, batch [][]int32) []floatTensor {
	inputs := []floatTensor{e.lookUpEmbeddings(arena, plan.initialLayout, batch)}
	inputs = e.appendAttentionInputs(inputs, arena, plan.initialLayout, batch)
	if e.sinkLayerCount == 0 {
		return inputs
	}
	inputs = append(inputs, buildGatherIndexes(arena, plan, batch))
	return e.appendAttentionInputs(inputs, arena, plan.finalLayout, batch)
}

// buildGatherIndexes maps each token of the final layout to its 1-based index in the initial layout.
// Index 0 selects the constant sink state, and is used for each message's first token and for padding.
func buildGatherIndexes(arena *tensorArena, plan batchPlan, batch [][]int32) floatTensor {
	indexes := arena.allocateTensor(plan.finalLayout.rowCount, plan.finalLayout.rowLength)
	for i, ids := range batch {
		initialStart := plan.initialLayout.messageStarts[i]
		finalStart := plan.finalLayout.messageStarts[i]
		for position := 1; position < len(ids); position++ {
			indexes.values[finalStart+position] = float32(initialStart + position)
		}
	}
	return indexes
}

// appendAttentionInputs appends the attention bias for layout, and a zero tensor that supplies both the padding keys and their values.
func (e *Encoder) appendAttentionInputs(inputs []floatTensor, arena *tensorArena, layout batchLayout, batch [][]int32) []floatTensor {
	keyCount := layout.countKeys()
	biasHeadCount := len(e.relativeBias) / relativePositionCount
	bias := arena.allocateTensor(layout.rowCount, biasHeadCount, layout.rowLength, keyCount)
	layout.fillAttentionBias(bias.values, batch, e.relativeBias)
	paddingKeys := arena.allocateTensor(layout.rowCount, e.headCount, keyCount-layout.rowLength, e.width/e.headCount)
	return append(inputs, bias, paddingKeys)
}

// lookUpEmbeddings returns the sum of each token's embedding and its position embedding, arranged according to layout.
// The lookup is done in Go so that ONNX Runtime does not need a copy of the token table, which is the largest tensor.
func (e *Encoder) lookUpEmbeddings(arena *tensorArena, layout batchLayout, batch [][]int32) floatTensor {
	embeddings := arena.allocateTensor(layout.rowCount, layout.rowLength, e.width)
	for i, ids := range batch {
		ids = ids[layout.skippedTokenCount:]
		messageEmbeddings := embeddings.values[layout.messageStarts[i]*e.width:][:len(ids)*e.width]
		copy(messageEmbeddings, e.positionTable[layout.skippedTokenCount*e.width:])
		for position, id := range ids {
			e.addTokenEmbedding(getRow(messageEmbeddings, position, e.width), int(id))
		}
	}
	return embeddings
}

// addTokenEmbedding adds the embedding of tokenID to sum, dequantizing it if the token table is int8.
func (e *Encoder) addTokenEmbedding(sum []float32, tokenID int) {
	offset := tokenID * e.width
	if e.tokenScales == nil {
		for i := range sum {
			sum[i] += safetensors.DecodeFloat32(e.tokenTable, offset+i)
		}
		return
	}
	scale := e.tokenScales[tokenID]
	for i, quantizedValue := range e.tokenTable[offset:][:len(sum)] {
		sum[i] += scale * float32(int8(quantizedValue))
	}
}
