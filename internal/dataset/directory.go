package dataset

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// dataExtensions mark a file in a directory as data. Such a file is an error, and is not skipped, if its format is not recognized.
var dataExtensions = []string{".csv", ".tsv", ".xlsx", ".jsonl"}

// directory is a directory on disk or in a zip archive.
type directory struct {
	root fs.FS
	// path is relative to root.
	path string
	// name is the path to show in messages.
	name        string
	isInArchive bool
}

// formatEntryName returns the path of entry to show in messages.
func (d directory) formatEntryName(entry string) string { return filepath.Join(d.name, entry) }

func (d directory) getSubdirectory(entry string) directory {
	return directory{root: d.root, path: path.Join(d.path, entry), name: d.formatEntryName(entry), isInArchive: d.isInArchive}
}

func (d directory) loadFile(entry string) (*file, error) {
	name := d.formatEntryName(entry)
	handle, err := d.root.Open(path.Join(d.path, entry))
	if err != nil {
		return nil, newReadError(name, err)
	}
	defer handle.Close()
	input, err := loadOpenFile(name, handle)
	if err != nil {
		return nil, err
	}
	input.isFromDirectory = true
	input.isInArchive = d.isInArchive
	return input, nil
}

// hasFile reports whether entry is a regular file or a symbolic link to one.
func (d directory) hasFile(entry string) bool {
	info, err := fs.Stat(d.root, path.Join(d.path, entry))
	return err == nil && info.Mode().IsRegular()
}

// hasMatch reports whether any entry matches pattern, in the syntax of path.Match.
func (d directory) hasMatch(pattern string) bool {
	// fs.Sub and fs.Glob fail only on a malformed argument.
	subtree, _ := fs.Sub(d.root, d.path)
	// The struct hides the Glob method of subtree, which would interpret metacharacters in d.path as part of the pattern.
	matches, _ := fs.Glob(struct{ fs.FS }{FS: subtree}, pattern)
	return len(matches) > 0
}

// readDirectory reads dir as a directory format if one matches, and otherwise reads each of its files, recursively.
func (r *reader) readDirectory(dir directory) error {
	for _, format := range listDirectoryFormats() {
		if format.matches(dir) {
			return format.read(r, dir)
		}
	}
	readEntry := func(name string) error {
		input, err := dir.loadFile(name)
		if err == nil {
			err = r.readFile(input)
		}
		if hasExtension(name, dataExtensions...) {
			return err
		}
		return r.skipOnFormatError(dir.formatEntryName(name), err)
	}
	return r.visitEntries(dir, readEntry, r.readDirectory)
}

// listEntries returns the names of the files and subdirectories of dir. It records hidden, temporary and special files as skipped.
func (r *reader) listEntries(dir directory) (fileNames, subdirectoryNames []string, err error) {
	entries, err := fs.ReadDir(dir.root, dir.path)
	if err != nil {
		return nil, nil, newReadError(dir.name, err)
	}
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case isHiddenOrTemporary(name):
			r.recordSkip(dir.formatEntryName(name), "it is hidden or temporary")
		case entry.IsDir():
			subdirectoryNames = append(subdirectoryNames, name)
		case entry.Type().IsRegular() || dir.hasFile(name):
			fileNames = append(fileNames, name)
		default:
			r.recordSkip(dir.formatEntryName(name), "it is neither a regular file nor a link to one")
		}
	}
	return fileNames, subdirectoryNames, nil
}

// visitEntries calls visitFile for each file of dir, and then visitSubdirectory for each subdirectory. It stops at the first error.
func (r *reader) visitEntries(dir directory, visitFile func(name string) error, visitSubdirectory func(directory) error) error {
	fileNames, subdirectoryNames, err := r.listEntries(dir)
	if err != nil {
		return err
	}
	for _, name := range fileNames {
		if err := visitFile(name); err != nil {
			return err
		}
	}
	for _, name := range subdirectoryNames {
		if err := visitSubdirectory(dir.getSubdirectory(name)); err != nil {
			return err
		}
	}
	return nil
}

// skipEntriesExcept records each entry of dir that is not in keptNames as skipped.
func (r *reader) skipEntriesExcept(dir directory, reason string, keptNames ...string) error {
	fileNames, subdirectoryNames, err := r.listEntries(dir)
	if err != nil {
		return err
	}
	for _, name := range slices.Concat(fileNames, subdirectoryNames) {
		if !slices.Contains(keptNames, name) {
			r.recordSkip(dir.formatEntryName(name), reason)
		}
	}
	return nil
}

// isHiddenOrTemporary matches dotfiles, Microsoft Office lock files, editor backups and the metadata directory of macOS archives.
func isHiddenOrTemporary(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") || name == "__MACOSX"
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}
