package bundle

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/models/internal/safetensors"
)

func TestTextHashesAreSortedSHA256Prefixes(t *testing.T) {
	hashes, err := importTextHashes(HashTexts([]string{"abc", "hello", "abc"}).exportTensors())
	require.NoError(t, err)
	assert.Equal(t, TextHashes{0x2cf24dba5fb0a30e, 0xba7816bf8f01cfea}, hashes, "the expected values were computed with sha256sum")
	assert.True(t, hashes.Contains("abc"))
	assert.False(t, hashes.Contains("abd"))
}

func TestMalformedTextHashesAreRejected(t *testing.T) {
	for data, expected := range map[string]string{"1234567": "not a multiple of 8", "2222222211111111": "not sorted"} {
		_, err := importTextHashes(safetensors.Set{textHashesTensor: safetensors.NewByteTensor([]byte(data))})
		assert.ErrorContains(t, err, expected)
	}
}
