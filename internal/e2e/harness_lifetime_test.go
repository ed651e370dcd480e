//go:build integration || llm

package e2e

import (
	"context"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// packageResources tracks the processes and directories that several tests share. TestMain releases them after the last test.
var packageResources struct {
	ctx      context.Context
	mutex    sync.Mutex
	cleanups []func()
}

func TestMain(m *testing.M) {
	ctx, cancel := context.WithCancel(context.Background())
	packageResources.ctx = ctx
	m.Run()
	cancel()
	for _, cleanup := range slices.Backward(packageResources.cleanups) {
		cleanup()
	}
}

// packageLifetime wraps a test so that the servers and temporary directories created through it last until the package's tests end.
// Assertion failures are still reported to the wrapped test.
type packageLifetime struct{ testing.TB }

func (packageLifetime) Context() context.Context { return packageResources.ctx }

func (packageLifetime) Cleanup(cleanup func()) {
	packageResources.mutex.Lock()
	defer packageResources.mutex.Unlock()
	packageResources.cleanups = append(packageResources.cleanups, cleanup)
}

// Failed returns false, because a cleanup function that saw a failure would log to the wrapped test after it has ended.
func (packageLifetime) Failed() bool { return false }

func (p packageLifetime) TempDir() string {
	directory, err := os.MkdirTemp("", "scopegate-e2e-")
	require.NoError(p, err)
	p.Cleanup(func() { _ = os.RemoveAll(directory) })
	return directory
}

// sharedBundle is a bundle that is trained on first use and then reused by other tests.
type sharedBundle struct {
	mutex sync.Mutex
	path  string
}

// getPath returns the path of the bundle. If no earlier call has succeeded, it first calls createBundle, which returns that path.
func (b *sharedBundle) getPath(t testing.TB, createBundle func(t testing.TB) string) string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.path == "" {
		b.path = createBundle(packageLifetime{TB: t})
	}
	return b.path
}
