package decisionlog

import (
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/prometheus/client_golang/prometheus/testutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	existingLine = `{"version":1,"time":"2026-01-01T00:00:00Z","verdict":"skipped","text":"old"}`
	testMaxBytes = 1_000_000
)

func openLog(t *testing.T, path string) *Log {
	log, err := Open(Options{Path: path, IncludeText: true, MaxBytes: testMaxBytes}, nil)
	require.NoError(t, err)
	return log
}

func newEntry(text string) api.LogEntry {
	return api.LogEntry{Verdict: api.OutOfScope, Text: text}
}

func decodeTexts(t *testing.T, lines string) []string {
	var texts []string
	for _, entry := range testkit.DecodeJSONLines[api.LogEntry](t, lines) {
		texts = append(texts, entry.Text)
	}
	return texts
}

func assertOwnerOnlyPermissions(t *testing.T, path string) {
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Equal(t, "-rw-------", info.Mode().String())
}

func TestLogAppendsAfterLastCompleteLine(t *testing.T) {
	for initialContent, expectedTexts := range map[string][]string{
		"":                                      {"new"},
		existingLine[:5]:                        {"new"},
		existingLine[:50]:                       {"new"},
		existingLine:                            {"old", "new"},
		existingLine + "\n":                     {"old", "new"},
		existingLine + "\n" + existingLine[:50]: {"old", "new"},
		existingLine + "\n\x00\x00":             {"old", "new"},
	} {
		path := testkit.WriteTempFile(t, "log", initialContent)
		require.NoError(t, os.Chmod(path, 0o644))
		log := openLog(t, path)
		log.AddEntry(newEntry("new"))
		log.Close()
		assert.Equal(t, expectedTexts, decodeTexts(t, testkit.ReadFile(t, path)), initialContent)
		assertOwnerOnlyPermissions(t, path)
	}
}

func TestOpenRejectsFileOfOtherFormat(t *testing.T) {
	for _, content := range []string{
		"text,intent\nhi,greet\n", "no newline", `{"text":"hi","intent":"greet"}` + "\n", `{"version":1,"time":"now"}`, "\nnotes",
	} {
		for _, name := range []string{"log", "log" + rotatedSuffix} {
			path := testkit.WriteTempFile(t, name, content)
			_, err := Open(Options{Path: strings.TrimSuffix(path, rotatedSuffix)}, nil)
			require.ErrorContains(t, err, name+" exists and is not a decision log", content)
			assert.Equal(t, content, testkit.ReadFile(t, path))
		}
	}
}

func TestRotationKeepsLatestLinesWithinMaxBytes(t *testing.T) {
	const (
		writerCount      = 2
		entriesPerWriter = 1500
	)
	path := filepath.Join(t.TempDir(), "log")
	linkPath := filepath.Join(t.TempDir(), "link")
	require.NoError(t, os.Symlink(path, linkPath))
	var writers sync.WaitGroup
	for range writerCount {
		log := openLog(t, linkPath)
		writers.Go(func() {
			for index := range entriesPerWriter {
				log.AddEntry(newEntry(strconv.Itoa(index) + strings.Repeat("x", 500)))
			}
			log.Close()
		})
	}
	writers.Wait()

	rotatedContent := testkit.ReadFile(t, path+rotatedSuffix)
	allContent := rotatedContent + testkit.ReadFile(t, linkPath)
	assert.InDelta(t, testMaxBytes/2-flushThresholdBytes/2, len(rotatedContent), flushThresholdBytes/2+1000)
	assert.LessOrEqual(t, len(allContent), testMaxBytes)
	texts := decodeTexts(t, allContent)
	assert.Regexp(t, "^"+strconv.Itoa(entriesPerWriter-1)+"x", texts[len(texts)-1])
	assertOwnerOnlyPermissions(t, path)
}

func TestLogRecreatesRenamedFile(t *testing.T) {
	path := testkit.WriteTempFile(t, "log", existingLine+"\n")
	log := openLog(t, path)
	require.NoError(t, os.Rename(path, path+".backup"))
	log.AddEntry(newEntry("new"))
	log.Close()
	assert.Equal(t, []string{"new"}, decodeTexts(t, testkit.ReadFile(t, path)))
}

func TestLogRollsBackPartialWriteAndRecovers(t *testing.T) {
	const line = existingLine + "\n"
	// The file size limit applies to the whole process, so it must exceed the size of the files that go test writes.
	initialContent := strings.Repeat(line, 4000)
	path := testkit.WriteTempFile(t, "log", initialContent)
	log := openLog(t, path)
	defer log.Close()

	// RLIMIT_FSIZE causes a partial write, as a full disk does.
	var originalLimit unix.Rlimit
	require.NoError(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &originalLimit))
	reducedLimit := unix.Rlimit{Cur: uint64(len(initialContent) + 10), Max: originalLimit.Max}
	require.NoError(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &reducedLimit))
	log.writeLines([]byte(line + line))
	require.NoError(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &originalLimit))
	assert.Empty(t, strings.TrimPrefix(testkit.ReadFile(t, path), initialContent))

	log.writeLines([]byte(line))
	assert.Equal(t, line, strings.TrimPrefix(testkit.ReadFile(t, path), initialContent))
	assert.InDelta(t, 2, testutil.ToFloat64(log.writeFailedCounter), 0)
	assert.InDelta(t, 1, testutil.ToFloat64(log.writtenCounter), 0)
}

func TestAddEntryDropsAndCountsEntriesWhileWriterIsBlocked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, unix.Mkfifo(path, fileMode))
	log := openLog(t, path)
	reader, err := os.Open(path)
	require.NoError(t, err)
	defer reader.Close()

	const entryCount = 3 * maxQueueBytes / api.MaxTextBytes
	largeEntry := newEntry(strings.Repeat("x", api.MaxTextBytes))
	for range entryCount {
		log.AddEntry(largeEntry)
	}
	droppedCount := int(testutil.ToFloat64(log.queueFullCounter))
	assert.GreaterOrEqual(t, droppedCount, entryCount/3)

	go log.Close()
	lines, err := io.ReadAll(reader)
	require.NoError(t, err)
	assert.Equal(t, entryCount-droppedCount, strings.Count(string(lines), "\n"))
}
