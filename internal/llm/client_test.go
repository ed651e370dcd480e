package llm

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const testAPIKey = "sk-very-secret"

var testPrompt = &api.Prompt{
	Instruction: "Answer with one letter.",
	Question:    "Which is a fruit?\nA. apple\nB. hammer",
	Answers:     []string{"A", "B"},
}

func newTestClient(t *testing.T, server ServerConfig) *Client {
	client, err := New(server)
	require.NoError(t, err)
	return client
}

// handlerTransport is an http.RoundTripper that calls a handler directly, so that a test can use synctest's clock.
type handlerTransport http.HandlerFunc

func (h handlerTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	h(recorder, request)
	return recorder.Result(), nil
}

// newInMemoryClient returns a client of the OpenAI API whose requests go to handler without a network connection.
func newInMemoryClient(t *testing.T, handler http.HandlerFunc) *Client {
	client := newTestClient(t, ServerConfig{URL: "http://127.0.0.1/v1", Model: "mock"})
	client.endpoint.httpClient.Transport = handlerTransport(handler)
	return client
}

func readBody(request *http.Request) string {
	body, _ := io.ReadAll(request.Body) // A truncated body fails the test's assertions.
	return string(body)
}

// requestProbabilities completes prompt, and returns the probabilities by token text.
func requestProbabilities(t *testing.T, client *Client, prompt *api.Prompt) map[string]float64 {
	tokens, err := client.CompletePrompt(t.Context(), prompt)
	require.NoError(t, err)
	probabilities := map[string]float64{}
	for _, token := range tokens {
		probabilities[token.Text] = token.Probability
	}
	return probabilities
}

func TestCompleteClassifiesStatusAndOmitsResponseBody(t *testing.T) {
	for status, expectedReason := range map[int]api.Reason{
		200: api.ReasonLLMUnreadable, 307: api.ReasonLLMError, 400: api.ReasonLLMError, 401: api.ReasonLLMError,
		429: api.ReasonLLMBusy, 500: api.ReasonLLMError, 503: api.ReasonLLMLoading,
	} {
		url := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			assert.Contains(t, []string{"/props", "/v1/chat/completions"}, r.URL.Path, "a redirect is not followed")
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(status)
			fmt.Fprintf(w, `{"error":{"message":"bad key %s for %s"}}`, r.Header.Get("Authorization"), "apple")
		}))
		client := newTestClient(t, ServerConfig{URL: url, Model: "m", APIKey: testAPIKey})
		_, err := client.CompletePrompt(t.Context(), testPrompt)
		assert.Equal(t, expectedReason, GetFailureReason(err), status)
		assert.Equal(t, status != 400 && status != 401, IsTransientError(err), status)
		assert.NotRegexp(t, testAPIKey+"|apple", err.Error())
	}
}

func TestNewRejectsInvalidURLAndOmitsCredentials(t *testing.T) {
	for _, url := range []string{
		"", "localhost:8080", "http://me:" + testAPIKey + "@127.0.0.1", "http://127.0.0.1/v1?key=" + testAPIKey,
		"http://127.0.0.1/v1?api-version=1&api-key=" + testAPIKey, "http://127.0.0.1/v1?api-key=" + testAPIKey + "&api-version=1",
	} {
		_, err := New(ServerConfig{URL: url})
		require.ErrorContains(t, err, "an address like")
		assert.NotContains(t, err.Error(), testAPIKey)
	}
}

func TestIncorrectKeyIsReportedForEachStatusThatServersUse(t *testing.T) {
	for status, body := range map[int]string{401: `{}`, 403: `{}`, 400: `[{"error":{"message":"API key not valid."}}]`} {
		client := newInMemoryClient(t, func(w http.ResponseWriter, _ *http.Request) { http.Error(w, body, status) })
		_, err := client.CheckServer(t.Context())
		assert.ErrorContains(t, err, "set SCOPEGATE_LLM_API_KEY", status)
	}
}

func TestFilteredPromptIsReportedAndDoesNotOpenCircuitBreaker(t *testing.T) {
	for body, status := range map[string]int{
		`{"error":{"code": "content_filter","param":"prompt"}}`:                      http.StatusBadRequest,
		`{"error":{"code":"invalid_prompt"}}`:                                        http.StatusBadRequest,
		`{"error":{"code":"400","message":"litellm.ContentPolicyViolationError: "}}`: http.StatusBadRequest,
		`{"choices":[{"finish_reason":"content_filter","message":{}}]}`:              http.StatusOK,
		`{"choices":[{"message":{"content":null,"refusal":"I cannot help."}}]}`:      http.StatusOK,
	} {
		server := &mockServer{hasLogprobs: true}
		url := testkit.StartInspectingProxy(t, testkit.StartHTTPServer(t, server), func(w http.ResponseWriter, _, requestBody string) bool {
			isFiltered := strings.Contains(requestBody, "offensive")
			if isFiltered {
				http.Error(w, body, status)
			}
			return !isFiltered
		})
		limits := Limits{Timeout: time.Minute, MaxConcurrency: 1, MaxRetries: 5}
		client := NewResilientClient(newTestClient(t, ServerConfig{URL: url + "/v1", Model: "mock"}), limits)
		for range 2 * breakerFailureThreshold {
			_, err := client.CompletePrompt(t.Context(), &api.Prompt{Question: "offensive"})
			require.ErrorIs(t, err, ErrFiltered, body)
		}
		_, err := client.CompletePrompt(t.Context(), testPrompt)
		require.NoError(t, err)
		assert.Len(t, server.listRequests(), 2, "the dialect is negotiated once")
	}
}

func TestAzureURLSelectsDeploymentVersionAndKeyHeader(t *testing.T) {
	const deploymentPath = "/openai/deployments/my-gpt"
	const query = "?api-version=2025-04-01-preview"
	for _, testCase := range []struct{ path, apiKey, expectedKeyHeader string }{
		{path: deploymentPath, apiKey: testAPIKey, expectedKeyHeader: testAPIKey},
		{path: deploymentPath + "/", apiKey: testAPIKey, expectedKeyHeader: testAPIKey},
		{path: deploymentPath + chatPath, apiKey: "eyJ.access.token"},
	} {
		server := newGPT51Server()
		url := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			assert.Equal(t, deploymentPath+chatPath+query, r.RequestURI)
			assert.Equal(t, testCase.expectedKeyHeader, r.Header.Get("Api-Key"))
			assert.Equal(t, "Bearer "+testCase.apiKey, r.Header.Get("Authorization"))
			server.ServeHTTP(w, r)
		}))
		client := newTestClient(t, ServerConfig{URL: url + testCase.path + query, APIKey: testCase.apiKey})
		identity, err := client.CheckServer(t.Context())
		require.NoError(t, err)
		assert.Equal(t, Identity{Model: "my-gpt"}, identity)
		assert.Equal(t, url+deploymentPath+query, client.URL())
	}
}

func TestClientRequiresModelNameIfServerListsSeveral(t *testing.T) {
	url := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"data":[{"id":"a"},{"id":"b"}]}`)
	}))
	_, err := newTestClient(t, ServerConfig{URL: url}).CheckServer(t.Context())
	assert.ErrorContains(t, err, "--llm-model")
}
