package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/httpserver"
	"github.com/scopegate/scopegate/sidecar"
)

type proxyCommand struct {
	Bundles      []string `arg:"" help:"Bundles written by train, each FILE or NAME=FILE; not needed with --sidecar." name:"bundle" optional:"" sep:"none"`
	Upstream     string   `help:"The bot's address." placeholder:"URL" required:""`
	UpstreamHost string   `help:"The Host header to send to the bot (default: the client's, or an https bot's own if the client sent a port without TLS)." placeholder:"HOST"`
	Listen       string   `default:"127.0.0.1:8700" help:"HOST:PORT or unix:PATH to listen on."`
	AdminListen  string   `help:"Address for /healthz, /readyz and /metrics (default: off)." placeholder:"ADDR"`
	Sidecar      string   `help:"Score with a running scopegate serve, not in this process." placeholder:"URL"`
	Wasm         string   `help:"Decide inside this scopegate-extism.wasm, not natively." placeholder:"FILE"`
	serverFlags
}

func (c *proxyCommand) Run() error {
	c.configureLogging()
	config, err := c.loadConfig(host.Config{Sidecar: c.Sidecar, ExpectLog: c.Log != ""})
	if err != nil {
		return err
	}
	tlsConfig, err := c.loadTLSConfig("h2", "http/1.1")
	if err != nil {
		return err
	}
	backend, err := c.openSidecar(config)
	if err != nil {
		return err
	}
	if localSidecar, isLocal := backend.(*sidecar.Sidecar); isLocal {
		defer localSidecar.Close()
	}
	gate, err := c.newGate(config, backend)
	if errors.Is(err, host.ErrUnobserved) {
		return fmt.Errorf("%w; add --admin-listen 127.0.0.1:8701 or --log FILE (with --sidecar, to that sidecar, and start it first)", err)
	} else if err != nil {
		return err
	}
	defer gate.Close()
	proxy, err := gate.Proxy(c.Upstream)
	if err != nil {
		return fmt.Errorf("--upstream: %w", err)
	}

	proxy.UpstreamHost = c.UpstreamHost
	proxy.ConnState = c.limitConnections(defaultProxyConnections)
	services := []service{{flagName: "--listen", address: c.Listen, tlsConfig: tlsConfig, server: proxy}}
	if c.AdminListen != "" {
		adminServer := httpserver.New("", prometheus.DefaultRegisterer, prometheus.DefaultGatherer)
		services = append(services, service{flagName: "--admin-listen", address: c.AdminListen, server: adminServer})
	}
	return serveUntilSignal(c.DrainDelay, services...)
}

func (c *proxyCommand) newGate(config host.Config, backend host.Sidecar) (*host.Gate, error) {
	var metrics prometheus.Registerer
	if c.AdminListen != "" {
		metrics = prometheus.DefaultRegisterer
	}
	if c.Wasm == "" {
		return host.New(config, backend, metrics)
	}
	plugin, err := os.ReadFile(c.Wasm)
	if err != nil {
		return nil, fmt.Errorf("--wasm: %w", err)
	}
	return host.NewWasm(context.Background(), host.Wasm{Plugin: plugin}, config, backend, metrics)
}

// openSidecar starts an in-process sidecar, or connects to a remote one. A bundle argument takes precedence
// over the config file's sidecar address, because other hosts may use the same file.
func (c *proxyCommand) openSidecar(config host.Config) (host.Sidecar, error) {
	switch {
	case len(c.Bundles) == 0 && config.Sidecar == "", len(c.Bundles) > 0 && c.Sidecar != "":
		return nil, errors.New("give either a bundle or --sidecar")
	case len(c.Bundles) > 0:
		return c.startSidecar(c.Bundles, config)
	case c.Valkey != "":
		return nil, errors.New("with --sidecar, the conversation memory is that sidecar's; pass --valkey to its serve command")
	case c.LLM != "" || c.MaxRouted != nil || c.Descriptions != "":
		return nil, errors.New("with --sidecar, the LLM is that sidecar's; pass --llm, --max-routed and --descriptions to its serve command")
	case c.Log != "" || c.LogText:
		return nil, errors.New("with --sidecar, the log is that sidecar's; pass --log and --log-text to its serve command")
	}
	remote, err := host.NewRemote(config.Sidecar)
	if err != nil {
		return nil, err
	}
	remote.Token = config.Token
	signal.Ignore(syscall.SIGHUP) // there is no bundle to reload
	return remote, nil
}
