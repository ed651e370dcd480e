package encoder

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scopegate/scopegate/models/internal/onnx"
	"github.com/scopegate/scopegate/models/internal/safetensors"
)

// transformerGraph builds the ONNX graph of a model's transformer layers.
// Its methods take and return the names of graph values. The first invalid tensor sets tensors.Err.
type transformerGraph struct {
	onnx.Graph
	spec    Spec
	tensors safetensors.Reader

	// inputNames lists the graph's inputs in the order in which Encoder.buildInputs supplies them.
	inputNames []string
	// finalHiddenState is the last layer's output. Its shape is [messages, width] with [CLS] pooling, and otherwise [rows, rowLength, width].
	finalHiddenState string
	probes           []probe
	// canSaturate is true if an int8 weight exceeds maxPairSum.
	canSaturate bool
}

// probe identifies a graph value that calibration records: the input of a linear layer or of an activation function.
type probe struct {
	// componentName is the name of the linear layer or activation function.
	componentName string
	valueName     string
	layerIndex    int
	width         int
}

// attentionInputs holds the graph inputs that are shared by all layers with the same batchLayout.
type attentionInputs struct{ bias, paddingKeys string }

func buildGraph(model *Model) (*transformerGraph, error) {
	graph := &transformerGraph{spec: model.Spec, tensors: safetensors.Reader{Set: model.Tensors}}
	embeddings := graph.declareInput()
	hiddenState := graph.addLayerNorm(embeddings, embeddingNormName)
	attention := graph.declareAttentionInputs()
	for layerIndex := range model.Spec.LayerCount {
		if layerIndex > 0 && layerIndex == model.Spec.SinkLayerCount {
			hiddenState = graph.insertSinkTokens(hiddenState)
			attention = graph.declareAttentionInputs()
		}
		hiddenState = graph.addTransformerLayer(layerIndex, hiddenState, attention)
	}
	graph.finalHiddenState = hiddenState
	return graph, graph.tensors.Err
}

// insertSinkTokens converts hiddenState from the layout of the sink layers to the final layout,
// in which each message starts with the constant sink state. It declares the gather indexes as a graph input.
func (g *transformerGraph) insertSinkTokens(hiddenState string) string {
	sinkState := g.addFloatConstant(sinkStateName, 1, g.spec.Width)
	tokenStates := g.flattenRows(hiddenState)
	allStates := g.AddNode("Concat", []string{sinkState, tokenStates}, onnx.NewIntAttribute("axis", 0))
	gatherIndexes := g.castToInt64(g.declareInput())
	return g.AddNode("Gather", []string{allStates, gatherIndexes})
}

// addTransformerLayer adds a post-normalization transformer layer, and returns its output.
func (g *transformerGraph) addTransformerLayer(layerIndex int, input string, attention attentionInputs) string {
	layer := g.spec.describeLayer(layerIndex)
	addProbe := func(componentName, valueName string, width int) {
		g.probes = append(g.probes, probe{componentName: componentName, valueName: valueName, layerIndex: layerIndex, width: width})
	}
	applyLinear := func(value string, linear linearLayer, partCount int) []string {
		addProbe(linear.name, value, linear.inputWidth)
		return g.addLinear(value, linear, partCount)
	}

	// Three matrix multiplications are faster than one whose result must be split.
	qkv := applyLinear(input, layer.qkv, 3)
	context := g.addAttention(qkv, attention)
	residual := input
	if g.spec.PoolCLS && layerIndex == g.spec.LayerCount-1 {
		// After the last attention, only the [CLS] tokens affect the output, so the other tokens are dropped.
		clsIndexes := g.castToInt64(g.declareInput())
		context = g.AddNode("Gather", []string{g.flattenRows(context), clsIndexes})
		residual = g.AddNode("Gather", []string{g.flattenRows(residual), clsIndexes})
	}
	attentionOutput := applyLinear(context, layer.attentionOutput, 1)[0]
	feedForwardInput := g.addResidualNorm(attentionOutput, residual, layer.attentionNormName)

	preActivation := applyLinear(feedForwardInput, layer.upProjection, 1)[0]
	addProbe(layer.activationName, preActivation, layer.upProjection.outputWidth)
	activation := g.addActivation(preActivation)
	feedForwardOutput := applyLinear(activation, layer.downProjection, 1)[0]
	return g.addResidualNorm(feedForwardOutput, feedForwardInput, layer.outputNormName)
}

func (g *transformerGraph) declareInput() string {
	name := g.AddInput()
	g.inputNames = append(g.inputNames, name)
	return name
}

func (g *transformerGraph) declareAttentionInputs() attentionInputs {
	bias := g.declareInput()
	paddingKeys := g.declareInput()
	return attentionInputs{bias: bias, paddingKeys: paddingKeys}
}

// addAttention adds multi-head attention over qkv, which holds the query, key and value.
// The padding keys are passed as both past_key and past_value, so the operator prepends them to the keys and values.
func (g *transformerGraph) addAttention(qkv []string, attention attentionInputs) string {
	// The outputs are the result, present_key and present_value. Only the first is used.
	const outputCount = 3
	inputs := slices.Concat(qkv, []string{attention.bias, attention.paddingKeys, attention.paddingKeys})
	queryHeads := onnx.NewIntAttribute("q_num_heads", g.spec.HeadCount)
	keyValueHeads := onnx.NewIntAttribute("kv_num_heads", g.spec.HeadCount)
	return g.AddMultiOutputNode("Attention", inputs, outputCount, queryHeads, keyValueHeads)[0]
}

func (g *transformerGraph) addActivation(input string) string {
	if g.spec.UsesSiLU {
		// QuickGelu computes x × sigmoid(alpha × x), which is SiLU for an alpha of 1.
		return g.AddNode(onnx.MicrosoftPrefix+"QuickGelu", []string{input}, onnx.NewFloatAttribute("alpha", 1))
	}
	return g.AddNode("Gelu", []string{input})
}

// addResidualNorm adds the nodes for LayerNorm(input + residual).
func (g *transformerGraph) addResidualNorm(input, residual, normName string) string {
	sum := g.AddNode("Add", []string{input, residual})
	return g.addLayerNorm(sum, normName)
}

func (g *transformerGraph) addLayerNorm(input, normName string) string {
	weight := g.addFloatConstant(normName+weightSuffix, g.spec.Width)
	bias := g.addFloatConstant(normName+biasSuffix, g.spec.Width)
	return g.AddNode("LayerNormalization", []string{input, weight, bias}, onnx.NewFloatAttribute("epsilon", g.spec.Epsilon))
}

// addLinear applies linear to input, and returns the output columns as partCount values of equal width.
func (g *transformerGraph) addLinear(input string, linear linearLayer, partCount int) []string {
	biases := g.splitColumns(g.addFloatConstant(linear.name+biasSuffix, linear.outputWidth), partCount)
	if !g.spec.IsInt8 {
		weight := g.addFloatConstant(linear.name+weightSuffix, linear.inputWidth, linear.outputWidth)
		return g.addFloatMatMuls(input, weight, biases)
	}
	outputs := g.addInt8MatMuls(input, linear, biases)
	if _, hasOutliers := g.tensors.Set[linear.name+outlierIndexesSuffix]; hasOutliers {
		return g.addOutlierMatMuls(input, linear, outputs)
	}
	return outputs
}

// addFloatMatMuls splits the columns of weight into one part per addend, and returns input × part + addend for each.
func (g *transformerGraph) addFloatMatMuls(input, weight string, addends []string) []string {
	outputs := make([]string, len(addends))
	for i, weightPart := range g.splitColumns(weight, len(addends)) {
		product := g.AddNode("MatMul", []string{input, weightPart})
		outputs[i] = g.AddNode("Add", []string{product, addends[i]})
	}
	return outputs
}

// addInt8MatMuls smooths and quantizes input, and multiplies it by the int8 weight of linear. It returns one fp32 output per bias.
func (g *transformerGraph) addInt8MatMuls(input string, linear linearLayer, biases []string) []string {
	if _, isSmoothed := g.tensors.Set[linear.name+smoothingSuffix]; isSmoothed {
		smoothingFactors := g.addFloatConstant(linear.name+smoothingSuffix, linear.inputWidth)
		input = g.AddNode("Mul", []string{input, smoothingFactors})
	}
	inputScale := g.addFloatConstant(linear.name+inputScaleSuffix, 1)
	inputZeroPoint := g.AddConstant(g.tensors.ReadTensor(linear.name+inputZeroPointSuffix, safetensors.U8, 1))
	quantizedInput := g.AddNode("QuantizeLinear", []string{input, inputScale, inputZeroPoint})

	weight := g.tensors.ReadTensor(linear.name+weightSuffix, safetensors.I8, linear.inputWidth, linear.outputWidth)
	g.canSaturate = g.canSaturate || exceedsPairSumLimit(weight.Data, linear.outputWidth)
	weightParts := g.splitColumns(g.AddConstant(weight), len(biases))
	weightScales := g.addFloatConstant(linear.name+scaleSuffix, linear.outputWidth)
	weightScaleParts := g.splitColumns(weightScales, len(biases))

	// Weight quantization is symmetric, so the optional weight zero point is omitted.
	const weightZeroPoint = ""
	outputs := make([]string, len(biases))
	for i, bias := range biases {
		inputs := []string{quantizedInput, weightParts[i], inputScale, weightScaleParts[i], inputZeroPoint, weightZeroPoint, bias}
		outputs[i] = g.AddNode(onnx.MicrosoftPrefix+"MatMulIntegerToFloat", inputs)
	}
	return outputs
}

// addOutlierMatMuls adds to int8Outputs the contribution of the input channels that linear keeps in fp32.
func (g *transformerGraph) addOutlierMatMuls(input string, linear linearLayer, int8Outputs []string) []string {
	indexesName := linear.name + outlierIndexesSuffix
	indexes := g.tensors.ReadFloats(indexesName, safetensors.AnySize)
	hasValidCount := len(indexes) >= 1 && len(indexes) <= maxOutlierChannels
	if !hasValidCount || slices.Min(indexes) < 0 || slices.Max(indexes) >= float32(linear.inputWidth) {
		err := fmt.Errorf("tensor %s must contain 1 to %d channel indexes below %d", indexesName, maxOutlierChannels, linear.inputWidth)
		g.tensors.Err = cmp.Or(g.tensors.Err, err)
	}
	channelIndexes := g.castToInt64(g.addFloatConstant(indexesName, len(indexes)))
	outlierInput := g.AddNode("Gather", []string{input, channelIndexes}, onnx.NewIntAttribute("axis", -1))
	outlierWeight := g.addFloatConstant(linear.name+outlierWeightSuffix, len(indexes), linear.outputWidth)
	return g.addFloatMatMuls(outlierInput, outlierWeight, int8Outputs)
}

// splitColumns splits the last axis of constant into partCount equal parts. ONNX Runtime folds the split when it loads the graph.
func (g *transformerGraph) splitColumns(constant string, partCount int) []string {
	if partCount == 1 {
		return []string{constant}
	}
	axis := onnx.NewIntAttribute("axis", -1)
	outputCount := onnx.NewIntAttribute("num_outputs", partCount)
	return g.AddMultiOutputNode("Split", []string{constant}, partCount, axis, outputCount)
}

// flattenRows reshapes input from [rows, rowLength, width] to [rows × rowLength, width].
func (g *transformerGraph) flattenRows(input string) string {
	return g.AddNode("Flatten", []string{input}, onnx.NewIntAttribute("axis", 2))
}

func (g *transformerGraph) castToInt64(input string) string {
	const int64DataType = 7
	return g.AddNode("Cast", []string{input}, onnx.NewIntAttribute("to", int64DataType))
}

// addFloatConstant adds the model's F32 tensor tensorName, which must have the given shape, to the graph.
func (g *transformerGraph) addFloatConstant(tensorName string, shape ...int) string {
	return g.AddConstant(g.tensors.ReadTensor(tensorName, safetensors.F32, shape...))
}
