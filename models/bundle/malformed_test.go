package bundle_test

import (
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/models/internal/safetensors"
)

// maxErrorBytes limits the length of an error message, which must not quote an unbounded part of the file.
const maxErrorBytes = 600

// Every payload here is rejected before the encoder creates an ONNX Runtime session, so the test does not require that library.
func TestMalformedBundleWithCorrectChecksumIsRejected(t *testing.T) {
	frozenBundle, fineTunedBundle := newTestBundles(t)
	frozen := exportPayload(t, frozenBundle)
	fineTuned := exportPayload(t, fineTunedBundle)
	longText := strings.Repeat("<", 10_000)

	assertRejected := func(name, expectedError string, payload safetensors.Set) {
		t.Run(name, func(t *testing.T) {
			_, _, err := loadPayload(t, filepath.Join(t.TempDir(), "bot.bundle"), payload)
			require.ErrorContains(t, err, expectedError)
			assert.Less(t, len(err.Error()), maxErrorBytes)
		})
	}

	assertRejected("manifest size", "500000 values", editManifest(frozen, `"examples":\[`, `"examples":[`+strings.Repeat("{},", 250_000)))
	assertRejected("integer overflow", "cannot unmarshal", editManifest(frozen, `"heads":2`, `"heads":`+strings.Repeat("9", 10_000)))
	assertRejected("negative threshold", "from 0 to 1", editManifest(frozen, `0\.75`, "-0.75"))
	assertRejected("unsorted quantiles", "ascending order", editManifest(frozen, `0\.9\]`, "0.2]"))
	assertRejected("settings size", "settings are over", editManifest(frozen, "fast", longText))

	assertRejected("negative width", "missing or invalid", editManifest(frozen, `"width":4`, `"width":-4`))
	assertRejected("negative epsilon", "epsilon is -1", editManifest(frozen, `1e-12`, "-1"))
	assertRejected("head count", "32 heads", editManifest(frozen, `"heads":2,"width":4`, `"heads":64,"width":64`))
	assertRejected("feed-forward width", "8 times as wide", editManifest(frozen, `"feed_forward":4`, `"feed_forward":8192`))
	assertRejected("token embedding range", "not a number", fillTensor(frozen, "encoder.embedding.tokens", float32(math.MaxFloat32)))

	assertRejected("NaN piece score", "score that is not finite", fillTensor(fineTuned, "tokenizer.scores", math.NaN()))
	assertRejected("vocabulary size", "vocabulary is over", replaceBytes(frozen, "tokenizer.vocabulary", strings.Repeat("\xff", 1<<20)))
	assertRejected("replacement length", "replacement over", replaceBytes(fineTuned, "tokenizer.charsmap", string(buildCharsmap(longText))))

	assertRejected("no intents", "1 to 2000 intents", editManifest(frozen, `"greet","order"`, ""))
	assertRejected("intent name length", "200 characters", editManifest(fineTuned, "greet", longText))
	assertRejected("empty intent name", "no name", editManifest(frozen, "greet", ""))
	assertRejected("description length", "description is over", editManifest(frozen, "To say", longText))
	assertRejected("n-gram count", "n-grams are over", editManifest(frozen, `"ngrams":\[`, `"ngrams":[`+strings.Repeat(`"",`, 1<<15)))
	assertRejected("dictionary count", "dictionaries are over",
		replaceTensor(frozen, "classifier.atoms.counts", safetensors.NewIntTensor(make([]int32, 1000))))
	assertRejected("duplicate term ID", "n-gram twice", fillTensor(frozen, "classifier.atoms.term_ids", int32(0)))
	assertRejected("negative term ID", "does not exist", fillTensor(frozen, "classifier.atoms.term_ids", int32(-1)))
	assertRejected("atom norm", "longer than 1", fillTensor(frozen, "classifier.atoms.dense", float32(9)))
	assertRejected("zero cohesion", "cohesion is not above 0", fillTensor(frozen, "classifier.cohesion", float32(0)))
	assertRejected("NaN head bias", "not a number", fillTensor(fineTuned, "classifier.head.output.bias", float32(math.NaN())))

	assertRejected("allowlist phrase count", "more phrases", editManifest(frozen, `"phrases":\[`, `"phrases":["",`))
	assertRejected("allowlist size", "10000 examples",
		replaceTensor(frozen, "protected.directions", safetensors.NewFloatTensor(make([]float32, 20_000*embeddingWidth))))

	assertRejected("zero topic deviation", "deviations must be positive", editManifest(frozen, `"deviations":\[1`, `"deviations":[0`))
	assertRejected("negative context weight", "must not be negative", editManifest(frozen, `"context":1`, `"context":-1`))
	assertRejected("topic bias range", "parameter is beyond", editManifest(frozen, `"bias":0`, `"bias":1e300`))
	assertRejected("sketch size", "sketches of 48 bytes", replaceBytes(frozen, "topic.sketches.neutral", "abc"))
	assertRejected("no domain rows", "there must be 1 to 16384 domain rows",
		replaceTensor(frozen, "topic.domain_rows", safetensors.NewFloatTensor(nil, 0, embeddingWidth)))
}
