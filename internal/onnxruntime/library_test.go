package onnxruntime

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFindLibraryResolvesExecutableSymlink(t *testing.T) {
	installPrefix := t.TempDir()
	executablePath := filepath.Join(installPrefix, "bin/scopegate")
	libraryPath := filepath.Join(installPrefix, "lib/scopegate", getLibraryName())
	for _, path := range []string{executablePath, libraryPath} {
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, nil, 0o600))
	}
	symlinkPath := filepath.Join(t.TempDir(), "scopegate")
	require.NoError(t, os.Symlink(executablePath, symlinkPath))
	assert.Equal(t, libraryPath, findLibrary(symlinkPath))

	t.Chdir(filepath.Dir(libraryPath))
	assert.Equal(t, getLibraryName(), findLibrary(""), "an empty executable path must not resolve to the working directory")
}
