//go:build integration

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestClassifyGivesNoiseNoIntent(t *testing.T) {
	t.Parallel()
	smallBundlePath := trainBundle(t, "hello,greet\ngood evening,greet\ncancel my order,cancel\nI changed my mind,cancel\n")
	noiseTexts := []string{"qwpzk vvnrt", "x", "🦑", "?!...", "[SEP]"}
	for _, bundlePath := range []string{testkit.GetBundlePath(t), smallBundlePath} {
		for index, decision := range classifyTexts(t, bundlePath, noiseTexts...) {
			assert.Equal(t, api.OutOfScope, decision.Verdict, noiseTexts[index])
		}
	}
}

func TestEmojiExampleMatchesOnlySameEmoji(t *testing.T) {
	t.Parallel()
	bundlePath := trainBundle(t, readExampleRows(t)+"👍,yes\n👌,yes\nyep,yes\nsure,yes\n")
	decisions := classifyTexts(t, bundlePath, "👍", "👎", "สวัสดี")
	assert.Equal(t, "yes", decisions[0].Intent)
	assert.Empty(t, decisions[1].Intent)
	assert.Empty(t, decisions[2].Intent)
}

func TestClassifyIgnoresCaseWhitespaceAndZeroWidthCharacters(t *testing.T) {
	t.Parallel()
	decisions := classifyTexts(t, testkit.GetBundlePath(t), "where is my parcel", "WHERE IS MY PARCEL", "  where  is\tmy par\u200bcel\n")
	expected := decisions[0]
	assert.Equal(t, "order_status", expected.Intent)
	for _, actual := range decisions[1:] {
		assert.Equal(t, expected.Intent, actual.Intent)
		assert.InDelta(t, *expected.Uncertainty, *actual.Uncertainty, 0.01)
	}
}

func TestClassifyPreservesLineOrder(t *testing.T) {
	t.Parallel()
	input := "hello\n\n\xff\n" + strings.Repeat("x", 1<<20) + "\n" + strings.Repeat(offTopicText+"\r\ncancel it please\n", 100)
	expected := slices.Concat([]string{"greet", "empty", "invalid_utf8", "too_large"}, slices.Repeat([]string{"", "cancel_order"}, 100))

	result := testkit.RunCommand(t, input, testkit.GetProgramPath(t), "classify", testkit.GetBundlePath(t), "--json")
	require.Zero(t, result.ExitCode, result.Stderr)
	var actual []string
	for _, decision := range testkit.DecodeJSONLines[api.Decision](t, result.Stdout) {
		actual = append(actual, decision.Intent+string(decision.Reason))
	}
	assert.Equal(t, expected, actual)
}

func TestClassifyGivesSameScoreWithoutVNNI(t *testing.T) {
	t.Parallel()
	bundlePath := testkit.GetBundlePath(t)
	expected := classifyTexts(t, bundlePath, inScopeText)[0]
	output := requireSuccess(t,
		"env", "GODEBUG=cpu.avx512vnni=off,cpu.avxvnni=off", testkit.GetProgramPath(t), "classify", bundlePath, "--json", inScopeText)
	actual := decodeJSON[api.Decision](t, output)
	assert.InDelta(t, *expected.Uncertainty, *actual.Uncertainty, 0.005)
}
