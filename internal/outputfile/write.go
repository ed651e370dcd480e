package outputfile

import "github.com/google/renameio/v2"

// Write replaces the file at path atomically, so a reader sees either the old content or the new.
// An existing file keeps its mode, and a new file has mode 0644 before the umask.
func Write(path string, content []byte) error {
	return replaceFile(path, content, renameio.WithPermissions(0o644), renameio.WithExistingPermissions())
}

// WritePrivate is like Write, but always sets mode 0600, so that only the owner can read the file.
func WritePrivate(path string, content []byte) error {
	return replaceFile(path, content, renameio.WithPermissions(0o600))
}

func replaceFile(path string, content []byte, options ...renameio.Option) error {
	path = FollowLinks(path)
	return withStagingDirectory(path, func(stagingDirectory string) error {
		file, err := renameio.NewPendingFile(path, append(options, renameio.WithTempDir(stagingDirectory))...)
		if err != nil {
			return err
		}
		defer file.Cleanup()
		if _, err := file.Write(content); err != nil {
			return err
		}
		return file.CloseAtomicallyReplace()
	})
}
