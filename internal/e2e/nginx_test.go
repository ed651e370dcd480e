//go:build integration && gateways

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// nginxMainConfig runs one process that writes only below its prefix directory. It takes the path of the file to include.
const nginxMainConfig = `
user root root; # the default group may not exist; this is ignored unless the test runs as root
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path client;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include %s;
}`

// startNginx runs the example at examplePath with a free address instead of exampleAddress. edits are pairs of old and new text.
func startNginx(t *testing.T, examplePath, exampleAddress string, edits ...string) runningGate {
	program := os.Getenv("NGINX_PROGRAM") // nginx reserves the variable NGINX.
	require.NotEmpty(t, program, "NGINX_PROGRAM is not set; run the tests with make test-gateways")
	address := testkit.AllocateAddress(t)
	includePath := copyExample(t, examplePath, append(edits, exampleAddress, address)...)
	configPath := testkit.WriteTempFile(t, "main.conf", fmt.Sprintf(nginxMainConfig, includePath))
	process := testkit.StartServer(t, address, program, "-p", filepath.Dir(configPath), "-e", "stderr", "-c", configPath)
	return runningGate{address: address, process: process}
}

func TestGatewayNginxForwardsThroughProxyOrToBackup(t *testing.T) {
	t.Parallel()
	bot := startMockModel(t)
	settings := gateSettings{"mode": "reply", "reply_text": chatReplyText, "timeout_ms": 60_000}
	proxy := startProxy(t, gateOptions{botAddress: bot.address, settings: settings})
	startWithTimeout := func(readTimeout string) runningGate {
		return startNginx(t, "nginx/nginx.conf", "127.0.0.1:8080", "127.0.0.1:8700", proxy.address, "127.0.0.1:5005", bot.address, "60s", readTimeout)
	}
	nginx := startWithTimeout("60s")
	client := startOpenAIClient(t, nginx.address)
	for _, isStreamed := range []bool{false, true} {
		for text, expectedText := range map[string]string{inScopeText: modelAnswerPrefix + inScopeSummary, offTopicText: chatReplyText} {
			call := newChatCall("bot", text)
			call.Stream = isStreamed
			assert.Equal(t, chatResult{Status: http.StatusOK, Text: expectedText}, client.sendCall(t, call))
		}
	}
	nginx.assertSkipsSpoofedGet(t, "/status")
	assertStreamsResponse(t, nginx, bot)

	proxy.process.SendSignal(t, syscall.SIGSTOP)
	shortTimeout := (100 * time.Millisecond).String()
	assert.Equal(t, http.StatusGatewayTimeout, startWithTimeout(shortTimeout).postWebhook(t, buildRasaBody(inScopeText)).status)

	killServer(t, proxy.process)
	body := buildRasaBody(offTopicText)
	request := newPostRequest(t, nginx.buildURL(rasaPath), body)
	for _, name := range append([]string{"x_scope_verdict", "x-scope.verdict"}, api.Headers...) {
		request.Header[name] = []string{"spoofed", "spoofed"}
	}
	assert.Empty(t, sendRequest(t, request).requireForwarded(t, body))
}
