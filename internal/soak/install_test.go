//go:build soak

package soak

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// runShellScript runs script in bash with arguments as $1, $2 and so on, and returns its standard output.
// A non-zero exit code fails the test.
func runShellScript(t *testing.T, script string, arguments ...string) string {
	t.Helper()
	command := append([]string{"bash", "-euo", "pipefail", "-c", script, "bash"}, arguments...)
	result := testkit.RunCommand(t, "", command...)
	require.Zero(t, result.ExitCode, result.Stdout+result.Stderr)
	return result.Stdout
}

// The test builds a clone of the last commit, so it does not cover uncommitted changes.
func TestInstallationsWorkAfterCheckoutIsDeleted(t *testing.T) {
	outputDirectory := filepath.Join(t.TempDir(), "with a space")
	runShellScript(t, `
		git clone --quiet "file://$1" checkout
		env -u MAKEFLAGS make -C checkout install dist PREFIX=/opt/gate DESTDIR="$2/staged"
		mv checkout/dist/* "$2" && rm -rf checkout && cd "$2"
		sha256sum --check *.sha256
		mkdir unpacked && tar -xzf *.tar.gz -C unpacked --strip-components 1`, testkit.ResolvePath(t, "."), outputDirectory)

	prefixes := map[string]string{"clone": outputDirectory + "/staged/opt/gate", "archive": outputDirectory + "/unpacked"}
	for name, prefix := range prefixes {
		t.Run(name, func(t *testing.T) { assertInstallationWorks(t, prefix) })
	}
}

// assertInstallationWorks checks the files under prefix, and then trains and serves a bundle with the installed binary.
func assertInstallationWorks(t *testing.T, prefix string) {
	for _, pattern := range []string{
		"lib/scopegate/scopegate-envoy.wasm", "lib/scopegate/scopegate-extism.wasm", "share/scopegate/LICENSE",
		"share/scopegate/licenses/go/LICENSE", "share/scopegate/licenses/onnxruntime/ThirdPartyNotices.txt",
		"share/scopegate/licenses/github.com/valyala/fasthttp@*/LICENSE", "share/scopegate/licenses/github.com/proxy-wasm/*/LICENSE",
	} {
		matches, _ := filepath.Glob(filepath.Join(prefix, pattern))
		assert.NotEmpty(t, matches, pattern)
	}

	programPath := filepath.Join(t.TempDir(), "scopegate")
	require.NoError(t, os.Symlink(prefix+"/bin/scopegate", programPath))
	expectedCommit := runShellScript(t, `git -C "$1" rev-parse HEAD`, testkit.ResolvePath(t, "."))
	assert.Contains(t, runShellScript(t, `"$1" version`, programPath), expectedCommit)

	bundlePath := filepath.Join(t.TempDir(), "bot.bundle")
	runShellScript(t, `"$1" train "$2/share/scopegate/examples/bot/messages.csv" -o "$3"`, programPath, prefix, bundlePath)
	assert.Contains(t, runShellScript(t, `"$1" doctor "$2"`, programPath, bundlePath), prefix+"/lib/scopegate/libonnxruntime.so")
	runShellScript(t, `cd "$1" && "$ENVOY" --mode validate -c share/scopegate/examples/envoy/envoy.yaml`, prefix)

	// The new network namespace has no active interface, so the server listens on a Unix socket.
	// Its environment is empty, so it has no home directory and cannot use a cached model.
	response := runShellScript(t, `
		unshare --map-root-user --net env -i "$1" serve "$2" --listen "unix:$PWD/socket" >&2 &
		trap "kill $!" EXIT
		until [ -S socket ]; do kill -0 $!; sleep 0.05; done
		curl -fsS --retry 2 --retry-connrefused --unix-socket socket http://localhost/v1/decide \
			-d '{"text": "has my parcel been sent yet?"}'`, programPath, bundlePath)
	assert.Equal(t, "order_status", testkit.DecodeJSONLines[api.Decision](t, response)[0].Intent)
}
