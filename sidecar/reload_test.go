//go:build integration

package sidecar

import (
	"path/filepath"
	"testing"
	"weak"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestSharedEncoderIsFreedWithLastBundle(t *testing.T) {
	var paths [2]string
	for index := range paths {
		variant, err := bundle.Read(testkit.GetBundlePath(t))
		require.NoError(t, err)
		// Epsilon gives both bundles an encoder that no other test references, and LiveRowCount gives them different IDs.
		variant.Encoder.Spec.Epsilon = 2e-12
		variant.LiveRowCount = index
		paths[index] = filepath.Join(t.TempDir(), "bot.bundle")
		require.NoError(t, variant.Write(paths[index]))
	}
	sidecar := startSidecar(t, Options{ThreadCount: 1, Bundles: []BundleSource{
		{Name: "a", Path: paths[0]},
		{Name: "b", Path: paths[1]},
		{Name: "other", Path: testkit.GetBundlePath(t)},
	}})
	sidecar.stopWatching()
	sharedEncoder := weak.Make(sidecar.bundles[0].scorer.Load().Encoder)
	assert.Same(t, sharedEncoder.Value(), sidecar.bundles[1].scorer.Load().Encoder)
	assert.NotSame(t, sharedEncoder.Value(), sidecar.bundles[2].scorer.Load().Encoder)

	for _, served := range sidecar.bundles[:2] {
		_, err := sidecar.Score(t.Context(), api.Envelope{}, "hello")
		require.NoError(t, err)
		releaseUnusedMemory()
		require.NotNil(t, sharedEncoder.Value())
		served.Path = testkit.GetBundlePath(t)
		require.NoError(t, sidecar.loadBundle(served))
	}
	releaseUnusedMemory()
	// On failure, assert.Nil would print the entire encoder.
	assert.True(t, sharedEncoder.Value() == nil, "the encoder is still reachable")
}
