package textreport

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWriteListEscapesEntriesAndCountsOmittedOnes(t *testing.T) {
	for _, testCase := range []struct {
		entries  []string
		expected string
	}{
		{entries: nil, expected: ""},
		{entries: []string{"a", "b"}, expected: "\nTitle:\n  a\n  b\n"},
		{entries: []string{"a", "b", "c"}, expected: "\nTitle:\n  a\n  b\n  and 1 more, see --json\n"},
		{entries: []string{"\x1b[2J\n", "\u202e\xff"}, expected: "\nTitle:\n  \\u001b[2J\\u000a\n  \\u202e\ufffd\n"},
	} {
		var output strings.Builder
		ListWriter{Output: &output, OverflowHint: ", see --json"}.WriteList("Title", testCase.entries, 2)
		assert.Equal(t, testCase.expected, output.String())
	}
}
