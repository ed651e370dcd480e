package testkit

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/hub"
)

const (
	messagesFile   = "examples/bot/messages.csv"
	demoScriptFile = "examples/demo.sh"
)

// repositoryRoot is resolved during initialization, before a test can change the working directory.
var repositoryRoot = findRepositoryRoot()

// findRepositoryRoot returns the nearest ancestor of the working directory that contains go.mod.
func findRepositoryRoot() string {
	directory, _ := os.Getwd() // On failure, ResolvePath reports the missing file.
	for directory != filepath.Dir(directory) {
		if _, err := os.Stat(filepath.Join(directory, "go.mod")); err == nil {
			break
		}
		directory = filepath.Dir(directory)
	}
	return directory
}

// ResolvePath returns the absolute path of relativePath in the repository, and fails the test if it does not exist.
// It first calls BuildArtifacts if the path is in the bin directory, or is the demo script, which runs the files in bin.
func ResolvePath(t TB, relativePath string) string {
	t.Helper()
	topDirectory, _, _ := strings.Cut(filepath.Clean(relativePath), "/")
	if topDirectory == buildDirectory || relativePath == demoScriptFile {
		BuildArtifacts(t)
	}
	path := filepath.Join(repositoryRoot, relativePath)
	_, err := os.Stat(path)
	require.NoError(t, err, "%s is missing; make test installs the prerequisites of the tests", relativePath)
	return path
}

// GetMessagesPath returns the path of the example bot's training file.
func GetMessagesPath(t TB) string {
	return ResolvePath(t, messagesFile)
}

// FetchEncoder returns the directory of the named encoder, and downloads the encoder if it is not cached.
func FetchEncoder(t TB, name string) string {
	t.Helper()
	directory, err := hub.Encoders.FetchModel(t.Context(), name, io.Discard)
	require.NoError(t, err)
	return directory
}

// ReadFile returns the content of the file at path.
func ReadFile(t TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

// WriteTempFile writes content to a file in a new temporary directory, and returns the path. The file is removed when the test ends.
func WriteTempFile(t TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// DecodeJSONLines decodes one JSON value from each line of text, and fails the test if text is empty.
func DecodeJSONLines[T any](t TB, text string) (values []T) {
	t.Helper()
	for line := range strings.Lines(text) {
		var value T
		require.NoError(t, json.Unmarshal([]byte(line), &value), line)
		values = append(values, value)
	}
	require.NotEmpty(t, values)
	return values
}
