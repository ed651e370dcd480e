package finetune

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

// markerFileName is the file in a virtual environment that marks its installation as complete.
const markerFileName = "installed"

//go:embed requirements.txt
var requirements []byte

// InstallEnvironment returns interpreter, resolved to an absolute path. If interpreter is empty, it returns the interpreter of
// a virtual environment in the user's cache directory. It creates that environment on first use, and reports on progressOutput.
func InstallEnvironment(ctx context.Context, interpreter string, progressOutput io.Writer) (Python, error) {
	if interpreter != "" {
		return findInterpreter(interpreter)
	}
	cacheDirectory, err := os.UserCacheDir()
	if err != nil {
		return Python{}, fmt.Errorf("finding the cache directory for PyTorch: %w; set XDG_CACHE_HOME", err)
	}
	environmentName := fmt.Sprintf("python-%.6x", sha256.Sum256(requirements))
	environment := virtualEnvironment{directory: filepath.Join(cacheDirectory, "scopegate", environmentName)}
	if err := environment.ensureInstalled(ctx, progressOutput); err != nil {
		return Python{}, fmt.Errorf("installing PyTorch in %s: %w; it needs python3 %s or later with venv and pip, or pass --python",
			environment.directory, err, minPythonVersion)
	}
	return Python{Path: environment.getInterpreterPath()}, nil
}

func findInterpreter(name string) (Python, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return Python{}, err
	}
	absolutePath, err := filepath.Abs(path)
	return Python{Path: absolutePath}, err
}

// virtualEnvironment is a Python virtual environment for the packages in requirements.txt.
type virtualEnvironment struct {
	directory string
}

func (e virtualEnvironment) getInterpreterPath() string {
	return filepath.Join(e.directory, "bin", "python")
}

// isInstalled reports whether the installation is complete and its interpreter exists.
// The interpreter is a symbolic link, which breaks when the system's Python is replaced.
func (e virtualEnvironment) isInstalled() bool {
	_, markerErr := os.Stat(filepath.Join(e.directory, markerFileName))
	_, interpreterErr := os.Stat(e.getInterpreterPath())
	return markerErr == nil && interpreterErr == nil
}

// ensureInstalled installs the environment unless it is already installed. A file lock serializes concurrent processes.
func (e virtualEnvironment) ensureInstalled(ctx context.Context, progressOutput io.Writer) error {
	if e.isInstalled() {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(e.directory), 0o755); err != nil {
		return err
	}
	lockFile, err := os.Create(e.directory + ".lock")
	if err != nil {
		return err
	}
	defer lockFile.Close()
	if err := syscall.Flock(int(lockFile.Fd()), syscall.LOCK_EX); err != nil {
		return err
	}
	// Another process may have completed the installation while this one waited for the lock.
	if e.isInstalled() {
		return nil
	}
	return e.installPackages(ctx, progressOutput)
}

// installPackages recreates the environment, installs requirements.txt in it, and writes the marker file.
func (e virtualEnvironment) installPackages(ctx context.Context, progressOutput io.Writer) error {
	if err := checkPythonVersion(ctx, "python3"); err != nil {
		return err
	}
	fmt.Fprintf(progressOutput, "installing PyTorch in %s, once; it takes about 6 GB\n", e.directory)
	runCommand := func(program string, arguments ...string) error {
		command := exec.CommandContext(ctx, program, arguments...)
		command.Stdout = progressOutput
		command.Stderr = progressOutput
		return command.Run()
	}
	if err := runCommand("python3", "-I", "-m", "venv", "--clear", e.directory); err != nil {
		return err
	}
	requirementsPath := filepath.Join(e.directory, "requirements.txt")
	if err := os.WriteFile(requirementsPath, requirements, 0o644); err != nil {
		return err
	}
	err := runCommand(e.getInterpreterPath(), "-I", "-m", "pip", "install",
		"--quiet", "--no-deps", "--no-compile", "--no-cache-dir", "--require-hashes", "-r", requirementsPath)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(e.directory, markerFileName), nil, 0o644)
}
