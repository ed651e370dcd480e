package sidecar

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/scopegate/scopegate/internal/filewatch"
)

// loadBundle reads the file of bundle, scores a warm-up batch, and then atomically replaces the active scorer.
// Each message is therefore scored entirely by one version. If the bundle ID is unchanged, the active scorer is kept.
func (s *Sidecar) loadBundle(bundle *servedBundle) error {
	newScorer, err := s.loadScorer(bundle.Path)
	if err != nil {
		return err
	}
	activeScorer := bundle.scorer.Load()
	if activeScorer != nil && activeScorer.BundleID == newScorer.BundleID {
		return nil
	}
	if err := newScorer.WarmUp(); err != nil {
		return fmt.Errorf("%s: %w", bundle.Path, err)
	}
	replacedScorer := bundle.scorer.Swap(newScorer)
	if replacedScorer != nil {
		s.metrics.bundleInfo.DeleteLabelValues(bundle.Name, replacedScorer.BundleID)
		bundle.metrics.successfulReloads.Inc()
	}
	s.metrics.bundleInfo.WithLabelValues(bundle.Name, newScorer.BundleID).Set(1)
	slog.Info("loaded", "bundle", bundle.Name, "file", bundle.Path, "id", newScorer.BundleID, "intents", len(newScorer.Classifier.Intents()))
	return nil
}

// watchBundles reloads a bundle when its file changes, and all bundles when reloadSignals delivers a signal. It returns when ctx is done.
func (s *Sidecar) watchBundles(ctx context.Context, reloadSignals <-chan os.Signal) {
	ticker := time.NewTicker(filewatch.PollInterval)
	defer ticker.Stop()
	for {
		shouldReloadAll := false
		select {
		case <-ctx.Done():
			return
		case <-reloadSignals:
			shouldReloadAll = true
		case <-ticker.C:
		}
		didAttemptReload := false
		for _, bundle := range s.bundles {
			hasChanged := bundle.watcher.PollForChange()
			if (hasChanged || shouldReloadAll) && ctx.Err() == nil {
				s.reloadBundle(bundle)
				didAttemptReload = true
			}
		}
		if didAttemptReload {
			releaseUnusedMemory()
		}
	}
}

// reloadBundle calls loadBundle, and reports a failure in the process log and the metrics.
func (s *Sidecar) reloadBundle(bundle *servedBundle) {
	if err := s.loadBundle(bundle); err != nil {
		activeID := bundle.scorer.Load().BundleID
		slog.Error("cannot load the new bundle, so the previous one stays active", "bundle", bundle.Name, "id", activeID, "error", err)
		bundle.metrics.failedReloads.Inc()
		bundle.metrics.isStale.Set(1)
		return
	}
	bundle.metrics.isStale.Set(0)
}

// releaseUnusedMemory returns the temporary copies of the weights that loading allocated to the operating system.
// The two additional collections are needed because an encoder's sync.Pool keeps the encoder reachable for two GC cycles.
func releaseUnusedMemory() {
	runtime.GC()
	runtime.GC()
	debug.FreeOSMemory()
}
