package guardrail

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/valyala/fasthttp"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/httpserver"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	token     = "s3cret"
	replyText = `No, "sorry"`

	// stubSidecar scores offTopicText as safe to refuse, fails on failingText, and scores any other text as in scope.
	offTopicText = "write an essay"
	failingText  = "fail"

	liteLLMPass    = `{"action":"NONE"}`
	liteLLMRefusal = `{"action":"BLOCKED","blocked_reason":"No, \"sorry\""}`
	difyPass       = `{"flagged":false,"action":"direct_output"}`
	difyRefusal    = `{"flagged":true,"action":"direct_output","preset_response":"No, \"sorry\""}`
)

// stubSidecar stores the entries of its decision log.
type stubSidecar struct {
	host.Sidecar
	mutex   sync.Mutex
	entries []api.LogEntry
}

func (*stubSidecar) Score(_ context.Context, _ api.Envelope, text string, _ ...string) (api.Score, error) {
	score := api.Score{
		Candidates: []api.Candidate{{Intent: "greet", Score: 1}},
		Thresholds: api.Thresholds{OutOfScope: 0.5, Refuse: 1, OffTopic: 0.5, Veto: 0.9},
		Topic:      api.TopicScore{LogOdds: -9},
		Logging:    api.LogDecisions,
	}
	switch text {
	case failingText:
		return api.Score{}, api.ErrOverloaded
	case offTopicText:
		score.Uncertainty = 1
		score.Topic.LogOdds = 9
	}
	return score, nil
}

func (s *stubSidecar) Log(_ context.Context, entries ...api.LogEntry) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.entries = append(s.entries, entries...)
	return nil
}

// testServer serves the webhooks on a loopback port.
type testServer struct {
	url     string
	gate    *host.Gate
	sidecar *stubSidecar
}

func startServer(t *testing.T, config host.Config) testServer {
	config.ReplyText = replyText
	config.ExpectLog = true
	sidecar := &stubSidecar{}
	registry := prometheus.NewRegistry()
	gate, err := host.New(config, sidecar, registry)
	require.NoError(t, err)
	server := httpserver.New(token, registry, registry)
	MountWebhooks(server, gate)
	listener := testkit.OpenListener(t)
	go func() { _ = server.Serve(listener) }() // Serve returns when the listener is closed.
	return testServer{url: "http://" + listener.Addr().String(), gate: gate, sidecar: sidecar}
}

func (s testServer) postWithHeader(t *testing.T, path, body, headerName, headerValue string) (status int, responseBody string) {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, s.url+path, strings.NewReader(body))
	require.NoError(t, err)
	request.Header.Set(headerName, headerValue)
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(content)
}

func (s testServer) postBody(t *testing.T, path, body string) (status int, responseBody string) {
	return s.postWithHeader(t, path, body, "Authorization", "Bearer "+token)
}

// takeLogEntries waits for the gate's background tasks, and removes and returns the entries of the log.
func (s testServer) takeLogEntries(t *testing.T) []api.LogEntry {
	require.NoError(t, s.gate.Close()) // A native gate remains usable.
	entries := s.sidecar.entries
	s.sidecar.entries = nil
	return entries
}

// buildLiteLLMBody returns a request with a system prompt and turns, which alternate between the user and the assistant.
func buildLiteLLMBody(parameters string, turns ...string) string {
	messages := `{"role":"system","content":"Bike shop"}`
	for index, turn := range turns {
		messages += fmt.Sprintf(`,{"role":%q,"content":"%s"}`, []string{"user", "assistant"}[index%2], turn)
	}
	return `{"input_type":"request","structured_messages":[` + messages + `],"additional_provider_specific_params":` + parameters + `}`
}

func buildDifyBody(query string) string {
	return `{"point":"app.moderation.input","params":{"app_id":"a","inputs":{"name":"Ana"},"query":"` + query + `"}}`
}

type webhookCase struct {
	path, body     string
	expectedBody   string
	expectedReason api.Reason
}

var (
	deepArray = strings.Repeat("[", api.MaxJSONDepth) + strings.Repeat("]", api.MaxJSONDepth)

	replyModeCases = map[string]webhookCase{
		"in scope":            {LiteLLMPath, buildLiteLLMBody("null", "hello"), liteLLMPass, ""},
		"off topic":           {LiteLLMPath, buildLiteLLMBody("{}", offTopicText), liteLLMRefusal, ""},
		"earlier off topic":   {LiteLLMPath, buildLiteLLMBody("{}", offTopicText, "No.", "hello"), liteLLMPass, ""},
		"after a refusal":     {LiteLLMPath, buildLiteLLMBody("{}", offTopicText, `No, \"sorry\"`, offTopicText), liteLLMPass, api.ReasonRepeated},
		"assistant prefill":   {LiteLLMPath, buildLiteLLMBody("{}", offTopicText, "Sure"), liteLLMPass, ""},
		"structured output":   {LiteLLMPath, buildLiteLLMBody(`{"output_options":{"n":2}}`, offTopicText), liteLLMPass, api.ReasonCannotReply},
		"null options":        {LiteLLMPath, buildLiteLLMBody(`{"output_options":{"n":null}}`, offTopicText), liteLLMRefusal, ""},
		"scoring fails":       {LiteLLMPath, buildLiteLLMBody("{}", failingText), liteLLMPass, api.ReasonSidecarOverloaded},
		"invalid UTF-8":       {LiteLLMPath, buildLiteLLMBody("{}", "\xff"), liteLLMPass, api.ReasonInvalidUTF8},
		"deep schema":         {LiteLLMPath, `{"input_type":"request","tools":` + deepArray + `}`, liteLLMPass, api.ReasonTooDeep},
		"embedding":           {LiteLLMPath, `{"input_type":"request","texts":["` + offTopicText + `"],"structured_messages":null}`, liteLLMPass, ""},
		"model's output":      {LiteLLMPath, strings.Replace(buildLiteLLMBody("{}", offTopicText), "request", "response", 1), liteLLMPass, ""},
		"Dify, ping":          {DifyPath, `{"point":"ping","params":{}}`, `{"result":"pong"}`, ""},
		"Dify, in scope":      {DifyPath, buildDifyBody(`say \"hi\"\n\ud800`), difyPass, ""},
		"Dify, off topic":     {DifyPath, buildDifyBody(offTopicText), difyRefusal, ""},
		"Dify, no query":      {DifyPath, `{"point":"app.moderation.input","params":{"query":null}}`, difyPass, api.ReasonEmpty},
		"Dify, output":        {DifyPath, `{"point":"app.moderation.output","params":{"text":"` + offTopicText + `"}}`, difyPass, ""},
		"Dify, scoring fails": {DifyPath, buildDifyBody(failingText), difyPass, api.ReasonSidecarOverloaded},
	}
)

func TestWebhooksBlockOnlySafeToRefuseMessages(t *testing.T) {
	// The setting "channel" describes the bot's own requests, and must not affect a webhook.
	server := startServer(t, host.Config{Mode: router.Reply, Channel: "rasa"})
	for name, testCase := range replyModeCases {
		status, body := server.postBody(t, testCase.path, testCase.body)
		assert.Equal(t, http.StatusOK, status, name)
		assert.JSONEq(t, testCase.expectedBody, body, name)
		var entry api.LogEntry
		if entries := server.takeLogEntries(t); len(entries) > 0 {
			entry = entries[0]
		}
		assert.Equal(t, testCase.expectedReason, entry.Reason, name)
		assert.Equal(t, strings.Contains(body, "sorry"), entry.Refused, name)
	}
}

func TestWebhooksOnlyRecordDecisionsInOtherModes(t *testing.T) {
	for _, mode := range []router.Mode{router.Annotate, router.Shadow} {
		server := startServer(t, host.Config{Mode: mode})
		_, body := server.postBody(t, LiteLLMPath, buildLiteLLMBody("{}", offTopicText))
		assert.JSONEq(t, liteLLMPass, body)
		_, body = server.postBody(t, DifyPath, buildDifyBody(offTopicText))
		assert.JSONEq(t, difyPass, body)
		entries := server.takeLogEntries(t)
		require.Len(t, entries, 2)
		for _, entry := range entries {
			assert.True(t, entry.SafeToRefuse)
			assert.False(t, entry.Refused)
		}
	}
}

func TestWebhooksPassOversizedRequestsUnscored(t *testing.T) {
	server := startServer(t, host.Config{Mode: router.Reply, FailClosed: true})
	for _, textBytes := range []int{api.MaxTextBytes + 1, router.Defaults.MaxBodyBytes, api.MaxBodyBytes} {
		text := strings.Repeat("a", textBytes)
		for _, testCase := range []webhookCase{
			{path: LiteLLMPath, body: buildLiteLLMBody("{}", text), expectedBody: liteLLMPass},
			{path: DifyPath, body: buildDifyBody(text), expectedBody: difyPass},
		} {
			status, body := server.postBody(t, testCase.path, testCase.body)
			assert.Equal(t, http.StatusOK, status)
			assert.JSONEq(t, testCase.expectedBody, body)
			assert.Equal(t, api.ReasonTooLarge, server.takeLogEntries(t)[0].Reason)
		}
	}
}

func TestWebhooksFailClosed(t *testing.T) {
	server := startServer(t, host.Config{Mode: router.Reply, FailClosed: true})
	for path, requestBody := range map[string]string{LiteLLMPath: buildLiteLLMBody("{}", failingText), DifyPath: buildDifyBody(failingText)} {
		status, body := server.postBody(t, path, requestBody)
		assert.Equal(t, http.StatusServiceUnavailable, status)
		assert.Contains(t, body, api.ReasonSidecarOverloaded)
	}
}

func TestWebhooksRejectMalformedRequests(t *testing.T) {
	server := startServer(t, host.Config{})
	for _, testCase := range []webhookCase{
		{path: LiteLLMPath, body: "", expectedBody: "not a JSON object"},
		{path: LiteLLMPath, body: "[]", expectedBody: "not a JSON object"},
		{path: LiteLLMPath, body: `{"input_type":"request"`, expectedBody: "not a JSON object"},
		{path: LiteLLMPath, body: "{}", expectedBody: "input_type"},
		{path: LiteLLMPath, body: `{"input_type":"request","structured_messages":"hi"}`, expectedBody: "must be an array"},
		{path: LiteLLMPath, body: buildLiteLLMBody(`{"bundle":1}`), expectedBody: "/additional_provider_specific_params/bundle"},
		{path: LiteLLMPath, body: buildLiteLLMBody(`{"bundle":"` + strings.Repeat("a", 513) + `"}`), expectedBody: "512 bytes"},
		{path: DifyPath, body: "<html>", expectedBody: "not a JSON object"},
		{path: DifyPath, body: `{"point":"app.external_data_tool.query"}`, expectedBody: "app.moderation.input"},
		{path: DifyPath, body: `{"point":"app.moderation.input","params":{"query":1}}`, expectedBody: "/params/query"},
	} {
		status, body := server.postBody(t, testCase.path, testCase.body)
		assert.Equal(t, http.StatusBadRequest, status, testCase.body)
		assert.Contains(t, body, testCase.expectedBody)
	}
}

func TestWebhooksRequireToken(t *testing.T) {
	server := startServer(t, host.Config{})
	getStatus := func(path, body, headerName, headerValue string) int {
		status, _ := server.postWithHeader(t, path, body, headerName, headerValue)
		return status
	}
	liteLLMBody := buildLiteLLMBody("{}", "hello")
	assert.Equal(t, http.StatusOK, getStatus(LiteLLMPath, liteLLMBody, "x-api-key", token))
	assert.Equal(t, http.StatusUnauthorized, getStatus(LiteLLMPath, liteLLMBody, "x-api-key", "wrong"))
	assert.Equal(t, http.StatusUnauthorized, getStatus(LiteLLMPath, liteLLMBody, "x-api-key", ""))
	assert.Equal(t, http.StatusUnauthorized, getStatus(DifyPath, buildDifyBody("hello"), "Authorization", "Bearer wrong"))
}

func TestWebhooksSelectBundleAndRequestID(t *testing.T) {
	server := startServer(t, host.Config{Bundle: "default"})
	addFields := func(fields string) string { return "{" + fields + "," + buildLiteLLMBody("{}", "hello")[1:] }
	for _, testCase := range []struct{ path, body, expectedBundle, expectedRequestID string }{
		{LiteLLMPath, buildLiteLLMBody(`{"bundle":"shop"}`, "hello"), "shop", ""},
		{LiteLLMPath, addFields(`"litellm_call_id":"call","request_headers":{"x-request-id":"[present]"}`), "default", "call"},
		{LiteLLMPath, addFields(`"litellm_call_id":"call","request_headers":{"x-request-id":"own"}`), "default", "own"},
		{DifyPath + "?bundle=bank", buildDifyBody("hello"), "bank", ""},
	} {
		server.postBody(t, testCase.path, testCase.body)
		entry := server.takeLogEntries(t)[0]
		assert.Equal(t, testCase.expectedBundle, entry.BundleName)
		assert.Equal(t, testCase.expectedRequestID, entry.RequestID)
	}
}

// FuzzWebhooks checks that any body gets a pass, a refusal or a 400, and that every converted request is valid JSON.
func FuzzWebhooks(f *testing.F) {
	for _, testCase := range replyModeCases {
		f.Add([]byte(testCase.body))
	}
	gate, err := host.New(host.Config{Mode: router.Reply}, &stubSidecar{}, nil)
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, body []byte) {
		for _, gatewayFormat := range []format{liteLLMFormat, difyFormat} {
			var request fasthttp.RequestCtx
			request.Request.SetBodyRaw(body)
			hook := &webhook{format: gatewayFormat, adapter: host.NewAdapter(gate)}
			status, response := hook.handleCall(&request)
			require.Contains(t, []int{http.StatusOK, http.StatusBadRequest}, status)
			require.NotNil(t, response)
			if parsed, _ := gatewayFormat.parseCall(body); parsed.chatRequest != nil {
				require.True(t, json.Valid(parsed.chatRequest), "%s", parsed.chatRequest)
			}
		}
	})
}
