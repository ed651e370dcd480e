package diagnostics

import (
	"fmt"
	"runtime"

	"golang.org/x/sys/cpu"

	"github.com/scopegate/scopegate/internal/onnxruntime"
)

// CheckMachine reports the ONNX Runtime library, the CPU's int8 instructions and the core count.
// runtimeErr is the result of loading the library. It returns true if the library is loaded, so that bundles can run.
func (r *Report) CheckMachine(runtimeErr error) bool {
	version, path := onnxruntime.GetLibraryInfo()
	hasRuntime := r.AddResult("runtime", fmt.Sprintf("ONNX Runtime %s from %s", version, path), runtimeErr)

	const slowScoringAdvice = ", so int8 scoring is slower; allocate more cores, or use a newer CPU"
	switch {
	case onnxruntime.LacksVNNI():
		r.AddWarning("cpu", "it has no VNNI"+slowScoringAdvice)
	case runtime.GOARCH == "amd64":
		r.AddResult("cpu", "it has VNNI, for int8", nil)
	// All Apple silicon CPUs have the dot product instructions, but macOS may not report them.
	case runtime.GOOS == "darwin", cpu.ARM64.HasASIMDDP:
		r.AddResult("cpu", "it has dot product instructions, for int8", nil)
	default:
		r.AddWarning("cpu", "it has no dot product instructions"+slowScoringAdvice)
	}

	coresMessage := fmt.Sprintf("%d of %d", runtime.GOMAXPROCS(0), runtime.NumCPU())
	if runtime.GOMAXPROCS(0) < runtime.NumCPU() {
		coresMessage += ", as set by --threads, GOMAXPROCS or a CPU quota"
	}
	r.AddResult("cores", coresMessage, nil)
	return hasRuntime
}
