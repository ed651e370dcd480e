//go:build integration && gateways

package e2e

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

// gatewayKey is the API key of the gateway's clients. LiteLLM requires a strong one.
var gatewayKey = "sk-" + rand.Text() + rand.Text()

// modelAnswerPrefix starts each answer of startMockModel.
const modelAnswerPrefix = "the model received: "

// startMockModel returns a bot that also serves chat completions, streamed or not. Each answer is modelAnswerPrefix,
// followed by the summary of the verdict in the request's headers, or by "spoofed" if one of them has that value.
func startMockModel(t *testing.T) echoBot {
	bot := startEchoBot(t)
	bot.mux.HandleFunc(openAIPath, func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Stream bool }
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&request))
		headers := extractScopeHeaders(r.Header)
		summary := joinNonEmpty(headers["verdict"], headers["intent"], headers["decided-by"], headers["reason"])
		if strings.Contains(fmt.Sprint(headers), "spoofed") {
			summary = "spoofed"
		}
		const (
			completionFormat = `{"id":"1","object":%q,"created":1,"model":"bot","choices":[{"index":0,%s}]}`
			messageFormat    = `%q:{"role":"assistant","content":%q},"finish_reason":%s`
		)
		if !request.Stream {
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprintf(w, completionFormat, "chat.completion", fmt.Sprintf(messageFormat, "message", modelAnswerPrefix+summary, `"stop"`))
			return
		}
		w.Header().Set("Content-Type", "text/event-stream")
		for _, chunk := range [][2]string{{modelAnswerPrefix, "null"}, {summary, "null"}, {"", `"stop"`}} {
			fmt.Fprintf(w, "data: "+completionFormat+"\n\n", "chat.completion.chunk", fmt.Sprintf(messageFormat, "delta", chunk[0], chunk[1]))
			_ = http.NewResponseController(w).Flush()
		}
		fmt.Fprint(w, "data: [DONE]\n\n")
	})
	return bot
}

type chatTurn struct {
	Role    string `json:"role"`
	Content any    `json:"content"`
}

// chatCall holds arguments of the OpenAI client's chat.completions.create.
type chatCall struct {
	Model        string            `json:"model"`
	Messages     []chatTurn        `json:"messages"`
	Stream       bool              `json:"stream"`
	ExtraHeaders map[string]string `json:"extra_headers,omitempty"`
	ExtraBody    map[string]any    `json:"extra_body,omitempty"`
}

func newChatCall(model, text string) chatCall {
	return chatCall{Model: model, Messages: []chatTurn{{Role: "user", Content: text}}}
}

// chatResult holds the text of an answer, or the body of an error response.
type chatResult struct {
	Status int
	Text   string
}

// openAIClient is a Python process that makes calls with the official client.
type openAIClient struct {
	calls   *json.Encoder
	results *json.Decoder
}

func startOpenAIClient(t *testing.T, gatewayAddress string) openAIClient {
	pythonPath := testkit.ResolvePath(t, ".cache/python-clients/bin/python")
	scriptPath := testkit.ResolvePath(t, "internal/e2e/testdata/clients/openai_client.py")
	command := exec.CommandContext(t.Context(), pythonPath, scriptPath, "http://"+gatewayAddress+"/v1", gatewayKey)
	command.Stderr = os.Stderr
	stdin, err := command.StdinPipe()
	require.NoError(t, err)
	stdout, err := command.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() }) // The context has killed the process.
	return openAIClient{calls: json.NewEncoder(stdin), results: json.NewDecoder(stdout)}
}

func (c openAIClient) sendCall(t *testing.T, call chatCall) (result chatResult) {
	t.Helper()
	require.NoError(t, c.calls.Encode(call))
	require.NoError(t, c.results.Decode(&result))
	return result
}
