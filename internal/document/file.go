package document

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/charmap"
)

var errNotText = errors.New("it is not text; convert it to Markdown, HTML or text")

// readFile returns the content of the file at path, which may be a pipe. Its errors do not repeat path.
// If the file is over maxBytes, the error ends with sizeRemediation.
func readFile(path string, maxBytes int, sizeRemediation string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, describeFileError(err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, int64(maxBytes)+1))
	if err != nil {
		return nil, describeFileError(err)
	}
	if len(content) > maxBytes {
		return nil, fmt.Errorf("it is over the limit of %d MiB; %s", maxBytes>>20, sizeRemediation)
	}
	return content, nil
}

func describeFileError(err error) error {
	if pathErr, isPathErr := errors.AsType[*fs.PathError](err); isPathErr {
		err = pathErr.Err
	}
	return fmt.Errorf("%w; check the path and its permissions", err)
}

// decodeText converts content to UTF-8 with \n line endings. Content that is not UTF-8 is decoded as a browser would:
// by its byte order mark or <meta> element, or else as Windows-1252. It returns an error for a PDF or another binary file.
func decodeText(content []byte) ([]byte, error) {
	if bytes.HasPrefix(content, []byte("%PDF-")) {
		return nil, errors.New("PDF is not supported; convert it to text, for example with pdftotext")
	}
	if !utf8.Valid(content) {
		encoding, name, _ := charset.DetermineEncoding(content, "")
		if name == "utf-8" && !bytes.ContainsFunc(content, isMultibyteRune) {
			// An editor that saves a page in another encoding leaves its <meta> element unchanged.
			encoding = charmap.Windows1252
		}
		decoded, err := encoding.NewDecoder().Bytes(content)
		if err != nil {
			return nil, errNotText
		}
		content = decoded
	}
	if bytes.IndexByte(content, 0) >= 0 {
		return nil, errNotText
	}
	content = bytes.TrimPrefix(content, []byte("\ufeff"))
	content = bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
	return bytes.ReplaceAll(content, []byte("\r"), []byte("\n")), nil
}

func isMultibyteRune(char rune) bool { return char >= utf8.RuneSelf && char != utf8.RuneError }
