package dataset

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

func TestReadDirectoryRecursesAndReportsSkippedInput(t *testing.T) {
	root := writeTempDirectory(t, map[string]string{
		"a.CSV":     "text,intent\n\"two\nlines\",x\n,x\nlast,X\n",
		"sub/b.tsv": "text\tintent\nb\ty\n",
		"notes.txt": "?",
		"._a.csv":   "\xff",
	})
	set, err := Read([]string{root}, Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"two\nlines", "last", "b"}, set.ListTexts())
	assert.Equal(t, 5, set.Rows[1].Line)
	assert.Regexp(t, `a.CSV:4: skipped.*notes.txt: skipped.*a.CSV:2: the intent "x" is read as "X"`, strings.Join(set.Notes, " "))
}

func TestReadDirectorySkipsUnsupportedFiles(t *testing.T) {
	root := writeTempDirectory(t, map[string]string{
		"a.csv":        validCSV,
		"~$a.xlsx":     "\x00\x00",
		"logo.png":     "\x89PNG\x00\x00",
		"package.json": `{"name": "bot", "files": ["a"]}`,
		"README.md":    "Like so:\n```\nnlu:\n- intent: a\n```\n",
		"gate.log":     encodeLogLine("hi"),
	})
	require.NoError(t, os.Symlink(root, filepath.Join(root, "loop")))
	set, err := Read([]string{root}, Options{})
	require.NoError(t, err)
	assert.Len(t, set.Rows, 4)
	assert.Len(t, set.Skipped, 6)
}

func TestReadZipReportsLocationOfMalformedFile(t *testing.T) {
	validFiles := map[string]string{}
	for i := range 1000 {
		validFiles[fmt.Sprintf("%d.yml", i)] = fmt.Sprintf("nlu:\n- intent: i%d\n  examples: |\n    - hello\n", i)
	}
	for name, testCase := range map[string]struct{ content, expectedLine string }{
		"5.yml":  {content: "nlu:\n- intent: a\n  examples: |\n    - hi\n- intent: b: c\n", expectedLine: "5"},
		"5.json": {content: "[\n{\"text\": \"a\", \"intent\": \"b\"},\n]", expectedLine: "3"},
		"5.csv":  {content: "hi,greet\n", expectedLine: "1"},
	} {
		files := maps.Clone(validFiles)
		files[name] = testCase.content
		_, err := readContent(t, encodeZip(t, "bot/", files), Options{})
		assert.ErrorContains(t, err, "bot.csv/bot/"+name+":"+testCase.expectedLine+": ")
	}
}

func TestReadZipPreventsPathTraversal(t *testing.T) {
	outsidePath := testkit.WriteTempFile(t, "secret.csv", "text,intent\nsecret,x\n")
	archive := encodeZip(t, "", map[string]string{"../../../.." + outsidePath: "text,intent\ninside,x\n"})
	assert.Equal(t, [][]string{{"inside", "x"}}, readPairs(t, archive, Options{}))
	assert.Contains(t, testkit.ReadFile(t, outsidePath), "secret")
}
