package testkit

import (
	"fmt"
	"net"
	"os"
	"sync/atomic"

	"github.com/stretchr/testify/require"
)

// The allocated ports are below the kernel's ephemeral range, so that no client socket or ":0" listener
// takes one between AllocateAddress and the start of the server.
const (
	firstPort = 20_000
	portCount = 12_000
	// portsPerProcess makes concurrent test processes start their search at different ports, in most cases.
	portsPerProcess = 1000
)

var allocatedPortCount atomic.Int64

// AllocateAddress returns a loopback address with an unused TCP port. No other test process is given that port until the test ends.
func AllocateAddress(t TB) string {
	t.Helper()
	for range portCount {
		offset := portsPerProcess*int64(os.Getpid()) + allocatedPortCount.Add(1)
		address := fmt.Sprint("127.0.0.1:", firstPort+offset%portCount)
		if reserveAddress(t, address) {
			return address
		}
	}
	require.FailNow(t, fmt.Sprintf("no TCP port from %d to %d is available", firstPort, firstPort+portCount-1))
	return ""
}

// reserveAddress reports whether address is available. If so, it binds the UDP port with the same number until the test ends.
// That socket is a lock between test processes, which also holds while the TCP server is starting or restarting.
func reserveAddress(t TB, address string) bool {
	var config net.ListenConfig
	reservation, err := config.ListenPacket(t.Context(), "udp", address)
	if err != nil {
		return false
	}
	listener, err := config.Listen(t.Context(), "tcp", address)
	if err != nil {
		require.NoError(t, reservation.Close())
		return false
	}
	t.Cleanup(func() { _ = reservation.Close() })
	require.NoError(t, listener.Close())
	return true
}

// OpenListener returns a loopback TCP listener that is closed when the test ends.
func OpenListener(t TB) net.Listener {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}
