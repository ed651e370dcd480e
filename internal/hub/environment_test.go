package hub

import (
	"os/user"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCacheDirectoryIsExpandedAsInHuggingFaceHub(t *testing.T) {
	account, err := user.Current()
	require.NoError(t, err)
	t.Setenv("HOME", "/home/ann")
	t.Setenv("MODELS", "/srv/models")
	for _, testCase := range []struct{ variable, value, expected string }{
		{variable: "HF_HOME", value: "", expected: "/home/ann/.cache/huggingface/hub"},
		{variable: "HF_HOME", value: "~/hf", expected: "/home/ann/hf/hub"},
		{variable: "HF_HOME", value: "~", expected: "/home/ann/hub"},
		{variable: "HF_HOME", value: "~" + account.Username + "/hf", expected: account.HomeDir + "/hf/hub"},
		{variable: "HF_HOME", value: "$MODELS/hf", expected: "/srv/models/hf/hub"},
		{variable: "HF_HOME", value: "/a/~/$SCOPEGATE_UNSET", expected: "/a/~/$SCOPEGATE_UNSET/hub"},
		{variable: "HF_HUB_CACHE", value: "${MODELS}2", expected: "/srv/models2"},
		{variable: "HUGGINGFACE_HUB_CACHE", value: "~/old", expected: "/home/ann/old"},
		{variable: "XDG_CACHE_HOME", value: "~/cache", expected: "/home/ann/cache/huggingface/hub"},
	} {
		for _, variable := range []string{"HF_HOME", "HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE", "XDG_CACHE_HOME"} {
			t.Setenv(variable, "")
		}
		t.Setenv(testCase.variable, testCase.value)
		actual, err := getCacheDirectory()
		require.NoError(t, err)
		assert.Equal(t, testCase.expected, actual)
	}

	t.Setenv("HF_HUB_CACHE", "~no-such-user/hf")
	_, err = getCacheDirectory()
	assert.ErrorContains(t, err, "cannot expand ~no-such-user")
}

func TestDownloadTimeoutIsReadInSeconds(t *testing.T) {
	for value, expected := range map[string]time.Duration{"": 10 * time.Second, "0": 10 * time.Second, "300": 5 * time.Minute} {
		t.Setenv("HF_HUB_DOWNLOAD_TIMEOUT", value)
		actual, err := getDownloadTimeout()
		require.NoError(t, err)
		assert.Equal(t, expected, actual)
	}
	t.Setenv("HF_HUB_DOWNLOAD_TIMEOUT", "5m")
	_, err := getDownloadTimeout()
	assert.ErrorContains(t, err, `HF_HUB_DOWNLOAD_TIMEOUT is "5m"`)
}
