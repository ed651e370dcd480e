package testkit

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// These paths are relative to the repository root.
const (
	buildDirectory = "bin"
	programFile    = buildDirectory + "/scopegate"
	runtimeFile    = buildDirectory + "/libonnxruntime.so"
)

// The shared fixtures are built with the environment and the make binary that the process started with.
// Otherwise a test that changes PATH or XDG_CACHE_HOME would change the fixtures of every other test.
var (
	initialEnvironment    = os.Environ()
	makePath, errMakePath = exec.LookPath("make")
)

var (
	buildRuntimeOnce = sync.OnceValue(func() error { return runMake(runtimeFile) })

	buildArtifactsOnce = sync.OnceValue(func() error {
		if err := registerSourceFiles(); err != nil {
			return err
		}
		return runMake("build", "bin/example-bot")
	})
)

// BuildArtifacts updates the scopegate binary, the two wasm plugins, the example bot and the ONNX Runtime library in the
// bin directory, once per process. A test needs to call it only if it uses those files through a script.
func BuildArtifacts(t TB) {
	t.Helper()
	require.NoError(t, buildArtifactsOnce())
}

// GetRuntimePath returns the path of the ONNX Runtime library. It does not build the other artifacts.
func GetRuntimePath(t TB) string {
	t.Helper()
	require.NoError(t, buildRuntimeOnce())
	return filepath.Join(repositoryRoot, runtimeFile)
}

// GetProgramPath returns the path of the scopegate binary, built from the current source.
func GetProgramPath(t TB) string {
	t.Helper()
	return ResolvePath(t, programFile)
}

// ReadExtismPlugin returns the content of the Extism plugin, built from the current source.
func ReadExtismPlugin(t TB) []byte {
	t.Helper()
	return []byte(ReadFile(t, ResolvePath(t, "bin/scopegate-extism.wasm")))
}

// BuildCommand compiles the main package in packageDirectory, relative to the repository root, and returns the path of the binary.
func BuildCommand(t TB, packageDirectory string) string {
	t.Helper()
	return buildPackage(t, packageDirectory, "go", "build")
}

// BuildWasm compiles the main package in packageDirectory as a WASI reactor module, and returns the path of the module.
func BuildWasm(t TB, packageDirectory string) string {
	t.Helper()
	return buildPackage(t, packageDirectory, "env", "GOOS=wasip1", "GOARCH=wasm", "GOFLAGS=-trimpath -buildmode=c-shared", "go", "build")
}

func buildPackage(t TB, packageDirectory string, command ...string) string {
	t.Helper()
	outputPath := filepath.Join(t.TempDir(), filepath.Base(packageDirectory))
	command = append(command, "-C", ResolvePath(t, packageDirectory), "-o", outputPath)
	result := RunCommand(t, "", command...)
	require.Zero(t, result.ExitCode, result.Stderr)
	return outputPath
}

// runMake builds the Makefile's targets while it holds the build lock.
func runMake(targets ...string) error {
	if errMakePath != nil {
		return errMakePath
	}
	return runWithBuildLock(func() error {
		// With GOTMPDIR on the same file system as the outputs, go build replaces each output with an atomic rename.
		// Another test process can therefore start or run the binary during the build.
		tempDirectory := filepath.Join(repositoryRoot, buildDirectory, ".tmp")
		if err := os.MkdirAll(tempDirectory, 0o755); err != nil {
			return err
		}
		return runFixtureCommand(makePath, append([]string{"GOTMPDIR=" + tempDirectory}, targets...)...)
	})
}

// runWithBuildLock calls action while it holds an exclusive file lock, which serializes the test processes that write to bin.
func runWithBuildLock(action func() error) error {
	directory := filepath.Join(repositoryRoot, buildDirectory)
	if err := os.MkdirAll(directory, 0o755); err != nil {
		return err
	}
	lockFile, err := os.OpenFile(filepath.Join(directory, ".lock"), os.O_CREATE|os.O_RDWR, 0o644)
	if err != nil {
		return err
	}
	defer lockFile.Close() // Closing the file releases the lock.
	if err := unix.Flock(int(lockFile.Fd()), unix.LOCK_EX); err != nil {
		return fmt.Errorf("locking %s: %w", lockFile.Name(), err)
	}
	return action()
}

// runFixtureCommand runs program in the repository root with initialEnvironment.
// It uses no test's context, because the output is shared by all tests.
func runFixtureCommand(program string, arguments ...string) error {
	command := exec.CommandContext(context.Background(), program, arguments...)
	command.Dir = repositoryRoot
	command.Env = initialEnvironment
	output, err := command.CombinedOutput()
	if err != nil {
		return fmt.Errorf("%s: %w\n%s", command, err, output)
	}
	return nil
}

// registerSourceFiles lists each source directory, which makes go test record its files as inputs of the test.
// Without that, go test would reuse a cached result after a change to code that only the built artifacts contain.
func registerSourceFiles() error {
	excludedNames := []string{buildDirectory, "dist", "node_modules"}
	return filepath.WalkDir(repositoryRoot, func(path string, entry fs.DirEntry, _ error) error {
		if entry == nil || !entry.IsDir() || path == repositoryRoot {
			return nil
		}
		if strings.HasPrefix(entry.Name(), ".") || slices.Contains(excludedNames, entry.Name()) {
			return filepath.SkipDir
		}
		return nil
	})
}
