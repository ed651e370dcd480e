package api_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestExceedsJSONDepthCountsOnlyStructuralBrackets(t *testing.T) {
	atLimit := strings.Repeat("[", api.MaxJSONDepth)
	overLimit := atLimit + "["
	for _, testCase := range []struct {
		name     string
		text     string
		expected bool
	}{
		{name: "empty text", text: "", expected: false},
		{name: "arrays at the limit", text: atLimit, expected: false},
		{name: "arrays over the limit", text: overLimit, expected: true},
		{name: "objects at the limit", text: strings.Repeat(`{"a":`, api.MaxJSONDepth), expected: false},
		{name: "objects over the limit", text: strings.Repeat(`{"a":`, api.MaxJSONDepth+1), expected: true},
		{name: "leading whitespace", text: " \t\r\n" + overLimit, expected: true},
		{name: "siblings", text: "[" + strings.Repeat("[],{},", 1000) + "0]", expected: false},
		{name: "opening brackets in a string", text: `["` + overLimit + `"]`, expected: false},
		{name: "closing brackets in a string", text: `["]]",` + atLimit, expected: true},
		{name: "an escaped quote", text: `["\"` + overLimit + `"]`, expected: false},
		{name: "an escaped backslash", text: `["\\",` + atLimit, expected: true},
		{name: "an unterminated string", text: `["` + overLimit + `\`, expected: false},
		{name: "a form", text: "Body=" + overLimit, expected: false},
		{name: "text after the first value", text: "{}" + overLimit, expected: false},
	} {
		assert.Equal(t, testCase.expected, api.ExceedsJSONDepth(testCase.text), testCase.name)
		assert.Equal(t, testCase.expected, api.ExceedsJSONDepth([]byte(testCase.text)), testCase.name)
	}
}

// measureDecoderDepth returns the largest depth that encoding/json reaches in the first value of text, before any syntax error.
func measureDecoderDepth(text string) int {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	depth := 0
	maxDepth := 0
	for {
		token, err := decoder.Token()
		if err != nil {
			return maxDepth
		}
		switch token {
		case json.Delim('['), json.Delim('{'):
			depth++
		case json.Delim(']'), json.Delim('}'):
			depth--
		}
		maxDepth = max(maxDepth, depth)
		if depth == 0 {
			return maxDepth
		}
	}
}

// requireAgreementWithDecoder requires the scan to be exact for valid JSON, and never to underestimate for invalid JSON.
func requireAgreementWithDecoder(t *testing.T, text string) {
	t.Helper()
	expected := measureDecoderDepth(text) > api.MaxJSONDepth
	actual := api.ExceedsJSONDepth(text)
	if expected || json.Valid([]byte(text)) {
		require.Equal(t, expected, actual, "%q", text)
	}
}

// generateNestedJSON returns valid JSON of the given depth, whose strings contain brackets and escapes.
func generateNestedJSON(random *rand.Rand, depth int) string {
	literals := []string{`"["`, `"]}"`, `"{"`, `"\""`, `"\\"`, `"\\\"]"`, `"\u0022["`, `""`, `"é"`}
	text := "0"
	for range depth {
		literal := literals[random.IntN(len(literals))]
		switch random.IntN(3) {
		case 0:
			text = "{" + literal + ": " + text + "}"
		case 1:
			text = "[" + literal + ",\n" + text + "]"
		default:
			text = "[" + text + "," + literal + "]"
		}
	}
	return text
}

func TestExceedsJSONDepthAgreesWithEncodingJSON(t *testing.T) {
	const mutationCharacters = `[]{}"\,: 0`
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		depth := api.MaxJSONDepth - 3 + random.IntN(7)
		text := generateNestedJSON(random, depth)
		require.Equal(t, depth, measureDecoderDepth(text))
		requireAgreementWithDecoder(t, text)

		index := random.IntN(len(text))
		requireAgreementWithDecoder(t, text[:index])

		mutated := []byte(text)
		mutated[index] = mutationCharacters[random.IntN(len(mutationCharacters))]
		requireAgreementWithDecoder(t, string(mutated))
	}
}

func FuzzExceedsJSONDepth(f *testing.F) {
	f.Add(uint8(0), `"[[["`)
	f.Add(uint8(1), `{"\\":["\"]"]}`)
	f.Add(uint8(2), `[{"a":[]},{}]`)
	f.Fuzz(func(t *testing.T, remainingDepth uint8, innerText string) {
		// The outer arrays bring a short innerText close to the limit.
		outerDepth := max(0, api.MaxJSONDepth-int(remainingDepth))
		requireAgreementWithDecoder(t, strings.Repeat("[", outerDepth)+innerText+strings.Repeat("]", outerDepth))
	})
}
