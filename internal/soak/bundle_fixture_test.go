//go:build soak

package soak

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/renameio/v2"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/sdk/api"
)

// bundleFixture is the bundle file that the sidecars load for one bot. Tests alternate its content between two versions.
type bundleFixture struct {
	bot       *botFixture
	path      string
	contents  [2][]byte
	bundleIDs [2]string
	// currentIndex is the index in contents and bundleIDs of the version that the sidecars are expected to serve.
	currentIndex int
}

// newBundleFixture writes version 0 as a regular file or, if isVolume is set, with the symbolic links of a Kubernetes volume.
func newBundleFixture(t *testing.T, bot *botFixture, llmIdentity llm.Identity, isVolume bool) *bundleFixture {
	fixture := &bundleFixture{bot: bot, path: filepath.Join(t.TempDir(), "bot.bundle")}
	for i, bundlePath := range bot.bundlePaths {
		modifiedBundle, err := bundle.Read(bundlePath)
		require.NoError(t, err)
		// The measurement is synthetic. A real one would find no benefit in so small an LLM, and route no message to it.
		fusion := api.Fusion{BandBelow: routingBand, BandAbove: routingBand}
		modifiedBundle.LLMMeasurement = &llm.Measurement{Identity: llmIdentity, MaxRoutedFraction: 0.3, Fusion: fusion}
		require.NoError(t, modifiedBundle.Write(fixture.path))
		fixture.contents[i] = []byte(testkit.ReadFile(t, fixture.path))
		fixture.bundleIDs[i] = modifiedBundle.ID
	}
	if isVolume {
		fixture.updateVolume(t, fixture.contents[0])
		require.NoError(t, renameio.Symlink("..data/bot.bundle", fixture.path))
	} else {
		fixture.replaceAtomically(t, fixture.contents[0])
	}
	return fixture
}

func (f *bundleFixture) getCurrentVersion() string { return f.bot.formatVersion(f.currentIndex) }

// replaceAtomically writes content to a temporary file and renames that file to f.path.
func (f *bundleFixture) replaceAtomically(t *testing.T, content []byte) {
	require.NoError(t, renameio.WriteFile(f.path, content, 0o600))
}

// overwriteSlowly writes content to f.path in two halves, 1.5 s apart, so that a sidecar may read an incomplete file.
func (f *bundleFixture) overwriteSlowly(t *testing.T, content []byte) {
	file, err := os.Create(f.path)
	require.NoError(t, err)
	_, err = file.Write(content[:len(content)/2])
	require.NoError(t, err)
	time.Sleep(1500 * time.Millisecond)
	_, err = file.Write(content[len(content)/2:])
	require.NoError(t, err)
	require.NoError(t, file.Close())
}

// updateVolume simulates the kubelet: it writes content to a new directory, points the ..data symbolic link
// to that directory, and removes the previous directory.
func (f *bundleFixture) updateVolume(t *testing.T, content []byte) {
	volumeDirectory := filepath.Dir(f.path)
	linkPath := filepath.Join(volumeDirectory, "..data")
	oldDirectory, _ := filepath.EvalSymlinks(linkPath) // The link does not exist before the first call.
	newDirectory, err := os.MkdirTemp(volumeDirectory, "..version")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(newDirectory, "bot.bundle"), content, 0o600))
	require.NoError(t, renameio.Symlink(filepath.Base(newDirectory), linkPath))
	require.NoError(t, os.RemoveAll(oldDirectory))
}
