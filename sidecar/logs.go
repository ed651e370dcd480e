package sidecar

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/scopegate/scopegate/sdk/api"
	"github.com/scopegate/scopegate/sidecar/internal/decisionlog"
)

// LogOptions configures the decision log.
type LogOptions = decisionlog.Options

// openLogs opens a separate decision log for each bundle, because each bundle is reviewed and retrained separately.
func (s *Sidecar) openLogs(options LogOptions, registerer prometheus.Registerer) error {
	if options.Path == "" {
		return nil
	}
	extension := filepath.Ext(options.Path)
	for _, bundle := range s.bundles {
		bundleOptions := options
		if len(s.bundles) > 1 {
			bundleOptions.Path = strings.TrimSuffix(options.Path, extension) + "." + bundle.Name + extension
		}
		bundleRegisterer := prometheus.WrapRegistererWith(prometheus.Labels{"bundle": bundle.Name}, registerer)
		log, err := decisionlog.Open(bundleOptions, bundleRegisterer)
		if err != nil {
			return fmt.Errorf("--log: %w", err)
		}
		bundle.log = log
	}
	return nil
}

// closeLogs closes the logs concurrently, so that their timeouts do not add up.
func (s *Sidecar) closeLogs() {
	var closers sync.WaitGroup
	for _, bundle := range s.bundles {
		if bundle.log != nil {
			closers.Go(bundle.log.Close)
		}
	}
	closers.Wait()
}

// Log queues each entry for the decision log of its bundle, if that bundle has one. It never blocks or fails.
func (s *Sidecar) Log(_ context.Context, entries ...api.LogEntry) error {
	for _, entry := range entries {
		bundle := s.findBundle(entry.BundleName)
		if bundle != nil && bundle.log != nil {
			bundle.log.AddEntry(entry)
		}
	}
	return nil
}
