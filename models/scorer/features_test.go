//go:build integration

package scorer

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/mask"
	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestScoreAllReturnsSameScoreForMaskedAndOriginalText(t *testing.T) {
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	bundleScorer, err := Load(testkit.GetBundlePath(t))
	require.NoError(t, err)
	scoreText := func(text string) []api.Score {
		scores, err := bundleScorer.ScoreAll([]string{text}, io.Discard)
		require.NoError(t, err)
		return scores
	}

	for _, text := range []string{
		"ana@example.com", "cancel order 123456789", "call +44 (0)20 7946 0958 or write to josé@example.com about order 48213",
		strings.Repeat("4111 1111 1111 1111, ", 20), // which is truncated unless it is masked
	} {
		expected := scoreText(mask.Text(text))
		for _, variant := range []string{text, strings.ToUpper(text), strings.Join(strings.Split(text, ""), "\u200b"), strings.ReplaceAll(text, " ", " \t\n")} {
			assert.Equal(t, expected, scoreText(variant), variant)
			assert.Equal(t, expected, scoreText(mask.Text(variant)), variant)
		}
	}
}
