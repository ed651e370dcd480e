package dataset

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/scopegate/scopegate/internal/textreport"
)

// file is the content of one input file, from disk or from an archive.
type file struct {
	// name is the path to show in messages.
	name string
	// text is the content decoded according to its byte order mark, with \n line endings. An archive's content is not decoded.
	text string
	// isFromDirectory is true if the file was found by listing a directory, in which case it may not be intended as data.
	isFromDirectory bool
	isInArchive     bool
}

func newReadError(name string, cause error) error {
	return fmt.Errorf("%s: it cannot be read (%s); check the file, or export it again",
		textreport.EscapeText(name), textreport.EscapeText(cause.Error()))
}

func (f *file) isBlank() bool { return strings.TrimSpace(f.text) == "" }

func (f *file) hasSignature(signature string) bool {
	return strings.HasPrefix(f.text, signature)
}

func (f *file) isArchive() bool { return isZip(nil, f) || isGzip(nil, f) }

// hasExtension reports whether the file's name ends in one of extensions, which .gz may follow.
func (f *file) hasExtension(extensions ...string) bool {
	return hasExtension(strings.TrimSuffix(f.name, ".gz"), extensions...)
}

func (f *file) validateUTF8() error {
	for lineNumber, line := range iterateLines(f.text) {
		if !utf8.ValidString(line) {
			return fmt.Errorf("%s:%d: this is not UTF-8 text; save the file as UTF-8 (in a spreadsheet, as CSV UTF-8)", f.name, lineNumber)
		}
	}
	return nil
}

// countNonBlankLines returns the number of lines that iterateLines yields.
func (f *file) countNonBlankLines() (lineCount int) {
	for range iterateLines(f.text) {
		lineCount++
	}
	return lineCount
}

// listLeadingLines returns the first maxTitleRows+1 non-blank lines, trimmed. Those are the lines that can be a title or a header.
func (f *file) listLeadingLines() (lines []string) {
	for line := range strings.Lines(f.text) {
		if trimmed := strings.TrimSpace(line); trimmed != "" {
			lines = append(lines, trimmed)
		}
		if len(lines) > maxTitleRows {
			break
		}
	}
	return lines
}

// normalizeText replaces invalid UTF-8, removes byte order marks, converts CRLF to LF and trims whitespace.
// Writing the result to a file and reading it back does not change it.
func normalizeText(text string) string {
	text = strings.ToValidUTF8(text, "\ufffd")
	text = strings.ReplaceAll(text, byteOrderMark, "")
	if strings.Contains(text, "\r\n") {
		lines := strings.Split(text, "\n")
		for i := range lines {
			lines[i] = strings.TrimRight(lines[i], "\r")
		}
		text = strings.Join(lines, "\n")
	}
	return strings.TrimFunc(text, isWhitespace)
}

// isWhitespace reports whether char is Unicode white space or a zero-width space.
func isWhitespace(char rune) bool { return unicode.IsSpace(char) || char == '\u200b' }
