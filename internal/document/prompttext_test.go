package document

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

func TestReadPromptTextDecodesByteOrderMark(t *testing.T) {
	for name, content := range map[string]string{"no mark": "Hi", "UTF-8": "\xef\xbb\xbfHi", "UTF-16": "\xff\xfeH\x00i\x00"} {
		actual, err := ReadPromptText(testkit.WriteTempFile(t, "prompt.txt", content))
		require.NoError(t, err, name)
		assert.Equal(t, "Hi", actual, name)
	}
}
