package llm

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/testkit"
)

// mockLlama implements llama.cpp's native API for a model that the real test model cannot imitate. Each byte is one token.
type mockLlama struct {
	// generationPrompt ends the chat template, followed by switchSuffix if enable_thinking is false.
	generationPrompt string
	switchSuffix     string
	// answerSuffix is the end of a prompt after which the model answers. After any other prompt it reasons.
	answerSuffix string
	// adapters is the response to /lora-adapters.
	adapters string
}

func (m mockLlama) startClient(t *testing.T, options string) *Client {
	mux := http.NewServeMux()
	handleJSON := func(path string, buildResponse func(request gjson.Result) any) {
		mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
			assert.NoError(t, json.NewEncoder(w).Encode(buildResponse(gjson.Parse(readBody(r)))))
		})
	}
	handleJSON("/props", func(gjson.Result) any { return fields{"model_path": "mock.gguf"} })
	handleJSON("/v1/models", func(gjson.Result) any { return fields{} })
	handleJSON("/lora-adapters", func(gjson.Result) any { return json.RawMessage("[" + m.adapters + "]") })
	handleJSON("/apply-template", m.renderTemplate)
	handleJSON("/tokenize", func(request gjson.Result) any { return fields{"tokens": []rune(request.Get("content").Str)} })
	handleJSON("/completion", m.completePrompt)
	mux.Handle("/v1/chat/completions", &mockServer{doesReason: reasonAlways, reasoningFormat: reasoningInField})
	return newTestClient(t, ServerConfig{URL: testkit.StartHTTPServer(t, mux), Options: options})
}

func (m mockLlama) renderTemplate(request gjson.Result) any {
	renderedPrompt := fmt.Sprint(request.Get("messages.#.content").Value()) + m.generationPrompt
	if request.Get("chat_template_kwargs.enable_thinking").Raw == "false" {
		renderedPrompt += m.switchSuffix
	}
	return fields{"prompt": renderedPrompt}
}

func (m mockLlama) completePrompt(request gjson.Result) any {
	renderedPrompt := request.Get("prompt").Str
	if request.Get("prompt").IsArray() {
		for _, tokenID := range request.Get("prompt").Array() {
			renderedPrompt += string(rune(tokenID.Int()))
		}
	}
	content := mockText
	topTokens := []fields{{"id": 'B', "prob": mockLogprobProbability}, {"id": 'A', "prob": 1 - mockLogprobProbability}}
	if !strings.HasSuffix(renderedPrompt, m.answerSuffix) {
		content = mockReasoning
		topTokens = []fields{{"id": 1, "token": "Okay", "prob": 1}}
		if request.Get("logit_bias").Exists() {
			topTokens = []fields{{"id": 'A', "prob": 1}}
		}
	}
	return fields{"content": content, "completion_probabilities": []fields{{"top_probs": topTokens}}}
}

func TestNativeAPIReadsAnswerOutsideReasoning(t *testing.T) {
	const emptyBlock = "<think>\n\n</think>\n\n"
	const gemmaEmptyBlock = "<|channel>thought\n<channel|>"
	for name, testCase := range map[string]struct {
		server              mockLlama
		options             string
		expectedProbability float64
	}{
		"Qwen3": {
			server:              mockLlama{generationPrompt: "assistant\n", switchSuffix: emptyBlock, answerSuffix: emptyBlock},
			expectedProbability: mockLogprobProbability,
		},
		"Gemma 4": {
			server:              mockLlama{generationPrompt: "<|turn>model\n", switchSuffix: gemmaEmptyBlock, answerSuffix: gemmaEmptyBlock},
			expectedProbability: mockLogprobProbability,
		},
		"template that always opens a block": {
			server:              mockLlama{generationPrompt: "assistant\n<think>\n", answerSuffix: emptyBlock},
			expectedProbability: mockLogprobProbability,
		},
		"gpt-oss": {
			server:              mockLlama{generationPrompt: "<|start|>assistant", answerSuffix: "<|start|>assistant<|channel|>final<|message|>"},
			expectedProbability: mockLogprobProbability,
		},
		"model that opens a block itself": {
			server:              mockLlama{generationPrompt: "assistant\n", answerSuffix: emptyBlock},
			expectedProbability: mockStatedConfidence,
		},
		"reasoning enabled by the options": {
			server:              mockLlama{generationPrompt: "assistant\n<think>\n", switchSuffix: "\n</think>\n\n", answerSuffix: emptyBlock},
			options:             `{"chat_template_kwargs":{"enable_thinking":true}}`,
			expectedProbability: mockStatedConfidence,
		},
	} {
		t.Run(name, func(t *testing.T) {
			client := testCase.server.startClient(t, testCase.options)
			assert.InDelta(t, testCase.expectedProbability, requestProbabilities(t, client, testPrompt)["B"], 1e-9)
			text, err := client.GenerateAnswer(t.Context(), "Describe it.", "Where is my order?")
			require.NoError(t, err)
			assert.Equal(t, mockText, text)
		})
	}
}

func TestAdapterKeepsTemplateThatItWasTrainedOn(t *testing.T) {
	server := mockLlama{
		generationPrompt: "assistant\n<think>\n",
		switchSuffix:     "\n</think>\n\n",
		answerSuffix:     "assistant\n<think>\n",
		adapters:         `{"id":0,"task_name":"scopegate-0123","scale":1}`,
	}
	assert.InDelta(t, mockLogprobProbability, requestProbabilities(t, server.startClient(t, ""), testPrompt)["B"], 1e-9)
}
