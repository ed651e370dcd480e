//go:build soak

package soak

import (
	"crypto/sha256"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

// trainingFixture contains the files of a scopegate train command that overwrites an existing bundle.
type trainingFixture struct {
	dataPath        string
	bundlePath      string
	outputDirectory string
	// tempDirectory is the command's TMPDIR.
	tempDirectory string
	oldBundle     []byte
}

func newTrainingFixture(t *testing.T) trainingFixture {
	outputDirectory := t.TempDir()
	newData := testkit.ReadFile(t, testkit.GetMessagesPath(t)) + "good day to you,greet\n"
	return trainingFixture{
		dataPath:        testkit.WriteTempFile(t, "new.csv", newData),
		bundlePath:      filepath.Join(outputDirectory, "bot.bundle"),
		outputDirectory: outputDirectory,
		tempDirectory:   t.TempDir(),
		oldBundle:       []byte(testkit.ReadFile(t, testkit.GetBundlePath(t))),
	}
}

// runTraining restores the old bundle and runs the command. It sends SIGKILL as soon as shouldKill returns true.
func (f trainingFixture) runTraining(t *testing.T, shouldKill func(elapsed time.Duration) bool) {
	require.NoError(t, os.WriteFile(f.bundlePath, f.oldBundle, 0o600))
	command := exec.CommandContext(t.Context(), testkit.GetProgramPath(t), "train", f.dataPath, "-o", f.bundlePath)
	command.Env = append(os.Environ(), "TMPDIR="+f.tempDirectory)
	require.NoError(t, command.Start())
	exited := make(chan struct{}, 1)
	go func() {
		_ = command.Wait() // Wait returns an error if the process was killed.
		exited <- struct{}{}
	}()
	startTime := time.Now()
	for len(exited) == 0 && !shouldKill(time.Since(startTime)) {
		time.Sleep(200 * time.Microsecond)
	}
	_ = command.Process.Kill() // Kill fails if the process has already exited.
	<-exited
}

func (f trainingFixture) hashBundle(t *testing.T) [sha256.Size]byte {
	return sha256.Sum256([]byte(testkit.ReadFile(t, f.bundlePath)))
}

// listTempFileSizes returns the size in bytes of each file in outputDirectory and tempDirectory, except the bundle.
func (f trainingFixture) listTempFileSizes() (sizes []int64) {
	for _, pattern := range []string{f.outputDirectory + "/*", f.outputDirectory + "/*/*", f.tempDirectory + "/*"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			info, err := os.Stat(path)
			if err == nil && !info.IsDir() && path != f.bundlePath {
				sizes = append(sizes, info.Size())
			}
		}
	}
	return sizes
}

func TestKilledTrainingLeavesCompleteBundle(t *testing.T) {
	// Each step kills one run after a fraction of its duration, and one run after the same fraction of its output.
	const stepCount = 20
	fixture := newTrainingFixture(t)

	var fullDuration time.Duration
	fixture.runTraining(t, func(elapsed time.Duration) bool {
		fullDuration = elapsed
		return false
	})
	versionByHash := map[[sha256.Size]byte]string{sha256.Sum256(fixture.oldBundle): "old", fixture.hashBundle(t): "new"}
	require.Len(t, versionByHash, 2)

	outcomeCounts := map[string]int{}
	for i := range stepCount {
		isDurationReached := func(elapsed time.Duration) bool { return elapsed > fullDuration*time.Duration(i)/stepCount }
		// A temporary file belongs to the current run only after the previous run's file has been removed.
		isStaleFileRemoved := false
		isSizeReached := func(time.Duration) bool {
			sizes := fixture.listTempFileSizes()
			if len(sizes) == 0 {
				isStaleFileRemoved = true
				return false
			}
			return isStaleFileRemoved && sizes[0] >= int64(len(fixture.oldBundle)*i/stepCount)
		}
		for _, shouldKill := range []func(time.Duration) bool{isDurationReached, isSizeReached} {
			fixture.runTraining(t, shouldKill)
			bundleHash := fixture.hashBundle(t)
			require.Contains(t, versionByHash, bundleHash)
			tempFileCount := len(fixture.listTempFileSizes())
			require.LessOrEqual(t, tempFileCount, 1)
			outcome := versionByHash[bundleHash] + strings.Repeat(", killed while writing", tempFileCount)
			outcomeCounts[outcome]++
		}
	}
	t.Log("bundle versions after SIGKILL:", outcomeCounts)
	assert.NotZero(t, outcomeCounts["old, killed while writing"])

	fixture.runTraining(t, func(time.Duration) bool { return false })
	assert.Equal(t, "new", versionByHash[fixture.hashBundle(t)])
	assert.Equal(t, "bot.bundle\n", runShellScript(t, `ls -A "$1"; ls -A "$2"`, fixture.outputDirectory, fixture.tempDirectory))
}
