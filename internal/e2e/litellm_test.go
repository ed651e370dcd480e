//go:build integration && gateways

package e2e

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/listen"
	"github.com/scopegate/scopegate/internal/testkit"
)

// The models of examples/litellm/config.yaml that use the Python class and the generic guardrail.
const (
	classModel   = "bot"
	genericModel = "bot-with-errors"
)

var liteLLMModels = []string{classModel, genericModel}

// failClosedModel is like classModel, but its guardrail lacks the example's two fail-open settings.
const failClosedModel = "fail-closed"

// These entries add failClosedModel to the example's config. Each takes an address.
const (
	failClosedModelEntry = `
  - model_name: fail-closed
    litellm_params: { model: openai/bot, api_base: "http://%s/v1", api_key: unused, guardrails: [fail-closed] }`
	failClosedGuardrailEntry = `
  - guardrail_name: fail-closed
    litellm_params: { guardrail: scopegate_guardrail.ScopegateGuardrail, mode: pre_call, api_base: "http://%s", api_key: os.environ/SCOPEGATE_TOKEN }`
)

// startLiteLLM runs examples/litellm on a free port, with failClosedModel and a timeout that suits a loaded machine.
func startLiteLLM(t *testing.T, botAddress, sidecarAddress string) runningGate {
	program := os.Getenv("LITELLM")
	require.NotEmpty(t, program, "LITELLM is not set; run the tests with make test-gateways")
	configPath := copyExample(t, "litellm/config.yaml",
		"127.0.0.1:5005", botAddress,
		"127.0.0.1:8710", sidecarAddress,
		"bundle: bot", "bundle: test",
		"timeout: 2.5", "timeout: 4",
		"\nmodel_list:", "\nmodel_list:"+fmt.Sprintf(failClosedModelEntry, botAddress),
		"\nguardrails:", "\nguardrails:"+fmt.Sprintf(failClosedGuardrailEntry, sidecarAddress),
	)
	classPath := testkit.ResolvePath(t, "examples/litellm/scopegate_guardrail.py")
	require.NoError(t, os.Symlink(classPath, filepath.Join(filepath.Dir(configPath), filepath.Base(classPath))))

	address := testkit.AllocateAddress(t)
	_, port, _ := strings.Cut(address, ":")
	process := testkit.StartServer(t, address,
		"env", "SCOPEGATE_TOKEN="+sidecarToken, "LITELLM_MASTER_KEY="+gatewayKey,
		// These settings prevent downloads at startup.
		"LITELLM_LOCAL_MODEL_COST_MAP=True", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS=True",
		program, "--config", configPath, "--host", "127.0.0.1", "--port", port)
	return runningGate{address: address, process: process}
}

// The subtests share one LiteLLM, which starts slowly. Each one runs its own sidecar on sidecarAddress.
func TestGatewayLiteLLM(t *testing.T) {
	t.Parallel()
	runner := startChatScenarioRunner(t)
	sidecarAddress := testkit.AllocateAddress(t)
	liteLLM := startLiteLLM(t, runner.options.botAddress, sidecarAddress)
	client := startOpenAIClient(t, liteLLM.address)
	startServe := func(t *testing.T, flags ...string) *testkit.Server {
		bundlePath := testkit.GetBundlePath(t)
		command := []string{testkit.GetProgramPath(t), "serve", "first=" + bundlePath, bundlePath, "--listen", sidecarAddress}
		command = append(command, "--mode", "reply", "--reply-text", chatReplyText)
		return testkit.StartServer(t, sidecarAddress, append(command, flags...)...)
	}
	assertReachesModel := func(t *testing.T, call chatCall) {
		t.Helper()
		assert.Equal(t, chatResult{Status: http.StatusOK, Text: modelAnswerPrefix}, client.sendCall(t, call), call.Model)
	}
	assertFailsOpen := func(t *testing.T) {
		for _, model := range liteLLMModels {
			assertReachesModel(t, newChatCall(model, offTopicText))
		}
	}
	structuredCall := newChatCall(classModel, offTopicText)
	structuredCall.ExtraBody = map[string]any{"response_format": map[string]string{"type": "json_object"}}

	t.Run("scenarios", func(t *testing.T) {
		listener, err := listen.Open(t.Context(), sidecarAddress)
		require.NoError(t, err)
		serveListener(t, runner.newGatewayServer(t), listener)
		runner.runScenarios(t, client, gatewayBehavior{model: classModel, refusalStatus: http.StatusOK})
		runner.runScenarios(t, client, gatewayBehavior{model: genericModel, refusalStatus: http.StatusBadRequest})
	})
	t.Run("serve", func(t *testing.T) {
		sidecar := startServe(t, "--token", sidecarToken, "--timeout", "1m")
		t.Run("other APIs", func(t *testing.T) { assertLiteLLMRefusesInOtherAPIs(t, liteLLM) })
		t.Run("structured output", func(t *testing.T) { assertReachesModel(t, structuredCall) })
		t.Run("spoofed headers in the body", func(t *testing.T) {
			headers := map[string]string{"X-Scope-Verdict": "spoofed", "x_scope_intent": "spoofed"}
			providerHeaders := map[string]any{"custom_llm_provider": "openai", "extra_headers": headers}
			for _, extraBody := range []map[string]any{
				{"extra_headers": headers}, {"headers": headers},
				{"provider_specific_header": providerHeaders}, {"provider_specific_header": []any{providerHeaders}},
			} {
				call := newChatCall(classModel, inScopeText)
				call.ExtraBody = extraBody
				assertReachesModel(t, call)
			}
		})
		t.Run("oversized request", func(t *testing.T) {
			for _, model := range liteLLMModels {
				assertReachesModel(t, newChatCall(model, strings.Repeat(offTopicText, 50_000)))
			}
			assert.EqualValues(t, 2, testkit.SumMetric(t, sidecar.URL()+"/metrics", `scopegate_decisions_total\{.*reason="too_large".*\}`))
		})
		assert.Zero(t, testkit.SumMetric(t, sidecar.URL()+"/metrics", `scopegate_scores_total\{bundle="first".*\}`))
		sidecar.SendSignal(t, syscall.SIGSTOP)
		t.Run("suspended", assertFailsOpen)
	})
	t.Run("refusal with an error", func(t *testing.T) {
		startServe(t, "--timeout", "1m", "--refuse-with-error")
		assert.Equal(t, chatResult{Status: http.StatusOK, Text: chatReplyText}, client.sendCall(t, newChatCall(classModel, offTopicText)))
		result := client.sendCall(t, structuredCall)
		assert.Equal(t, http.StatusBadRequest, result.Status)
		assert.Contains(t, result.Text, chatReplyText)
	})
	t.Run("down", assertFailsOpen)
	t.Run("fail closed", func(t *testing.T) {
		getStatus := func(text string) int { return client.sendCall(t, newChatCall(failClosedModel, text)).Status }
		assert.Equal(t, http.StatusInternalServerError, getStatus(inScopeText), "the sidecar is down")
		startServe(t, "--fail-closed", "--timeout", "1ms")
		// On a loaded CPU a score can complete before its expired deadline is detected, so each attempt has a new text.
		waitUntil(t, "a score times out", func() bool {
			return getStatus(rand.Text()+strings.Repeat(" no cheap word", 1000)) == http.StatusInternalServerError
		})
	})
	t.Run("wrong token", func(t *testing.T) {
		sidecar := startServe(t, "--token", "another token")
		assertFailsOpen(t)
		assert.EqualValues(t, 2, testkit.SumMetric(t, sidecar.URL()+"/metrics", `scopegate_rejected_total\{cause="token"\}`))
	})
}

func assertLiteLLMRefusesInOtherAPIs(t *testing.T, liteLLM runningGate) {
	postWithKey := func(path, body string) httpResponse {
		request := newPostRequest(t, liteLLM.buildURL(path), body)
		request.Header.Set("Authorization", "Bearer "+gatewayKey)
		return sendRequest(t, request)
	}
	for path, inputMember := range map[string]string{
		"/v1/responses": `"input":"` + offTopicText + `"`,
		"/v1/messages":  `"max_tokens":99,"messages":[{"role":"user","content":"` + offTopicText + `"}]`,
	} {
		for _, isStreamed := range []bool{false, true} {
			for model, expectedStatus := range map[string]int{classModel: http.StatusOK, genericModel: http.StatusBadRequest} {
				body := fmt.Sprintf(`{"model":%q,"stream":%t,%s}`, model, isStreamed, inputMember)
				response := postWithKey(path, body)
				assert.Equal(t, expectedStatus, response.status, body)
				assert.Contains(t, response.body, chatReplyText, body)
			}
		}
	}
	// Only a chat is refused. The mock has no embeddings, so its response is irrelevant.
	response := postWithKey("/v1/embeddings", `{"model":"`+genericModel+`","input":"`+offTopicText+`"}`)
	assert.NotContains(t, response.body, chatReplyText)
}
