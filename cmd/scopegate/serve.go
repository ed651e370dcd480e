package main

import (
	"crypto/tls"
	"fmt"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/extproc"
	"github.com/scopegate/scopegate/internal/guardrail"
	"github.com/scopegate/scopegate/internal/httpserver"
	"github.com/scopegate/scopegate/internal/listen"
	"github.com/scopegate/scopegate/sdk/api"
)

type serveCommand struct {
	Bundles []string `arg:"" help:"Bundles written by train, each FILE or NAME=FILE. They are reloaded when they change." name:"bundle" sep:"none"`
	exposureFlags
	serverFlags
}

// exposureFlags control which clients can connect to the sidecar.
type exposureFlags struct {
	Listen        string `default:"127.0.0.1:8710" help:"HOST:PORT or unix:PATH to listen on."`
	ExtProcListen string `help:"HOST:PORT or unix:PATH for Envoy's ext_proc filter, over gRPC (default: off)." placeholder:"ADDR"`
	AllowOpen     bool   `help:"Allow an address that other machines can reach, with no token."`
}

// checkExposure returns an error if other machines could connect to address without a token, and --allow-open is not set.
func (f exposureFlags) checkExposure(address, token string) error {
	if token != "" || f.AllowOpen || !listen.IsPublicAddress(address) {
		return nil
	}
	return fmt.Errorf("any client that can connect to %s could use the LLM and change the conversation memory; "+
		"set SCOPEGATE_TOKEN, or add --allow-open if the network restricts access", address)
}

func (c *serveCommand) Run() error {
	c.configureLogging()
	config, err := c.loadConfig(host.Config{ExpectLog: c.Log != ""})
	if err != nil {
		return err
	}
	if err := c.checkExposure(c.Listen, config.Token); err != nil {
		return err
	}
	if c.ExtProcListen != "" {
		if err := c.checkExposure(c.ExtProcListen, config.Token); err != nil {
			return err
		}
	}
	tlsConfig, err := c.loadTLSConfig("http/1.1")
	if err != nil {
		return err
	}
	backend, err := c.startSidecar(c.Bundles, config)
	if err != nil {
		return err
	}
	defer backend.Close()
	gate, err := host.New(config, backend, prometheus.DefaultRegisterer)
	if err != nil {
		return err
	}
	defer gate.Close()
	server := httpserver.New(config.Token, prometheus.DefaultRegisterer, prometheus.DefaultGatherer)
	server.ConnState = c.limitConnections(defaultSidecarConnections)
	backend.MountEndpoints(server)
	server.MountEndpoint(api.DecidePath, gate.HandleDecide)
	server.MountEndpoint(api.BatchPath, gate.HandleBatch)
	server.MountSubtree(api.CheckPath, http.HandlerFunc(gate.Check))
	server.MountForwardAuth(host.ForwardAuthPath, gate)
	guardrail.MountWebhooks(server, gate)
	services := []service{{flagName: "--listen", address: c.Listen, tlsConfig: tlsConfig, server: server}}
	if c.ExtProcListen != "" {
		services = append(services, c.newExtProcService(gate, tlsConfig))
	}
	return serveUntilSignal(c.DrainDelay, services...)
}

// newExtProcService returns the service for --ext-proc-listen. It uses the certificate of tlsConfig, unless that is nil.
func (c *serveCommand) newExtProcService(gate *host.Gate, tlsConfig *tls.Config) service {
	if tlsConfig != nil {
		tlsConfig = tlsConfig.Clone()
		tlsConfig.NextProtos = []string{"h2"}
	}
	server := extproc.NewServer(gate, prometheus.DefaultRegisterer, c.limitConnections(defaultSidecarConnections))
	return service{flagName: "--ext-proc-listen", address: c.ExtProcListen, tlsConfig: tlsConfig, server: server}
}
