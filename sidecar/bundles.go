package sidecar

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/scopegate/scopegate/internal/filewatch"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sidecar/internal/decisionlog"
	"github.com/scopegate/scopegate/sidecar/internal/queue"
)

// BundleSource is the path of a bundle file, and the name by which requests select it.
type BundleSource struct {
	Name string
	Path string
}

// namedSourcePattern matches NAME=FILE.
var namedSourcePattern = regexp.MustCompile(`^([\pL\pN_][\pL\pN_.-]*)=(.+)$`)

// ParseBundleSources parses arguments of the form FILE or NAME=FILE. The default name is the file name without its extension.
// It fails if two bundles have the same name.
func ParseBundleSources(arguments []string) ([]BundleSource, error) {
	var sources []BundleSource
	pathsByName := map[string]string{}
	for _, argument := range arguments {
		source := parseBundleSource(argument)
		// The name becomes a Prometheus label value, which must be valid UTF-8.
		source.Name = strings.ToValidUTF8(source.Name, "_")
		if otherPath, isDuplicate := pathsByName[source.Name]; isDuplicate {
			return nil, fmt.Errorf("%s and %s are both named %s; specify a unique name for each, as NAME=FILE", otherPath, source.Path, source.Name)
		}
		pathsByName[source.Name] = source.Path
		sources = append(sources, source)
	}
	return sources, nil
}

func parseBundleSource(argument string) BundleSource {
	if match := namedSourcePattern.FindStringSubmatch(argument); match != nil {
		return BundleSource{Name: match[1], Path: match[2]}
	}
	fileName := filepath.Base(argument)
	stem := strings.TrimSuffix(fileName, filepath.Ext(fileName))
	return BundleSource{Name: cmp.Or(stem, fileName), Path: argument}
}

// servedBundle is the state of one bundle name. A reload replaces only its scorer.
type servedBundle struct {
	BundleSource
	watcher           *filewatch.Watcher
	scorer            atomic.Pointer[scorer.Scorer]
	shortTextSubqueue queue.Subqueue
	longTextSubqueue  queue.Subqueue
	// log is nil if the decision log is disabled.
	log     *decisionlog.Log
	metrics bundleMetrics
}

// selectSubqueue returns the subqueue for long texts if text exceeds queue.MaxShortTextBytes, and otherwise the one for
// short texts, so that a burst in one does not delay the other.
func (b *servedBundle) selectSubqueue(text string) *queue.Subqueue {
	if len(text) > queue.MaxShortTextBytes {
		return &b.longTextSubqueue
	}
	return &b.shortTextSubqueue
}

// findBundle returns the first bundle if name is empty, and nil if name is unknown.
func (s *Sidecar) findBundle(name string) *servedBundle {
	if name == "" {
		return s.bundles[0]
	}
	return s.bundlesByName[name]
}
