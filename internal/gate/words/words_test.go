package words

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSplitTextReturnsLowercaseWords(t *testing.T) {
	for text, expected := range map[string]string{
		"Call 911, NOW!":     "call|911|now",
		"can't log-in":       "can|t|log|in",
		"b2b":                "b2b",
		"cafe\u0301 au lait": "cafe\u0301|au|lait",
		"मदद कीजिए":          "मदद|कीजिए",
		"⚠\ufe0fSOS ❤\ufe0f": "sos",
		" ?! ":               "",
	} {
		assert.Equal(t, expected, strings.Join(SplitText(text), "|"), text)
	}
}
