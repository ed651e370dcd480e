package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/httpserver"
	"github.com/scopegate/scopegate/internal/listen"
	"github.com/scopegate/scopegate/internal/turnstore"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sidecar"
)

// Defaults for --max-connections. The proxy needs more, because users' connections stay open while a bot streams.
const (
	defaultSidecarConnections = 4096
	defaultProxyConnections   = 16384
)

// serverFlags are shared by serve and proxy.
type serverFlags struct {
	Cache           uint32        `default:"${cache}" help:"Number of cached results; 0 disables the cache."`
	Conversations   uint32        `default:"${conversations}" help:"Number of conversations whose last turn is stored in this process."`
	ConversationTTL time.Duration `default:"${conversation_ttl}" help:"How long an idle conversation is stored."`
	Valkey          string        `help:"Store conversations in this Valkey or Redis, which replicas share, as redis://:PASSWORD@HOST:6379." placeholder:"URL"`
	DrainDelay      time.Duration `default:"0s" help:"On SIGTERM, how long to keep serving with /readyz failing."`
	MaxConnections  uint32        `help:"Connection limit, above which the longest idle connection is closed (default: 4096 in serve, 16384 in proxy)." placeholder:"N"`
	TLSCert         string        `help:"Serve --listen and --ext-proc-listen over TLS, with this certificate in PEM." name:"tls-cert" placeholder:"FILE"`
	TLSKey          string        `help:"The certificate's private key. Both files are reloaded when they change." name:"tls-key" placeholder:"FILE"`
	LogFormat       string        `default:"text" enum:"text,json" help:"The format of the messages on standard error: ${enum}."`
	LogLevel        slog.Level    `default:"info" help:"The minimum level of those messages: debug, info, warn or error."`
	Log             string        `group:"Decision log" help:"Append each decision to this file, as a line of JSON (default: off)." placeholder:"FILE"`
	LogText         bool          `group:"Decision log" help:"Include each message's text, with email addresses and long numbers masked."`
	LogMaxMB        uint32        `default:"200" group:"Decision log" help:"Maximum combined size of FILE and the rotated FILE.1, in megabytes." name:"log-max-mb"`
	gateFlags
}

func (f serverFlags) configureLogging() {
	options := &slog.HandlerOptions{Level: f.LogLevel}
	if f.LogFormat == "json" {
		slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, options)))
	} else {
		slog.SetDefault(slog.New(slog.NewTextHandler(os.Stderr, options)))
	}
}

// loadTLSConfig returns nil if neither --tls-cert nor --tls-key is set.
func (f serverFlags) loadTLSConfig(protocols ...string) (*tls.Config, error) {
	if f.TLSCert == "" && f.TLSKey == "" {
		return nil, nil
	}
	config, err := listen.LoadTLSConfig(context.Background(), f.TLSCert, f.TLSKey)
	if err != nil {
		return nil, fmt.Errorf("%w; give --tls-cert and --tls-key a certificate and its key, both in PEM", err)
	}
	config.NextProtos = protocols
	return config, nil
}

func (f serverFlags) limitConnections(defaultLimit int) func(net.Conn, http.ConnState) {
	rejectionCounter := httpserver.RegisterRejectionCounter(prometheus.DefaultRegisterer).WithLabelValues("connections")
	return listen.NewConnectionLimiter(cmp.Or(int(f.MaxConnections), defaultLimit), rejectionCounter.Inc).TrackState
}

func (f serverFlags) openTurnStore() (turnstore.Store, error) {
	switch {
	case f.Conversations == 0 || f.ConversationTTL < time.Second:
		return nil, errors.New("--conversations must be at least 1, and --conversation-ttl at least 1s")
	case f.Valkey == "":
		return turnstore.NewInMemory(int(f.Conversations), f.ConversationTTL), nil
	}
	valkey, err := turnstore.NewValkey(f.Valkey, f.ConversationTTL)
	if err != nil {
		return nil, fmt.Errorf("--valkey: %w", err)
	}
	return valkey, nil
}

// parseBundleSources parses the bundle arguments, and checks that the other flags are consistent with them.
func (f serverFlags) parseBundleSources(bundles []string, config host.Config) ([]sidecar.BundleSource, error) {
	sources, err := sidecar.ParseBundleSources(bundles)
	switch {
	case err != nil:
		return nil, err
	case f.Descriptions != "" && len(sources) > 1:
		return nil, errors.New("--descriptions applies to one bundle; with several, pass it to train for each bundle")
	case f.Log == "" && f.LogText:
		return nil, errors.New("--log-text needs --log FILE")
	case f.LogMaxMB == 0:
		return nil, errors.New("--log-max-mb must be at least 1")
	}
	for _, name := range config.ListBundleNames() {
		isLoaded := slices.ContainsFunc(sources, func(source sidecar.BundleSource) bool { return source.Name == name })
		if name != "" && !isLoaded {
			return nil, fmt.Errorf("the settings choose the bundle %s, but none has that name; give it as %[1]s=FILE", name)
		}
	}
	return sources, nil
}

func (f serverFlags) startSidecar(bundles []string, config host.Config) (*sidecar.Sidecar, error) {
	sources, sourcesErr := f.parseBundleSources(bundles, config)
	turnStore, turnStoreErr := f.openTurnStore()
	attachLLM, llmErr := f.newLLMAttacher(servingLimits, int(f.Cache))
	runtimeErr := f.startRuntime()
	if err := errors.Join(sourcesErr, turnStoreErr, llmErr, runtimeErr); err != nil {
		return nil, err
	}
	reloadSignals := make(chan os.Signal, 1)
	signal.Notify(reloadSignals, syscall.SIGHUP)
	loadBundle := func(path string) (*scorer.Scorer, error) {
		bundleScorer, err := scorer.Load(path)
		if err != nil {
			return nil, err
		}
		if err := attachLLM(bundleScorer); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		return bundleScorer, nil
	}
	return sidecar.New(sidecar.Options{
		Bundles:       sources,
		LoadBundle:    loadBundle,
		ReloadSignals: reloadSignals,
		ThreadCount:   runtime.GOMAXPROCS(0),
		CacheSize:     int(f.Cache),
		TurnStore:     turnStore,
		Log:           sidecar.LogOptions{Path: f.Log, IncludeText: f.LogText, MaxBytes: int64(f.LogMaxMB) * 1e6},
		Metrics:       prometheus.DefaultRegisterer,
	})
}
