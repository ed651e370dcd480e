//go:build integration

package e2e

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"archive/zip"
	"crypto/sha256"

	"github.com/scopegate/scopegate/internal/hub"
	"github.com/scopegate/scopegate/internal/testkit"
)

// assertRejectedUnderLimits runs scopegate with 400 MB of data memory and 20 s of CPU time, and asserts that it fails with expectedError.
// The memory limit counts reserved memory, which includes thread stacks, so GOMAXPROCS keeps the thread count low.
func assertRejectedUnderLimits(t *testing.T, expectedError string, arguments ...string) {
	t.Helper()
	const script = `ulimit -d 400000 && ulimit -t 20 && GOMAXPROCS=2 exec "$@"`
	result := testkit.RunCommand(t, "", slices.Concat([]string{"sh", "-c", script, "sh", testkit.GetProgramPath(t)}, arguments)...)
	assert.Equal(t, 1, result.ExitCode, expectedError)
	assert.Contains(t, result.Stderr, expectedError)
}

// writeBundleFile writes a version 1 bundle with a valid checksum and the given safetensors header and data, and returns its path.
func writeBundleFile(t *testing.T, header, data string) string {
	content := binary.LittleEndian.AppendUint64([]byte("scopegate bundle\n\x01\x00\x00\x00"), uint64(len(header)))
	content = append(content, header+data...)
	checksum := sha256.Sum256(content)
	return testkit.WriteTempFile(t, "file", string(content)+string(checksum[:]))
}

// extendFile extends the file at path with zeros to sizeBytes, without allocating disk space, and returns path.
func extendFile(t *testing.T, path string, sizeBytes int64) string {
	require.NoError(t, os.Truncate(path, sizeBytes))
	return path
}

func createNamedPipe(t *testing.T, name string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	return path
}

// buildZipArchive returns a zip archive. namesAndContents are pairs of an entry's name and its content.
func buildZipArchive(t *testing.T, namesAndContents ...string) string {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for pair := range slices.Chunk(namesAndContents, 2) {
		entry, err := archive.Create(pair[0])
		require.NoError(t, err)
		fmt.Fprint(entry, pair[1])
	}
	require.NoError(t, archive.Close())
	return content.String()
}

func TestClassifyRejectsMalformedBundlesUnderMemoryLimit(t *testing.T) {
	t.Parallel()
	assertRejected := func(expectedError, bundlePath string) {
		t.Helper()
		assertRejectedUnderLimits(t, expectedError, "classify", bundlePath)
	}
	assertRejected("over the limit of 1024 MiB; name a bundle", extendFile(t, writeBundleFile(t, "{}", ""), 1<<36))
	assertRejected("truncated or damaged", extendFile(t, writeBundleFile(t, "{}", ""), 1<<30))
	assertRejected("a pipe or a device; name a bundle", createNamedPipe(t, "bot.bundle"))
	assertRejected("truncated or damaged", writeBundleFile(t, `{"a":{"data_offsets":[0,1000000000]}}`, ""))

	oversizedManifest := `{"guide":{"examples":[` + strings.Repeat("{},", 5_000_000) + "{}]}}"
	header := fmt.Sprintf(`{"manifest":{"data_offsets":[0,%d]}}`, len(oversizedManifest))
	assertRejected("limit of 500000 values); train a new one", writeBundleFile(t, header, oversizedManifest))
}

func TestInspectRejectsMalformedDatasetsUnderMemoryLimit(t *testing.T) {
	t.Parallel()
	assertRejected := func(expectedError, content string) {
		t.Helper()
		assertRejectedUnderLimits(t, expectedError, "inspect", testkit.WriteTempFile(t, "file", content))
	}
	assertRejected("100 times its size", strings.Repeat(compressGzip(t, strings.Repeat("\x00", 1<<20)), 300))
	assertRejected("1000000 items", buildZipArchive(t, "a.json", `{"a":[`+strings.Repeat("0,", 5_000_000)+"0]}"))
	assertRejected("512 bytes per path", buildZipArchive(t, strings.Repeat("a/", 30_000)+"a.csv", ""))
	oversizedStyles := "<styleSheet><cellXfs>" + strings.Repeat("<xf/>", 3_000_000)
	assertRejected("in tags", buildZipArchive(t, "xl/workbook.xml", "<workbook/>", "xl/styles.xml", oversizedStyles))

	assertRejected("100 times its size", buildZipArchive(t, "bot/BotLocales/en_US/Intents/a/Intent.json", strings.Repeat(" ", 20<<20)))
	assertRejected("1000000 user steps", "define flow\n"+strings.Repeat("  user a"+strings.Repeat(" or a", 9999)+"\n", 101))

	// Each YAML anchor refers to the previous one twice, so the document expands to 2^61 values.
	var anchors strings.Builder
	anchors.WriteString("a0: &a0 [x, x]\n")
	for index := range 60 {
		fmt.Fprintf(&anchors, "a%d: &a%[1]d [*a%d, *a%[2]d]\n", index+1, index)
	}
	assertRejected("the aliases expand to more", anchors.String()+"nlu: *a60")
	assertRejected("100 keys", "nlu: []\n"+strings.Repeat("a: 1\n", 20_000))
	assertRejected("1000000 hyphens", "nlu: ["+strings.Repeat("a,", 5_000_000)+"]")
}

func TestTrainRejectsMalformedEncodersUnderMemoryLimit(t *testing.T) {
	t.Parallel()
	validDirectory := testkit.FetchEncoder(t, hub.DefaultEncoder)
	// The malformed file's directory becomes the encoder directory, with links to a valid config and tokenizer.
	assertRejected := func(expectedError, malformedPath string) {
		t.Helper()
		directory := filepath.Dir(malformedPath)
		for _, name := range []string{"config.json", "tokenizer.json"} {
			if name != filepath.Base(malformedPath) {
				require.NoError(t, os.Symlink(filepath.Join(validDirectory, name), filepath.Join(directory, name)))
			}
		}
		assertRejectedUnderLimits(t, expectedError, "train", testkit.GetMessagesPath(t), "-o", "bot.bundle", "--encoder", directory)
	}
	assertRejected("a pipe or a device", createNamedPipe(t, "config.json"))
	oversizedTokenizer := `{"added_tokens":[` + strings.Repeat("{},", 10_000_000) + "{}]}"
	assertRejected("limit of 2097152 values", testkit.WriteTempFile(t, "tokenizer.json", oversizedTokenizer))
	emptyModelPath := testkit.WriteTempFile(t, "model.safetensors", "\x02\x00\x00\x00\x00\x00\x00\x00{}")
	assertRejected("an encoder directory must contain", extendFile(t, emptyModelPath, 1<<30))
}
