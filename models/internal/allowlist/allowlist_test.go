package allowlist

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPhraseMatchesAtWordBoundariesInAnyScript(t *testing.T) {
	// With zero embeddings, only phrases can match.
	zeroEmbedding := []float32{0, 0}
	embedTexts := func(texts []string) ([]string, [][]float32, error) {
		return texts, slices.Repeat([][]float32{zeroEmbedding}, len(texts)), nil
	}
	list, err := New([]string{"投诉", "ร้องเรียน", "환불", "शिकायत", "anwalt"}, embedTexts)
	require.NoError(t, err)
	for text, expected := range map[string]bool{
		"我要投诉你们": true,
		"我投了票":   false,
		"ฉันจะร้องเรียนคุณ": true,
		"환불해 주세요":        true,
		"mein anwalt!":   true,
		"anwaltskosten":  false,
		"मुझे शिकायत है": true,
		"शुकियत":         false,
		"i cant breathe": true,
	} {
		assert.Equal(t, expected, list.MatchMessage(text, zeroEmbedding).IsListed, text)
	}
}
