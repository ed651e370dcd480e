package hub

import (
	"cmp"
	"fmt"
	"os"
	"os/user"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The functions in this file read the environment as huggingface_hub's constants.py does, so that both share one cache.

const defaultDownloadTimeout = 10 * time.Second

var variableReference = regexp.MustCompile(`\$(\w+|\{[^}]*\})`)

func getCacheDirectory() (string, error) {
	cacheDirectory := cmp.Or(os.Getenv("HF_HUB_CACHE"), os.Getenv("HUGGINGFACE_HUB_CACHE"))
	if cacheDirectory != "" {
		return expandPath(cacheDirectory)
	}
	defaultHome := cmp.Or(os.Getenv("XDG_CACHE_HOME"), "~/.cache") + "/huggingface"
	home, err := expandPath(cmp.Or(os.Getenv("HF_HOME"), defaultHome))
	if err != nil {
		return "", err
	}
	return expandPath(filepath.Join(home, "hub"))
}

// expandPath is equivalent to Python's expandvars(expanduser(path)), so references to unset variables are left unchanged.
// Unlike in Python, an unknown home directory is an error.
func expandPath(path string) (string, error) {
	prefix, _, _ := strings.Cut(path, "/")
	if username, hasTilde := strings.CutPrefix(prefix, "~"); hasTilde {
		home, err := findHomeDirectory(username)
		if err != nil {
			return "", fmt.Errorf("cannot expand %s in the model cache path %q: %w; set HF_HOME to an absolute path", prefix, path, err)
		}
		path = home + path[len(prefix):]
	}
	return variableReference.ReplaceAllStringFunc(path, func(reference string) string {
		if value, isSet := os.LookupEnv(strings.Trim(reference, "${}")); isSet {
			return value
		}
		return reference
	}), nil
}

// findHomeDirectory returns the current user's home directory if username is empty.
func findHomeDirectory(username string) (string, error) {
	if username == "" {
		return os.UserHomeDir()
	}
	account, err := user.Lookup(username)
	if err != nil {
		return "", err
	}
	return account.HomeDir, nil
}

func getEndpoint() string {
	return strings.TrimRight(cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), "/")
}

func isOffline() bool {
	value := cmp.Or(os.Getenv("HF_HUB_OFFLINE"), os.Getenv("TRANSFORMERS_OFFLINE"))
	return slices.Contains([]string{"1", "ON", "YES", "TRUE"}, strings.ToUpper(value))
}

// getDownloadTimeout returns the default if HF_HUB_DOWNLOAD_TIMEOUT is unset or 0.
func getDownloadTimeout() (time.Duration, error) {
	value := cmp.Or(os.Getenv("HF_HUB_DOWNLOAD_TIMEOUT"), "0")
	seconds, err := strconv.ParseUint(strings.TrimSpace(value), 10, 32)
	if err != nil {
		return 0, fmt.Errorf("HF_HUB_DOWNLOAD_TIMEOUT is %q; set it to a whole number of seconds", value)
	}
	return cmp.Or(time.Duration(seconds)*time.Second, defaultDownloadTimeout), nil
}
