package bundle

import (
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/scopegate/scopegate/internal/outputfile"
)

// The training arguments are stored in the user's cache directory, by bundle ID. If they were in the bundle,
// it would disclose local paths, and the same data in another directory would give another ID.

func getArgumentsPath(bundleID string) (string, error) {
	cacheDirectory, err := os.UserCacheDir()
	return filepath.Join(cacheDirectory, "scopegate", "training-arguments", bundleID+".json"), err
}

// storeTrainingArguments ignores errors, because the arguments only serve to suggest a retraining command.
func storeTrainingArguments(bundleID string, arguments []string) {
	path, err := getArgumentsPath(bundleID)
	if err != nil || len(arguments) == 0 {
		return
	}
	content, _ := json.Marshal(arguments)
	_ = os.MkdirAll(filepath.Dir(path), 0o755)
	_ = outputfile.WritePrivate(path, content)
}

// loadTrainingArguments returns nil if no arguments are stored for bundleID.
func loadTrainingArguments(bundleID string) (arguments []string) {
	path, err := getArgumentsPath(bundleID)
	if err != nil {
		return nil
	}
	content, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(content, &arguments) != nil {
		return nil
	}
	return arguments
}
