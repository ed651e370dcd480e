//go:build integration

package e2e

import (
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestServeRejectsInsecureOrInvalidFlags(t *testing.T) {
	t.Parallel()
	// The bundle does not exist, so no command gets as far as opening a listener.
	for arguments, expectedRemediation := range map[string]string{
		"--listen 0.0.0.0:0":  "SCOPEGATE_TOKEN",
		"--listen :0":         "--allow-open",
		"--listen [::]:0":     "--allow-open",
		"--token é":           "token: must be",
		"--tls-cert none.pem": "--tls-key",
		"--valkey localhost":  "--valkey: expected an address",
		"other/test.bundle":   "NAME=FILE",
		"--route /a=shop":     "shop=FILE",
		"--route a:80=test":   "routes: each",
	} {
		result := tryScopegate(t, slices.Concat([]string{"serve", "absent/test.bundle"}, strings.Fields(arguments))...)
		assert.NotZero(t, result.ExitCode)
		assert.Contains(t, result.Stderr, expectedRemediation, arguments)
	}
	for _, flag := range []string{"--allow-open", "--token=a"} {
		assert.Contains(t, tryScopegate(t, "serve", "absent/test.bundle", "--listen", ":0", flag).Stderr, "no such file")
	}
}

func TestSidecarRequiresTokenAndGateFailsOpenWithWrongToken(t *testing.T) {
	t.Parallel()
	sidecar := startSidecar(t, "--token", sidecarToken+"\n", "--log-level", "debug")
	paths := []string{api.DecidePath, api.BatchPath, api.ScorePath, api.CompletePath, api.RecordPath, api.LogPath, api.CheckPath + rasaPath}
	for _, path := range paths {
		getResponseBody := func(authorization string) string {
			request := newPostRequest(t, sidecar.URL()+path, "{}")
			request.Header.Set("Authorization", authorization)
			return sendRequest(t, request).body
		}
		for _, authorization := range []string{"", sidecarToken, "Bearer", "Bearer " + sidecarToken + "x"} {
			assert.Contains(t, getResponseBody(authorization), "token", "%s: %q", path, authorization)
		}
		assert.NotContains(t, getResponseBody("bearer "+sidecarToken), "token", path)
	}
	// A gateway would pass a 401 from /v1/check on to its client, so that endpoint responds with 503.
	assert.Equal(t, http.StatusServiceUnavailable, postJSON(t, sidecar.URL()+api.CheckPath+rasaPath, "{}").status)
	assert.Equal(t, 29, countRejections(t, sidecar, "token"))

	settings := gateSettings{"token": "wrong"}
	gate := startProxy(t, gateOptions{botAddress: startEchoBot(t).address, sidecarAddress: sidecar.Address, settings: settings})
	assert.Equal(t, buildUnrefusedHeaders("unavailable", "sidecar_unauthorized"), gate.forwardText(t, "hi"))
	gate.process.SendSignal(t, syscall.SIGHUP)
	stopServer(t, gate.process)
	assert.Contains(t, gate.getOutput(), "SCOPEGATE_TOKEN")

	// The Authorization header has no colon. The logged parse error must not quote it.
	malformedRequest := "POST /v1/decide HTTP/1.1\r\nHost: a\r\nAuthorization Bearer " + sidecarToken + "\r\n\r\n"
	_, _ = io.ReadAll(openStalledConnection(t, sidecar.Address, malformedRequest))
	stopServer(t, sidecar)
	assert.NotContains(t, sidecar.GetOutput(), sidecarToken)
}

// writeCertificate writes a new self-signed certificate for 127.0.0.1 and its key to path, and returns a client that trusts only it.
func writeCertificate(t *testing.T, path string) *http.Client {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(t, err)
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	certificateDER, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	require.NoError(t, err)
	keyDER, err := x509.MarshalPKCS8PrivateKey(key)
	require.NoError(t, err)
	certificatePEM := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificateDER})
	keyPEM := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER})
	require.NoError(t, os.WriteFile(path, slices.Concat(certificatePEM, keyPEM), 0o600))

	roots := x509.NewCertPool()
	require.True(t, roots.AppendCertsFromPEM(certificatePEM))
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: true}
	return &http.Client{Timeout: responseTimeout, Transport: transport}
}

func TestProxyAndSidecarServeTLSAndReloadCertificate(t *testing.T) {
	t.Parallel()
	pemPath := filepath.Join(t.TempDir(), "tls.pem")
	tlsClient := writeCertificate(t, pemPath)
	sidecar := startSidecar(t, "--tls-cert", pemPath, "--tls-key", pemPath)
	proxyAddress := testkit.AllocateAddress(t)
	testkit.StartServer(t, proxyAddress, "env", "SSL_CERT_FILE="+pemPath, testkit.GetProgramPath(t), "proxy",
		"--listen", proxyAddress, "--upstream", "http://"+startEchoBot(t).address, "--sidecar", "https://"+sidecar.Address,
		"--tls-cert", pemPath, "--tls-key", pemPath, "--timeout", "1m")
	body := buildRasaBody(inScopeText)
	response := sendRequestWithClient(t, tlsClient, newPostRequest(t, "https://"+proxyAddress+rasaPath, body))
	assert.Equal(t, "in_scope", response.requireForwarded(t, body)["verdict"])
	assert.Equal(t, "https", response.botRequest.Header.Get("X-Forwarded-Proto"))

	sdkClient := newSDKClient(t, "https://"+sidecar.Address)
	sdkClient.HTTP = writeCertificate(t, pemPath)
	waitUntil(t, "the sidecar serves the renewed certificate", func() bool {
		_, err := sdkClient.Decide(t.Context(), "hi")
		return err == nil
	})
}

func TestServeReplacesStaleUnixSocket(t *testing.T) {
	t.Parallel()
	directory, err := os.MkdirTemp("", "sg") // The path from t.TempDir can exceed the length limit of a socket path.
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, os.RemoveAll(directory)) })
	socketPath := filepath.Join(directory, "s")
	socketAddress := "unix:" + socketPath
	serveCommand := []string{testkit.GetProgramPath(t), "serve", testkit.GetBundlePath(t), "--listen", socketAddress}
	firstSidecar := testkit.StartServer(t, socketAddress, serveCommand...)
	assert.Contains(t, testkit.RunCommand(t, "", serveCommand...).Stderr, "already in use")
	killServer(t, firstSidecar)

	secondSidecar := testkit.StartServer(t, socketAddress, serveCommand...)
	proxy := testkit.StartScopegate(t, "proxy", "--upstream", "http://"+startEchoBot(t).address, "--sidecar", socketAddress, "--timeout", "1m")
	assert.Equal(t, "in_scope", postToBot(t, proxy.URL()+rasaPath, buildRasaBody(inScopeText))["verdict"])
	stopServer(t, secondSidecar)
	assert.NoFileExists(t, socketPath)
}
