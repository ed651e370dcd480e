package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/models/scorer"
)

// runtimeFlags are shared by the commands that run the encoder.
type runtimeFlags struct {
	Threads     uint16 `help:"Cores to use (default: all that the process may use)." placeholder:"N"`
	OnnxRuntime string `help:"The ONNX Runtime library (default: the one beside this program)." name:"onnxruntime" placeholder:"FILE"`
}

func (f runtimeFlags) startRuntime() error {
	if f.Threads > 0 {
		runtime.GOMAXPROCS(min(int(f.Threads), runtime.GOMAXPROCS(0)))
	}
	return onnxruntime.LoadLibrary(f.OnnxRuntime)
}

func (f runtimeFlags) loadScorer(bundlePath string) (*scorer.Scorer, error) {
	if err := f.startRuntime(); err != nil {
		return nil, err
	}
	return scorer.Load(bundlePath)
}

// lowerGCPercent sets GOGC to 25 unless the user set it. The heap is mostly pointer-free weights or file contents,
// which are cheap to scan, and the default of 100 would let garbage grow to their size.
func lowerGCPercent() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(25)
	}
}
