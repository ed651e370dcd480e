//go:build integration

package e2e

import (
	"cmp"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestNodeSDKsParseRefusalsAndVerifySignatures(t *testing.T) {
	t.Parallel()
	const refusalText = "Sorry, \"no\" <b>\n\ndata: [DONE]\r\nréally \u2028"
	scriptPath := testkit.ResolvePath(t, "internal/e2e/testdata/clients/clients.js")
	runInEachHost(t, func(t *testing.T, startGate gateStarter) {
		botAddress := testkit.AllocateAddress(t)
		_, botPort, err := net.SplitHostPort(botAddress)
		require.NoError(t, err)
		settings := gateSettings{"mode": "reply", "reply_text": refusalText, "refuse_with_error": true}
		gate := startGate(t, gateOptions{botAddress: botAddress, settings: settings})

		output := requireSuccess(t, "node", scriptPath, gate.buildURL(""), botPort, offTopicText)
		results := decodeJSON[struct{ Refusals, Errors, Signatures map[string]string }](t, output)
		assert.Len(t, results.Refusals, 10)
		for callName, text := range results.Refusals {
			assert.Equal(t, refusalText, text, callName)
		}
		assert.Len(t, results.Errors, 7)
		for callName, summary := range results.Errors {
			assert.Equal(t, "BadRequestError after 1 request: "+refusalText, summary, callName)
		}
		expectedSignatures := map[string]string{
			"slack": "true in_scope", "slack, altered": "false in_scope", "twilio": "true in_scope", "twilio, altered": "false in_scope",
		}
		assert.Equal(t, expectedSignatures, results.Signatures)
	})
}

// The Node.js SDKs do not validate responses. The Python SDKs check every required field.
func TestRefusalsPassStrictValidationOfPythonSDKs(t *testing.T) {
	t.Parallel()
	const refusalText = "Sorry, I cannot help with that."
	autoChannel, err := channel.New(channel.Auto, channel.Paths{})
	require.NoError(t, err)
	serverURL := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		assert.NoError(t, err)
		message := autoChannel.ReadMessage(channel.Request{Target: r.URL.Path, MediaType: "application/json", Body: body})
		if message.BuildAnswer == nil {
			message.BuildAnswer = message.BuildError
		}
		refusal := message.BuildAnswer(refusalText)
		w.Header().Set("Content-Type", refusal.ContentType)
		w.WriteHeader(cmp.Or(refusal.ErrorStatus, http.StatusOK))
		_, err = w.Write(refusal.Body)
		assert.NoError(t, err)
	}))

	pythonPath := testkit.ResolvePath(t, ".cache/python-clients/bin/python")
	scriptPath := testkit.ResolvePath(t, "internal/e2e/testdata/clients/validate_refusals.py")
	textsByCall := decodeJSON[map[string]string](t, requireSuccess(t, pythonPath, scriptPath, serverURL))
	assert.Len(t, textsByCall, 8)
	for callName, text := range textsByCall {
		assert.Equal(t, refusalText, text, callName)
	}
}

func TestExtismExamplesLogDecisionsAndFailOpen(t *testing.T) {
	t.Parallel()
	log := newDecisionLog(t)
	pluginPath := getExtismPluginPath(t)
	sidecarURL := startSidecar(t, log.buildFlags()...).URL()
	unreachableURL := "http://" + testkit.AllocateAddress(t)

	goExamplePath := testkit.BuildCommand(t, "examples/extism/go")
	output := requireSuccess(t, goExamplePath, "-plugin", pluginPath, "-sidecar", sidecarURL, inScopeText)
	assert.Equal(t, classifyTexts(t, testkit.GetBundlePath(t), inScopeText), testkit.DecodeJSONLines[api.Decision](t, output))
	output = requireSuccess(t, goExamplePath, "-plugin", pluginPath, "-sidecar", unreachableURL, "a", "b")
	assert.Equal(t, 2, strings.Count(output, `"unavailable"`))

	nodeExamplePath := testkit.ResolvePath(t, "examples/extism/node/gate.js")
	output = requireSuccess(t, "node", nodeExamplePath, pluginPath, sidecarURL, offTopicText, inScopeText, "Priya Nair")
	assert.Regexp(t, `^.*Sorry.*\n.*saw in_scope.*\n.*saw out_of_scope.*\n$`, output)
	output = requireSuccess(t, "node", nodeExamplePath, pluginPath, unreachableURL, "a", "b")
	assert.Equal(t, 2, strings.Count(output, "saw unavailable"))

	entries := log.readNewEntries(t, 4)
	assert.Equal(t, []string{inScopeSummary, refusedSummary, inScopeSummary, "out_of_scope classifier answer"}, summarizeEntries(entries))
	assert.Equal(t, inScopeText, entries[0].Text)
	assert.Equal(t, offTopicText, entries[1].Text)
}
