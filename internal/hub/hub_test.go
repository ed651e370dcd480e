package hub

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const validContent = "valid"

var testModel = pinnedModel{
	name:     "owner/tiny",
	revision: "abc",
	files:    []pinnedFile{{name: "sub/weights", sha256: fmt.Sprintf("%x", sha256.Sum256([]byte(validContent)))}},
}

// startMockHub starts a server that responds to every request with status and content, and sets HF_ENDPOINT to its URL.
// It returns the log of received requests, and the cache path of the file of testModel.
func startMockHub(t *testing.T, status int, content string) (requests *[]string, cachedPath string) {
	requests = new([]string)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		*requests = append(*requests, r.URL.Path+" "+r.Header.Get("Authorization"))
		w.WriteHeader(status)
		fmt.Fprint(w, content)
	}))
	t.Cleanup(server.Close)
	home := t.TempDir()
	for name, value := range map[string]string{
		"HF_ENDPOINT": server.URL + "/", "HF_HOME": home, "HF_HUB_CACHE": "", "HUGGINGFACE_HUB_CACHE": "",
		"HF_HUB_OFFLINE": "", "TRANSFORMERS_OFFLINE": "", "HF_TOKEN": "secret",
	} {
		t.Setenv(name, value)
	}
	return requests, filepath.Join(home, "hub/models--owner--tiny/snapshots/abc/sub/weights")
}

func TestFetchSnapshotDownloadsOnlyMissingOrCorruptFiles(t *testing.T) {
	requests, cachedPath := startMockHub(t, http.StatusOK, validContent)
	for range 2 {
		snapshotDirectory, err := testModel.fetchSnapshot(t.Context(), io.Discard)
		require.NoError(t, err)
		assert.Equal(t, cachedPath, filepath.Join(snapshotDirectory, "sub/weights"))
	}
	assert.Equal(t, []string{"/owner/tiny/resolve/abc/sub/weights Bearer secret"}, *requests)

	require.NoError(t, os.WriteFile(cachedPath, []byte("corrupt"), 0o600))
	_, err := testModel.fetchSnapshot(t.Context(), io.Discard)
	require.NoError(t, err)
	assert.True(t, testModel.files[0].isCached(cachedPath))
}

func TestFetchSnapshotRemovesFailedDownload(t *testing.T) {
	for expected, status := range map[string]int{"checksum": http.StatusOK, "404": http.StatusNotFound} {
		_, cachedPath := startMockHub(t, status, "invalid")
		_, err := testModel.fetchSnapshot(t.Context(), io.Discard)
		require.ErrorContains(t, err, expected)
		remainingEntries, _ := os.ReadDir(filepath.Dir(cachedPath))
		assert.Empty(t, remainingEntries)
	}
}

func TestFetchSnapshotSendsNoRequestWhenOffline(t *testing.T) {
	requests, _ := startMockHub(t, http.StatusOK, validContent)
	t.Setenv("HF_HUB_OFFLINE", "true")
	_, err := testModel.fetchSnapshot(t.Context(), io.Discard)
	require.ErrorContains(t, err, "HF_HUB_OFFLINE")
	assert.Empty(t, *requests)
}

func TestFetchModelReturnsExistingDirectory(t *testing.T) {
	modelDirectory := t.TempDir()
	actual, err := Encoders.FetchModel(t.Context(), modelDirectory, io.Discard)
	require.NoError(t, err)
	assert.Equal(t, modelDirectory, actual)
}

func TestFetchModelListsCatalogForUnknownName(t *testing.T) {
	_, err := Encoders.FetchModel(t.Context(), "nobody/nothing", io.Discard)
	assert.ErrorContains(t, err, "distilbert-base-uncased")
}
