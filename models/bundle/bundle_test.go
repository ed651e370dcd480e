package bundle

import (
	"bytes"
	"crypto/sha256"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/internal/allowlist"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/intentindex"
	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/tokenizer"
	"github.com/scopegate/scopegate/sdk/api"
)

func parseBytes(content []byte) (*Bundle, error) {
	return parseBundle(bytes.NewReader(content), int64(len(content)))
}

// writeMinimalBundle writes a bundle with a stub encoder that cannot be opened. It returns the bundle and the file's content.
func writeMinimalBundle(t testing.TB) (*Bundle, []byte) {
	const width = 2
	const intent = "réserver"
	message := classifier.NewMessage("hello", []float32{1, 0})
	examples := classifier.Examples{Intents: []string{intent}, Messages: []classifier.Message{message}, Labels: []int{0}}
	intentClassifier, err := classifier.Fit(examples, false)
	require.NoError(t, err)

	allowlistTensors := safetensors.Set{
		"centre":     safetensors.NewFloatTensor([]float32{0, 0}),
		"directions": safetensors.NewFloatTensor([]float32{0, 1, 1, 0, 0, 1}),
	}
	neverRefuseList, err := allowlist.Import(allowlist.Spec{Phrases: []string{" fire "}, ExampleCount: 1}, allowlistTensors, width)
	require.NoError(t, err)

	encoderSpec := encoder.Spec{
		LayerCount:       1,
		HeadCount:        1,
		Width:            width,
		FeedForwardWidth: width,
		Epsilon:          1e-12,
		Tokenizer:        tokenizer.Spec{Vocabulary: []string{"é", "", "a\x00b"}},
	}
	indexedExamples := []intentindex.Example{{Intent: intent, Text: "hello", Embedding: []float32{1, 0}}}
	bundle := &Bundle{
		Encoder:        &encoder.Model{Spec: encoderSpec, Tensors: safetensors.Set{"w": safetensors.NewFloatTensor([]float32{3})}},
		Classifier:     intentClassifier,
		Allowlist:      neverRefuseList,
		Topic:          NewTestTopicClassifier(t, width),
		IntentIndex:    intentindex.New(indexedExamples, map[string]string{intent: "To book."}),
		Recipe:         "fast",
		Thresholds:     api.Thresholds{OutOfScope: 0.25, Refuse: 0.75},
		Presets:        api.Presets{Low: 0.3, Moderate: 0.2, High: 0.1},
		LLMMeasurement: &llm.Measurement{Identity: llm.Identity{Model: "m"}, Fusion: api.Fusion{BandBelow: 0.1, NoneConfidence: 0.9}, MaxRoutedFraction: 0.3},
	}
	path := filepath.Join(t.TempDir(), "minimal.bundle")
	require.NoError(t, bundle.Write(path))
	return bundle, []byte(testkit.ReadFile(t, path))
}

func TestBundleRoundTripsThroughFile(t *testing.T) {
	expected, content := writeMinimalBundle(t)
	actual, err := parseBytes(content)
	require.NoError(t, err)
	assert.Equal(t, expected, actual)
	assert.Len(t, actual.ID, 12)
}

func TestReadDetectsTruncationAndBitFlipAtEveryOffset(t *testing.T) {
	_, content := writeMinimalBundle(t)
	for offset := range content {
		flippedContent := slices.Clone(content)
		flippedContent[offset] ^= 1
		for _, corruptContent := range [][]byte{content[:offset], flippedContent} {
			_, err := parseBytes(corruptContent)
			require.Error(t, err)
			require.Regexp(t, "truncated or damaged|not a scopegate bundle", err.Error())
		}
	}
}

func TestReadRejectsNewerFormatVersion(t *testing.T) {
	_, content := writeMinimalBundle(t)
	content = content[:len(content)-sha256.Size]
	content[len(magic)]++
	checksum := sha256.Sum256(content)
	_, err := parseBytes(append(content, checksum[:]...))
	assert.ErrorContains(t, err, "upgrade scopegate")
}

func TestWriteReplacesSymlinkTargetAtomically(t *testing.T) {
	bundle, oldContent := writeMinimalBundle(t)
	path := testkit.WriteTempFile(t, "live.bundle", string(oldContent))
	// The hard link refers to the old inode, as the file descriptor of a concurrent reader would.
	hardLinkPath := path + ".hardlink"
	require.NoError(t, os.Link(path, hardLinkPath))
	symlinkPath := path + ".symlink"
	require.NoError(t, os.Symlink(path, symlinkPath))

	bundle.Thresholds.Refuse = 1
	require.NoError(t, CheckOutputPath(symlinkPath))
	require.NoError(t, bundle.Write(symlinkPath))
	assert.Equal(t, string(oldContent), testkit.ReadFile(t, hardLinkPath))
	assert.NotEqual(t, string(oldContent), testkit.ReadFile(t, path))
}

func TestCheckOutputPathRejectsNonBundlesAndMissingDirectory(t *testing.T) {
	assert.ErrorContains(t, CheckOutputPath(testkit.WriteTempFile(t, "data.csv", "text,intent\n")), "is not a bundle")
	assert.ErrorContains(t, CheckOutputPath(t.TempDir()), "is not a bundle")
	assert.NoError(t, CheckOutputPath(testkit.WriteTempFile(t, "from-mktemp", "")))

	err := CheckOutputPath(filepath.Join(t.TempDir(), "absent", "bot.bundle"))
	assert.ErrorIs(t, err, fs.ErrNotExist)
	assert.ErrorContains(t, err, "choose another path")
}

func TestWriteRejectsInvalidBundleWithoutModifyingFile(t *testing.T) {
	bundle, content := writeMinimalBundle(t)
	path := testkit.WriteTempFile(t, "live.bundle", string(content))
	bundle.Thresholds.Refuse = 2
	assert.ErrorContains(t, bundle.Write(path), "from 0 to 1")
	assert.Equal(t, string(content), testkit.ReadFile(t, path))
}
