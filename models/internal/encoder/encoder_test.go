//go:build integration

package encoder

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tphakala/simd/f32"

	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/tokenizer"
)

const miniLMName = "all-MiniLM-L6-v2"

// referenceEmbedding is one line of a file in testdata. Mean and CLS are the normalized mean-pooled and [CLS] vectors
// of the last hidden state, computed by transformers 5.27 with PyTorch in fp32, and rounded to four decimals.
type referenceEmbedding struct {
	Text string
	Mean []float32
	CLS  []float32
}

// miniLMCache avoids reading and quantizing the default encoder in every test. The tests that use it do not run in parallel.
var miniLMCache struct{ fp32Model, int8Model *Model }

// loadModels returns the named encoder in fp32 and in int8. The caller can modify their specs and replace their tensors.
func loadModels(t testing.TB, name string) (fp32Model, int8Model *Model) {
	if name == miniLMName && miniLMCache.int8Model != nil {
		return cloneModel(miniLMCache.fp32Model), cloneModel(miniLMCache.int8Model)
	}
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	fp32Model, err := Read(testkit.FetchEncoder(t, name))
	require.NoError(t, err)
	int8Model = quantizeModel(t, fp32Model)
	if name == miniLMName {
		miniLMCache.fp32Model = cloneModel(fp32Model)
		miniLMCache.int8Model = cloneModel(int8Model)
	}
	return fp32Model, int8Model
}

// cloneModel returns a copy of model that shares the data of its tensors.
func cloneModel(model *Model) *Model {
	return &Model{Spec: model.Spec, Tensors: maps.Clone(model.Tensors)}
}

func quantizeModel(t testing.TB, model *Model) *Model {
	int8Model, err := Quantize(model)
	require.NoError(t, err)
	return int8Model
}

func openEncoder(t testing.TB, model *Model) *Encoder {
	encoder, err := Open(model)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, encoder.Close()) })
	return encoder
}

// embedTexts returns embeddings that still include the noise component, as the reference embeddings do.
func embedTexts(t testing.TB, encoder *Encoder, texts []string) [][]float32 {
	var batch [][]int32
	for _, text := range texts {
		ids, _ := encoder.Tokenizer.EncodeText(encoder.Tokenizer.NormalizeText(text))
		batch = append(batch, ids)
	}
	embeddings, err := encoder.computePooledStates(batch)
	require.NoError(t, err)
	return embeddings
}

func computeCosine(left, right []float32) float64 {
	dot := blas.Sdot(len(left), left, 1, right, 1)
	leftNorm := blas.Snrm2(len(left), left, 1)
	rightNorm := blas.Snrm2(len(right), right, 1)
	return float64(dot / leftNorm / rightNorm)
}

func TestEmbeddingsMatchPyTorchReference(t *testing.T) {
	for _, name := range []string{miniLMName, "all-mpnet-base-v2", "distilbert-base-uncased", "paraphrase-multilingual-MiniLM-L12-v2"} {
		t.Run(name, func(t *testing.T) {
			references := testkit.DecodeJSONLines[referenceEmbedding](t, testkit.ReadFile(t, "testdata/"+name+".jsonl"))
			var texts []string
			for _, reference := range references {
				texts = append(texts, reference.Text)
			}
			fp32Model, int8Model := loadModels(t, name)
			fp32Embeddings := embedTexts(t, openEncoder(t, fp32Model), texts)
			int8Embeddings := embedTexts(t, openEncoder(t, int8Model), texts)
			for i, reference := range references {
				fp32Cosine := computeCosine(fp32Embeddings[i], reference.Mean)
				int8Cosine := computeCosine(int8Embeddings[i], reference.Mean)
				t.Logf("cosine: fp32 %.6f, int8 %.4f", fp32Cosine, int8Cosine)
				assert.Greater(t, fp32Cosine, 0.9999, "fp32: %s", reference.Text)
				assert.Greater(t, int8Cosine, 0.99, "int8: %s", reference.Text)
			}

			// If a file has a [CLS] reference, it is on the second line.
			if expectedCLS := references[1].CLS; expectedCLS != nil {
				fp32Model.Spec.PoolCLS = true
				clsEmbeddings := embedTexts(t, openEncoder(t, fp32Model), texts)
				assert.Greater(t, computeCosine(clsEmbeddings[1], expectedCLS), 0.9999)
			}
		})
	}
}

func TestEmbeddingIsIndependentOfBatch(t *testing.T) {
	_, int8Model := loadModels(t, miniLMName)
	encoder := openEncoder(t, int8Model)
	random := rand.New(rand.NewPCG(1, 2))
	for _, maxTokens := range []int{2, 12, 40, tokenizer.MaxTokens} {
		batch := generateRandomBatch(random, 12, maxTokens)
		batchEmbeddings, err := encoder.EmbedBatch(batch)
		require.NoError(t, err)
		for i := range batch {
			singleEmbeddings, err := encoder.EmbedBatch(batch[i : i+1])
			require.NoError(t, err)
			assert.Greater(t, computeCosine(singleEmbeddings[0], batchEmbeddings[i]), 0.998)
		}
	}
}

// The two sessions differ only on x86 without VNNI.
func TestSignedWeightsGiveSameEmbeddingsAsUnsigned(t *testing.T) {
	_, int8Model := loadModels(t, miniLMName)
	unsignedEncoder, err := openWithOutputs(int8Model, func(graph *transformerGraph) []string {
		assert.False(t, graph.canSaturate)
		graph.canSaturate = true
		return []string{graph.finalHiddenState}
	})
	require.NoError(t, err)
	defer unsignedEncoder.Close()

	texts := strings.Split(calibrationText, "\n")[:20]
	assert.Equal(t, embedTexts(t, unsignedEncoder, texts), embedTexts(t, openEncoder(t, int8Model), texts))
}

func TestQuantizeApproximatesDefaultEncoder(t *testing.T) {
	_, int8Model := loadModels(t, miniLMName)
	assert.Equal(t, 5, int8Model.Spec.SinkLayerCount)
	assert.True(t, int8Model.Spec.UsesSiLU)
}

func TestQuantizeSkipsApproximationsWithCLSPooling(t *testing.T) {
	model, _ := loadModels(t, miniLMName)
	model.Spec.PoolCLS = true

	spec := quantizeModel(t, model).Spec
	assert.Zero(t, spec.SinkLayerCount)
	assert.False(t, spec.UsesSiLU)
}

func TestQuantizeSkipsInaccurateApproximations(t *testing.T) {
	// These changes make the last layer depend on the negative tail of GELU, where the fitted SiLU differs from it.
	model, _ := loadModels(t, miniLMName)
	lastLayer := model.Spec.describeLayer(5)
	upWeight, upBias := model.copyParameters(lastLayer.upProjection)
	f32.AddScalar(upBias, upBias, -4)
	model.setParameters(lastLayer.upProjection, upWeight, upBias)
	downWeight, downBias := model.copyParameters(lastLayer.downProjection)
	f32.Scale(downWeight, downWeight, 100)
	model.setParameters(lastLayer.downProjection, downWeight, downBias)

	spec := quantizeModel(t, model).Spec
	assert.Zero(t, spec.SinkLayerCount)
	assert.False(t, spec.UsesSiLU)
}

func TestOpenReportsCauseOfInvalidModel(t *testing.T) {
	for expectedError, corruptModel := range map[string]func(*Model){
		"layer.6.qkv.bias is missing": func(model *Model) { model.Spec.LayerCount++ },
		"has shape":                   func(model *Model) { model.Spec.FeedForwardWidth++ },
		"has type":                    func(model *Model) { model.Spec.IsInt8 = false },
		"embedding.distances":         func(model *Model) { model.Spec.HasRelativeBias = true },
		"sink layers":                 func(model *Model) { model.Spec.SinkLayerCount = model.Spec.LayerCount },
		"sink is missing":             func(model *Model) { delete(model.Tensors, sinkStateName) },
		"missing or invalid":          func(model *Model) { model.Spec.HeadCount = 0 },
		"vocabulary has no [":         func(model *Model) { model.Spec.Tokenizer.Vocabulary = nil },
		"must contain 1 to": func(model *Model) {
			model.Tensors["layer.0.qkv"+outlierIndexesSuffix] = safetensors.NewFloatTensor([]float32{384})
		},
		"embedding.tokens": func(model *Model) {
			model.Spec.Tokenizer.Vocabulary = slices.Concat(model.Spec.Tokenizer.Vocabulary, []string{"extra"})
		},
	} {
		_, int8Model := loadModels(t, miniLMName)
		corruptModel(int8Model)
		_, err := Open(int8Model)
		assert.ErrorContains(t, err, expectedError)
	}
}

func TestReadReportsLayerMissingFromCheckpoint(t *testing.T) {
	sourceDirectory := testkit.FetchEncoder(t, miniLMName)
	config := testkit.ReadFile(t, filepath.Join(sourceDirectory, "config.json"))
	config = strings.Replace(config, `"num_hidden_layers": 6`, `"num_hidden_layers": 7`, 1)
	directory := filepath.Dir(testkit.WriteTempFile(t, "config.json", config))
	for _, name := range []string{"tokenizer.json", "model.safetensors"} {
		require.NoError(t, os.Symlink(filepath.Join(sourceDirectory, name), filepath.Join(directory, name)))
	}
	_, err := Read(directory)
	assert.ErrorContains(t, err, "model.safetensors: tensor encoder.layer.6")
}

func BenchmarkEmbed(b *testing.B) {
	_, int8Model := loadModels(b, miniLMName)
	encoder := openEncoder(b, int8Model)
	texts := strings.Split(testkit.ReadFile(b, testkit.GetMessagesPath(b)), "\n")[25:]
	for _, messageCount := range []int{1, 8, 24} {
		b.Run(strconv.Itoa(messageCount), func(b *testing.B) {
			for b.Loop() {
				embedTexts(b, encoder, texts[:messageCount])
			}
		})
	}
}
