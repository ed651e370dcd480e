package dataset

import (
	"fmt"

	"github.com/scopegate/scopegate/internal/textreport"
)

const (
	// maxFileBytes limits the size of a file, and the total decompressed size of an archive.
	maxFileBytes = 256 << 20
	maxFileLines = 8_000_000
	// maxCompressionRatio limits the decompressed size of an archive relative to its file size. Text has a ratio of about 10.
	maxCompressionRatio = 100
	// ratioExemptBytes is the decompressed size up to which maxCompressionRatio does not apply.
	ratioExemptBytes = 16 << 20
	// maxRows limits the rows of one Read call, its skipped locations, and the entries of each decision log.
	maxRows = 1_000_000
	// maxRecordBytes limits a CSV row and a workbook cell. Their parsers can allocate up to 40 times that size.
	maxRecordBytes = 1 << 20
	// maxNameBytes limits column names, JSON keys and intent names, which are processed once for each row.
	maxNameBytes = 1024
)

// computeSizeLimit returns the maximum decompressed size of the archive f, in bytes.
// A directory can contain any number of archives, so ratioExemptBytes does not apply to those found in one.
func (f *file) computeSizeLimit() int {
	maxBytes := min(maxCompressionRatio*len(f.text), maxFileBytes)
	if f.isFromDirectory {
		return maxBytes
	}
	return max(maxBytes, ratioExemptBytes)
}

// newLimitError returns a *formatError for a file that exceeds the limit described by limitFormat and args.
func newLimitError(name, limitFormat string, args ...any) error {
	return &formatError{
		location:    textreport.EscapeText(name),
		reason:      "it exceeds the limit of " + fmt.Sprintf(limitFormat, args...),
		remediation: "split it into smaller files",
	}
}

// newSizeLimitError returns a *formatError for a file that exceeds maxBytes, which is maxFileBytes or the result of computeSizeLimit.
func newSizeLimitError(name string, maxBytes int) error {
	if maxBytes < maxFileBytes {
		return &formatError{
			location:    textreport.EscapeText(name),
			reason:      fmt.Sprintf("it decompresses to more than the limit of %d times its size", maxCompressionRatio),
			remediation: "if you trust it, extract it or save it as CSV",
		}
	}
	return newLimitError(name, "%d MiB", maxFileBytes>>20)
}

// newRowLimitError returns the error for exceeding maxRows. It is not a *formatError, so it also fails the read of a directory.
func newRowLimitError(name string) error {
	return fmt.Errorf("%s: the row count is over the limit of %d; provide a sample of the rows", textreport.EscapeText(name), maxRows)
}
