package decisionlog

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	fileMode = 0o600
	// rotatedSuffix is appended to the path of a full file when it is rotated.
	rotatedSuffix = ".1"
	// maxLineBytes is the length of the largest entry if every byte needs JSON's longest escape sequence.
	maxLineBytes = len(`\u0000`) * MaxEntryBytes
	// maxAppendAttempts covers one reopening after the file was renamed, and another because the new file is already full.
	maxAppendAttempts = 3
)

var newline = []byte("\n")

// rotatingFile appends complete lines to a file, and rotates it at maxBytes.
// The common log rotation libraries cannot roll back a partial write after the disk has filled up.
type rotatingFile struct {
	*os.File
	path     string
	maxBytes int64
	// isStream is true for a pipe or a device, which cannot be read back, truncated or rotated.
	isStream bool
}

func openRotatingFile(path string, maxBytes int64) (*rotatingFile, error) {
	file := &rotatingFile{path: path, maxBytes: maxBytes}
	if path == os.Stdout.Name() {
		// Opening /dev/stdout by its path fails if it is a socket, and would overwrite other output if it is a regular file.
		descriptor, err := unix.Dup(unix.Stdout)
		file.File = os.NewFile(uintptr(descriptor), path)
		file.isStream = true
		return file, err
	}
	if err := file.reopenFile(); err != nil {
		return nil, fmt.Errorf("%w; specify a writable file in an existing directory", err)
	}
	info, err := file.Stat()
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	file.isStream = !info.Mode().IsRegular()
	if file.isStream {
		return file, nil
	}
	if err := file.prepareRotation(); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// reopenFile opens or creates f.path. If that succeeds, it closes the previous file.
func (f *rotatingFile) reopenFile() error {
	file, err := os.OpenFile(f.path, os.O_RDWR|os.O_APPEND|os.O_CREATE, fileMode)
	if err != nil {
		return err
	}
	_ = f.Close() // Writes are unbuffered, so an error loses no data.
	f.File = file
	return nil
}

// prepareRotation verifies that the file can be rotated, and that neither appending nor rotating will damage an unrelated file.
// It also restricts the file's permissions to its owner.
func (f *rotatingFile) prepareRotation() error {
	// Rotation must rename the target of a symbolic link, not the link.
	resolvedPath, err := filepath.EvalSymlinks(f.path)
	if err != nil {
		return err
	}
	f.path = resolvedPath
	for _, path := range []string{f.path, f.path + rotatedSuffix} {
		if err := checkLogFormat(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := unix.Access(filepath.Dir(f.path), unix.W_OK); err != nil {
		return fmt.Errorf("%s cannot be rotated (%w); specify a file in a writable directory", f.path, err)
	}
	if err := f.Chmod(fileMode); err != nil {
		slog.Warn("cannot restrict the permissions of the decision log, so other users may be able to read it", "error", err)
	}
	return nil
}

// checkLogFormat returns an error unless the file at path is empty, or its first line is a complete or truncated log entry.
func checkLogFormat(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	reader := bufio.NewReader(io.LimitReader(file, int64(maxLineBytes)))
	line, err := reader.ReadString('\n')
	isUnterminated := errors.Is(err, io.EOF)
	if err != nil && !isUnterminated {
		return err
	}
	if isCompleteEntry(line) || isUnterminated && isTruncatedEntry(line) {
		return nil
	}
	return fmt.Errorf("%s exists and is not a decision log; specify another file", path)
}

func isCompleteEntry(line string) bool {
	var entry api.LogEntry
	err := json.Unmarshal([]byte(line), &entry)
	return err == nil && entry.Version > 0 && entry.Verdict != ""
}

// isTruncatedEntry reports whether line is invalid JSON that begins like an entry. It is true for an empty line.
func isTruncatedEntry(line string) bool {
	entryPrefix := fmt.Sprintf(`{"version":%d,"time":"`, api.LogVersion)
	matchesPrefix := strings.HasPrefix(line, entryPrefix) || strings.HasPrefix(entryPrefix, line)
	return matchesPrefix && !json.Valid([]byte(line))
}

// appendLines writes lines. For a regular file, it writes either all of them or none.
func (f *rotatingFile) appendLines(lines []byte) error {
	if f.isStream {
		_, err := f.Write(lines)
		return err
	}
	for range maxAppendAttempts {
		isWritten, err := f.appendOrRotate(lines)
		if isWritten || err != nil {
			return err
		}
		if err := f.reopenFile(); err != nil {
			return err
		}
	}
	return fmt.Errorf("%s was replaced during each of %d write attempts", f.path, maxAppendAttempts)
}

// appendOrRotate appends lines, or rotates the file if they would exceed maxBytes. If it returns false with no error,
// f.path no longer refers to the open file, and the caller must reopen it.
func (f *rotatingFile) appendOrRotate(lines []byte) (isWritten bool, err error) {
	// The lock is needed because the old and the new process both write to the file during a restart.
	if err := unix.Flock(int(f.Fd()), unix.LOCK_EX); err == nil {
		defer func() { _ = unix.Flock(int(f.Fd()), unix.LOCK_UN) }()
	}
	openFileInfo, err := f.Stat()
	if err != nil {
		return false, err
	}
	pathInfo, _ := os.Stat(f.path)
	if !os.SameFile(openFileInfo, pathInfo) {
		return false, nil
	}
	size, err := f.repairLastLine(openFileInfo.Size())
	if err != nil {
		return false, err
	}
	if size > 0 && size+int64(len(lines)) > f.maxBytes {
		return false, os.Rename(f.path, f.path+rotatedSuffix)
	}
	if _, err := f.Write(lines); err != nil {
		return false, errors.Join(err, f.Truncate(size))
	}
	return true, nil
}

// repairLastLine removes the partial line that a crash can leave at the end of a file of size bytes, and returns the new size.
func (f *rotatingFile) repairLastLine(size int64) (int64, error) {
	lastByte, err := f.readTail(size, 1)
	if err != nil || size == 0 || bytes.Equal(lastByte, newline) {
		return size, err
	}
	tail, err := f.readTail(size, maxLineBytes)
	if err != nil {
		return size, err
	}
	lastLine := tail[bytes.LastIndex(tail, newline)+1:]
	// Valid JSON is a complete entry whose newline a text editor removed, and a line of maxLineBytes was written by another
	// program. Both are kept, and terminated.
	if json.Valid(lastLine) || len(lastLine) == maxLineBytes {
		_, err = f.Write(newline)
		return size + 1, err
	}
	size -= int64(len(lastLine))
	return size, f.Truncate(size)
}

// readTail returns up to maxBytes from the end of the file, whose length is size.
func (f *rotatingFile) readTail(size int64, maxBytes int) ([]byte, error) {
	tail := make([]byte, min(size, int64(maxBytes)))
	_, err := f.ReadAt(tail, size-int64(len(tail)))
	return tail, err
}
