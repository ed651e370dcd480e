package testkit

import (
	"bytes"
	"fmt"
	"net"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// startTimeout is long enough for a server that installs its packages before it listens.
const startTimeout = 5 * time.Minute

// Server is a child process that listens on Address. It is killed when the test ends.
type Server struct {
	Address string
	command *exec.Cmd
	exited  chan struct{}

	outputMutex sync.Mutex
	output      bytes.Buffer
}

// StartServer runs command in the repository root and waits until it accepts a connection on address,
// which is either HOST:PORT or unix:PATH. If the test fails, the output of the process is logged.
func StartServer(t TB, address string, command ...string) *Server {
	t.Helper()
	server := &Server{
		Address: address,
		command: exec.CommandContext(t.Context(), command[0], command[1:]...),
		exited:  make(chan struct{}),
	}
	server.command.Dir = ResolvePath(t, ".")
	server.command.Stdout = server
	server.command.Stderr = server
	require.NoError(t, server.command.Start())
	go func() {
		_ = server.command.Wait() // Server.Wait returns the exit code.
		close(server.exited)
	}()
	t.Cleanup(func() {
		<-server.exited
		if t.Failed() {
			t.Logf("output of %v:\n%s", command, server.GetOutput())
		}
	})
	server.waitUntilListening(t)
	return server
}

func (s *Server) waitUntilListening(t TB) {
	t.Helper()
	network := "tcp"
	target, isUnixSocket := strings.CutPrefix(s.Address, "unix:")
	if isUnixSocket {
		network = "unix"
	}
	program := s.command.Args[0]
	deadline := time.After(startTimeout)
	for {
		connection, err := new(net.Dialer).DialContext(t.Context(), network, target)
		if err == nil {
			require.NoError(t, connection.Close())
			return
		}
		select {
		case <-s.exited:
			require.FailNow(t, fmt.Sprintf("%s exited with code %d before listening on %s", program, s.Wait(), s.Address))
		case <-deadline:
			require.FailNow(t, fmt.Sprintf("%s did not listen on %s within %s", program, s.Address, startTimeout))
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// StartScopegate runs a scopegate command that has a --listen flag, such as serve or proxy, on an unused port.
func StartScopegate(t TB, arguments ...string) *Server {
	t.Helper()
	programPath := GetProgramPath(t)
	address := AllocateAddress(t)
	command := slices.Concat([]string{programPath}, arguments, []string{"--listen", address})
	return StartServer(t, address, command...)
}

// URL returns Address as an HTTP URL.
func (s *Server) URL() string { return "http://" + s.Address }

// SendSignal sends signal to the process. For SIGSTOP, it waits until every thread has stopped.
func (s *Server) SendSignal(t TB, signal syscall.Signal) {
	t.Helper()
	require.NoError(t, s.command.Process.Signal(signal))
	if signal == syscall.SIGSTOP {
		require.NoError(t, unix.Waitid(unix.P_PID, s.command.Process.Pid, &unix.Siginfo{}, unix.WSTOPPED|unix.WNOWAIT, nil))
	}
}

// Wait blocks until the process exits, and returns its exit code.
func (s *Server) Wait() int {
	<-s.exited
	return s.command.ProcessState.ExitCode()
}

// GetOutput returns everything that the process has written to its standard output and standard error.
func (s *Server) GetOutput() string {
	s.outputMutex.Lock()
	defer s.outputMutex.Unlock()
	return s.output.String()
}

// Write appends output to the buffer that GetOutput returns.
func (s *Server) Write(output []byte) (int, error) {
	s.outputMutex.Lock()
	defer s.outputMutex.Unlock()
	return s.output.Write(output)
}
