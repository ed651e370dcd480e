package outputfile_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/outputfile"
)

func TestWithTempDirectoryRemovesDirectoryAndReturnsError(t *testing.T) {
	parent := t.TempDir()
	expectedErr := errors.New("work failed")
	err := outputfile.WithTempDirectory(t.Context(), parent, func(_ context.Context, tempDirectory string) error {
		require.Equal(t, parent, filepath.Dir(tempDirectory))
		require.NoError(t, os.WriteFile(filepath.Join(tempDirectory, "model"), []byte("partial"), 0o600))
		return expectedErr
	})
	require.ErrorIs(t, err, expectedErr)
	entries, err := os.ReadDir(parent)
	require.NoError(t, err)
	require.Empty(t, entries)
}

func TestWithTempDirectoryReturnsCancellationCause(t *testing.T) {
	expectedErr := errors.New("interrupted")
	ctx, cancel := context.WithCancelCause(t.Context())
	defer cancel(nil)
	err := outputfile.WithTempDirectory(ctx, t.TempDir(), func(ctx context.Context, _ string) error {
		cancel(expectedErr)
		<-ctx.Done()
		return errors.New("subprocess killed")
	})
	require.ErrorIs(t, err, expectedErr)
}
