package testkit

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/stretchr/testify/require"
)

var (
	exampleBundlePath = filepath.Join(repositoryRoot, buildDirectory, "test.bundle")

	trainExampleBundleOnce = sync.OnceValue(func() error { return runWithBuildLock(trainExampleBundle) })
)

// GetBundlePath returns the path of a bundle that the current scopegate binary trained on the example bot's messages.
// All test processes share the file, so a test must copy it before modifying it.
func GetBundlePath(t TB) string {
	t.Helper()
	BuildArtifacts(t)
	require.NoError(t, trainExampleBundleOnce())
	return exampleBundlePath
}

// trainExampleBundle writes exampleBundlePath, unless the checksum file beside it shows that the binary,
// the ONNX Runtime library, the training file and the bundle are all unchanged since the last training run.
func trainExampleBundle() error {
	programPath := filepath.Join(repositoryRoot, programFile)
	messagesPath := filepath.Join(repositoryRoot, messagesFile)
	hashedPaths := []string{exampleBundlePath, programPath, filepath.Join(repositoryRoot, runtimeFile), messagesPath}
	checksumPath := exampleBundlePath + ".sha256"

	storedChecksum, _ := os.ReadFile(checksumPath) // A missing file matches no checksum.
	checksum, err := hashFiles(hashedPaths)
	if err == nil && checksum == string(storedChecksum) {
		return nil
	}
	if err := runFixtureCommand(programPath, "train", messagesPath, "-o", exampleBundlePath); err != nil {
		return err
	}
	checksum, err = hashFiles(hashedPaths)
	if err != nil {
		return err
	}
	return os.WriteFile(checksumPath, []byte(checksum), 0o644)
}

// hashFiles returns the hexadecimal SHA-256 digest of the concatenated files.
func hashFiles(paths []string) (string, error) {
	digest := sha256.New()
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		_, err = io.Copy(digest, file)
		file.Close()
		if err != nil {
			return "", err
		}
	}
	return hex.EncodeToString(digest.Sum(nil)), nil
}
