package main

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/scopegate/scopegate/internal/listen"
)

// shutdownTimeout fits within the 30 seconds that Kubernetes allows by default.
const shutdownTimeout = 20 * time.Second

// service is a server and its listen address.
type service struct {
	flagName  string // the flag that set address, for messages
	address   string
	tlsConfig *tls.Config // nil for plain HTTP
	server    interface {
		Serve(net.Listener) error
		Drain()
		Shutdown(context.Context) error
	}
}

// serveUntilSignal runs the services until SIGINT or SIGTERM. It then drains them, keeps serving
// for drainDelay, and waits for the requests in progress. A second signal terminates the process immediately.
func serveUntilSignal(drainDelay time.Duration, services ...service) error {
	signalContext, restoreSignals := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer restoreSignals()

	serveErrors := make(chan error, len(services))
	// The first service is opened last, so that every port is open once the main one is.
	for _, current := range slices.Backward(services) {
		listener, err := listen.Open(signalContext, current.address)
		if err != nil {
			return fmt.Errorf("%w; choose another HOST:PORT or unix:PATH with %s", err, current.flagName)
		}
		if current.tlsConfig != nil {
			listener = tls.NewListener(listener, current.tlsConfig)
		}
		slog.Info("listening", "flag", current.flagName, "address", listener.Addr().String())
		go func() { serveErrors <- current.server.Serve(listener) }()
	}
	select {
	case err := <-serveErrors:
		return err
	case <-signalContext.Done():
	}

	restoreSignals()
	slog.Info("shutting down")
	for _, current := range services {
		current.server.Drain()
	}
	time.Sleep(drainDelay)
	ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
	defer cancel()
	for _, current := range services {
		if err := current.server.Shutdown(ctx); err != nil {
			return fmt.Errorf("requests were still in progress after %s: %w", shutdownTimeout, err)
		}
	}
	return nil
}
