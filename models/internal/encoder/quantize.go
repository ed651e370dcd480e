package encoder

import (
	"maps"
	"math"
	"slices"

	"github.com/tphakala/simd/f32"

	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/vector"
)

const (
	// smoothedChannelCount is the number of input channels, those with the largest magnitudes, that are scaled to a common range.
	// A larger count would narrow the range so much that the activations of unusual texts would be clipped.
	smoothedChannelCount = 20
	// Smoothing costs an extra pass over the input, so it is applied only if it divides some channel by more than minSmoothingRatio.
	minSmoothingRatio = 2.5
	// rangeMargin widens the calibrated input range, because clipping causes much larger errors than a coarser scale does.
	rangeMargin = 1.2
	// An input channel remains in fp32 if smoothing would make one of its weights more than outlierRatio times the median of the
	// output channels' maximum weights. The other weights of that output channel would round to zero. MPNet has a few such channels.
	outlierRatio       = 32
	maxOutlierChannels = 8
)

// Quantize converts an fp32 model to int8 by static post-training quantization. The activation scales are fixed here,
// which is faster than computing them during inference, and keeps a message's embedding independent of its batch.
func Quantize(model *Model) (*Model, error) {
	calibration, err := runCalibration(model)
	if err != nil {
		return nil, err
	}
	model, calibration, err = applyApproximations(model, calibration)
	if err != nil {
		return nil, err
	}

	type quantizeTask func() safetensors.Set
	tasks := []quantizeTask{func() safetensors.Set { return quantizeTokenTable(model) }}
	for layerIndex := range model.Spec.LayerCount {
		layer := model.Spec.describeLayer(layerIndex)
		for _, linear := range []linearLayer{layer.qkv, layer.attentionOutput, layer.upProjection, layer.downProjection} {
			// The input of attentionOutput is a weighted mean of value vectors, so it has no outlier channels.
			allowSmoothing := linear != layer.attentionOutput
			inputs := calibration.activations[linear.name]
			tasks = append(tasks, func() safetensors.Set { return quantizeLinear(model, linear, inputs, allowSmoothing) })
		}
	}
	results := parallel.Map(tasks, func(runTask quantizeTask) safetensors.Set { return runTask() })

	quantizedModel := &Model{Spec: model.Spec, Tensors: maps.Clone(model.Tensors)}
	quantizedModel.Spec.IsInt8 = true
	for _, tensors := range results {
		maps.Copy(quantizedModel.Tensors, tensors)
	}
	return quantizedModel, nil
}

// quantizeTokenTable quantizes the token embeddings symmetrically, with one scale per token.
func quantizeTokenTable(model *Model) safetensors.Set {
	table := model.Tensors[tokenTableName]
	vocabularySize := table.Shape[0]
	width := model.Spec.Width
	quantizedTable := make([]byte, vocabularySize*width)
	scales := make([]float32, vocabularySize)
	embedding := make([]float32, width)
	for tokenID := range vocabularySize {
		for i := range embedding {
			embedding[i] = safetensors.DecodeFloat32(table.Data, tokenID*width+i)
		}
		scales[tokenID] = computeSymmetricScale(f32.MaxAbs(embedding))
		f32.Scale(embedding, embedding, 1/scales[tokenID])
		roundToInt8(quantizedTable[tokenID*width:], embedding)
	}
	return safetensors.Set{
		tokenTableName:               {Type: safetensors.I8, Shape: []int{vocabularySize, width}, Data: quantizedTable},
		tokenTableName + scaleSuffix: safetensors.NewFloatTensor(scales),
	}
}

// quantizeLinear returns the int8 tensors of linear. inputs holds the layer's calibration inputs x, and is overwritten.
//
// It rewrites y = xW + b as y ≈ q(x∘s) q(W/s) + b', where q is quantization. As in SmoothQuant, the factors s scale down the few
// input channels that would otherwise dominate the 8-bit range. b' applies bias correction, which cancels the mean rounding error.
func quantizeLinear(model *Model, linear linearLayer, inputs []float32, allowSmoothing bool) safetensors.Set {
	weight, bias := model.copyParameters(linear)
	tensors := safetensors.Set{}
	margin := float32(rangeMargin)
	if allowSmoothing {
		factors := computeSmoothingFactors(computeColumnAbsMax(inputs, linear.inputWidth))
		if slices.Min(factors) < 1/minSmoothingRatio {
			tensors = extractOutlierChannels(linear, weight, factors)
			tensors[linear.name+smoothingSuffix] = safetensors.NewFloatTensor(factors)
			applySmoothing(linear, weight, inputs, factors)
		} else {
			// The largest channels are not smoothed, so they already widen the range.
			margin = 1
		}
	}

	// Bias correction adds the mean of the exact product here, and subtracts the mean of the quantized product below.
	addVectorMatrixProduct(bias, computeColumnMeans(inputs, linear.inputWidth), weight)
	inputScale, inputZeroPoint := quantizeInputs(inputs, margin)
	quantizedWeight, weightScales := quantizeWeight(weight, linear.outputWidth)
	for i, quantizedMean := range computeColumnMeans(inputs, linear.inputWidth) {
		vector.AddScaled(bias, -quantizedMean*inputScale, getRow(weight, i, linear.outputWidth))
	}

	weightShape := []int{linear.inputWidth, linear.outputWidth}
	tensors[linear.name+weightSuffix] = safetensors.Tensor{Type: safetensors.I8, Shape: weightShape, Data: quantizedWeight}
	tensors[linear.name+scaleSuffix] = safetensors.NewFloatTensor(weightScales)
	tensors[linear.name+biasSuffix] = safetensors.NewFloatTensor(bias)
	tensors[linear.name+inputScaleSuffix] = safetensors.NewFloatTensor([]float32{inputScale})
	tensors[linear.name+inputZeroPointSuffix] = safetensors.NewByteTensor([]byte{inputZeroPoint})
	return tensors
}

// quantizeInputs returns the asymmetric uint8 quantization parameters for the range of inputs multiplied by margin.
// It overwrites each input with round(input / scale).
func quantizeInputs(inputs []float32, margin float32) (scale float32, zeroPoint byte) {
	rangeMin := margin * min(f32.Min(inputs), 0)
	rangeMax := margin * max(f32.Max(inputs), 1e-6)
	scale = (rangeMax - rangeMin) / math.MaxUint8
	zeroPoint = byte(math.Round(float64(-rangeMin / scale)))
	f32.Scale(inputs, inputs, 1/scale)
	f32.Round(inputs, inputs)
	return scale, zeroPoint
}

// quantizeWeight quantizes weight symmetrically, with one scale per output channel. It overwrites weight with the dequantized values.
func quantizeWeight(weight []float32, outputWidth int) (quantizedWeight []byte, scales []float32) {
	scales = make([]float32, outputWidth)
	// A pair sum is scaled to at most 127, and rounding adds at most 1 to it, so it does not exceed maxPairSum.
	pairSumAbsMax := computePairSumAbsMax(weight, outputWidth)
	for i, absMax := range computeColumnAbsMax(weight, outputWidth) {
		scales[i] = computeSymmetricScale(max(absMax, pairSumAbsMax[i]))
	}
	quantizedWeight = make([]byte, len(weight))
	for rowIndex := range len(weight) / outputWidth {
		row := getRow(weight, rowIndex, outputWidth)
		f32.Div(row, row, scales)
		roundToInt8(quantizedWeight[rowIndex*outputWidth:], row)
		f32.Mul(row, row, scales)
	}
	return quantizedWeight, scales
}

// computeSymmetricScale returns the quantization scale that maps absMax to 127.
func computeSymmetricScale(absMax float32) float32 { return max(absMax, 1e-12) / math.MaxInt8 }

// computeSmoothingFactors returns the factor that limits each channel to the smoothedChannelCount-th largest of channelAbsMax,
// or to the median if that is larger. The factor is 1 for a channel that is within that limit.
func computeSmoothingFactors(channelAbsMax []float32) []float32 {
	sortedAbsMax := slices.Sorted(slices.Values(channelAbsMax))
	targetAbsMax := sortedAbsMax[max(len(sortedAbsMax)-smoothedChannelCount, len(sortedAbsMax)/2)]
	factors := make([]float32, len(channelAbsMax))
	for i, absMax := range channelAbsMax {
		factors[i] = 1
		if absMax > targetAbsMax && targetAbsMax > 0 {
			factors[i] = targetAbsMax / absMax
		}
	}
	return factors
}

// applySmoothing multiplies each channel of inputs by its factor, and divides the corresponding row of weight by that factor.
func applySmoothing(linear linearLayer, weight, inputs, factors []float32) {
	for tokenInput := range slices.Chunk(inputs, linear.inputWidth) {
		f32.Mul(tokenInput, tokenInput, factors)
	}
	for i, factor := range factors {
		row := getRow(weight, i, linear.outputWidth)
		f32.Scale(row, row, 1/factor)
	}
}

// extractOutlierChannels zeroes the rows of weight that must remain in fp32, and returns the tensors that store those rows.
// The result is empty if there are none.
func extractOutlierChannels(linear linearLayer, weight, smoothingFactors []float32) safetensors.Set {
	var indexes, outlierWeight []float32
	for _, channel := range findOutlierChannels(linear, weight, smoothingFactors) {
		row := getRow(weight, channel, linear.outputWidth)
		indexes = append(indexes, float32(channel))
		outlierWeight = append(outlierWeight, row...)
		clear(row)
	}
	if len(indexes) == 0 {
		return safetensors.Set{}
	}
	return safetensors.Set{
		linear.name + outlierIndexesSuffix: safetensors.NewFloatTensor(indexes),
		linear.name + outlierWeightSuffix:  safetensors.NewFloatTensor(outlierWeight, len(indexes), linear.outputWidth),
	}
}

// findOutlierChannels returns up to maxOutlierChannels input channels whose smoothed weights would exceed the outlierRatio limit.
func findOutlierChannels(linear linearLayer, weight, smoothingFactors []float32) []int {
	outputAbsMax := computeColumnAbsMax(weight, linear.outputWidth)
	slices.Sort(outputAbsMax)
	medianAbsMax := outputAbsMax[linear.outputWidth/2]

	smoothedAbsMax := make([]float32, linear.inputWidth)
	for channel, factor := range smoothingFactors {
		smoothedAbsMax[channel] = f32.MaxAbs(getRow(weight, channel, linear.outputWidth)) / factor
	}
	candidates := vector.SelectTopIndexes(smoothedAbsMax, maxOutlierChannels)
	return slices.DeleteFunc(candidates, func(channel int) bool { return smoothedAbsMax[channel] <= outlierRatio*medianAbsMax })
}
