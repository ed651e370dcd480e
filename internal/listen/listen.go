// Package listen opens the listeners of the sidecar and the proxy. It owns TCP and Unix sockets, the reloading of TLS certificates,
// and the limit on open connections.
package listen

import (
	"context"
	"errors"
	"io/fs"
	"net"
	"os"
	"syscall"

	"github.com/scopegate/scopegate/sdk/api"
)

// socketMode allows connections from a gateway that runs as another user in the same group.
const socketMode = 0o660

// Open listens on address, which is HOST:PORT or unix:PATH. It replaces a stale Unix socket file.
func Open(ctx context.Context, address string) (net.Listener, error) {
	var config net.ListenConfig
	path, isSocket := api.ParseSocketPath(address)
	if !isSocket {
		return config.Listen(ctx, "tcp", address)
	}
	if isStaleSocket(ctx, path) {
		_ = os.Remove(path) // If this fails, Listen reports the error.
	}
	listener, err := config.Listen(ctx, "unix", path)
	if err != nil {
		return nil, err
	}
	if err := os.Chmod(path, socketMode); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

// isStaleSocket reports whether path is a Unix socket that no process listens on, such as one left by a killed server.
func isStaleSocket(ctx context.Context, path string) bool {
	if info, err := os.Lstat(path); err != nil || info.Mode().Type() != fs.ModeSocket {
		return false
	}
	connection, err := (&net.Dialer{}).DialContext(ctx, "unix", path)
	if err == nil {
		_ = connection.Close()
	}
	return errors.Is(err, syscall.ECONNREFUSED)
}

// IsPublicAddress reports whether address is a TCP address other than loopback. It returns false if address cannot be resolved.
func IsPublicAddress(address string) bool {
	if _, isSocket := api.ParseSocketPath(address); isSocket {
		return false
	}
	resolved, err := net.ResolveTCPAddr("tcp", address)
	return err == nil && !resolved.IP.IsLoopback()
}
