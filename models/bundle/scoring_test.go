//go:build integration

package bundle_test

import (
	"encoding/binary"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// buildRunnablePayloads loads ONNX Runtime and returns the payloads of newTestBundles, with the fineTuned encoder quantized to int8.
func buildRunnablePayloads(t testing.TB) (frozen, fineTuned safetensors.Set) {
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	frozenBundle, fineTunedBundle := newTestBundles(t)
	int8Model, err := encoder.Quantize(fineTunedBundle.Encoder)
	require.NoError(t, err)
	fineTunedBundle.Encoder = int8Model
	return exportPayload(t, frozenBundle), exportPayload(t, fineTunedBundle)
}

// scoreSampleTexts loads payload through a file at path, and scores several texts. It returns any error from loading or scoring.
// It fails the test if a score has a value outside [0, 1] or exceeds the size limit of the sidecar protocol.
func scoreSampleTexts(t testing.TB, path string, payload safetensors.Set) error {
	loadedBundle, loadedEncoder, err := loadPayload(t, path, payload)
	if err != nil {
		return err
	}
	bundleScorer := scorer.New(loadedBundle, loadedEncoder)
	bundleScorer.LLM = &scorer.SecondStage{}
	scores, err := bundleScorer.ScoreAll([]string{"", "hello a parcel", "FIRE! 👍 straße", strings.Repeat("aa ", 100)}, io.Discard)
	if err != nil {
		return err
	}
	for _, score := range scores {
		fractions := []float64{
			score.Uncertainty,
			score.Candidates[0].Score,
			score.Thresholds.Refuse,
			score.Topic.ComputeOffTopicScore(api.Turn{}),
			bundleScorer.ComputePercentile(score.Uncertainty),
		}
		require.True(t, slices.Min(fractions) >= 0 && slices.Max(fractions) <= 1, fractions)
		encodedScore, err := protocol.AppendScore(nil, score)
		require.NoError(t, err)
		require.LessOrEqual(t, len(encodedScore), protocol.MaxResultBytes)
	}
	return nil
}

func TestScoringRejectsNonFiniteEmbedding(t *testing.T) {
	// With these changes every pooled state is zero, so normalizing the encoder's noise direction produces NaN.
	_, payload := buildRunnablePayloads(t)
	payload = fillTensor(payload, "encoder.layer.0.output_norm.weight", float32(0))
	payload = fillTensor(payload, "encoder.layer.0.output_norm.bias", float32(0))
	payload = editManifest(payload, `"pool_cls":true`, `"pool_cls":false`)

	err := scoreSampleTexts(t, filepath.Join(t.TempDir(), "bot.bundle"), payload)
	require.ErrorContains(t, err, "embedding that is not finite")
	assert.Less(t, len(err.Error()), maxErrorBytes)
}

func TestNormalizerLimitsTextGrowth(t *testing.T) {
	_, payload := buildRunnablePayloads(t)
	payload = replaceBytes(payload, "tokenizer.charsmap", string(buildCharsmap(strings.Repeat("b", 64))))
	_, loadedEncoder, err := loadPayload(t, filepath.Join(t.TempDir(), "bot.bundle"), payload)
	require.NoError(t, err)

	assert.Len(t, loadedEncoder.Tokenizer.NormalizeText("a"), 64)
	normalizedText := loadedEncoder.Tokenizer.NormalizeText(strings.Repeat("a", api.MaxTextBytes))
	assert.LessOrEqual(t, len(normalizedText), 2*api.MaxTextBytes)
}

func TestLoadedBundleDoesNotRetainLayerWeights(t *testing.T) {
	payload, _ := buildRunnablePayloads(t)
	loadedBundle, loadedEncoder, err := loadPayload(t, filepath.Join(t.TempDir(), "bot.bundle"), payload)
	require.NoError(t, err)

	weightPointer := weak.Make(&loadedBundle.Encoder.Tensors["layer.0.qkv.weight"].Data[0])
	loadedBundle.Encoder = nil
	runtime.GC()
	assert.Nil(t, weightPointer.Value())
	runtime.KeepAlive(loadedBundle)
	runtime.KeepAlive(loadedEncoder)
}

var (
	jsonValuePattern   = regexp.MustCompile(`"[^"]*"|-?\d[\d.e-]*|true|false|\[[^\[\]]*\]|\{[^{}]*\}`)
	edgeCaseJSONValues = strings.Fields(`0 -1 1 2 3 8 2147483648 9223372036854775807 1e-45 1e308
		"" "greet" "energy" "entropy" "nnk" null true false [] [""] {}`)
	edgeCaseFloats = []float32{
		0, -1, 1, 1e-45, 1e-20, 32768, -32768, math.MaxFloat32, float32(math.NaN()), math.Float32frombits(math.MaxInt32),
	}
)

// mutationBytes is the size of an encoded mutation: one byte for its kind, two for its target and one for its value.
const mutationBytes = 4

// applyMutation returns a copy of payload with one manifest value or one tensor changed. The result is still valid safetensors.
func applyMutation(payload safetensors.Set, mutation []byte) safetensors.Set {
	kind := mutation[0] % 6
	targetSelector := int(binary.LittleEndian.Uint16(mutation[1:]))
	valueSelector := int(mutation[3])

	names := slices.Sorted(maps.Keys(payload))
	name := names[targetSelector%len(names)]
	tensor := payload[name]
	switch kind {
	case 0, 1:
		return replaceManifestValue(payload, targetSelector, edgeCaseJSONValues[valueSelector%len(edgeCaseJSONValues)])
	case 2:
		return fillTensor(payload, name, edgeCaseFloats[valueSelector%len(edgeCaseFloats)])
	case 3: // Overwrite one byte.
		if len(tensor.Data) > 0 {
			tensor.Data = slices.Clone(tensor.Data)
			tensor.Data[targetSelector/len(names)%len(tensor.Data)] = byte(valueSelector)
		}
	case 4: // Remove rows, and update the shape to match.
		if rowCount := tensor.Shape[0]; rowCount > 0 {
			newRowCount := valueSelector % rowCount
			tensor.Shape = append([]int{newRowCount}, tensor.Shape[1:]...)
			tensor.Data = tensor.Data[:len(tensor.Data)/rowCount*newRowCount]
		}
	case 5: // Substitute another tensor.
		tensor = payload[names[valueSelector%len(names)]]
	}
	return replaceTensor(payload, name, tensor)
}

// replaceManifestValue replaces the JSON value that follows the first colon after offset, which wraps around the manifest's length.
func replaceManifestValue(payload safetensors.Set, offset int, replacement string) safetensors.Set {
	manifestJSON := string(payload["manifest"].Data)
	offset %= len(manifestJSON) + 1
	searchStart := offset + strings.Index(manifestJSON[offset:], ":") + 1
	match := jsonValuePattern.FindStringIndex(manifestJSON[searchStart:])
	if match == nil {
		return payload
	}
	valueStart := searchStart + match[0]
	valueEnd := searchStart + match[1]
	return replaceBytes(payload, "manifest", manifestJSON[:valueStart]+replacement+manifestJSON[valueEnd:])
}

func FuzzMutatedBundleIsRejectedOrProducesValidScores(f *testing.F) {
	frozen, fineTuned := buildRunnablePayloads(f)
	path := filepath.Join(f.TempDir(), "bot.bundle")
	require.NoError(f, scoreSampleTexts(f, path, frozen))
	require.NoError(f, scoreSampleTexts(f, path, fineTuned))

	random := rand.NewChaCha8([32]byte{})
	for i := range 300 {
		mutation := make([]byte, mutationBytes)
		_, _ = random.Read(mutation)
		f.Add(i%2 == 0, mutation)
	}
	f.Fuzz(func(t *testing.T, isFineTuned bool, mutations []byte) {
		payload := frozen
		if isFineTuned {
			payload = fineTuned
		}
		for mutation := range slices.Chunk(mutations, mutationBytes) {
			if len(mutation) == mutationBytes {
				payload = applyMutation(payload, mutation)
			}
		}
		// Rejection is a valid result. scoreSampleTexts fails the test only if the bundle produces an invalid score.
		_ = scoreSampleTexts(t, path, payload)
	})
}
