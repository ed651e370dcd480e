// Package outputfile validates the output path of a command before its work starts, writes output files atomically,
// and manages temporary directories.
package outputfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
)

// CheckReplaceable returns an error if path is not writable, or if it is an existing file of another type, such as the command's input.
// An existing file is replaceable if it is empty or its first 256 bytes match signature. The fileType, such as "a bundle",
// names the expected type in the error message.
func CheckReplaceable(path, fileType string, signature *regexp.Regexp) error {
	path = FollowLinks(filepath.Clean(path))
	if info, err := os.Stat(path); err == nil {
		isReplaceable := info.Mode().IsRegular() && (info.Size() == 0 || hasSignature(path, signature))
		if !isReplaceable {
			return fmt.Errorf("%s exists and is not %s; remove it, or choose another path", path, fileType)
		}
	}
	return CheckWritable(path)
}

// CheckNew returns an error if path exists or is not writable. It is for files that users edit, which must never be overwritten.
// The remediation is appended to the error message if path exists.
func CheckNew(path, remediation string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists, and may hold your edits; %s", path, remediation)
	}
	return CheckWritable(path)
}

// CheckWritable returns an error if a file cannot be created in the parent directory of path.
func CheckWritable(path string) error {
	err := withStagingDirectory(path, func(string) error { return nil })
	if err != nil {
		// Unwrapping removes the name of the staging directory from the message.
		cause := cmp.Or(errors.Unwrap(err), err)
		return fmt.Errorf("cannot write %s (%w); create its directory, or choose another path", path, cause)
	}
	return nil
}

// FollowLinks resolves the symbolic links in path, so that an atomic write replaces the target of a link and not the link itself.
// It returns path unchanged if it cannot be resolved.
func FollowLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func hasSignature(path string, signature *regexp.Regexp) bool {
	const prefixBytes = 256
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	prefix, err := io.ReadAll(io.LimitReader(file, prefixBytes))
	return err == nil && signature.Match(prefix)
}
