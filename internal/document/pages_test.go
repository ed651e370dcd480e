package document

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

// writeDirectory creates a directory with the given content for each relative path.
func writeDirectory(t testing.TB, contentByPath map[string]string) string {
	directory := t.TempDir()
	for relativePath, content := range contentByPath {
		path := filepath.Join(directory, relativePath)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	}
	return directory
}

func listTexts(pages ...Page) (texts []string) {
	for _, page := range pages {
		for _, passage := range page.Passages {
			texts = append(texts, passage.Text)
		}
	}
	return texts
}

func assertValidPassage(t *testing.T, text string) {
	assert.True(t, hasWord(text) && utf8.ValidString(text), "%q", text)
	assert.LessOrEqual(t, len(text), maxPassageBytes)
	assert.NotContains(t, text, "\n")
}

// readOnlyPage reads content from a file that is named directly.
func readOnlyPage(t *testing.T, fileName, content string) Page {
	pages, _, err := ReadPages([]string{testkit.WriteTempFile(t, fileName, content)}, nil)
	require.NoError(t, err, fileName)
	require.Len(t, pages, 1)
	return pages[0]
}

func TestReadPagesReadsEachFileOfDirectoryOnce(t *testing.T) {
	directory := writeDirectory(t, map[string]string{
		"b.MD": "Bells ring.", "a/c.txt": "Chains rust.", "d.html": "<p>Discs squeal.", ".git/e.md": "Hidden text.", "logo.png": "x",
		"index.md": "- [Bells](b.MD)", "terms.pdf": "%PDF-1.7", "package.json": `{"name": "site", "description": "Our site"}`,
	})
	require.NoError(t, os.Symlink(directory, filepath.Join(directory, "a", "loop")))
	require.NoError(t, syscall.Mkfifo(filepath.Join(directory, "pipe.md"), 0o600))
	var progressOutput strings.Builder

	pages, notes, err := ReadPages([]string{directory, filepath.Join(directory, "b.MD")}, &progressOutput)

	require.NoError(t, err)
	assert.Equal(t, []string{"Chains rust.", "Bells ring.", "Discs squeal."}, listTexts(pages...))
	for _, name := range []string{".git", "logo.png", "index.md", "terms.pdf", "package.json", "loop", "pipe.md"} {
		assert.Contains(t, strings.Join(notes, "\n"), name)
	}
	assert.Contains(t, progressOutput.String(), "reading the pages")
}

func TestReadPagesRemovesBoilerplate(t *testing.T) {
	contentByPath := map[string]string{}
	for _, part := range []string{"Bells", "Chains", "Discs", "Forks"} {
		contentByPath[part+".md"] = part + " wear out.\n\nWas this article helpful?"
	}
	pages, notes, err := ReadPages([]string{writeDirectory(t, contentByPath)}, nil)
	require.NoError(t, err)
	assert.Equal(t, []string{"Bells wear out.", "Chains wear out.", "Discs wear out.", "Forks wear out."}, listTexts(pages...))
	assert.Equal(t, []string{`skipped 4 passages that many pages repeat, such as "Was this article helpful?"`}, notes)
}

func TestReadPagesKeepsCopiesOfOnePage(t *testing.T) {
	directory := writeDirectory(t, map[string]string{"a.md": "Bells ring.", "b.md": "Bells ring.", "c.md": "Bells ring.", "d.md": "Bells ring."})
	pages, _, err := ReadPages([]string{directory}, nil)
	require.NoError(t, err)
	assert.Len(t, listTexts(pages...), 4)
}

func TestErrorsNameFileAndFix(t *testing.T) {
	directory := writeDirectory(t, map[string]string{
		"empty.txt": " \r\n", "terms.pdf": "%PDF-1.7\nAll text", "terms.docx": "PK\x03\x04\x14\x00", "large.md": "", "assets/logo.png": "x",
		"orders.csv": "id,total\n1,2\n", "broken.json": `{"tools": [{"name": "get_order", "description": "Finds it."}`, "list.json": `["one", "two"]`,
	})
	require.NoError(t, os.Truncate(filepath.Join(directory, "large.md"), 1<<30))
	for name, expected := range map[string]string{
		"empty.txt": "it is empty; ", "terms.pdf": "pdftotext", "terms.docx": "convert it", "large.md": "over the limit", "missing.md": "check the path",
	} {
		path := filepath.Join(directory, name)
		_, promptErr := ReadPrompt(path)
		_, _, pagesErr := ReadPages([]string{path}, nil)
		for _, err := range []error{promptErr, pagesErr} {
			assert.ErrorContains(t, err, path+": ")
			assert.ErrorContains(t, err, expected)
		}
	}
	for name, expected := range map[string]string{
		"assets": "no readable page; name a directory of", "orders.csv": "question and answer", "list.json": "question and answer", "broken.json": "not valid JSON",
	} {
		path := filepath.Join(directory, name)
		_, _, err := ReadPages([]string{path}, nil)
		assert.ErrorContains(t, err, path+": ")
		assert.ErrorContains(t, err, expected)
	}
}

func BenchmarkReadPages(b *testing.B) {
	for _, pageCount := range []int{500, 5000} {
		contentByPath := map[string]string{}
		for pageIndex := range pageCount {
			var page strings.Builder
			for section := range 20 {
				fmt.Fprintf(&page, "## Part %[1]d\n\nOrder %[1]d of shop %[2]d ships **today**. See [parcel %[1]d](/p) for the delivery times of shop %[2]d.\n\n"+
					"- Return part %[1]d to shop %[2]d within thirty days of its delivery.\n\n", section, pageIndex)
			}
			contentByPath[fmt.Sprintf("%d.md", pageIndex)] = page.String()
		}
		directory := writeDirectory(b, contentByPath)
		b.Run(strconv.Itoa(pageCount), func(b *testing.B) {
			for b.Loop() {
				_, _, err := ReadPages([]string{directory}, nil)
				require.NoError(b, err)
			}
		})
	}
}

func TestReadPagesEnforcesTotalLimits(t *testing.T) {
	page := strings.Repeat("We repair bicycles of every make and age. ", 6000)
	paths := []string{writeDirectory(t, map[string]string{"a.txt": "We sell bells.", "b.txt": "We sell locks.", "c.txt": "We sell tyres."})}
	_, _, err := readPages(paths, nil, pageLimits{maxCount: 3, maxTextBytes: 1 << 20})
	require.NoError(t, err)
	_, _, err = readPages(paths, nil, pageLimits{maxCount: 2, maxTextBytes: 1 << 20})
	require.ErrorContains(t, err, paths[0]+": the page count is over the limit of 2; name only")

	paths = []string{writeDirectory(t, map[string]string{"a.txt": page, "b.txt": page, "c.txt": page})}
	_, _, err = readPages(paths, nil, pageLimits{maxCount: 3, maxTextBytes: 1 << 20})
	require.ErrorContains(t, err, ".txt: the pages have more text than the limit of 1 MiB; name only")
}
