package dataset

import (
	"bufio"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/scopegate/scopegate/sdk/api"
)

// lineBufferSize is the number of lines that StreamLines reads ahead. It bounds memory, and gives batches that use all cores.
const lineBufferSize = 2048

// StreamLines calls handleBatch with the lines of input as they become available: one at a time for interactive input,
// and in batches for a file. A line longer than api.MaxTextBytes is truncated to one byte more than that limit.
func StreamLines(input io.Reader, handleBatch func(lines []string) error) error {
	lines := make(chan string, lineBufferSize)
	done := make(chan struct{})
	defer close(done)
	var readErr error
	go func() {
		defer close(lines)
		readErr = sendLines(input, lines, done)
	}()

	for firstLine := range lines {
		batch := []string{firstLine}
		for range len(lines) {
			batch = append(batch, <-lines)
		}
		if err := handleBatch(batch); err != nil {
			return err
		}
	}
	return readErr
}

// sendLines sends each line of input to lines, until input ends or done is closed.
func sendLines(input io.Reader, lines chan<- string, done <-chan struct{}) error {
	buffered := bufio.NewReader(input)
	// The decoder blocks until it has three bytes, which would delay interactive input.
	// It is therefore used only if the first byte can start a byte order mark.
	if prefix, _ := buffered.Peek(1); len(prefix) == 1 && prefix[0] >= 0xEF {
		buffered = bufio.NewReader(transform.NewReader(buffered, unicode.BOMOverride(transform.Nop)))
	}
	for {
		line, err := readTruncatedLine(buffered)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		select {
		case lines <- line:
		case <-done:
			return nil
		}
	}
}

// readTruncatedLine consumes one line and returns at most its first api.MaxTextBytes+1 bytes.
func readTruncatedLine(buffered *bufio.Reader) (string, error) {
	var line []byte
	for {
		chunk, hasMore, err := buffered.ReadLine()
		if err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)) {
			return "", err
		}
		remainingCapacity := api.MaxTextBytes + 1 - len(line)
		line = append(line, chunk[:min(len(chunk), remainingCapacity)]...)
		if !hasMore {
			return string(line), nil
		}
	}
}
