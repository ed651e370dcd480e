package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	extism "github.com/extism/go-sdk"
	"github.com/stretchr/testify/require"
	"github.com/valyala/fasthttp"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	rasaPath   = "/webhooks/rest/webhook"
	openAIPath = "/v1/chat/completions"
	// inScopeText is in scope for the example bot.
	inScopeText = "has my parcel been sent yet?"
)

// quoteJSON returns text as a JSON string.
func quoteJSON(text string) string {
	quoted, _ := json.Marshal(text) // Encoding a string cannot fail.
	return string(quoted)
}

// formatRasaBody returns a request body of Rasa's REST channel.
func formatRasaBody(text string) string { return `{"sender":"ana","message":` + quoteJSON(text) + `}` }

// formatQueryBody returns a request body for api.DecidePath.
func formatQueryBody(text string) string { return `{"text":` + quoteJSON(text) + `}` }

var httpClient = &http.Client{Timeout: time.Minute, Transport: &http.Transport{DisableCompression: true}}

func newPostRequest(r *runContext, url, body string) *http.Request {
	request, err := http.NewRequestWithContext(r.Context(), http.MethodPost, url, strings.NewReader(body))
	require.NoError(r, err)
	request.Header.Set("Content-Type", "application/json")
	return request
}

// postBody sends a POST request and returns the response's header and body, whatever its status code is.
func postBody(r *runContext, url, body string) (http.Header, []byte) {
	response, err := httpClient.Do(newPostRequest(r, url, body))
	require.NoError(r, err)
	defer response.Body.Close()
	responseBody, err := io.ReadAll(response.Body)
	require.NoError(r, err)
	return response.Header, responseBody
}

// startSidecar runs scopegate serve with the example bot's bundle.
func startSidecar(r *runContext, flags ...string) *testkit.Server {
	return testkit.StartScopegate(r, append([]string{"serve", testkit.GetBundlePath(r)}, flags...)...)
}

// startStubBackend starts a server that acts as both the sidecar and the bot, with constant responses, and returns its address.
// The sidecar's responses are recorded from a real sidecar for inScopeText.
func startStubBackend(r *runContext) (address string) {
	sidecar := startSidecar(r)
	_, scoreBody := postBody(r, sidecar.URL()+api.ScorePath, inScopeText)
	checkHeader, _ := postBody(r, sidecar.URL()+api.CheckPath+rasaPath, formatRasaBody(inScopeText))
	handleRequest := func(request *fasthttp.RequestCtx) {
		path := string(request.Path())
		switch {
		case path == api.ScorePath:
			request.SetBody(scoreBody)
		case path == api.RecordPath:
			request.SetBodyString("{}")
		case strings.HasPrefix(path, api.CheckPath):
			for _, name := range api.Headers {
				if value := checkHeader.Get(name); value != "" {
					request.Response.Header.Set(name, value)
				}
			}
		default:
			request.SetBodyString(`[{"recipient_id":"ana","text":"Your order is on its way."}]`)
		}
	}
	listener := testkit.OpenListener(r)
	go func() { _ = fasthttp.Serve(listener, handleRequest) }() // Serve returns when the listener is closed.
	return listener.Addr().String()
}

// gateHost is a running proxy or Envoy process.
type gateHost struct {
	*testkit.Server
	metricsURL string
	// unscoredSeriesPattern matches the counters of the verdicts "unavailable" and "skipped".
	unscoredSeriesPattern string
}

// requireAllScored fails the measurement if the host forwards a message without a score during action, which would inflate its speed.
func (g gateHost) requireAllScored(r *runContext, action func()) {
	countBefore := testkit.SumMetric(r, g.metricsURL, g.unscoredSeriesPattern)
	action()
	unscoredCount := testkit.SumMetric(r, g.metricsURL, g.unscoredSeriesPattern) - countBefore
	require.Zero(r, unscoredCount, "messages were forwarded without a score; the machine may be overloaded")
}

// startProxy runs scopegate proxy in front of botAddress. The arguments must include a bundle or --sidecar.
func startProxy(r *runContext, botAddress string, arguments ...string) gateHost {
	adminAddress := testkit.AllocateAddress(r)
	arguments = append([]string{"proxy", "--upstream", "http://" + botAddress, "--admin-listen", adminAddress}, arguments...)
	return gateHost{
		Server:                testkit.StartScopegate(r, arguments...),
		metricsURL:            "http://" + adminAddress + "/metrics",
		unscoredSeriesPattern: `scopegate_decisions_total\{.*verdict="(unavailable|skipped)"\}`,
	}
}

type envoyOptions struct {
	botAddress, sidecarAddress string
	// exampleName is a file in examples/envoy. The default is envoy.yaml, which uses the wasm plugin.
	exampleName string
	// pluginConfig is JSON that replaces the example's plugin configuration, unless it is empty.
	pluginConfig string
}

// startEnvoy runs Envoy and waits until it has compiled the plugin.
func startEnvoy(r *runContext, config envoyOptions) gateHost {
	edits := map[string]string{}
	if config.pluginConfig != "" {
		edits[`{"mode": "annotate"}`] = config.pluginConfig
	}
	listenAddress := testkit.AllocateAddress(r)
	adminAddress := testkit.AllocateAddress(r)
	addressByPort := map[string]string{"8700": listenAddress, "8701": adminAddress, "8710": config.sidecarAddress, "5005": config.botAddress}
	command := testkit.BuildEnvoyCommand(r, cmp.Or(config.exampleName, "envoy.yaml"), edits, addressByPort)
	server := testkit.StartServer(r, listenAddress, command...)
	// The admin endpoint does not respond while the main thread compiles the plugin.
	status, body := testkit.GetURL(r, "http://"+adminAddress+"/ready")
	require.NotZero(r, status, body)
	return gateHost{
		Server:                server,
		metricsURL:            "http://" + adminAddress + "/stats/prometheus",
		unscoredSeriesPattern: `scopegate_verdict_(unavailable|skipped)\{\}`,
	}
}

// startExtismInstances returns instanceCount instances of the plugin in Extism's Go SDK, with pluginConfig as their JSON configuration.
func startExtismInstances(r *runContext, instanceCount int, pluginConfig map[string]any) (instances []*extism.Plugin) {
	encodedConfig, err := json.Marshal(pluginConfig)
	require.NoError(r, err)
	manifest := extism.Manifest{
		Wasm:         []extism.Wasm{extism.WasmData{Data: testkit.ReadExtismPlugin(r)}},
		AllowedHosts: []string{"127.0.0.1"},
		Config:       map[string]string{"config": string(encodedConfig)},
	}
	compiled, err := extism.NewCompiledPlugin(r.Context(), manifest, extism.PluginConfig{EnableWasi: true}, nil)
	require.NoError(r, err)
	r.Cleanup(func() { require.NoError(r, compiled.Close(context.WithoutCancel(r.Context()))) })
	for range instanceCount {
		instance, err := compiled.Instance(r.Context(), extism.PluginInstanceConfig{})
		require.NoError(r, err)
		instances = append(instances, instance)
	}
	return instances
}

// callExtismDecide calls the plugin's decide function, and returns an error unless the output contains expectedText.
func callExtismDecide(instance *extism.Plugin, queryBody, expectedText string) error {
	_, decision, err := instance.Call("decide", []byte(queryBody))
	if err != nil {
		return err
	}
	if !bytes.Contains(decision, []byte(expectedText)) {
		return fmt.Errorf("expected a decision that contains %s, but received %s", expectedText, decision)
	}
	return nil
}
