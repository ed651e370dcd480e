package testkit

import (
	"context"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/procfs"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

const bytesPerMegabyte = 1e6

// ReadPeakMegabytes returns the peak resident set size of the process since it started.
func (s *Server) ReadPeakMegabytes(t TB) float64 {
	return float64(s.readStatus(t).VmHWM) / bytesPerMegabyte
}

// ReadResidentMegabytes returns the current resident set size of the process.
func (s *Server) ReadResidentMegabytes(t TB) float64 {
	return float64(s.readStatus(t).VmRSS) / bytesPerMegabyte
}

// CountOpenFiles returns the number of open file descriptors of the process.
func (s *Server) CountOpenFiles(t TB) int {
	count, err := s.findProcess(t).FileDescriptorsLen()
	require.NoError(t, err)
	return count
}

func (s *Server) readStatus(t TB) procfs.ProcStatus {
	status, err := s.findProcess(t).NewStatus()
	require.NoError(t, err)
	require.NotZero(t, status.VmHWM, "process %d has no memory statistics, so it has exited", status.PID)
	return status
}

func (s *Server) findProcess(t TB) procfs.Proc {
	process, err := procfs.NewProc(s.command.Process.Pid)
	require.NoError(t, err)
	return process
}

// ReadCPUTime returns the total CPU time of all threads of the process.
func (s *Server) ReadCPUTime(t TB) time.Duration {
	// This is the ID that clock_getcpuclockid(3) returns for another process. It is more precise than the ticks in /proc.
	clockID := int32(^s.command.Process.Pid<<3 | 2)
	var cpuTime unix.Timespec
	require.NoError(t, unix.ClockGettime(clockID, &cpuTime))
	return time.Duration(cpuTime.Nano())
}

// PinCurrentProcess sets the CPU affinity of the current process to cores, a list in taskset's format, until the test ends.
// Child processes that start in that time inherit the affinity.
func PinCurrentProcess(t TB, cores string) {
	processID := strconv.Itoa(os.Getpid())
	affinityLine := RunCommand(t, "", "taskset", "-cp", processID).Stdout
	_, originalCores, _ := strings.CutLast(strings.TrimSpace(affinityLine), " ")
	setAffinity := func(cores string) {
		// The test's context is already canceled when the cleanup function runs.
		require.NoError(t, exec.CommandContext(context.Background(), "taskset", "-acp", cores, processID).Run())
	}
	setAffinity(cores)
	t.Cleanup(func() { setAffinity(originalCores) })
}
