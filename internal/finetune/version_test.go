package finetune

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// writeFakePython returns the path of an executable named python3 that prints versionLine.
func writeFakePython(t *testing.T, versionLine string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "python3")
	script := "#!/bin/sh\necho '" + versionLine + "'\n"
	require.NoError(t, os.WriteFile(path, []byte(script), 0o755))
	return path
}

func TestCheckPythonVersionAcceptsMinimumAndLaterVersions(t *testing.T) {
	for _, versionLine := range []string{"Python " + minPythonVersion + ".0", "Python 3.16.0a1", "Python 4.0.0"} {
		interpreter := writeFakePython(t, versionLine)
		assert.NoError(t, checkPythonVersion(t.Context(), interpreter), versionLine)
	}
}

func TestInstallEnvironmentRejectsOlderPythonAndNamesBothVersions(t *testing.T) {
	for _, versionLine := range []string{"Python 3.14.2", "Python 3.9.18", "Python 2.17.0", "not a version"} {
		interpreter := writeFakePython(t, versionLine)
		t.Setenv("PATH", filepath.Dir(interpreter))
		t.Setenv("XDG_CACHE_HOME", t.TempDir())

		_, err := InstallEnvironment(t.Context(), "", io.Discard)

		assert.ErrorContains(t, err, versionLine)
		assert.ErrorContains(t, err, "python3 3.15 or later")
	}
}
