// Package hub resolves a model name to a directory of checksum-verified files. It downloads missing files
// into the standard Hugging Face cache.
package hub

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2"
)

// FetchModel returns the directory of a model's files. The nameOrDirectory is an existing directory, which is returned unchanged,
// or the name of a model in the catalog, with or without its "owner/" prefix. Download progress is written to status.
func (c Catalog) FetchModel(ctx context.Context, nameOrDirectory string, status io.Writer) (string, error) {
	if info, err := os.Stat(nameOrDirectory); err == nil && info.IsDir() {
		return nameOrDirectory, nil
	}
	var shortNames []string
	for _, candidate := range c.models {
		shortName := path.Base(candidate.name)
		if strings.EqualFold(nameOrDirectory, candidate.name) || strings.EqualFold(nameOrDirectory, shortName) {
			snapshotDirectory, err := candidate.fetchSnapshot(ctx, status)
			if err != nil {
				return "", fmt.Errorf("%w, or pass a directory as %s", err, c.flagName)
			}
			return snapshotDirectory, nil
		}
		shortNames = append(shortNames, shortName)
	}
	return "", fmt.Errorf("%s %q is neither a directory nor one of %s; download any other model into a directory and pass its path",
		c.flagName, nameOrDirectory, strings.Join(shortNames, ", "))
}

// fetchSnapshot downloads each file of the model that is missing or corrupt in the cache, and returns the snapshot directory.
func (m pinnedModel) fetchSnapshot(ctx context.Context, status io.Writer) (string, error) {
	cacheDirectory, err := getCacheDirectory()
	if err != nil {
		return "", err
	}
	repositoryDirectory := "models--" + strings.ReplaceAll(m.name, "/", "--")
	snapshotDirectory := filepath.Join(cacheDirectory, repositoryDirectory, "snapshots", m.revision)
	for _, file := range m.files {
		targetPath := filepath.Join(snapshotDirectory, file.name)
		if file.isCached(targetPath) {
			continue
		}
		if isOffline() {
			return "", fmt.Errorf("%s is missing or corrupt and HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE is set; unset it", targetPath)
		}
		url := getEndpoint() + "/" + m.name + "/resolve/" + m.revision + "/" + file.name
		if err := file.downloadAndVerify(ctx, url, targetPath, status); err != nil {
			return "", fmt.Errorf("downloading %s of %s: %w; try again, set HF_ENDPOINT to a mirror", file.name, m.name, err)
		}
	}
	return snapshotDirectory, nil
}

// isCached reports whether the file at targetPath exists and has the pinned checksum.
func (f pinnedFile) isCached(targetPath string) bool {
	cachedFile, err := os.Open(targetPath)
	if err != nil {
		return false
	}
	defer cachedFile.Close()
	return f.verifyChecksum(cachedFile) == nil
}

func (f pinnedFile) verifyChecksum(content io.Reader) error {
	hash := sha256.New()
	if _, err := io.Copy(hash, content); err != nil {
		return err
	}
	if actual := hex.EncodeToString(hash.Sum(nil)); actual != f.sha256 {
		return fmt.Errorf("its SHA-256 checksum is %s, but %s is expected", actual, f.sha256)
	}
	return nil
}

// downloadAndVerify downloads url, and replaces targetPath atomically if the checksum matches. Like huggingface_hub, it writes
// to a uniquely named temporary file, so concurrent processes need no lock, and removes that file on failure.
func (f pinnedFile) downloadAndVerify(ctx context.Context, url, targetPath string, status io.Writer) error {
	idleTimeout, err := getDownloadTimeout()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(targetPath), 0o755); err != nil {
		return err
	}
	pendingFile, err := renameio.NewPendingFile(targetPath, renameio.WithPermissions(0o644))
	if err != nil {
		return err
	}
	defer pendingFile.Cleanup()
	transfer := download{client: downloadClient, url: url, idleTimeout: idleTimeout, status: status, output: pendingFile.File}
	if err := transfer.runWithRetries(ctx); err != nil {
		return err
	}
	if err := f.verifyChecksum(io.NewSectionReader(pendingFile, 0, transfer.offset)); err != nil {
		return err
	}
	return pendingFile.CloseAtomicallyReplace()
}
