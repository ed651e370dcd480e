package corpus

import (
	"strings"
	"testing"

	"math/rand/v2"

	"github.com/stretchr/testify/assert"
)

func FuzzInjectTypoChangesTextAndKeepsWordCount(f *testing.F) {
	f.Add("do NOT cancel", uint64(1))
	f.Add("ok", uint64(2))
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		wordCount := len(strings.Fields(text))
		if wordCount == 0 {
			return
		}
		actual := InjectTypo(text, rand.New(rand.NewPCG(seed, 1)))
		assert.NotEqual(t, strings.ToLower(text), actual)
		assert.GreaterOrEqual(t, len(strings.Fields(actual)), wordCount)
	})
}
