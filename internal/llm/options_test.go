package llm

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/testkit"
)

func TestOptionsAreMergedIntoEveryRequest(t *testing.T) {
	server := &mockServer{hasLogprobs: true}
	client := server.startClient(t, `{"seed":9007199254740993,"temperature":null,"chat_template_kwargs":{"lang":"de"},"thinking":false}`)
	requestProbabilities(t, client, testPrompt)
	_, err := client.GenerateAnswer(t.Context(), "Describe it.", "hi")
	require.NoError(t, err)
	require.Len(t, server.listRequests(), 3)
	for _, request := range server.listRequests() {
		assert.Equal(t, "9007199254740993", request.Get("seed").Raw)
		assert.False(t, request.Get("temperature").Exists())
		assert.JSONEq(t, `{"enable_thinking":false,"lang":"de"}`, request.Get("chat_template_kwargs").Raw)
		assert.Equal(t, "false", request.Get("thinking").Raw)
	}
}

func TestOptionsCanEnableReasoning(t *testing.T) {
	budgetServer := &mockServer{doesReason: reasonAlways, reasoningFormat: reasoningHidden, isRejected: func(request gjson.Result) bool {
		return request.Get("max_tokens").Int() <= request.Get("thinking.budget_tokens").Int()
	}}
	for options, server := range map[string]*mockServer{
		`{"reasoning_effort":"high"}`:                          newGPT51Server(),
		`{"thinking":{"type":"enabled","budget_tokens":1024}}`: budgetServer,
	} {
		probabilities := requestProbabilities(t, server.startClient(t, options), testPrompt)
		assert.InDelta(t, mockStatedConfidence, probabilities["B"], 1e-9, options)
	}
}

func TestNewRejectsInvalidOptionsWithoutQuotingThem(t *testing.T) {
	for _, options := range []string{`{key:` + testAPIKey + `}`, `[]`, `null`, `"a"`, `{} {}`, `{"stream":true}`, `{"messages":[]}`} {
		_, err := New(ServerConfig{URL: "http://127.0.0.1", Options: options})
		require.ErrorContains(t, err, "--llm-options: ", options)
		assert.NotContains(t, err.Error(), testAPIKey)
	}
}

func TestServerKeyDependsOnOptionsButNotOnTheirOrder(t *testing.T) {
	formatKey := func(options string) string {
		return newTestClient(t, ServerConfig{URL: "http://127.0.0.1", Options: options}).FormatServerKey(Identity{Model: "mock"})
	}
	assert.Equal(t, formatKey(`{"a":1,"b":2}`), formatKey(`{"b":2, "a":1}`))
	assert.NotEqual(t, formatKey(`{"a":1}`), formatKey(`{"a":2}`))
}

func TestRejectedOptionIsNamedInError(t *testing.T) {
	url := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"error":{"message":"Unknown parameter: 'top_k' for this model."}}`, http.StatusBadRequest)
	}))
	_, err := newTestClient(t, ServerConfig{URL: url + "/v1", Model: "mock", Options: `{"top_k":1}`}).CheckServer(t.Context())
	require.ErrorContains(t, err, "the error names top_k, so check --llm-options")
	assert.NotContains(t, err.Error(), "API_KEY")
	assert.False(t, IsTransientError(err))
}
