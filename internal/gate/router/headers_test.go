package router

import (
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBuildHeadersFormatsDecision(t *testing.T) {
	expected := [][2]string{
		{"x-scope-verdict", "in_scope"},
		{"x-scope-intent", "greet"},
		{"x-scope-safe-to-refuse", "false"},
		{"x-scope-uncertainty", "0.2500"},
		{"x-scope-off-topic-score", "0.0474"},
		{"x-scope-decided-by", "classifier"},
	}
	assert.Equal(t, expected, decideRequest(t, defaultConfig, rasaRequest, newScoreResult(0.25)).BuildHeaders())
}

func TestIsVerdictHeaderIgnoresCaseAndPunctuation(t *testing.T) {
	for name, expected := range map[string]bool{
		"x-scope-verdict":  true,
		"X-Scope-Anything": true,
		"x_scope_verdict":  true,
		"X.SCOPE~intent":   true,
		"x-scoped-token":   false,
		"x-scope":          false,
		"x1scope-a":        false,
		"content-type":     false,
	} {
		assert.Equal(t, expected, IsVerdictHeader(name), name)
	}
}

func TestEscapeIntentKeepsPrintableASCII(t *testing.T) {
	assert.Equal(t, "faq/Opening hours+r%C3%A9server%0A", escapeIntent("faq/Opening hours+réserver\n"))
}

func FuzzEscapeIntentRoundTrips(f *testing.F) {
	f.Add(" réserver 100%\r\nx: y ")
	f.Fuzz(func(t *testing.T, intent string) {
		headerValue := escapeIntent(intent)
		assert.Regexp(t, `^[ -~]*$`, headerValue)
		decoded, err := url.PathUnescape(strings.TrimSpace(headerValue))
		require.NoError(t, err)
		assert.Equal(t, intent, decoded)
	})
}
