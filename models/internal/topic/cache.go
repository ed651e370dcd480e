package topic

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/google/renameio/v2"

	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/safetensors"
)

// cacheVersion must change with the cache's format, and with any code that changes a Background's values.
const cacheVersion = 3

// Encoder describes the encoder for which a Background is loaded.
type Encoder struct {
	// Checksum covers the encoder's architecture, tokenizer and weights.
	Checksum       []byte
	Width          int
	IsMultilingual bool
	Embed          func(texts []string) ([]classifier.Message, error)
}

// memoryCache holds the most recently loaded Background, so that bundles with the same encoder
// share it even if the cache directory is read-only.
var memoryCache struct {
	sync.Mutex
	key        string
	background *Background
}

// LoadBackground reads the encoder's Background from the user's cache directory, or computes and stores it.
// A corrupt or unwritable cache is not an error: the Background is then recomputed.
// maxClassRows limits the number of rows of each corpus class, and 0 means no limit.
func LoadBackground(encoder Encoder, maxClassRows int) (*Background, error) {
	texts, labels := readCorpus(encoder.IsMultilingual, maxClassRows)
	digest := sha256.Sum256(fmt.Append(nil, cacheVersion, encoder.Checksum, labels, texts))
	key := hex.EncodeToString(digest[:16])

	memoryCache.Lock()
	defer memoryCache.Unlock()
	if memoryCache.key == key {
		return memoryCache.background, nil
	}
	path, releaseLock := lockCacheFile(key)
	defer releaseLock()
	background, err := readCacheFile(path, encoder.Width)
	if err != nil {
		messages, err := encoder.Embed(texts)
		if err != nil {
			return nil, fmt.Errorf("embedding the background corpus: %w", err)
		}
		background = fitBackground(messages, labels)
		if err := background.writeCacheFile(path); err != nil {
			slog.Warn("the background corpus cannot be cached, so it will be embedded again; set XDG_CACHE_HOME to a writable directory",
				"error", err)
		}
	}
	background.computeDerivedFields()
	memoryCache.key = key
	memoryCache.background = background
	return background, nil
}

// lockCacheFile returns the path of the cache file for key, after acquiring an exclusive lock on it. It blocks while
// another process is computing the same file. If the user has no cache directory, path is empty.
func lockCacheFile(key string) (path string, releaseLock func()) {
	cacheDirectory, err := os.UserCacheDir()
	if err != nil {
		return "", func() {}
	}
	path = filepath.Join(cacheDirectory, "scopegate", "background", key+".safetensors")
	_ = os.MkdirAll(filepath.Dir(path), 0o755) // If this fails, writeCacheFile reports the error.
	lockFile, err := os.OpenFile(path+".lock", os.O_CREATE|os.O_RDONLY, 0o644)
	if err != nil {
		return path, func() {}
	}
	_ = syscall.Flock(int(lockFile.Fd()), syscall.LOCK_EX) // If this fails, two processes may compute the same file, which is harmless.
	return path, func() { _ = lockFile.Close() }
}

const (
	offTopicRowsTensor = "off_topic_rows"
	serviceRowsTensor  = "service_rows"
)

func (b *Background) writeCacheFile(path string) error {
	if path == "" {
		return os.ErrNotExist
	}
	tensors := b.exportTensors()
	tensors[offTopicRowsTensor] = exportRows(b.offTopicRows)
	tensors[serviceRowsTensor] = exportRows(b.serviceRows)
	content, err := tensors.AppendEncoding(nil)
	if err != nil {
		return err
	}
	return renameio.WriteFile(path, content, 0o644, renameio.WithTempDir(filepath.Dir(path)))
}

func readCacheFile(path string, width int) (*Background, error) {
	tensors, err := safetensors.ReadFile(path)
	if err != nil {
		return nil, err
	}
	reader := &safetensors.Reader{Set: tensors}
	background := &Background{
		offTopicRows: importRows(reader, offTopicRowsTensor, width),
		serviceRows:  importRows(reader, serviceRowsTensor, width),
	}
	background.corpusModel, err = importCorpusModel(reader, width)
	return background, err
}
