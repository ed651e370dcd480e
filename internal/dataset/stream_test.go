package dataset

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

func collectLines(t *testing.T, input string) (lines []string) {
	t.Helper()
	err := StreamLines(strings.NewReader(input), func(batch []string) error {
		lines = append(lines, batch...)
		return nil
	})
	require.NoError(t, err)
	return lines
}

func TestStreamLinesPreservesOrderAndTruncatesLongLines(t *testing.T) {
	longLine := strings.Repeat("x", 1<<20)
	actual := collectLines(t, "one\r\n\n"+longLine+"\n"+strings.Repeat("more\n", 3*lineBufferSize)+"last")
	require.Len(t, actual, 4+3*lineBufferSize)
	assert.Equal(t, []string{"one", "", longLine[:api.MaxTextBytes+1], "more"}, actual[:4])
	assert.Equal(t, "last", actual[len(actual)-1])
}

func TestStreamLinesDecodesUTF16(t *testing.T) {
	assert.Equal(t, []string{"a", "é"}, collectLines(t, "\xff\xfea\x00\r\x00\n\x00\xe9\x00"))
}

func TestStreamLinesDeliversLineWithoutWaitingForMoreInput(t *testing.T) {
	pipeReader, pipeWriter := io.Pipe()
	go func() { _, _ = io.WriteString(pipeWriter, "y\n") }()
	err := StreamLines(pipeReader, func(batch []string) error {
		assert.Equal(t, []string{"y"}, batch)
		return pipeWriter.Close()
	})
	require.NoError(t, err)
}
