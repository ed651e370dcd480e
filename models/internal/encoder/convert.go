package encoder

import (
	"fmt"
	"strings"

	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/tokenizer"
)

// architecture holds the names that a Hugging Face model type uses for the components of a transformer layer.
type architecture struct {
	layerPrefixFormat                                 string
	query, key, value, attentionOutput, attentionNorm string
	upProjection, downProjection, outputNorm          string
	// positionOffset is the row of the position embedding table that corresponds to the first token.
	positionOffset int
}

// architectures is keyed by the model_type field of config.json.
var architectures = map[string]architecture{
	"bert": {
		layerPrefixFormat: "encoder.layer.%d.",
		query:             "attention.self.query",
		key:               "attention.self.key",
		value:             "attention.self.value",
		attentionOutput:   "attention.output.dense",
		attentionNorm:     "attention.output.LayerNorm",
		upProjection:      "intermediate.dense",
		downProjection:    "output.dense",
		outputNorm:        "output.LayerNorm",
	},
	"distilbert": {
		layerPrefixFormat: "transformer.layer.%d.",
		query:             "attention.q_lin",
		key:               "attention.k_lin",
		value:             "attention.v_lin",
		attentionOutput:   "attention.out_lin",
		attentionNorm:     "sa_layer_norm",
		upProjection:      "ffn.lin1",
		downProjection:    "ffn.lin2",
		outputNorm:        "output_layer_norm",
	},
	"mpnet": {
		layerPrefixFormat: "encoder.layer.%d.",
		query:             "attention.attn.q",
		key:               "attention.attn.k",
		value:             "attention.attn.v",
		attentionOutput:   "attention.attn.o",
		attentionNorm:     "attention.LayerNorm",
		upProjection:      "intermediate.dense",
		downProjection:    "output.dense",
		outputNorm:        "output.LayerNorm",
		positionOffset:    2,
	},
}

// converter copies the tensors of a Hugging Face checkpoint into a Model, converting their names and layouts.
// The first error is stored in source.Err.
type converter struct {
	source safetensors.Reader
	model  *Model
}

func convertCheckpoint(checkpointTensors safetensors.Set, modelType string, spec Spec) (*Model, error) {
	conversion := converter{
		source: safetensors.Reader{Set: normalizeTensorNames(checkpointTensors, modelType)},
		model:  &Model{Spec: spec, Tensors: safetensors.Set{}},
	}
	names := architectures[modelType]
	conversion.convertEmbeddings(names.positionOffset)
	if spec.HasRelativeBias {
		conversion.convertRelativeBias()
	}
	for i := range spec.LayerCount {
		layer := spec.describeLayer(i)
		prefix := fmt.Sprintf(names.layerPrefixFormat, i)
		conversion.convertLinear(layer.qkv, prefix+names.query, prefix+names.key, prefix+names.value)
		conversion.convertLinear(layer.attentionOutput, prefix+names.attentionOutput)
		conversion.convertLinear(layer.upProjection, prefix+names.upProjection)
		conversion.convertLinear(layer.downProjection, prefix+names.downProjection)
		conversion.convertLayerNorm(layer.attentionNormName, prefix+names.attentionNorm)
		conversion.convertLayerNorm(layer.outputNormName, prefix+names.outputNorm)
	}
	return conversion.model, conversion.source.Err
}

// normalizeTensorNames removes the modelType prefix that a checkpoint with a task head has,
// and renames the gamma and beta parameters of older checkpoints to weight and bias.
func normalizeTensorNames(tensors safetensors.Set, modelType string) safetensors.Set {
	legacyNameReplacer := strings.NewReplacer(".gamma", weightSuffix, ".beta", biasSuffix)
	normalized := make(safetensors.Set, len(tensors))
	for name, tensor := range tensors {
		name = strings.TrimPrefix(name, modelType+".")
		normalized[legacyNameReplacer.Replace(name)] = tensor
	}
	return normalized
}

func (c *converter) convertEmbeddings(positionOffset int) {
	width := c.model.Spec.Width
	vocabularySize := len(c.model.Spec.Tokenizer.Vocabulary)
	tokenData := c.readTokenTable().Data
	positions := c.source.ReadFloats("embeddings.position_embeddings.weight", safetensors.AnySize, width)
	if c.source.Err != nil {
		return
	}
	tokenTableBytes := 4 * vocabularySize * width
	if len(tokenData) < tokenTableBytes || len(positions) < (positionOffset+tokenizer.MaxTokens)*width {
		c.source.Err = fmt.Errorf("the embedding tables must cover the tokenizer's %d tokens and %d positions",
			vocabularySize, tokenizer.MaxTokens)
		return
	}
	positions = positions[positionOffset*width:][:tokenizer.MaxTokens*width]
	// Every token has token type 0, so that type's embedding is folded into the position embeddings.
	const tokenTypeTableName = "embeddings.token_type_embeddings.weight"
	if _, found := c.source.Set[tokenTypeTableName]; found {
		tokenTypes := c.source.ReadFloats(tokenTypeTableName, safetensors.AnySize, width)
		if len(tokenTypes) > 0 {
			for i := range positions {
				positions[i] += tokenTypes[i%width]
			}
		}
	}
	c.model.Tensors[tokenTableName] = safetensors.Tensor{
		Type:  safetensors.F32,
		Shape: []int{vocabularySize, width},
		Data:  tokenData[:tokenTableBytes],
	}
	c.model.Tensors[positionTableName] = safetensors.NewFloatTensor(positions, tokenizer.MaxTokens, width)
	c.convertLayerNorm(embeddingNormName, "embeddings.LayerNorm")
}

// readTokenTable returns the token embeddings as an F32 tensor.
// They account for most of a multilingual model's size, so they are copied only if their type must be converted.
func (c *converter) readTokenTable() safetensors.Tensor {
	const name = "embeddings.word_embeddings.weight"
	width := c.model.Spec.Width
	if c.source.Set[name].Type == safetensors.F32 {
		return c.source.ReadTensor(name, safetensors.F32, safetensors.AnySize, width)
	}
	return safetensors.NewFloatTensor(c.source.ReadFloats(name, safetensors.AnySize, width))
}

// convertLinear concatenates the outputs of the PyTorch layers sourceNames into linear.
// It transposes the weights from PyTorch's [outputs, inputs] layout to [inputs, outputs].
func (c *converter) convertLinear(linear linearLayer, sourceNames ...string) {
	sourceOutputWidth := linear.outputWidth / len(sourceNames)
	var weight, bias []float32
	for _, sourceName := range sourceNames {
		weight = append(weight, c.source.ReadFloats(sourceName+weightSuffix, sourceOutputWidth, linear.inputWidth)...)
		bias = append(bias, c.source.ReadFloats(sourceName+biasSuffix, sourceOutputWidth)...)
	}
	if c.source.Err != nil {
		return
	}
	transposed := make([]float32, len(weight))
	for outputIndex := range linear.outputWidth {
		for inputIndex, value := range getRow(weight, outputIndex, linear.inputWidth) {
			transposed[inputIndex*linear.outputWidth+outputIndex] = value
		}
	}
	c.model.setParameters(linear, transposed, bias)
}

func (c *converter) convertLayerNorm(name, sourceName string) {
	for _, suffix := range []string{weightSuffix, biasSuffix} {
		values := c.source.ReadFloats(sourceName+suffix, c.model.Spec.Width)
		c.model.Tensors[name+suffix] = safetensors.NewFloatTensor(values)
	}
}
