package llm

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// providerCase is a server, with the expected answer method and the expected values of fields in its requests.
type providerCase struct {
	server         *mockServer
	expectedMethod AnswerMethod
	expectedFields map[string]string
}

func listProviderCases() map[string]providerCase {
	newReasoningOpenAIServer := func(rejectedEfforts ...string) *mockServer {
		isRejected := func(request gjson.Result) bool {
			return hasAnyField(request, "max_tokens", "thinking", "chat_template_kwargs", "temperature") || hasEffort(request, rejectedEfforts...)
		}
		return &mockServer{isRejected: isRejected, rejectsLogprobsAsForbidden: true, doesReason: reasonAlways}
	}
	newGeminiServer := func(doesReason func(gjson.Result) bool, rejectedEfforts ...string) *mockServer {
		isRejected := func(request gjson.Result) bool {
			return hasAnyField(request, "thinking", "chat_template_kwargs", "logprobs") || hasEffort(request, rejectedEfforts...)
		}
		return &mockServer{isRejected: isRejected, doesReason: doesReason, reasoningFormat: reasoningHidden}
	}
	return map[string]providerCase{
		"GPT-4.1": {
			server: &mockServer{hasLogprobs: true, isRejected: func(request gjson.Result) bool {
				return hasAnyField(request, "reasoning_effort", "thinking", "chat_template_kwargs")
			}},
			expectedMethod: AnswerWithLogprobs,
			expectedFields: map[string]string{"max_tokens": "1", "temperature": "0"},
		},
		"GPT-5.1": {
			server:         newGPT51Server(),
			expectedMethod: AnswerWithLogprobs,
			expectedFields: map[string]string{"reasoning_effort": "none", "max_completion_tokens": "1", "temperature": "0"},
		},
		"GPT-5.1 behind a gateway to the Responses API": {
			server: &mockServer{doesReason: reasonUnlessEffortIsNone, hasLogprobs: true, isRejected: func(request gjson.Result) bool {
				return isRejectedByGPT51(request) || request.Get("max_completion_tokens").Int() < 16
			}},
			expectedMethod: AnswerWithLogprobs,
			expectedFields: map[string]string{"reasoning_effort": "none", "max_completion_tokens": "16"},
		},
		"GPT-5": {
			server:         newReasoningOpenAIServer("none"),
			expectedMethod: AnswerAfterReasoning,
			expectedFields: map[string]string{"reasoning_effort": "minimal"},
		},
		"o-series": {
			server:         newReasoningOpenAIServer("none", "minimal"),
			expectedMethod: AnswerAfterReasoning,
			expectedFields: map[string]string{"reasoning_effort": "low"},
		},
		"Anthropic with optional thinking": {
			server: &mockServer{
				isRejected:      func(request gjson.Result) bool { return hasAnyField(request, "temperature") },
				doesReason:      func(request gjson.Result) bool { return request.Get("thinking.type").Str != "disabled" },
				reasoningFormat: reasoningHidden,
			},
			expectedMethod: AnswerWithConfidence,
			expectedFields: map[string]string{"thinking.type": "disabled", "max_tokens": "32"},
		},
		"Anthropic with mandatory thinking": {
			server: &mockServer{
				isRejected:      func(request gjson.Result) bool { return hasAnyField(request, "temperature", "thinking") },
				doesReason:      reasonAlways,
				reasoningFormat: reasoningHidden,
			},
			expectedMethod: AnswerAfterReasoning,
		},
		"Gemini 2.5": {
			server:         newGeminiServer(reasonUnlessEffortIsNone),
			expectedMethod: AnswerWithConfidence,
			expectedFields: map[string]string{"reasoning_effort": "none"},
		},
		"Gemini 3 that reasons only about some questions": {
			server:         newGeminiServer(func(request gjson.Result) bool { return !strings.Contains(request.Raw, prompt.ProbeMessage) }, "none"),
			expectedMethod: AnswerWithConfidence,
			expectedFields: map[string]string{"reasoning_effort": "minimal"},
		},
		"Gemini 3 Pro": {
			server:         newGeminiServer(reasonAlways, "none", "minimal"),
			expectedMethod: AnswerAfterReasoning,
			expectedFields: map[string]string{"reasoning_effort": "low"},
		},
		"vLLM and Ollama": {
			server:         &mockServer{doesReason: reasonUnlessEffortIsNone, reasoningFormat: reasoningInField, hasLogprobs: true},
			expectedMethod: AnswerWithLogprobs,
			expectedFields: map[string]string{"reasoning_effort": "none", "max_tokens": "1"},
		},
		"vLLM with gpt-oss": {
			server: &mockServer{
				isRejected:      func(request gjson.Result) bool { return hasEffort(request, "none", "minimal") },
				doesReason:      reasonAlways,
				reasoningFormat: reasoningInField,
				hasLogprobs:     true,
			},
			expectedMethod: AnswerAfterReasoning,
			expectedFields: map[string]string{"reasoning_effort": "low"},
		},
		"vLLM without a reasoning parser": {
			server:         &mockServer{doesReason: reasonAlways, reasoningFormat: reasoningWithoutStartTag, hasLogprobs: true},
			expectedMethod: AnswerAfterReasoning,
		},
		"Ollama with gpt-oss": {
			server:         &mockServer{doesReason: reasonAlways, reasoningFormat: reasoningInField, hasLogprobs: true},
			expectedMethod: AnswerAfterReasoning,
			expectedFields: map[string]string{"max_tokens": "4128"},
		},
		"llama.cpp's OpenAI API with Qwen3": {
			server: &mockServer{
				doesReason: func(request gjson.Result) bool {
					return request.Get("chat_template_kwargs.enable_thinking").Raw != "false"
				},
				reasoningFormat: reasoningInTags,
				hasLogprobs:     true,
			},
			expectedMethod: AnswerWithLogprobs,
			expectedFields: map[string]string{"max_tokens": "1"},
		},
		"reasoning in tags": {
			server:         &mockServer{doesReason: reasonAlways, reasoningFormat: reasoningInTags, hasLogprobs: true},
			expectedMethod: AnswerAfterReasoning,
		},
		"an adapter without logprobs": {
			server:         &mockServer{ignoresConfidenceRequest: true},
			expectedMethod: AnswerWithLetter,
			expectedFields: map[string]string{"messages.0.content": testPrompt.Instruction, "max_tokens": "1"},
		},
	}
}

func TestClientReadsAnswerOfEachProvider(t *testing.T) {
	probabilitiesByMethod := map[AnswerMethod]float64{
		AnswerWithLogprobs:   mockLogprobProbability,
		AnswerWithConfidence: mockStatedConfidence,
		AnswerAfterReasoning: mockStatedConfidence,
		AnswerWithLetter:     1,
	}
	for name, testCase := range listProviderCases() {
		t.Run(name, func(t *testing.T) {
			client := testCase.server.startClient(t, "")
			_, err := client.CheckServer(t.Context())
			require.NoError(t, err, "the answer to the probe prompt is incorrect, but readable")
			assert.LessOrEqual(t, len(testCase.server.listRequests()), 15)
			method, err := client.GetAnswerMethod(t.Context())
			require.NoError(t, err)
			assert.Equal(t, testCase.expectedMethod, method)

			tokens, err := client.CompletePrompt(t.Context(), testPrompt)
			require.NoError(t, err)
			probability := probabilitiesByMethod[testCase.expectedMethod]
			assert.InDeltaSlice(t, prompt.AnswerDistribution{1 - probability, probability}, prompt.ParseAnswer(testPrompt, tokens), 1e-9)

			requestCount := len(testCase.server.listRequests())
			requestProbabilities(t, client, testPrompt)
			assert.Len(t, testCase.server.listRequests(), requestCount+1)
			request := testCase.server.getLastRequest()
			assert.Equal(t, testPrompt.Question, request.Get("messages.1.content").Str)
			for path, expected := range testCase.expectedFields {
				assert.Equal(t, expected, request.Get(path).String(), path)
			}
		})
	}
}

func TestGeneratedTextHasNoReasoningWithAnyProvider(t *testing.T) {
	for name, testCase := range listProviderCases() {
		text, err := testCase.server.startClient(t, "").GenerateAnswer(t.Context(), "Describe it.", "Where is my order?")
		require.NoError(t, err, name)
		assert.Equal(t, mockText, strings.TrimSpace(text), name)
	}
}

func TestUnfinishedReasoningIsNeitherAnswerNorText(t *testing.T) {
	server := &mockServer{doesReason: reasonAlways, reasoningFormat: reasoningWithoutStartTag}
	client := server.startClient(t, `{"max_tokens": 50}`)
	_, err := client.CheckServer(t.Context())
	assert.Equal(t, api.ReasonLLMUnreadable, GetFailureReason(err))

	text, err := client.GenerateAnswer(t.Context(), "Describe it.", "Where is my order?")
	require.NoError(t, err)
	assert.Empty(t, text)
}

func TestUnreadableProbeAnswerDoesNotDisableClient(t *testing.T) {
	url := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content := "I do not know this message."
		if strings.Contains(readBody(r), "fruit") {
			content = "A"
		}
		fmt.Fprintf(w, `{"choices":[{"message":{"content":%q}}]}`, content)
	}))
	client := newTestClient(t, ServerConfig{URL: url + "/v1", Model: "mock"})
	_, err := client.CheckServer(t.Context())
	require.ErrorContains(t, err, "was not an option letter")
	assert.True(t, IsTransientError(err))
	assert.Equal(t, map[string]float64{"A": 1}, requestProbabilities(t, client, testPrompt))
}

func TestNegotiationResumesAfterEachRateLimit(t *testing.T) {
	server := newGPT51Server()
	var requestCount atomic.Int32
	url := testkit.StartInspectingProxy(t, testkit.StartHTTPServer(t, server), func(w http.ResponseWriter, _, _ string) bool {
		isLimited := requestCount.Add(1)%3 == 0
		if isLimited {
			w.WriteHeader(http.StatusTooManyRequests)
		}
		return !isLimited
	})
	client := newTestClient(t, ServerConfig{URL: url + "/v1", Model: "mock"})
	require.Eventually(t, func() bool {
		method, err := client.GetAnswerMethod(t.Context())
		return err == nil && assert.Equal(t, AnswerWithLogprobs, method)
	}, time.Minute, time.Millisecond)
	assert.Len(t, server.listRequests(), 9, "no request is repeated")
}

func TestClientNegotiatesAgainAfterModelChangesUnderSameName(t *testing.T) {
	var hasChanged atomic.Bool
	isRejected := func(request gjson.Result) bool { return hasChanged.Load() && isRejectedByGPT51(request) }
	server := &mockServer{hasLogprobs: true, isRejected: isRejected}
	client := server.startClient(t, "")
	expected := requestProbabilities(t, client, testPrompt)
	hasChanged.Store(true)
	_, err := client.CompletePrompt(t.Context(), testPrompt)
	require.ErrorContains(t, err, "400 Bad Request")
	assert.Equal(t, expected, requestProbabilities(t, client, testPrompt))
}
