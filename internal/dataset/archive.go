package dataset

import (
	"archive/zip"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const (
	// maxZipEntries allows a Dialogflow agent with 2,000 intents in 20 languages, which has 42,000 files.
	maxZipEntries   = 50_000
	maxZipPathBytes = 512

	gzipSignature     = "\x1f\x8b"
	zipSignature      = "PK\x03\x04"
	emptyZipSignature = "PK\x05\x06"
	// zipEntrySignature starts each record of the central directory, so entries can be counted before that directory is parsed.
	zipEntrySignature = "PK\x01\x02"
)

func isZip(_ *reader, input *file) bool {
	return input.hasSignature(zipSignature) || input.hasSignature(emptyZipSignature)
}

func readZip(r *reader, input *file) error {
	archive, err := openZip(input)
	if err != nil {
		return err
	}
	root := newZipDirectory(input, archive)
	if root.hasFile("mimetype") && root.hasFile("content.xml") {
		return &formatError{location: input.name, reason: "it is an OpenDocument file", remediation: "save it as xlsx or CSV"}
	}
	return r.readDirectory(root)
}

// openZip parses the central directory of input, normalizes the entry names, and enforces the limits on size and entry count.
// Checking the declared sizes is sufficient, because archive/zip fails on an entry that exceeds its declared size.
func openZip(input *file) (*zip.Reader, error) {
	if input.isInArchive {
		return nil, newNestedArchiveError(input)
	}
	entryLimitErr := newLimitError(input.name, "%d files and directories, or %d bytes per path", maxZipEntries, maxZipPathBytes)
	if strings.Count(input.text, zipEntrySignature) > maxZipEntries {
		return nil, entryLimitErr
	}
	archive, err := zip.NewReader(strings.NewReader(input.text), int64(len(input.text)))
	if err != nil {
		return nil, newReadError(input.name, err)
	}
	sizeLimit := input.computeSizeLimit()
	remainingUncompressedBytes := uint64(sizeLimit)
	remainingCompressedBytes := uint64(len(input.text))
	seenPaths := map[string]bool{}
	for _, entry := range archive.File {
		if entry.UncompressedSize64 > remainingUncompressedBytes {
			return nil, newSizeLimitError(input.name, sizeLimit)
		}
		if entry.CompressedSize64 > remainingCompressedBytes {
			return nil, newReadError(input.name, errors.New("its entries overlap"))
		}
		remainingUncompressedBytes -= entry.UncompressedSize64
		remainingCompressedBytes -= entry.CompressedSize64
		entry.Name = normalizeZipEntryName(entry.Name)
		// Parent directories count toward the limit even if they have no entry.
		for entryPath := entry.Name; !seenPaths[entryPath]; entryPath = path.Dir(entryPath) {
			seenPaths[entryPath] = true
			if len(seenPaths) > maxZipEntries || len(entryPath) > maxZipPathBytes {
				return nil, entryLimitErr
			}
		}
	}
	return archive, nil
}

// normalizeZipEntryName replaces the backslashes that some Windows tools write with slashes.
// It decodes a name that is not UTF-8 as code page 437, the default encoding of the zip format.
func normalizeZipEntryName(name string) string {
	name = strings.ReplaceAll(name, `\`, "/")
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name)
	}
	return name
}

func newZipDirectory(input *file, archive *zip.Reader) directory {
	return directory{root: archive, path: ".", name: input.name, isInArchive: true}
}

func isGzip(_ *reader, input *file) bool { return input.hasSignature(gzipSignature) }

func readGzip(r *reader, input *file) error {
	if input.isInArchive {
		return newNestedArchiveError(input)
	}
	stream, err := gzip.NewReader(strings.NewReader(input.text))
	if err != nil {
		return newReadError(input.name, err)
	}
	// The last four bytes hold the decompressed size of the last member, which is normally the only one.
	declaredBytes := binary.LittleEndian.Uint32([]byte(input.text[len(input.text)-4:]))
	decompressed, err := loadStream(input.name, stream, int(declaredBytes), input.computeSizeLimit())
	if err != nil {
		return err
	}
	decompressed.isFromDirectory = input.isFromDirectory
	decompressed.isInArchive = true
	return r.readFile(decompressed)
}

func isTar(_ *reader, input *file) bool {
	const signatureOffset = 257
	signature := input.text[min(len(input.text), signatureOffset):]
	return strings.HasPrefix(signature, "ustar\x00") || strings.HasPrefix(signature, "ustar  \x00")
}

func rejectTar(_ *reader, input *file) error {
	return &formatError{
		location:    input.name,
		reason:      "it is a tar archive, such as the export of a " + botpressFormatName + " bot",
		remediation: "extract it with tar -xf, and pass the directory",
	}
}

// newNestedArchiveError returns the error for an archive inside another. Nesting is unsupported,
// because each level could multiply the decompressed size.
func newNestedArchiveError(input *file) error {
	return &formatError{location: input.name, reason: "it is nested in another archive", remediation: "extract the outer archive"}
}
