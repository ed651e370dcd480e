// Package sidecar provides the model-backed services that the gate calls: scoring, LLM completion, conversation turns
// and the decision log. It owns the loaded bundles, the scoring workers and the HTTP endpoints, and makes no decisions.
package sidecar

import (
	"context"
	"crypto/sha256"
	"os"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"github.com/scopegate/scopegate/internal/filewatch"
	"github.com/scopegate/scopegate/internal/turnstore"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
	"github.com/scopegate/scopegate/sidecar/internal/queue"
)

// maxConcurrentLoads bounds the number of bundle files that are in memory at the same time during startup.
const maxConcurrentLoads = 2

// Options configures a Sidecar.
type Options struct {
	// Bundles must not be empty. The first is the default.
	Bundles []BundleSource
	// LoadBundle is called for each bundle at startup, and whenever its file changes.
	LoadBundle func(path string) (*scorer.Scorer, error)
	// ReloadSignals triggers a reload of all bundles. It may be nil.
	ReloadSignals <-chan os.Signal
	// ThreadCount is the number of batches that are scored concurrently, each on one core. It must be at least 1.
	ThreadCount int
	// CacheSize is the number of scores in the LRU cache; 0 disables the cache.
	CacheSize int
	TurnStore turnstore.Store
	// Log is disabled if its Path is empty. With several bundles, each has a separate file, with its name before the extension.
	Log     LogOptions
	Metrics prometheus.Registerer
}

// Sidecar serves a fixed set of named bundles. It is safe for concurrent use.
type Sidecar struct {
	bundles       []*servedBundle
	bundlesByName map[string]*servedBundle
	loadScorer    func(path string) (*scorer.Scorer, error)
	queue         *queue.Queue
	// scoreCache is keyed by a hash, so it retains no message text. It is nil if caching is disabled.
	scoreCache *lru.Cache[[sha256.Size]byte, api.Score]
	turnStore  turnstore.Store
	// repliesInProgress maps a turnstore.Key to a channel that is closed once the conversation's latest reply is stored.
	repliesInProgress sync.Map
	metrics           *metrics
	workers           sync.WaitGroup
	stopWatching      context.CancelFunc
}

// New loads the bundles, opens the decision logs and starts the workers.
func New(options Options) (*Sidecar, error) {
	s := newUnloadedSidecar(options)
	var loaders errgroup.Group
	loaders.SetLimit(min(options.ThreadCount, maxConcurrentLoads))
	for _, bundle := range s.bundles {
		loaders.Go(func() error { return s.loadBundle(bundle) })
	}
	if err := loaders.Wait(); err != nil {
		return nil, err
	}
	if err := s.openLogs(options.Log, options.Metrics); err != nil {
		s.closeLogs()
		return nil, err
	}
	releaseUnusedMemory()

	for range options.ThreadCount {
		s.workers.Go(s.runWorker)
	}
	watchCtx, stopWatching := context.WithCancel(context.Background())
	s.stopWatching = stopWatching
	// Close does not wait for this goroutine, because a file system call can block indefinitely.
	go s.watchBundles(watchCtx, options.ReloadSignals)
	return s, nil
}

// newUnloadedSidecar returns a sidecar whose bundles have no scorers yet, and that has started no goroutine.
func newUnloadedSidecar(options Options) *Sidecar {
	s := &Sidecar{
		bundlesByName: map[string]*servedBundle{},
		loadScorer:    options.LoadBundle,
		queue:         queue.New(options.ThreadCount, queue.TokensPerThread, scorer.BatchTokens),
		turnStore:     options.TurnStore,
	}
	s.metrics = newMetrics(options.Metrics, s.queue.GetTokenCount)
	if options.CacheSize > 0 {
		s.scoreCache, _ = lru.New[[sha256.Size]byte, api.Score](options.CacheSize) // It fails only for a size below 1.
	}
	for _, source := range options.Bundles {
		bundle := &servedBundle{
			BundleSource: source,
			watcher:      filewatch.New(source.Path),
			metrics:      s.metrics.newBundleMetrics(source.Name),
		}
		s.bundles = append(s.bundles, bundle)
		s.bundlesByName[bundle.Name] = bundle
	}
	return s
}

// Close scores the queued messages, stops the workers and closes the decision logs.
func (s *Sidecar) Close() {
	s.stopWatching()
	s.queue.Close()
	s.workers.Wait()
	s.closeLogs()
}
