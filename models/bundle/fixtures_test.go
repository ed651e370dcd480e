package bundle_test

import (
	"bytes"
	"encoding/binary"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/models/internal/allowlist"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/intentindex"
	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/tokenizer"
	"github.com/scopegate/scopegate/sdk/api"
)

// embeddingWidth is the hidden size of the test encoders.
const embeddingWidth = 4

// weightGenerator generates deterministic pseudorandom weights between -0.5 and 0.5.
type weightGenerator struct{ random *rand.Rand }

func newWeightGenerator(seed uint64) weightGenerator {
	return weightGenerator{random: rand.New(rand.NewPCG(1, seed))}
}

func (g weightGenerator) generateValues(count int) []float32 {
	values := make([]float32, count)
	for i := range values {
		values[i] = g.random.Float32() - 0.5
	}
	return values
}

func (g weightGenerator) generateMatrix(rowCount, columnCount int) safetensors.Tensor {
	return safetensors.NewFloatTensor(g.generateValues(rowCount*columnCount), rowCount, columnCount)
}

func (g weightGenerator) generateVector(length int) safetensors.Tensor {
	return safetensors.NewFloatTensor(g.generateValues(length))
}

// generateEncoder returns an fp32 model with one transformer layer.
func (g weightGenerator) generateEncoder(tokenizerSpec tokenizer.Spec) *encoder.Model {
	tensors := safetensors.Set{
		"embedding.tokens":    g.generateMatrix(len(tokenizerSpec.Vocabulary), embeddingWidth),
		"embedding.positions": g.generateMatrix(tokenizer.MaxTokens, embeddingWidth),
	}
	outputWidths := map[string]int{"qkv": 3 * embeddingWidth, "merge": embeddingWidth, "expand": embeddingWidth, "contract": embeddingWidth}
	for name, outputWidth := range outputWidths {
		// A new generator for each layer makes the weights independent of the map's iteration order.
		tensors["layer.0."+name+".weight"] = newWeightGenerator(1).generateMatrix(embeddingWidth, outputWidth)
		tensors["layer.0."+name+".bias"] = safetensors.NewFloatTensor(make([]float32, outputWidth))
	}
	for _, name := range []string{"embedding.norm", "layer.0.attention_norm", "layer.0.output_norm"} {
		tensors[name+".weight"] = g.generateVector(embeddingWidth)
		tensors[name+".bias"] = g.generateVector(embeddingWidth)
	}
	spec := encoder.Spec{
		LayerCount:       1,
		HeadCount:        2,
		Width:            embeddingWidth,
		FeedForwardWidth: embeddingWidth,
		Epsilon:          1e-12,
		Tokenizer:        tokenizerSpec,
	}
	return &encoder.Model{Spec: spec, Tensors: tensors}
}

// buildCharsmap returns a SentencePiece normalizer table that replaces the letter "a" with replacement.
func buildCharsmap(replacement string) []byte {
	const (
		hasValueBit = 1 << 8
		offsetOne   = 1 << 10
		isValueBit  = 1 << 31
	)
	nodes := make([]uint32, 128)
	nodes['a'] = 'a' | hasValueBit | offsetOne
	nodes['a'^1] = isValueBit
	table := binary.LittleEndian.AppendUint32(nil, uint32(4*len(nodes)))
	table, _ = binary.Append(table, binary.LittleEndian, nodes)
	return append(table, replacement+"\x00"...)
}

// newTestBundles returns two valid bundles of a few kilobytes that together contain every kind of component.
// frozen has a WordPiece tokenizer, mean pooling and a linear head, as the fast recipe produces.
// fineTuned has a Unigram tokenizer, [CLS] pooling and a fine-tuned head. Both encoders are fp32.
func newTestBundles(t testing.TB) (frozen, fineTuned *bundle.Bundle) {
	generator := newWeightGenerator(2)
	frozen = newFrozenBundle(t, generator)

	fineTuned = new(*frozen)
	vocabulary := strings.Fields("<s> </s> <unk> ▁ ▁hello a ß")
	unigramSpec := &tokenizer.UnigramSpec{
		Scores:        make([]byte, 8*len(vocabulary)),
		Charsmap:      buildCharsmap("aa"),
		SpecialTokens: vocabulary[:2],
	}
	fineTuned.Encoder = generator.generateEncoder(tokenizer.Spec{Vocabulary: vocabulary, Unigram: unigramSpec})
	fineTuned.Encoder.Spec.PoolCLS = true

	classifierSpec := classifier.Spec{Intents: []string{"", "", "", "greet", ""}, UncertaintyMethod: classifier.NNK}
	classifierTensors := safetensors.Set{
		"atoms.counts":       safetensors.NewIntTensor([]int32{2}),
		"atoms.term_counts":  safetensors.NewIntTensor([]int32{0, 0}),
		"atoms.dense":        generator.generateMatrix(2, embeddingWidth),
		"atoms.term_ids":     safetensors.NewIntTensor(nil),
		"atoms.term_values":  generator.generateVector(0),
		"head.hidden.weight": generator.generateMatrix(embeddingWidth, embeddingWidth),
		"head.hidden.bias":   generator.generateVector(embeddingWidth),
		"head.output.weight": generator.generateMatrix(5, embeddingWidth),
		"head.output.bias":   generator.generateVector(5),
	}
	var err error
	fineTuned.Classifier, err = classifier.Import(classifierSpec, classifierTensors, embeddingWidth)
	require.NoError(t, err)
	return frozen, fineTuned
}

func newFrozenBundle(t testing.TB, generator weightGenerator) *bundle.Bundle {
	examples := classifier.Examples{Intents: []string{"greet", "order"}, Labels: []int{0, 1, 0, 1, classifier.OutOfScope}}
	var indexedExamples []intentindex.Example
	for i, text := range []string{"hello", "a parcel", "hello there", "my parcel", "the moon"} {
		message := classifier.NewMessage(text, generator.generateValues(embeddingWidth))
		examples.Messages = append(examples.Messages, message)
		indexedExample := intentindex.Example{Intent: examples.Intents[i%2], Text: text, Embedding: message.GetScaledEmbedding()}
		indexedExamples = append(indexedExamples, indexedExample)
	}
	intentClassifier, err := classifier.Fit(examples, false)
	require.NoError(t, err)

	model := generator.generateEncoder(tokenizer.Spec{Vocabulary: strings.Fields("[CLS] [SEP] [UNK] hello a ##a fire"), Lowercase: true})

	allowlistTensors := safetensors.Set{
		"centre":     generator.generateVector(embeddingWidth),
		"directions": generator.generateVector(3 * embeddingWidth),
	}
	neverRefuseList, err := allowlist.Import(allowlist.Spec{Phrases: []string{" fire "}, ExampleCount: 1}, allowlistTensors, embeddingWidth)
	require.NoError(t, err)

	return &bundle.Bundle{
		Encoder:        model,
		Classifier:     intentClassifier,
		Allowlist:      neverRefuseList,
		Topic:          bundle.NewTestTopicClassifier(t, embeddingWidth),
		IntentIndex:    intentindex.New(indexedExamples, map[string]string{"greet": "To say hello."}),
		Recipe:         "fast",
		Thresholds:     api.Thresholds{OutOfScope: 0.25, Refuse: 0.75},
		Quantiles:      []float64{0.1, 0.5, 0.9},
		LLMMeasurement: &llm.Measurement{MaxRoutedFraction: 0.3},
	}
}

func exportPayload(t testing.TB, source *bundle.Bundle) safetensors.Set {
	payload, err := bundle.ExportTensors(source)
	require.NoError(t, err)
	return payload
}

// loadPayload writes payload to path as a bundle file with a correct checksum, reads that file, and opens its encoder.
// The encoder is closed when the test ends.
func loadPayload(t testing.TB, path string, payload safetensors.Set) (*bundle.Bundle, *encoder.Encoder, error) {
	content, err := bundle.EncodeFile(payload)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, content, 0o600))
	loadedBundle, err := bundle.Read(path)
	if err != nil {
		return nil, nil, err
	}
	loadedEncoder, err := encoder.Open(loadedBundle.Encoder)
	if err != nil {
		return nil, nil, err
	}
	t.Cleanup(func() { _ = loadedEncoder.Close() })
	return loadedBundle, loadedEncoder, nil
}

// replaceTensor returns a copy of payload in which name refers to tensor.
func replaceTensor(payload safetensors.Set, name string, tensor safetensors.Tensor) safetensors.Set {
	payload = maps.Clone(payload)
	payload[name] = tensor
	return payload
}

// replaceBytes returns a copy of payload in which name refers to a U8 tensor that holds content.
func replaceBytes(payload safetensors.Set, name, content string) safetensors.Set {
	return replaceTensor(payload, name, safetensors.NewByteTensor([]byte(content)))
}

// fillTensor returns a copy of payload in which every element of the named tensor is value.
func fillTensor[T float32 | float64 | int32](payload safetensors.Set, name string, value T) safetensors.Set {
	encodedValue, _ := binary.Append(nil, binary.LittleEndian, value)
	tensor := payload[name]
	tensor.Data = bytes.Repeat(encodedValue, len(tensor.Data)/len(encodedValue))
	return replaceTensor(payload, name, tensor)
}

// editManifest returns a copy of payload in which every match of the regular expression pattern in the manifest is replaced.
func editManifest(payload safetensors.Set, pattern, replacement string) safetensors.Set {
	manifestJSON := string(payload["manifest"].Data)
	return replaceBytes(payload, "manifest", regexp.MustCompile(pattern).ReplaceAllLiteralString(manifestJSON, replacement))
}
