//go:build soak

// Package soak contains the system tests that measure scopegate under load, overload and injected faults.
// Run them with make soak, on two idle cores. SOAK_REQUESTS sets the number of requests, and SOAK_SEED the random seed.
package soak

import (
	"cmp"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

// waitTimeout is the timeout of operations that normally take a few seconds at most.
const waitTimeout = time.Minute

// fixtureDirectory is a temporary directory for the files that all tests of one run use.
var fixtureDirectory string

func TestMain(m *testing.M) {
	var err error
	fixtureDirectory, err = os.MkdirTemp("", "scopegate-soak-")
	if err != nil {
		log.Fatalf("creating the fixture directory: %v", err)
	}
	defer os.RemoveAll(fixtureDirectory)
	m.Run()
}

func getEnvInt(t *testing.T, name string, defaultValue int) int {
	text := cmp.Or(os.Getenv(name), strconv.Itoa(defaultValue))
	value, err := strconv.Atoi(text)
	require.NoError(t, err, name)
	return value
}

func getTargetRequestCount(t *testing.T) int { return getEnvInt(t, "SOAK_REQUESTS", 1_000_000) }

// newRandom returns a PCG generator that is seeded with SOAK_SEED and streamID.
func newRandom(t *testing.T, streamID uint64) *rand.Rand {
	seed := uint64(getEnvInt(t, "SOAK_SEED", 1))
	return rand.New(rand.NewPCG(seed, streamID))
}

func selectRandom[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

// waitUntil polls condition until it returns true, and fails the test after waitTimeout.
// It calls condition in the test's goroutine, so condition may use require.
func waitUntil(t *testing.T, description string, condition func() bool) {
	t.Helper()
	startTime := time.Now()
	for !condition() {
		require.Less(t, time.Since(startTime), waitTimeout, "waiting for %s", description)
		time.Sleep(50 * time.Millisecond)
	}
}

func waitForStatus(t *testing.T, url string, expectedStatus int) {
	t.Helper()
	waitUntil(t, fmt.Sprintf("status %d from %s", expectedStatus, url), func() bool {
		status, _ := testkit.GetURL(t, url)
		return status == expectedStatus
	})
}
