package dataset

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/limit"
	"github.com/scopegate/scopegate/internal/testkit"
)

const (
	firstSheetPart  = "xl/worksheets/sheet1.xml"
	sheetDataEndTag = "</sheetData>"
)

// xmlPatch replaces the first occurrence of oldText in one part of a workbook.
type xmlPatch struct{ part, oldText, newText string }

// encodePatchedWorkbook returns a valid workbook of two sheets with patches applied to its XML.
func encodePatchedWorkbook(t *testing.T, patches ...xmlPatch) string {
	sheetRows := [][]any{{"text", "intent"}, {"hi", "greet"}}
	content := encodeWorkbook(t, map[string][][]any{"Sheet1": sheetRows, "Two": sheetRows}, nil)
	archive, err := zip.NewReader(strings.NewReader(content), int64(len(content)))
	require.NoError(t, err)
	parts := map[string]string{}
	for _, entry := range archive.File {
		entryReader, err := entry.Open()
		require.NoError(t, err)
		text, err := io.ReadAll(entryReader)
		require.NoError(t, err)
		parts[entry.Name] = string(text)
	}
	for _, patch := range patches {
		require.Contains(t, parts[patch.part], patch.oldText)
		parts[patch.part] = strings.Replace(parts[patch.part], patch.oldText, patch.newText, 1)
	}
	return encodeZip(t, "", parts)
}

// encodeZipWithHeaders returns a zip archive in which each entry contains validCSV, regardless of the sizes declared in headers.
func encodeZipWithHeaders(t *testing.T, headers ...zip.FileHeader) string {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for _, header := range headers {
		entry, err := archive.CreateRaw(&header)
		require.NoError(t, err)
		_, err = io.WriteString(entry, validCSV)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return content.String()
}

// assertReadFails asserts that reading content returns an error that matches the regular expression expected.
func assertReadFails(t *testing.T, expected, content string) {
	t.Helper()
	_, err := readContent(t, content, Options{})
	if assert.Error(t, err, expected) {
		assert.Regexp(t, expected, err.Error())
	}
}

func TestReadRejectsFileOverSizeLimit(t *testing.T) {
	sparsePath := testkit.WriteTempFile(t, "big.csv", validCSV)
	require.NoError(t, os.Truncate(sparsePath, maxFileBytes+1))
	_, err := Read([]string{sparsePath}, Options{})
	assert.ErrorContains(t, err, "big.csv: it exceeds the limit of 256 MiB")
}

func measureAllocatedBytes(action func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	action()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func TestLoadFileKeepsOneCopyOfContent(t *testing.T) {
	const lineCount = 200_000
	content := byteOrderMark + strings.Repeat("hello,greet\r\n", lineCount)
	path := testkit.WriteTempFile(t, "bot.csv", content)
	var input *file
	allocatedBytes := measureAllocatedBytes(func() {
		var err error
		input, err = loadFile(path)
		require.NoError(t, err)
		require.NoError(t, input.validateUTF8())
	})
	assert.Less(t, allocatedBytes, len(content)*3/2)
	assert.Equal(t, strings.Repeat("hello,greet\n", lineCount), input.text)
}

func TestLoadStreamDoesNotDependOnExpectedSize(t *testing.T) {
	content := strings.Repeat("hello,greet\n", 200_000)
	for _, expectedBytes := range []int{0, len(content) - 1, len(content), 2 * len(content)} {
		input, err := loadStream("bot.csv", iotest.HalfReader(strings.NewReader(content)), expectedBytes, len(content))
		require.NoError(t, err)
		assert.Equal(t, content, input.text)
		_, err = loadStream("bot.csv", strings.NewReader(content), expectedBytes, len(content)-1)
		assert.ErrorContains(t, err, "limit")
	}
}

func TestReadEnforcesIntentLimit(t *testing.T) {
	var content strings.Builder
	content.WriteString("text,intent\na,out_of_scope\nb,None\nc,never_refuse\nd,always_refuse\ne,INTENT_0\n")
	for i := range limit.MaxIntents {
		fmt.Fprintf(&content, "text %d,intent_%[1]d\n", i)
	}
	set, err := readContent(t, content.String(), Options{})
	require.NoError(t, err)
	assert.Len(t, set.ListIntents(), limit.MaxIntents)
	assertReadFails(t, "bot.csv:2007: the intent count is over the limit of 2000", content.String()+"f,extra\n")
}

func TestOpenWorkbookCountsRowsOfSelectedSheets(t *testing.T) {
	const emptyRows = `<row><c s="1"/><c t="str"><f>A1</f><v></v></c></row>`
	const extraRow = `<row><c t="inlineStr"><is><t>a</t></is></c></row>`
	countRows := func(options Options, newRows string) int {
		content := encodePatchedWorkbook(t, xmlPatch{part: firstSheetPart, oldText: sheetDataEndTag, newText: newRows + sheetDataEndTag})
		input := newFile("bot.xlsx", []byte(content))
		fileReader := newReader(options, newLabeledColumnSpec(options))
		book, err := fileReader.openWorkbook(input)
		require.NoError(t, err)
		require.NoError(t, book.Close())
		rowCount := fileReader.countWorkbookRows(book.scan)

		fileReader.rowCount = maxRows - rowCount + 1
		_, err = fileReader.openWorkbook(input)
		assert.ErrorContains(t, err, "bot.xlsx: the row count is over the limit")
		return rowCount
	}
	assert.Equal(t, countRows(Options{}, "")+1, countRows(Options{}, emptyRows+extraRow))
	assert.Zero(t, countRows(Options{Parts: []string{"another sheet"}}, extraRow))
}

func TestReadEnforcesArchiveLimits(t *testing.T) {
	assertReadFails(t, "100 times its size", encodeGzip(t, strings.Repeat("\x00", ratioExemptBytes+1)))
	assertReadFails(t, "bot.csv: it decompresses to more than the limit", encodeZipWithHeaders(t,
		zip.FileHeader{Name: workbookPartName, Method: zip.Deflate, UncompressedSize64: maxFileBytes/2 + 1},
		zip.FileHeader{Name: "b", Method: zip.Deflate, UncompressedSize64: maxFileBytes/2 + 1}))

	const actualSize = uint64(len(validCSV))
	understatedHeader := zip.FileHeader{Name: "a.csv", CompressedSize64: actualSize, UncompressedSize64: 1}
	assertReadFails(t, "cannot be read", encodeZipWithHeaders(t, understatedHeader))
	overlappingHeader := zip.FileHeader{Name: "a.csv", CompressedSize64: 1 << 20, UncompressedSize64: actualSize}
	assertReadFails(t, "entries overlap", encodeZipWithHeaders(t, overlappingHeader))

	deeplyNestedFiles := map[string]string{}
	for i := range 300 {
		deeplyNestedFiles[fmt.Sprint(i, strings.Repeat("/a", 200))] = ""
	}
	assertReadFails(t, "50000 files and directories", encodeZip(t, "", deeplyNestedFiles))
	assertReadFails(t, "512 bytes per path", encodeZip(t, "", map[string]string{strings.Repeat("a", 600): validCSV}))

	innerArchive := encodeZip(t, "", map[string]string{"a.csv": validCSV})
	assertReadFails(t, "b.zip: skipped because it is nested in", encodeZip(t, "", map[string]string{"b.zip": innerArchive}))
}

func TestReadAppliesCompressionRatioLimitToSmallArchiveInDirectory(t *testing.T) {
	path := testkit.WriteTempFile(t, "a.gz", encodeGzip(t, validCSV+strings.Repeat("\n", 1<<20)))
	_, err := Read([]string{path}, Options{})
	require.NoError(t, err)
	_, err = Read([]string{filepath.Dir(path)}, Options{})
	assert.ErrorContains(t, err, "100 times its size")
}

func TestReadEnforcesJSONLimits(t *testing.T) {
	assertReadFails(t, "1000000 items", `{"a":[`+strings.Repeat("0,", maxJSONItems)+"0]}")
	assertReadFails(t, "1000000 items", "{"+strings.Repeat(`"":0,`, maxJSONItems+200)+`"":0}`)
	assertReadFails(t, "name is over 200", `{"`+strings.Repeat("a", 1<<20)+`":[`+strings.Repeat(`"a",`, 20_000)+`"a"]}`)
	assertReadFails(t, "bot.csv:1: this is not valid JSON", strings.Repeat("[", 1<<20))
}

func TestReadEnforcesYAMLLimits(t *testing.T) {
	var billionLaughs strings.Builder
	billionLaughs.WriteString("a0: &a0 [x, x]\n")
	for i := range 60 {
		fmt.Fprintf(&billionLaughs, "a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	assertReadFails(t, `bot.csv:\d+: the aliases expand to more than the limit`, billionLaughs.String()+"nlu: *a60")
	assertReadFails(t, "bot.csv:1: the aliases expand to more", "nlu: &a [*a]")
	assertReadFails(t, "1000000 hyphens", "nlu: ["+strings.Repeat("a,", maxYAMLIndicators)+"]")
	assertReadFails(t, "100 keys", "nlu: []\n"+strings.Repeat("a: 1\n", 1000))
	assertReadFails(t, "100 keys", "nlu:\n- <<: [{"+strings.Repeat("a: 1,", 1000)+"}]")
	assertReadFails(t, "exceeded max depth", "nlu: "+strings.Repeat("[", 20_000))
}

func TestReadEnforcesWorkbookLimits(t *testing.T) {
	longNumberFormat := `<numFmts><numFmt formatCode="` + strings.Repeat("0?", 1000) + `"/></numFmts>`
	for expected, patch := range map[string]xmlPatch{
		"in depth":               {part: firstSheetPart, oldText: sheetDataEndTag, newText: strings.Repeat("<a>", 100)},
		"number formats":         {part: "xl/styles.xml", oldText: "<fonts", newText: longNumberFormat + "<fonts"},
		"invalid nested element": {part: firstSheetPart, oldText: "<v>0", newText: "<v>0<a>1</a>"},
		"same worksheet part":    {part: "xl/_rels/workbook.xml.rels", oldText: "sheet2.xml", newText: "sheet1.xml"},
		"main document is not":   {part: "_rels/.rels", oldText: workbookPartName, newText: "other.xml"},
	} {
		assertReadFails(t, expected, encodePatchedWorkbook(t, patch))
	}
	assertReadFails(t, "shared strings expand", encodePatchedWorkbook(t,
		xmlPatch{part: "xl/sharedStrings.xml", oldText: ">text<", newText: ">" + strings.Repeat("a", 30_000) + "<"},
		xmlPatch{part: firstSheetPart, oldText: "</row>", newText: strings.Repeat(`<c t="s"><v>0</v></c>`, 1000) + "</row>"}))
}
