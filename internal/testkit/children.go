package testkit

import (
	"context"
	"syscall"
)

// StartServerWithChildren is StartServer for a program that starts child processes, which SIGKILL would leave running.
// When the test ends, it sends SIGTERM instead, on which the program stops its children.
func StartServerWithChildren(t TB, address string, command ...string) *Server {
	t.Helper()
	server := StartServer(uncanceledTB{t}, address, command...)
	t.Cleanup(func() { _ = server.command.Process.Signal(syscall.SIGTERM) }) // It fails only if the process has exited.
	return server
}

// uncanceledTB is a TB whose context is not canceled when the test ends.
type uncanceledTB struct{ TB }

func (t uncanceledTB) Context() context.Context { return context.WithoutCancel(t.TB.Context()) }
