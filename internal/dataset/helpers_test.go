package dataset

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	validCSV         = "text,intent\n\"hi, café\",greet\n\"a 5\"\" screen\",buy\n007,no\nhello,greet\n"
	labelsHeaderLine = "text,intent,sample,labels_version\n"
)

// readContent writes content to a temporary file named bot.csv and reads it. The format is detected from content, not from that name.
func readContent(t *testing.T, content string, options Options) (*Set, error) {
	return Read([]string{testkit.WriteTempFile(t, "bot.csv", content)}, options)
}

// readPairs returns the text and the intent of each row in content.
func readPairs(t *testing.T, content string, options Options) (pairs [][]string) {
	t.Helper()
	set, err := readContent(t, content, options)
	require.NoError(t, err)
	for _, row := range set.Rows {
		pairs = append(pairs, []string{row.Text, row.Intent})
	}
	return pairs
}

// readMessageTexts returns the texts of the unlabeled messages at path, and the notes joined by newlines.
func readMessageTexts(t *testing.T, path string) (texts []string, joinedNotes string) {
	t.Helper()
	messages, notes, err := ReadMessages([]string{path}, Options{})
	require.NoError(t, err)
	for _, message := range messages {
		texts = append(texts, message.Text)
	}
	return texts, strings.Join(notes, "\n")
}

// writeTempDirectory creates a temporary directory with files, which maps relative paths to contents, and returns its path.
func writeTempDirectory(t *testing.T, files map[string]string) string {
	root := t.TempDir()
	for name, content := range files {
		path := filepath.Join(root, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	}
	return root
}

func joinNotes(set *Set) string { return strings.Join(set.Notes, "\n") }

// clearLocations zeroes the File and Line of each row in place, and returns rows.
func clearLocations(rows []Row) []Row {
	for i := range rows {
		rows[i].File = ""
		rows[i].Line = 0
	}
	return rows
}

// generateText concatenates up to seven randomly chosen fragments.
func generateText(random *rand.Rand, fragments ...string) string {
	var text strings.Builder
	for range random.IntN(8) {
		text.WriteString(fragments[random.IntN(len(fragments))])
	}
	return text.String()
}

func encodeJSON(value any) string {
	content, _ := json.MarshalIndent(value, "", " ")
	return string(content)
}

// encodeLogLine returns a decision log entry for text with the intent greet, followed by a newline.
func encodeLogLine(text string) string {
	line, _ := json.Marshal(api.LogEntry{Version: api.LogVersion, Time: time.Unix(0, 0), Verdict: api.InScope, Intent: "greet", Text: text})
	return string(line) + "\n"
}

func encodeGzip(t testing.TB, content string) string {
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	_, err := writer.Write([]byte(content))
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	return compressed.String()
}

// encodeZip returns a zip archive of files, with pathPrefix prepended to each name.
func encodeZip(t testing.TB, pathPrefix string, files map[string]string) string {
	var compressed bytes.Buffer
	archive := zip.NewWriter(&compressed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := archive.Create(pathPrefix + name)
		require.NoError(t, err)
		_, err = entry.Write([]byte(files[name]))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return compressed.String()
}

// encodeWorkbook returns an xlsx file with the rows in sheets. If customize is not nil, it is called before the file is encoded.
func encodeWorkbook(t testing.TB, sheets map[string][][]any, customize func(*excelize.File)) string {
	book := excelize.NewFile()
	for _, sheet := range slices.Sorted(maps.Keys(sheets)) {
		_, err := book.NewSheet(sheet)
		require.NoError(t, err)
		for i, cells := range sheets[sheet] {
			require.NoError(t, book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &cells))
		}
	}
	if customize != nil {
		customize(book)
	}
	content, err := book.WriteToBuffer()
	require.NoError(t, err)
	return content.String()
}
