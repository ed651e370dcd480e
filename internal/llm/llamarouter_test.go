//go:build llm

package llm

import (
	"fmt"
	"math"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxProbabilityError allows for the dependence of llama.cpp's results on how a prompt is divided into batches.
const maxProbabilityError = 0.05

const (
	chatMLTurns     = `{% for m in messages %}{{ '<|im_start|>' + m.role + '\n' + m.content + '<|im_end|>\n' }}{% endfor %}`
	assistantHeader = `{{ '<|im_start|>assistant\n' }}`
	emptyThinkBlock = "<think>\n\n</think>\n\n"
)

func assertAnswerMethod(t *testing.T, client *Client, expected AnswerMethod) {
	t.Helper()
	method, err := client.GetAnswerMethod(t.Context())
	require.NoError(t, err)
	assert.Equal(t, expected, method)
}

func requestDistribution(t *testing.T, client *Client, question *api.Prompt) prompt.AnswerDistribution {
	t.Helper()
	tokens, err := client.CompletePrompt(t.Context(), question)
	require.NoError(t, err)
	return prompt.ParseAnswer(question, tokens)
}

func TestLlamaServerAnswersAfterReasoningBlockIsClosed(t *testing.T) {
	// Each template ends as that of a family of reasoning models does.
	testCases := map[string]struct{ generationPrompt, expectedSuffix string }{
		"qwen3": {
			generationPrompt: assistantHeader + `{% if enable_thinking is false %}{{ '<think>\n\n</think>\n\n' }}{% endif %}`,
			expectedSuffix:   "assistant\n" + emptyThinkBlock,
		},
		"qwen3.5": {
			generationPrompt: assistantHeader + `{{ '<think>\n' }}{% if not enable_thinking %}{{ '\n</think>\n\n' }}{% endif %}`,
			expectedSuffix:   "assistant\n" + emptyThinkBlock,
		},
		"deepseek-r1": {generationPrompt: assistantHeader + `{{ '<think>\n' }}`, expectedSuffix: "assistant\n" + emptyThinkBlock},
		"gemma4": {
			generationPrompt: assistantHeader + `{% if not enable_thinking %}{{ '<|channel>thought\n<channel|>' }}{% endif %}`,
			expectedSuffix:   "assistant\n<|channel>thought\n<channel|>",
		},
		"gpt-oss": {generationPrompt: `<|start|>assistant`, expectedSuffix: "<|start|>assistant<|channel|>final<|message|>"},
	}
	var presets strings.Builder
	for name, testCase := range testCases {
		template := chatMLTurns + "{% if add_generation_prompt %}" + testCase.generationPrompt + "{% endif %}"
		templatePath := testkit.WriteTempFile(t, "template.jinja", template)
		fmt.Fprintf(&presets, "[%s]\nmodel = %s\nchat-template-file = %s\n", name, testkit.GetSmallGGUFPath(t), templatePath)
	}
	server := testkit.StartLlamaRouter(t, presets.String())
	var lastPrompt atomic.Value
	proxyURL := testkit.StartInspectingProxy(t, server.URL(), func(_ http.ResponseWriter, path, body string) bool {
		if path == "/completion" {
			lastPrompt.Store(gjson.Get(body, "prompt"))
		}
		return true
	})

	for name, testCase := range testCases {
		t.Run(name, func(t *testing.T) {
			client := newTestClient(t, ServerConfig{URL: proxyURL, Model: name})
			_, err := client.CheckServer(t.Context())
			require.NoError(t, err)
			probabilities := requestProbabilities(t, client, testPrompt)
			assert.InDelta(t, 1, probabilities["A"]+probabilities["B"], 1e-4)

			var sentPrompt struct{ Content string }
			payload := fields{"model": name, "tokens": lastPrompt.Load().(gjson.Result).Value()}
			require.NoError(t, client.endpoint.sendRequest(t.Context(), "/detokenize", payload, &sentPrompt))
			assert.True(t, strings.HasSuffix(sentPrompt.Content, testCase.expectedSuffix), sentPrompt.Content)

			task := GenerationRequest{Instruction: "Be brief.", Question: "What is the capital of France?", MaxTokens: 2}
			reply, err := client.GenerateText(t.Context(), task)
			require.NoError(t, err)
			assert.NotRegexp(t, "think>|channel", reply.Text)
			if renderedPrompt := lastPrompt.Load().(gjson.Result); !renderedPrompt.IsArray() {
				assert.True(t, strings.HasSuffix(renderedPrompt.Str, testCase.expectedSuffix), renderedPrompt.Str)
			}
		})
	}
}

func TestLlamaRouterReportsAdapterOfSelectedModel(t *testing.T) {
	modelPath := testkit.GetSmallGGUFPath(t)
	adapterPath := testkit.WriteSmallAdapter(t, "scopegate-0123")
	server := testkit.StartLlamaRouter(t, fmt.Sprintf("[plain]\nmodel = %s\n[org/tuned]\nmodel = %[1]s\nlora = %s\n", modelPath, adapterPath))
	plainClient := newTestClient(t, ServerConfig{URL: server.URL(), Model: "plain"})
	tunedClient := newTestClient(t, ServerConfig{URL: server.URL(), Model: "org/tuned"})

	plainIdentity, err := plainClient.CheckServer(t.Context())
	require.NoError(t, err)
	assert.Regexp(t, `^SmolLM2-135M-Instruct.gguf \([1-9]\d+ bytes\) with no adapter$`, plainIdentity)
	assertAnswerMethod(t, plainClient, AnswerWithExactProbabilities)
	task := GenerationRequest{Instruction: "Be brief.", Question: "What is the capital of France?", MaxTokens: 8}
	plainReply, err := plainClient.GenerateText(t.Context(), task)
	require.NoError(t, err)
	plainProbabilities := requestProbabilities(t, plainClient, testPrompt)

	tunedIdentity, err := tunedClient.CheckServer(t.Context())
	require.NoError(t, err)
	assert.Equal(t, Identity{Model: plainIdentity.Model, Adapters: "adapter scopegate-0123 at scale 1", IsNative: true}, tunedIdentity)
	assert.Greater(t, math.Abs(requestProbabilities(t, tunedClient, testPrompt)["A"]-plainProbabilities["A"]), maxProbabilityError)
	tunedReply, err := tunedClient.GenerateText(t.Context(), task)
	require.NoError(t, err)
	assert.Equal(t, plainReply, tunedReply, "generation disables the adapter")

	_, err = tunedClient.WithExpectedIdentity(&plainIdentity).CheckServer(t.Context())
	assert.Equal(t, api.ReasonLLMMismatch, GetFailureReason(err))
	_, err = plainClient.WithExpectedIdentity(&Identity{Model: "plain"}).CheckServer(t.Context())
	require.NoError(t, err, "a bundle that was measured through the OpenAI API keeps using it")
	for _, model := range []string{"", "absent"} {
		_, err = newTestClient(t, ServerConfig{URL: server.URL(), Model: model}).CheckServer(t.Context())
		require.ErrorContains(t, err, "--llm-model")
		assert.False(t, IsTransientError(err))
	}
}
