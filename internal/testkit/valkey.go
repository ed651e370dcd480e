package testkit

import (
	"net"
	"os"

	"github.com/stretchr/testify/require"
)

// StartValkey runs valkey-server on address, with persistence disabled.
func StartValkey(t TB, address string, flags ...string) *Server {
	t.Helper()
	program := os.Getenv("VALKEY")
	require.NotEmpty(t, program, "VALKEY is not set; use the Makefile, or set it to the path of a valkey-server binary")
	host, port, err := net.SplitHostPort(address)
	require.NoError(t, err)
	command := []string{program, "--bind", host, "--port", port, "--save", "", "--dir", t.TempDir()}
	return StartServer(t, address, append(command, flags...)...)
}
