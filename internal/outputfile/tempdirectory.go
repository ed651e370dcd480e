package outputfile

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// WithTempDirectory creates a uniquely named directory in parent, calls work with its absolute path, and then removes it.
// Because the directory is on the file system of parent, work can move a finished result out of it with an atomic rename.
//
// The directory may hold large files, so SIGINT and SIGTERM cancel the context of work and do not terminate the process
// until the directory is removed. If the context is canceled, its cause is returned instead of the error of work.
// A failure to remove the directory is ignored.
func WithTempDirectory(ctx context.Context, parent string, work func(ctx context.Context, tempDirectory string) error) error {
	ctx, restoreSignals := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer restoreSignals()
	absoluteParent, err := filepath.Abs(parent)
	if err != nil {
		return err
	}
	tempDirectory, err := os.MkdirTemp(absoluteParent, ".scopegate-unfinished-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tempDirectory)
	err = work(ctx, tempDirectory)
	return cmp.Or(context.Cause(ctx), err)
}

// withStagingDirectory creates an empty directory next to path, calls work with it, and then removes it.
// Its name depends only on path, so each call also removes what a killed process left behind. Concurrent calls are serialized
// by a lock on the parent directory, which makes this function unsuitable for long work: use WithTempDirectory for that.
func withStagingDirectory(path string, work func(stagingDirectory string) error) error {
	parentPath := filepath.Dir(path)
	if parent, err := os.Open(parentPath); err == nil {
		defer parent.Close()
		// Where flock is unsupported, as on NFS, one of two concurrent writers may fail.
		_ = syscall.Flock(int(parent.Fd()), syscall.LOCK_EX)
	}
	stagingDirectory := filepath.Join(parentPath, "."+filepath.Base(path)+".partial")
	if err := os.RemoveAll(stagingDirectory); err != nil {
		return err
	}
	if err := os.Mkdir(stagingDirectory, 0o700); err != nil {
		return err
	}
	workErr := work(stagingDirectory)
	return errors.Join(workErr, os.RemoveAll(stagingDirectory))
}
