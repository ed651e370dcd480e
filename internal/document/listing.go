package document

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// maxNotedPaths is the number of skipped paths that a note shows.
const maxNotedPaths = 3

// source is a file to read, and the result of reading it.
type source struct {
	path string
	// isNamed is true if the file was named directly, and not only found in a directory.
	isNamed bool
	page    Page
	err     error
}

// fileListing holds the files under the paths that ReadPages was given.
type fileListing struct {
	maxCount int
	sources  []*source
	// sourceByRealPath and visitedDirectories have absolute paths without symbolic links as keys, so each file is listed once.
	sourceByRealPath   map[string]*source
	visitedDirectories map[string]bool
	// namedDirectories has each named directory with the files under it.
	namedDirectories     []namedDirectory
	skippedPathsByReason map[string][]string
}

type namedDirectory struct {
	path    string
	sources []*source
}

func listFiles(paths []string, maxCount int) (*fileListing, error) {
	listing := &fileListing{maxCount: maxCount, sourceByRealPath: map[string]*source{}, skippedPathsByReason: map[string][]string{}}
	for _, path := range paths {
		info, realPath, err := resolvePath(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", formatPath(path), err)
		}
		if !info.IsDir() {
			listing.addSource(path, realPath).isNamed = true
			continue
		}
		listing.visitedDirectories = map[string]bool{}
		sources := listing.listDirectory(path, realPath)
		if len(listing.sources) > maxCount {
			return nil, fmt.Errorf("%s: the page count is over the limit of %d; name only the directories that the bot answers from",
				formatPath(path), maxCount)
		}
		listing.namedDirectories = append(listing.namedDirectories, namedDirectory{path: path, sources: sources})
	}
	return listing, nil
}

// resolvePath follows the symbolic links of path. A pipe has no real path, so realPath is then path itself.
func resolvePath(path string) (info os.FileInfo, realPath string, err error) {
	info, err = os.Stat(path)
	if err != nil {
		return nil, "", describeFileError(err)
	}
	absolutePath, _ := filepath.Abs(path)
	realPath, _ = filepath.EvalSymlinks(absolutePath)
	return info, cmp.Or(realPath, path), nil
}

func (l *fileListing) addSource(path, realPath string) *source {
	if l.sourceByRealPath[realPath] == nil {
		added := &source{path: path}
		l.sourceByRealPath[realPath] = added
		l.sources = append(l.sources, added)
	}
	return l.sourceByRealPath[realPath]
}

// listDirectory adds and returns the files under directory that have a supported extension. It stops after maxCount is exceeded.
func (l *fileListing) listDirectory(directory, realDirectory string) (sources []*source) {
	if l.visitedDirectories[realDirectory] {
		l.recordSkip(directory, "it leads to a directory that is already read")
		return nil
	}
	l.visitedDirectories[realDirectory] = true
	entries, err := os.ReadDir(directory)
	if err != nil {
		l.recordSkip(directory, describeFileError(err).Error())
	}
	for _, entry := range entries {
		if len(l.sources) > l.maxCount {
			break
		}
		sources = append(sources, l.listEntry(filepath.Join(directory, entry.Name()))...)
	}
	return sources
}

func (l *fileListing) listEntry(path string) []*source {
	name := filepath.Base(path)
	if strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || name == "node_modules" || name == "__MACOSX" {
		l.recordSkip(path, "it is hidden or generated")
		return nil
	}
	info, realPath, err := resolvePath(path)
	switch {
	case err != nil:
		l.recordSkip(path, err.Error())
	case info.IsDir():
		return l.listDirectory(path, realPath)
	case info.Mode().IsRegular() && formatByExtension[getExtension(path)] != "":
		return []*source{l.addSource(path, realPath)}
	case slices.Contains([]string{".pdf", ".docx", ".doc", ".odt", ".rtf", ".pptx"}, getExtension(path)):
		l.recordSkip(path, "its format is not supported; convert it to Markdown, HTML or text")
	default:
		l.recordSkip(path, "its extension is not that of a page")
	}
	return nil
}

func (l *fileListing) recordSkip(path, reason string) {
	l.skippedPathsByReason[reason] = append(l.skippedPathsByReason[reason], path)
}

// checkDirectories returns an error if a named directory gave no page.
func (l *fileListing) checkDirectories() error {
	isRead := func(current *source) bool { return current.err == nil }
	for _, directory := range l.namedDirectories {
		if !slices.ContainsFunc(directory.sources, isRead) {
			message := fmt.Sprintf("%s: it has no readable page; name a directory of %s", formatPath(directory.path), supportedFormats)
			return errors.New(strings.Join(append([]string{message}, l.formatNotes()...), "\n"))
		}
	}
	return nil
}

// formatNotes returns one note for each reason for which files were skipped.
func (l *fileListing) formatNotes() (notes []string) {
	for _, reason := range slices.Sorted(maps.Keys(l.skippedPathsByReason)) {
		paths := l.skippedPathsByReason[reason]
		var shownPaths []string
		for _, path := range paths[:min(len(paths), maxNotedPaths)] {
			shownPaths = append(shownPaths, formatPath(path))
		}
		list := strings.Join(shownPaths, ", ")
		if len(paths) > maxNotedPaths {
			list += fmt.Sprintf(" and %d more", len(paths)-maxNotedPaths)
		}
		notes = append(notes, fmt.Sprintf("skipped %s: %s", list, reason))
	}
	return notes
}

// formatPath quotes path if it has a character that a terminal could interpret.
func formatPath(path string) string {
	if strconv.CanBackquote(path) {
		return path
	}
	return strconv.Quote(path)
}
