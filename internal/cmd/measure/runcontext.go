package main

import (
	"context"
	"fmt"
	"log"
	"math"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

// runContext gives a measurement its options and its report, and owns its child processes and temporary files.
// It implements testkit.TB with the semantics of testing.T. Errorf and FailNow are for errors; the report records missed targets.
type runContext struct {
	*report
	options  *options
	name     string
	ctx      context.Context
	progress *log.Logger
	failed   atomic.Bool

	cleanupMutex sync.Mutex
	cleanups     []func()
}

var _ testkit.TB = (*runContext)(nil)

// runInScope calls action with a child context that shares the report, like testing.T.Run. When action returns or calls FailNow,
// the child's processes are killed and its temporary files removed. A failure of the child marks r as failed, but does not stop r.
func (r *runContext) runInScope(action func(*runContext)) {
	ctx, cancel := context.WithCancel(r.ctx)
	child := &runContext{report: r.report, options: r.options, name: r.name, ctx: ctx, progress: r.progress}
	runInGoroutine(func() { action(child) })
	cancel()
	for _, cleanup := range slices.Backward(child.cleanups) {
		runInGoroutine(cleanup)
	}
	if child.Failed() {
		r.failed.Store(true)
	}
}

// runInGoroutine waits for action, which can call runtime.Goexit without ending the caller's goroutine.
func runInGoroutine(action func()) {
	var goroutine sync.WaitGroup
	goroutine.Go(action)
	goroutine.Wait()
}

// Helper does nothing, because the log has no source locations.
func (r *runContext) Helper() {}

// Logf writes a progress line, prefixed with the name of the measurement.
func (r *runContext) Logf(format string, arguments ...any) {
	r.progress.Printf("[%s] %s", r.name, fmt.Sprintf(format, arguments...))
}

// Errorf logs an error and marks the measurement as failed.
func (r *runContext) Errorf(format string, arguments ...any) {
	r.failed.Store(true)
	r.Logf(format, arguments...)
}

// FailNow marks the measurement as failed and ends the calling goroutine.
func (r *runContext) FailNow() {
	r.failed.Store(true)
	runtime.Goexit()
}

// Failed reports whether Errorf or FailNow was called in this scope or in a finished child scope.
func (r *runContext) Failed() bool { return r.failed.Load() }

// Context returns a context that is canceled when the scope ends or the command is interrupted.
func (r *runContext) Context() context.Context { return r.ctx }

// Cleanup registers a function to call when the scope ends. The functions run in reverse order of registration.
func (r *runContext) Cleanup(cleanup func()) {
	r.cleanupMutex.Lock()
	defer r.cleanupMutex.Unlock()
	r.cleanups = append(r.cleanups, cleanup)
}

// TempDir creates a directory that is removed when the scope ends.
func (r *runContext) TempDir() string {
	directory, err := os.MkdirTemp("", "scopegate-measure-")
	require.NoError(r, err)
	r.Cleanup(func() { require.NoError(r, os.RemoveAll(directory)) })
	return directory
}

// getRoundCount returns the value of --rounds, or defaultCount if that flag is not set.
func (r *runContext) getRoundCount(defaultCount int) int {
	if r.options.RoundCount == 0 {
		return defaultCount
	}
	return int(r.options.RoundCount)
}

// scaleCount multiplies count by --scale, and rounds the product up.
func (r *runContext) scaleCount(count int) int {
	return int(math.Ceil(float64(count) * r.options.Scale))
}

// selectCases returns the cases whose names are in --only. If --only names none of them, it returns all cases,
// because a measurement can iterate over several lists, such as encoders and data sets.
func selectCases[T any](r *runContext, cases []T, getName func(T) string) []T {
	selected := filterSlice(cases, func(entry T) bool { return slices.Contains(r.options.Only, getName(entry)) })
	if len(selected) > 0 {
		return selected
	}
	if len(r.options.Only) > 0 {
		r.Logf("--only names none of %v, so all of them are used", mapSlice(cases, getName))
	}
	return cases
}

// selectNames is selectCases for cases that consist of only a name.
func selectNames(r *runContext, names ...string) []string {
	return selectCases(r, names, func(name string) string { return name })
}
