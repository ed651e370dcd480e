// Package limit defines the size limits that training and bundles share, and reads untrusted files and JSON with bounded memory.
package limit

import (
	"fmt"
	"io"
	"os"
	"syscall"
)

const (
	// MaxIntents limits the number of intents, and so the size of a classifier's output layer.
	MaxIntents = 2000
	// MaxIntentRunes limits an intent name, so that a score response with three names fits the size that the plugins read.
	MaxIntentRunes = 200
	// MaxDescriptionBytes limits an intent description, so that a score response fits the size that the plugins read.
	// It also limits the length of an LLM prompt, which determines the cost of a call.
	MaxDescriptionBytes = 1000
	// MaxConfigBytes limits each configuration file of a model.
	MaxConfigBytes = 1 << 20
)

// OpenFile opens path for reading and returns its size. It returns an error unless path is a regular file of at most maxBytes.
// It opens with O_NONBLOCK, so a named pipe with no writer is rejected and does not block.
func OpenFile(path string, maxBytes int64) (*os.File, int64, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, 0, err
	}
	size, err := checkRegularFile(file, maxBytes)
	if err != nil {
		file.Close()
		return nil, 0, err
	}
	return file, size, nil
}

func checkRegularFile(file *os.File, maxBytes int64) (size int64, err error) {
	info, err := file.Stat()
	switch {
	case err != nil:
		return 0, err
	case !info.Mode().IsRegular():
		return 0, fmt.Errorf("%s: expected a regular file, but it is a directory, a pipe or a device", file.Name())
	case info.Size() > maxBytes:
		return 0, fmt.Errorf("%s is over the limit of %d MiB", file.Name(), maxBytes>>20)
	}
	return info.Size(), nil
}

// ReadFile returns the content of path, which must be a regular file of at most maxBytes.
func ReadFile(path string, maxBytes int64) ([]byte, error) {
	file, size, err := OpenFile(path, maxBytes)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content := make([]byte, size)
	_, err = io.ReadFull(file, content)
	return content, err
}
