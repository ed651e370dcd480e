// Package onnxruntime locates and loads the ONNX Runtime shared library, and owns its process-wide environment.
package onnxruntime

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	ort "github.com/yalue/onnxruntime_go"
	"golang.org/x/sys/cpu"
)

// environment serializes the initialization of ONNX Runtime, which allows only one environment per process.
var environment struct {
	sync.Mutex
	libraryPath string
}

// LoadLibrary loads the ONNX Runtime library from path. It does nothing if a library is already loaded. If path is empty,
// it searches the executable's directory, then ../lib/scopegate relative to it, and then the dynamic linker's search path.
func LoadLibrary(path string) error {
	environment.Lock()
	defer environment.Unlock()
	if ort.IsInitialized() {
		return nil
	}
	if path == "" {
		// Without /proc, executablePath is empty, and only the dynamic linker's search path is used.
		executablePath, _ := os.Executable()
		path = findLibrary(executablePath)
	}
	// Without this variable, the library stores a machine ID and sends telemetry to Microsoft before DisableTelemetry can be called.
	if err := os.Setenv("ORT_DISABLE_TELEMETRY", "1"); err != nil {
		return err
	}
	ort.SetSharedLibraryPath(path)
	if err := ort.InitializeEnvironment(ort.WithLogLevelFatal()); err != nil {
		return fmt.Errorf("cannot load ONNX Runtime 1.32 or later (%w); "+
			"install %s in the executable's directory or in ../lib/scopegate, or pass its path with --onnxruntime", err, getLibraryName())
	}
	environment.libraryPath = path
	return ort.DisableTelemetry()
}

// GetLibraryInfo returns the version and path of the library that LoadLibrary loaded.
func GetLibraryInfo() (version, path string) {
	environment.Lock()
	defer environment.Unlock()
	return ort.GetVersion(), environment.libraryPath
}

// LacksVNNI reports whether the CPU is an x86-64 without VNNI, the instruction set extension for int8 dot products.
func LacksVNNI() bool {
	return runtime.GOARCH == "amd64" && !cpu.X86.HasAVX512VNNI && !cpu.X86.HasAVXVNNI
}

func getLibraryName() string {
	if runtime.GOOS == "darwin" {
		return "libonnxruntime.dylib"
	}
	return "libonnxruntime.so"
}

// findLibrary returns the path of the library that is installed with the executable.
// If there is none, it returns the library's base name, which the dynamic linker resolves.
func findLibrary(executablePath string) string {
	libraryName := getLibraryName()
	// On macOS, os.Executable returns the symbolic link through which the process was started, such as one that Homebrew creates.
	resolvedPath, err := filepath.EvalSymlinks(executablePath)
	if err != nil || !filepath.IsAbs(resolvedPath) {
		return libraryName
	}
	for _, relativeDirectory := range []string{".", "../lib/scopegate"} {
		libraryPath := filepath.Join(filepath.Dir(resolvedPath), relativeDirectory, libraryName)
		if _, err := os.Stat(libraryPath); err == nil {
			return libraryPath
		}
	}
	return libraryName
}
