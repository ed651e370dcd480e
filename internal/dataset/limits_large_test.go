//go:build integration

package dataset

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

// The tests in this file are in the integration tier because their large inputs take several seconds of CPU time.

func TestReadEnforcesLineAndRowLimits(t *testing.T) {
	assertReadFails(t, "8000000 lines", strings.Repeat("\n", maxFileLines+1))
	assertReadFails(t, "bot.csv:2: the row is over the limit", "text,intent\n"+strings.Repeat(",", 2*maxRecordBytes))
	assertReadFails(t, "row count is over the limit", "nlu:\n- intent: a\n  examples: |\n"+strings.Repeat("   a\n", maxRows+1))
}

func TestReadRejectsTooManyRowsWithLittleMemory(t *testing.T) {
	// Appending maxRows rows to a slice allocates over 350 MiB.
	const maxAllocatedBytes = 100 << 20
	repeatLine := func(line string) string { return strings.Repeat(line, maxRows+1) }
	for name, content := range map[string]string{
		"CSV":           "text,intent\n" + repeatLine("a,b\n"),
		"TSV":           "text\tintent\r\n" + repeatLine("a\tb\r\n"),
		"JSON":          "[" + repeatLine(`"a",`) + `"a"]`,
		"JSON Lines":    repeatLine("{}\n"),
		"Rasa YAML":     "nlu:\n- intent: a\n  examples: |\n" + repeatLine("   - a\n"),
		"Rasa Markdown": "## intent:a\n" + repeatLine("- a\n"),
		"plain text":    repeatLine("a\n"),
		"decision log":  repeatLine(`{"version":1,"verdict":"skipped"}` + "\n"),
	} {
		path := testkit.WriteTempFile(t, "bot", content)
		allocatedBytes := measureAllocatedBytes(func() {
			_, _, err := ReadMessages([]string{path}, Options{})
			assert.ErrorContains(t, err, "the limit of 1000000", name)
		})
		assert.Less(t, allocatedBytes, maxAllocatedBytes, name)
	}
}

func TestReadAcceptsMaximumRowsAmongMoreLines(t *testing.T) {
	set, err := readContent(t, "text,intent\n\n,\ntext,intent\n\"a\nb\",c\n"+strings.Repeat("a,b\n", maxRows-1), Options{})
	require.NoError(t, err)
	assert.Len(t, set.Rows, maxRows)
	assert.Equal(t, maxRows+5, set.Rows[maxRows-1].Line)
}

func TestReadEnforcesWorkbookElementAndCellLimits(t *testing.T) {
	cellStyles := strings.Repeat("<xf/>", defaultMaxElements)
	assertReadFails(t, "in tags", encodePatchedWorkbook(t,
		xmlPatch{part: "xl/styles.xml", oldText: "</cellXfs>", newText: cellStyles + "</cellXfs>"}))
	assertReadFails(t, "a cell or a tag", encodePatchedWorkbook(t,
		xmlPatch{part: firstSheetPart, oldText: "<v>0</v>", newText: "<is>" + strings.Repeat("<r/>", 300_000) + "</is>"}))
	assertReadFails(t, "a cell or a tag", encodePatchedWorkbook(t,
		xmlPatch{part: firstSheetPart, oldText: "<row", newText: "<row" + strings.Repeat(` a=""`, 300_000)}))
	maxWidthRows := strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 1000)
	assertReadFails(t, "cell count is over the limit", encodePatchedWorkbook(t,
		xmlPatch{part: firstSheetPart, oldText: sheetDataEndTag, newText: maxWidthRows + sheetDataEndTag}))
}
