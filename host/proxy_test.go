package host

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestProxySelectsHostHeaderThatUpstreamAccepts(t *testing.T) {
	writeHost := http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) { _, _ = io.WriteString(writer, request.Host) })
	plainBot := httptest.NewServer(writeHost)
	defer plainBot.Close()
	tlsBot := httptest.NewTLSServer(writeHost)
	defer tlsBot.Close()
	tlsBotHost := tlsBot.Listener.Addr().String()
	// The requests are GETs, which need no sidecar.
	gate, err := New(Config{}, nil, nil)
	require.NoError(t, err)

	for name, testCase := range map[string]struct {
		botURL       string
		clientURL    string
		upstreamHost string
		expected     string
	}{
		"hosted API":                     {botURL: tlsBot.URL, clientURL: "http://127.0.0.1:8700/", expected: tlsBotHost},
		"hosted API, by service":         {botURL: tlsBot.URL, clientURL: "http://scopegate:8700/", expected: tlsBotHost},
		"webhook behind a load balancer": {botURL: tlsBot.URL, clientURL: "http://bot.test/", expected: "bot.test"},
		"webhook over TLS":               {botURL: tlsBot.URL, clientURL: "https://bot.test:8443/", expected: "bot.test:8443"},
		"bot without TLS":                {botURL: plainBot.URL, clientURL: "http://127.0.0.1:8700/", expected: "127.0.0.1:8700"},
		"explicit host":                  {botURL: tlsBot.URL, clientURL: "https://gate.test/", upstreamHost: "api.test", expected: "api.test"},
	} {
		proxy, err := gate.Proxy(testCase.botURL)
		require.NoError(t, err)
		proxy.UpstreamHost = testCase.upstreamHost
		proxy.upstream.shared.TLSClientConfig = tlsBot.Client().Transport.(*http.Transport).TLSClientConfig
		ctx := proxy.upstream.addClient(t.Context(), nil)
		response := httptest.NewRecorder()

		proxy.server.Handler.ServeHTTP(response, httptest.NewRequestWithContext(ctx, http.MethodGet, testCase.clientURL, nil))

		assert.Equal(t, testCase.expected, response.Body.String(), name)
	}
}
