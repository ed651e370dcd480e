package document

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"sync/atomic"

	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/internal/progress"
)

// These are the limits of ReadPages.
const (
	maxPageBytes = 16 << 20
	maxPageCount = 100_000
	// maxTotalTextBytes limits the passages of all pages, with passageOverheadBytes added for each.
	maxTotalTextBytes    = 256 << 20
	passageOverheadBytes = 32
)

const supportedFormats = "Markdown, HTML or text files, FAQ tables or tool definitions"

var errNoText = errors.New("it has no text apart from navigation; if a script renders the page, save the rendered page")

// ReadPages reads the files and directories in paths. The pages are in the order of paths, and in lexical order within a directory.
// It returns an error if a path gives no page. A file in a directory that gives no page is skipped, and notes says so.
// The progressOutput may be nil.
func ReadPages(paths []string, progressOutput io.Writer) (pages []Page, notes []string, err error) {
	return readPages(paths, progressOutput, pageLimits{maxCount: maxPageCount, maxTextBytes: maxTotalTextBytes})
}

// pageLimits are the limits on all pages together.
type pageLimits struct {
	maxCount     int
	maxTextBytes int64
}

func readPages(paths []string, progressOutput io.Writer, limits pageLimits) (pages []Page, notes []string, err error) {
	if len(paths) == 0 {
		return nil, nil, nil
	}
	listing, err := listFiles(paths, limits.maxCount)
	if err != nil {
		return nil, nil, err
	}
	if progressOutput == nil {
		progressOutput = io.Discard
	}
	if err := readSources(listing.sources, progressOutput, limits.maxTextBytes); err != nil {
		return nil, nil, err
	}
	for _, current := range listing.sources {
		if current.err != nil {
			listing.recordSkip(current.path, current.err.Error())
		} else {
			pages = append(pages, current.page)
		}
	}
	if err := listing.checkDirectories(); err != nil {
		return nil, nil, err
	}
	pages, boilerplateNotes := removeBoilerplate(pages)
	return pages, append(listing.formatNotes(), boilerplateNotes...), nil
}

// readSources sets the page or the error of each source, in parallel. It returns the error of a file that was named directly.
func readSources(sources []*source, progressOutput io.Writer, maxTextBytes int64) error {
	bar := progress.NewStepBar(progressOutput, "reading the pages", len(sources))
	defer bar.Close()
	var totalTextBytes atomic.Int64
	return parallel.For(len(sources), func(index int) error {
		current := sources[index]
		current.page, current.err = readPage(current.path)
		if current.err != nil && current.isNamed {
			return fmt.Errorf("%s: %w", formatPath(current.path), current.err)
		}
		if totalTextBytes.Add(computeTextBytes(current.page)) > maxTextBytes {
			return fmt.Errorf("%s: the pages have more text than the limit of %d MiB; name only the directories that the bot answers from",
				formatPath(current.path), maxTextBytes>>20)
		}
		bar.Add(1)
		return nil
	})
}

func computeTextBytes(page Page) (total int64) {
	for _, passage := range page.Passages {
		total += int64(len(passage.Text)) + passageOverheadBytes
	}
	return total
}

func readPage(path string) (Page, error) {
	content, err := readFile(path, maxPageBytes, "split it into smaller files")
	if err != nil {
		return Page{}, err
	}
	page, err := parsePage(filepath.Base(path), content)
	if err != nil {
		return Page{}, err
	}
	if len(page.Passages) == 0 {
		return Page{}, errNoText
	}
	page.Path = path
	return page, nil
}
