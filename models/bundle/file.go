package bundle

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/scopegate/scopegate/internal/limit"
	"github.com/scopegate/scopegate/internal/outputfile"
	"github.com/scopegate/scopegate/models/internal/safetensors"
)

// Version is the format version that this package writes. It reads all versions from 1 to Version.
const Version = 2

const (
	magic       = "scopegate bundle\n"
	headerBytes = len(magic) + 4
	// maxFileBytes is twice the size of a bundle with the multilingual encoder in fp32.
	maxFileBytes = 1 << 30
	// idBytes is the length of the checksum prefix that identifies a bundle.
	idBytes = 6
)

// CheckOutputPath returns an error if path is not writable, or if it is an existing non-empty file that is not a bundle.
// It lets a caller fail before training instead of in Write.
func CheckOutputPath(path string) error {
	return outputfile.CheckReplaceable(path, "a bundle", regexp.MustCompile("^"+magic))
}

// Write atomically replaces the file at path, so a concurrent reader sees either the old bundle or the new one.
// It returns an error without writing if Read would reject the bundle.
func (b *Bundle) Write(path string) error {
	payload, err := b.exportTensors()
	if err != nil {
		return err
	}
	content, err := encodeFile(payload)
	if err != nil {
		return err
	}
	if len(content) > maxFileBytes {
		return fmt.Errorf("the bundle would be over the limit of %d MiB; use --precision int8, a smaller encoder, or --dictionary shared",
			maxFileBytes>>20)
	}
	if _, err := importTensors(payload, Version); err != nil {
		return fmt.Errorf("the bundle failed validation: %w", err)
	}
	b.ID = formatID(content[len(content)-sha256.Size:])
	writeFile := outputfile.Write
	// A bundle that was trained on live traffic contains users' messages, so it has the same permissions as the decision log.
	if b.LiveRowCount > 0 {
		writeFile = outputfile.WritePrivate
	}
	if err := writeFile(path, content); err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	storeTrainingArguments(b.ID, b.TrainingArguments)
	return nil
}

// encodeFile returns the content of a bundle file: the header, payload, and the checksum.
func encodeFile(payload safetensors.Set) ([]byte, error) {
	header := binary.LittleEndian.AppendUint32([]byte(magic), Version)
	content, err := payload.AppendEncoding(header)
	if err != nil {
		return nil, err
	}
	checksum := sha256.Sum256(content)
	return append(content, checksum[:]...), nil
}

// Read loads the bundle at path. It validates everything except the encoder's tensors, which encoder.Open validates.
// The file can be untrusted: a bundle that passes both validations scores any message in bounded time and memory.
func Read(path string) (*Bundle, error) {
	file, fileBytes, err := limit.OpenFile(path, maxFileBytes)
	if err != nil {
		return nil, fmt.Errorf("%w; name a bundle that scopegate train wrote", err)
	}
	defer file.Close()
	bundle, err := parseBundle(bufio.NewReader(file), fileBytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	bundle.TrainingArguments = loadTrainingArguments(bundle.ID)
	return bundle, nil
}

func parseBundle(file io.Reader, fileBytes int64) (*Bundle, error) {
	decoded, err := decodeFile(file, fileBytes)
	if err != nil {
		return nil, err
	}
	bundle, err := importTensors(decoded.payload, decoded.version)
	if err != nil {
		return nil, fmt.Errorf("the bundle is inconsistent (%w); train a new one", err)
	}
	bundle.ID = formatID(decoded.checksum)
	return bundle, nil
}

// decodedFile holds the sections of a bundle file whose checksum has been verified.
type decodedFile struct {
	version  uint32
	payload  safetensors.Set
	checksum []byte
}

// decodeFile reads a bundle file that is fileBytes long. It computes the checksum from the same bytes that it decodes,
// so a file that is modified during the read is rejected.
func decodeFile(file io.Reader, fileBytes int64) (*decodedFile, error) {
	hasher := sha256.New()
	hashingReader := io.TeeReader(file, hasher)
	header := make([]byte, headerBytes)
	_, err := io.ReadFull(hashingReader, header)
	if err != nil || !bytes.HasPrefix(header, []byte(magic)) {
		return nil, errors.New("this is not a scopegate bundle; create one with scopegate train")
	}

	decoded := &decodedFile{version: binary.LittleEndian.Uint32(header[len(magic):])}
	payloadBytes := fileBytes - int64(headerBytes+sha256.Size)
	isSupported := decoded.version >= 1 && decoded.version <= Version
	if isSupported {
		decoded.payload, err = safetensors.Read(hashingReader, payloadBytes)
	} else {
		// The checksum is still verified, to distinguish a newer format from a corrupted version field.
		_, err = io.CopyN(io.Discard, hashingReader, payloadBytes)
	}
	if err == nil {
		decoded.checksum = hasher.Sum(nil)
		err = verifyChecksum(file, decoded.checksum)
	}
	if err != nil {
		return nil, fmt.Errorf("the bundle is truncated or damaged (%w); copy it again, or train a new one", err)
	}
	if !isSupported {
		return nil, fmt.Errorf("the bundle has format %d and this scopegate reads up to format %d; upgrade scopegate",
			decoded.version, Version)
	}
	return decoded, nil
}

// verifyChecksum reads the stored checksum from file and compares it with computedChecksum.
func verifyChecksum(file io.Reader, computedChecksum []byte) error {
	storedChecksum := make([]byte, sha256.Size)
	if _, err := io.ReadFull(file, storedChecksum); err != nil {
		return err
	}
	if !bytes.Equal(storedChecksum, computedChecksum) {
		return errors.New("checksum mismatch")
	}
	return nil
}

func formatID(checksum []byte) string { return hex.EncodeToString(checksum[:idBytes]) }
