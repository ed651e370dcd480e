package finetune

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
)

// The oldest Python version for which requirements.txt is resolved.
const (
	minPythonMajor   = 3
	minPythonMinor   = 15
	minPythonVersion = "3.15"
)

// checkPythonVersion returns an error if interpreter does not run or is older than minPythonVersion.
// Without this check, pip reports an old interpreter as a missing package, possibly after downloading gigabytes.
func checkPythonVersion(ctx context.Context, interpreter string) error {
	output, err := exec.CommandContext(ctx, interpreter, "--version").Output()
	if err != nil {
		return fmt.Errorf("running %s --version: %w", interpreter, err)
	}
	versionLine := strings.TrimSpace(string(output))
	var major, minor int
	_, err = fmt.Sscanf(versionLine, "Python %d.%d", &major, &minor)
	if err != nil {
		return fmt.Errorf("parsing %q from %s --version: %w", versionLine, interpreter, err)
	}
	if major < minPythonMajor || major == minPythonMajor && minor < minPythonMinor {
		return fmt.Errorf("%s is %s", interpreter, versionLine)
	}
	return nil
}
