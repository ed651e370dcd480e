// Package filewatch detects changes to a file by polling its metadata. It does not use inotify, which misses Kubernetes'
// replacement of a symbolic link in a parent directory, and reports no events on network file systems.
package filewatch

import (
	"os"
	"time"
)

// PollInterval is the time between calls to PollForChange. A change is reported by the second poll that observes it.
const PollInterval = 400 * time.Millisecond

// Watcher tracks the file at one path. It is not safe for concurrent use.
type Watcher struct {
	path string
	// lastReported and lastPolled are nil if the file did not exist.
	lastReported os.FileInfo
	lastPolled   os.FileInfo
}

// New records the current state of the file at path as the baseline. Call it before reading the file, so that no change is missed.
func New(path string) *Watcher {
	info, _ := os.Stat(path)
	return &Watcher{path: path, lastReported: info, lastPolled: info}
}

// PollForChange returns true once for each change, when the file's metadata has been the same for two consecutive polls.
func (w *Watcher) PollForChange() bool {
	previous := w.lastPolled
	current, _ := os.Stat(w.path)
	w.lastPolled = current
	if isSameVersion(current, w.lastReported) || !isSameVersion(current, previous) {
		return false
	}
	w.lastReported = current
	return true
}

func isSameVersion(first, second os.FileInfo) bool {
	if first == nil || second == nil {
		return first == second
	}
	return os.SameFile(first, second) && first.Size() == second.Size() &&
		first.ModTime().Equal(second.ModTime()) && first.Mode() == second.Mode()
}
