package dataset

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/scopegate/scopegate/internal/textreport"
)

// A file can have maxFileBytes, so the functions in this file keep only one copy of it in memory.

const byteOrderMark = "\ufeff"

func loadFile(path string) (*file, error) {
	handle, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer handle.Close()
	return loadOpenFile(path, handle)
}

func loadOpenFile(name string, handle fs.File) (*file, error) {
	var size int64
	if info, err := handle.Stat(); err == nil {
		size = info.Size()
	}
	if size > maxFileBytes {
		return nil, newSizeLimitError(name, maxFileBytes)
	}
	return loadStream(name, handle, int(size), maxFileBytes)
}

// loadStream reads all of source. It returns an error if the content exceeds maxBytes or maxFileLines.
// The content is read without copying if it has at most expectedBytes, which is 0 for a pipe.
func loadStream(name string, source io.Reader, expectedBytes, maxBytes int) (*file, error) {
	const extraChunkBytes = 1 << 20
	var chunks [][]byte
	totalBytes := 0
	// The extra byte lets the first read detect the end of source.
	chunkBytes := min(expectedBytes, maxBytes) + 1
	for {
		chunk := make([]byte, chunkBytes)
		byteCount, err := fillBuffer(source, chunk)
		if err != nil {
			return nil, newReadError(name, err)
		}
		totalBytes += byteCount
		if totalBytes > maxBytes {
			return nil, newSizeLimitError(name, maxBytes)
		}
		chunks = append(chunks, chunk[:byteCount])
		if byteCount < chunkBytes {
			break
		}
		chunkBytes = extraChunkBytes
	}
	content := chunks[0]
	if len(chunks) > 1 {
		content = slices.Concat(chunks...)
	}
	input := newFile(name, content)
	if !input.isArchive() && input.countLines() > maxFileLines {
		return nil, newLimitError(name, "%d lines", maxFileLines)
	}
	return input, nil
}

// fillBuffer reads until buffer is full or source ends. Unlike io.ReadFull, it returns io.ErrUnexpectedEOF only if source does,
// as it does for a truncated archive.
func fillBuffer(source io.Reader, buffer []byte) (byteCount int, err error) {
	for byteCount < len(buffer) && err == nil {
		var readCount int
		readCount, err = source.Read(buffer[byteCount:])
		byteCount += readCount
	}
	if errors.Is(err, io.EOF) {
		return byteCount, nil
	}
	return byteCount, err
}

// newFile takes ownership of content, and may overwrite it.
func newFile(name string, content []byte) *file {
	input := &file{name: textreport.EscapeText(name), text: convertToString(content)}
	if !input.isArchive() {
		input.text = convertToString(decodeText(content))
	}
	return input
}

// convertToString returns content as a string that shares its memory.
func convertToString(content []byte) string {
	return unsafe.String(unsafe.SliceData(content), len(content))
}

// decodeText decodes content according to its byte order mark, and converts its line endings to \n. It overwrites content.
func decodeText(content []byte) []byte {
	isUTF16 := bytes.HasPrefix(content, []byte("\xff\xfe")) || bytes.HasPrefix(content, []byte("\xfe\xff"))
	if isUTF16 {
		// The decoder replaces invalid input, so it cannot fail.
		decoder := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder()
		content, _, _ = transform.Append(decoder, make([]byte, 0, len(content)/2), content)
	}
	// Concatenated files have byte order marks in the middle.
	content = replaceInPlace(content, byteOrderMark, "")
	content = replaceInPlace(content, "\r\n", "\n")
	if firstLineEnd := bytes.IndexAny(content, "\r\n"); firstLineEnd >= 0 && content[firstLineEnd] == '\r' {
		content = replaceInPlace(content, "\r", "\n")
	}
	return content
}

// replaceInPlace is bytes.ReplaceAll, but overwrites content. The replacement must not be longer than target.
func replaceInPlace(content []byte, target, replacement string) []byte {
	result := content[:0]
	for {
		before, after, isFound := bytes.Cut(content, []byte(target))
		result = append(result, before...)
		if !isFound {
			return result
		}
		result = append(result, replacement...)
		content = after
	}
}

// countLines returns the number of line terminators in the file's text.
func (f *file) countLines() int { return strings.Count(f.text, "\n") }
