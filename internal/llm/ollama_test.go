//go:build llm

package llm

import (
	"context"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// ollamaThinkingTemplate opens a reasoning block unless the request disables reasoning. Ollama infers from the field
// Thinking that the model can reason, and from the surrounding text how reasoning is delimited.
const ollamaThinkingTemplate = `{{- range .Messages }}<|im_start|>{{ .Role }}
{{ if .Thinking }}<think>{{ .Thinking }}</think>{{ end }}{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
{{ if .Think }}<think>{{ end }}`

func TestClientWithOllama(t *testing.T) {
	server := testkit.StartOllama(t)
	baseModelfile := "FROM " + testkit.GetSmallGGUFPath(t) + "\nPARAMETER num_thread 1\n"
	server.RunCommand(t, "create", "plain", "--file", testkit.WriteTempFile(t, "Modelfile", baseModelfile))
	client := newTestClient(t, ServerConfig{URL: server.URL()})
	probe := prompt.BuildProbe()

	t.Run("finds the only model, and reads log probabilities", func(t *testing.T) {
		identity, err := client.CheckServer(t.Context())
		require.NoError(t, err)
		assert.Equal(t, Identity{Model: "plain:latest"}, identity)
		assertAnswerMethod(t, client, AnswerWithLogprobs)

		text, err := client.GenerateAnswer(t.Context(), "Be brief.", "What is the capital of France?")
		require.NoError(t, err)
		assert.Contains(t, text, "Paris")
	})

	t.Run("model finishes loading after the call times out", func(t *testing.T) {
		isLoaded := func() bool { return strings.Contains(server.RunCommand(t, "ps"), "plain") }
		server.RunCommand(t, "stop", "plain")
		require.Eventually(t, func() bool { return !isLoaded() }, time.Minute, 100*time.Millisecond)
		countAnswers := func() int { return len(ollamaAnswerPattern.FindAllString(server.GetOutput(), -1)) }
		initialAnswerCount := countAnswers()

		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		_, err := client.CompletePrompt(ctx, probe)
		require.Equal(t, api.ReasonLLMTimeout, GetFailureReason(err))
		require.Eventually(t, func() bool { return countAnswers() > initialAnswerCount }, time.Minute, 100*time.Millisecond)
		assert.True(t, isLoaded())
	})

	t.Run("reasoning is disabled", func(t *testing.T) {
		thinkingModelfile := baseModelfile + `TEMPLATE """` + ollamaThinkingTemplate + `"""`
		server.RunCommand(t, "create", "thinking", "--file", testkit.WriteTempFile(t, "Modelfile", thinkingModelfile))
		thinkingClient := newTestClient(t, ServerConfig{URL: server.URL(), Model: "thinking"})
		assertAnswerMethod(t, thinkingClient, AnswerWithLogprobs)
		plainClient := newTestClient(t, ServerConfig{URL: server.URL(), Model: "plain"})
		assert.InDeltaSlice(t, requestDistribution(t, plainClient, probe), requestDistribution(t, thinkingClient, probe), maxProbabilityError)

		// Without the switch, the reply is reasoning that the test model never closes. It must not be read as an answer or as text.
		options := `{"reasoning_effort":null,"max_tokens":8}`
		reasoningClient := newTestClient(t, ServerConfig{URL: server.URL(), Model: "thinking", Options: options})
		assertAnswerMethod(t, reasoningClient, AnswerUnreadable)
		text, err := reasoningClient.GenerateAnswer(t.Context(), "Be brief.", "What is the capital of France?")
		require.NoError(t, err)
		assert.Empty(t, text)
	})
}

// ollamaAnswerPattern matches a successful chat request in Ollama's access log.
var ollamaAnswerPattern = regexp.MustCompile(`\| 200 \|.*` + chatPath)
