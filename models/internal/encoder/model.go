// Package encoder converts token IDs to sentence embeddings. It reads BERT, DistilBERT and MPNet checkpoints,
// quantizes them to int8, builds an ONNX graph from the weights and runs it with ONNX Runtime, which requires cgo.
package encoder

import (
	"fmt"

	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/tokenizer"
)

// Model is the serializable form of an encoder, in fp32 or int8. It stores weights instead of a graph,
// so a bundle cannot supply arbitrary operators, and it benefits from graph optimizations in later releases.
type Model struct {
	Spec    Spec
	Tensors safetensors.Set
}

// Spec describes the architecture of a Model. It is stored in bundles.
type Spec struct {
	Name       string `json:"name"`
	LayerCount int    `json:"layers"`
	HeadCount  int    `json:"heads"`
	// Width is the hidden size, which is also the number of dimensions of an embedding.
	Width            int     `json:"width"`
	FeedForwardWidth int     `json:"feed_forward"`
	Epsilon          float32 `json:"epsilon"`
	// HasRelativeBias is true if attention has a learned bias for each head and relative position, as in MPNet.
	HasRelativeBias bool `json:"relative"`
	// PoolCLS selects the hidden state of the first token, [CLS], as the embedding. If it is false, mean pooling is used.
	PoolCLS bool `json:"pool_cls"`
	IsInt8  bool `json:"int8"`
	// SinkLayerCount is the number of initial layers that treat each message's first token as a constant and do not compute it.
	// That token is called an attention sink.
	SinkLayerCount int `json:"sink_layers"`
	// UsesSiLU is true if the feed-forward activation is SiLU instead of GELU.
	UsesSiLU  bool           `json:"silu"`
	Tokenizer tokenizer.Spec `json:"tokenizer"`
}

const (
	maxLayerCount       = 48
	maxHeadCount        = 32
	maxWidth            = 2048
	maxFeedForwardRatio = 8
	maxNameBytes        = 1024
)

// ValidateDimensions returns an error if the architecture is inconsistent or too large. A limit on the file size is not sufficient,
// because inference memory grows with HeadCount and FeedForwardWidth even if the weights are small.
func (s Spec) ValidateDimensions() error {
	hasValidEpsilon := s.Epsilon > 0 && s.Epsilon < 1
	switch {
	case min(s.LayerCount, s.HeadCount, s.Width, s.FeedForwardWidth) <= 0 || s.Width%s.HeadCount != 0:
		return fmt.Errorf("the encoder's dimensions are missing or invalid: %d layers, %d heads, width %d, feed-forward width %d",
			s.LayerCount, s.HeadCount, s.Width, s.FeedForwardWidth)
	case !hasValidEpsilon:
		return fmt.Errorf("the encoder's epsilon is %g, expected a value between 0 and 1", s.Epsilon)
	case len(s.Name) > maxNameBytes:
		return fmt.Errorf("the encoder's name is over the limit of %d bytes", maxNameBytes)
	case s.SinkLayerCount < 0 || s.SinkLayerCount >= s.LayerCount:
		return fmt.Errorf("the encoder has %d sink layers, expected 0 to %d", s.SinkLayerCount, s.LayerCount-1)
	case s.LayerCount > maxLayerCount || s.HeadCount > maxHeadCount || s.Width > maxWidth || s.FeedForwardWidth > maxFeedForwardRatio*s.Width:
		return fmt.Errorf("the encoder is over the limit of %d layers, %d heads, a width of %d, and a feed-forward layer %d times as wide",
			maxLayerCount, maxHeadCount, maxWidth, maxFeedForwardRatio)
	}
	return nil
}

// Names of the tensors that do not belong to a transformer layer.
const (
	tokenTableName    = "embedding.tokens"    // [vocabulary size, width]
	positionTableName = "embedding.positions" // [tokenizer.MaxTokens, width]
	relativeBiasName  = "embedding.distances" // [heads, relativePositionCount]
	embeddingNormName = "embedding.norm"
	sinkStateName     = "sink" // [1, width]: the first token's hidden state after the sink layers
)

// Suffixes that are appended to the name of a linear layer or a layer normalization to give the names of its tensors.
const (
	weightSuffix = ".weight" // [inputs, outputs] for a linear layer
	biasSuffix   = ".bias"

	// The following tensors exist only in an int8 model.
	scaleSuffix          = ".scale"      // the weight's quantization scale, per output channel or per token
	inputScaleSuffix     = ".input_step" // the input's quantization scale
	inputZeroPointSuffix = ".input_zero" // the quantized value that represents an input of 0
	smoothingSuffix      = ".smooth"     // optional: a factor per input channel, applied before quantization
	outlierIndexesSuffix = ".outliers"   // optional: the indexes of the input channels that remain in fp32
	outlierWeightSuffix  = ".exact"      // optional: the fp32 weights of those channels, [outliers, outputs]
)

// linearLayer identifies a fully connected layer, y = xW + b, by its tensor name prefix and its dimensions.
type linearLayer struct {
	name        string
	inputWidth  int
	outputWidth int
}

// copyParameters returns copies of the weight and bias of linear. The model must be fp32, and must have been loaded successfully before.
func (m *Model) copyParameters(linear linearLayer) (weight, bias []float32) {
	reader := safetensors.Reader{Set: m.Tensors}
	weight = reader.ReadFloats(linear.name+weightSuffix, linear.inputWidth, linear.outputWidth)
	bias = reader.ReadFloats(linear.name+biasSuffix, linear.outputWidth)
	return weight, bias
}

// setParameters replaces the weight and bias of linear with fp32 tensors.
func (m *Model) setParameters(linear linearLayer, weight, bias []float32) {
	m.Tensors[linear.name+weightSuffix] = safetensors.NewFloatTensor(weight, linear.inputWidth, linear.outputWidth)
	m.Tensors[linear.name+biasSuffix] = safetensors.NewFloatTensor(bias)
}

// transformerLayer identifies the components of one transformer layer.
type transformerLayer struct {
	// qkv is the concatenation of the query, key and value projections.
	qkv               linearLayer
	attentionOutput   linearLayer
	attentionNormName string
	// upProjection and downProjection are the feed-forward network's layers before and after the activation function.
	upProjection   linearLayer
	activationName string
	downProjection linearLayer
	outputNormName string
}

func (s Spec) describeLayer(index int) transformerLayer {
	prefix := fmt.Sprintf("layer.%d.", index)
	return transformerLayer{
		qkv:               linearLayer{name: prefix + "qkv", inputWidth: s.Width, outputWidth: 3 * s.Width},
		attentionOutput:   linearLayer{name: prefix + "merge", inputWidth: s.Width, outputWidth: s.Width},
		attentionNormName: prefix + "attention_norm",
		upProjection:      linearLayer{name: prefix + "expand", inputWidth: s.Width, outputWidth: s.FeedForwardWidth},
		activationName:    prefix + "activation",
		downProjection:    linearLayer{name: prefix + "contract", inputWidth: s.FeedForwardWidth, outputWidth: s.Width},
		outputNormName:    prefix + "output_norm",
	}
}
