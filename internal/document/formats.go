package document

import (
	"bytes"
	"errors"
	"path/filepath"
	"regexp"
	"strings"
)

// formatByExtension lists the files that are read from a directory. A JSON file may also hold tool definitions.
var formatByExtension = map[string]string{
	".md": formatMarkdown, ".markdown": formatMarkdown, ".mdx": formatMarkdown,
	".html": formatHTML, ".htm": formatHTML, ".xhtml": formatHTML,
	".txt": formatText, ".text": formatText, ".rst": formatText,
	".csv": formatFAQ, ".tsv": formatFAQ, ".xlsx": formatFAQ, ".json": formatFAQ, ".jsonl": formatFAQ,
}

var (
	htmlStartPattern = regexp.MustCompile(`(?i)^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)`)
	jsonStartPattern = regexp.MustCompile(`^\s*(\[\s*)?\{\s*"`)
)

func getExtension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// parsePage selects a parser by the start of content, and otherwise by the extension of fileName. An unknown extension means text.
func parsePage(fileName string, content []byte) (Page, error) {
	extension := getExtension(fileName)
	if extension == ".xlsx" {
		return parseFAQ(fileName, content)
	}
	decoded, err := decodeText(content)
	if err != nil {
		return Page{}, err
	}
	format := formatByExtension[extension]
	switch {
	case len(bytes.TrimSpace(decoded)) == 0:
		return Page{}, errors.New("it is empty; name a file that has text")
	case format == formatHTML || htmlStartPattern.Match(decoded):
		return parseHTML(decoded)
	case format == formatMarkdown:
		return parseMarkdown(decoded)
	case jsonStartPattern.Match(decoded):
		return parseJSON(fileName, decoded)
	case format == formatFAQ:
		return parseFAQ(fileName, decoded)
	default:
		return parseText(decoded)
	}
}

// parseJSON parses tool definitions, or else a FAQ table. The reader of tables also reports syntax errors.
func parseJSON(fileName string, content []byte) (Page, error) {
	if page := parseTools(content); len(page.Passages) > 0 {
		return page, nil
	}
	return parseFAQ(fileName, content)
}
