// Package textreport writes the fields and lists of the plain-text reports that commands print.
package textreport

import (
	"fmt"
	"io"
	"strings"
	"unicode"
)

// WriteField writes one line: heading, padded to a fixed width, and the formatted value.
func WriteField(output io.Writer, heading, format string, arguments ...any) {
	fmt.Fprintf(output, "%-16s%s\n", heading, fmt.Sprintf(format, arguments...))
}

// ListWriter writes lists that have a title and one indented line for each entry.
type ListWriter struct {
	Output io.Writer
	// OverflowHint is appended to the count of the omitted entries. It may say how to see them.
	OverflowHint string
}

// WriteList writes title and the first maxEntries of entries, which must be strings or implement fmt.Stringer.
// It applies EscapeText to each entry, and writes nothing if entries is empty.
func (w ListWriter) WriteList[Entry any](title string, entries []Entry, maxEntries int) {
	if len(entries) == 0 {
		return
	}
	fmt.Fprintf(w.Output, "\n%s:\n", title)
	for _, entry := range entries[:min(len(entries), maxEntries)] {
		fmt.Fprintf(w.Output, "  %s\n", EscapeText(fmt.Sprint(entry)))
	}
	if len(entries) > maxEntries {
		fmt.Fprintf(w.Output, "  and %d more%s\n", len(entries)-maxEntries, w.OverflowHint)
	}
}

// EscapeText makes text safe to print to a terminal. It replaces control characters with \uXXXX escapes, which are also valid
// in JSON, and invalid UTF-8 with U+FFFD.
func EscapeText(text string) string {
	if !strings.ContainsFunc(text, isTerminalControl) {
		return strings.ToValidUTF8(text, "\ufffd")
	}
	var escaped strings.Builder
	for _, character := range text {
		if isTerminalControl(character) {
			fmt.Fprintf(&escaped, `\u%04x`, character)
		} else {
			escaped.WriteRune(character)
		}
	}
	return escaped.String()
}

func isTerminalControl(character rune) bool {
	return unicode.IsControl(character) || character > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, character)
}
