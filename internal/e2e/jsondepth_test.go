//go:build integration

package e2e

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	extism "github.com/extism/go-sdk"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/gate/wire"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxTestedDepth is the largest nesting depth that the tests send. Each test starts at the smallest valid depth.
const maxTestedDepth = api.MaxJSONDepth + 4

// nestingShape is a way to nest JSON. A shape without a closing token gives invalid JSON.
type nestingShape struct{ name, opening, closing string }

var nestingShapes = []nestingShape{
	{name: "closed arrays", opening: "[", closing: "]"},
	{name: "closed objects", opening: `{"a":`, closing: "}"},
	{name: "unclosed arrays", opening: "[", closing: ""},
	{name: "unclosed objects", opening: `{"a":`, closing: ""},
}

func (s nestingShape) isClosed() bool { return s.closing != "" }

// buildObject returns an object with the given members and one nested member. depth includes the object itself.
func (s nestingShape) buildObject(members string, depth int) string {
	text := "{" + members + `,"nested":` + strings.Repeat(s.opening, depth-1) + "0"
	if !s.isClosed() {
		return text
	}
	return text + strings.Repeat(s.closing, depth-1) + "}"
}

// runInEachWasmHost runs test against the plugin in Envoy and the plugin under wazero. Neither may log a failure.
func runInEachWasmHost(t *testing.T, options gateOptions, test func(t *testing.T, gate runningGate)) {
	options.settings["timeout_ms"] = responseTimeout.Milliseconds()
	t.Run("envoy", func(t *testing.T) {
		gate := startEnvoy(t, options)
		test(t, gate)
		assert.NotContains(t, gate.getOutput(), "Function: proxy_on", "the plugin trapped")
	})
	t.Run("wazero", func(t *testing.T) {
		options.settings["wasm"] = getExtismPluginPath(t)
		gate := startProxy(t, options)
		test(t, gate)
		assert.NotContains(t, gate.getOutput(), api.ReasonPluginError)
	})
}

// startScriptedBot runs a bot that responds with the request's botReplyHeader, expanded by expandReply.
func startScriptedBot(t *testing.T) (address string) {
	return serveHandler(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		fmt.Fprint(w, expandReply(r.Header.Get(botReplyHeader)))
	}))
}

// oversizedReplies are too large for a header, so a test passes the key instead of the reply.
var oversizedReplies = map[string]string{
	"largest parsed reply": strings.Repeat("[", router.MaxReplyBytes),
	"1 MiB reply":          strings.Repeat("[", 1<<20),
}

func expandReply(reply string) string {
	return cmp.Or(oversizedReplies[reply], reply)
}

// postWithReply posts body, makes the bot of startScriptedBot respond with reply, and returns the response body.
func postWithReply(t *testing.T, url, body, reply string) string {
	t.Helper()
	request := newPostRequest(t, url, body)
	request.Header.Set(botReplyHeader, reply)
	actual := sendRequest(t, request)
	require.Equal(t, http.StatusOK, actual.status)
	return actual.body
}

func TestWasmHostsHandleRequestsOfEveryDepth(t *testing.T) {
	t.Parallel()
	options := gateOptions{
		botAddress:     startEchoBot(t).address,
		sidecarAddress: startSidecar(t).Address,
		settings:       gateSettings{},
	}
	runInEachWasmHost(t, options, func(t *testing.T, gate runningGate) {
		for _, shape := range nestingShapes {
			for depth := 1; depth <= maxTestedDepth; depth++ {
				actual := gate.forwardWebhook(t, shape.buildObject(`"sender":"ana","message":"`+inScopeText+`"`, depth))
				switch {
				case depth > api.MaxJSONDepth:
					require.Equal(t, buildUnrefusedHeaders("skipped", "too_deep"), actual, "%s, depth %d", shape.name, depth)
				case shape.isClosed():
					require.Equal(t, "in_scope", actual["verdict"], "%s, depth %d", shape.name, depth)
				default:
					require.Equal(t, buildUnrefusedHeaders("skipped", "malformed_body"), actual, "%s, depth %d", shape.name, depth)
				}
			}
		}
		assert.Equal(t, buildUnrefusedHeaders("skipped", "too_deep"), gate.forwardWebhook(t, strings.Repeat("[", 1<<20)))
		assert.Equal(t, "in_scope", gate.forwardWebhook(t, buildRasaBody(inScopeText))["verdict"])
	})
}

func TestWasmHostsReplaceIntentInRepliesOfEveryDepth(t *testing.T) {
	t.Parallel()
	const query = `{"text":"` + offTopicText + `"}`
	const originalIntent = `"intent":{"name":"greet","confidence":0.9}`
	const fallbackIntent = `"intent":{"name":"nlu_fallback","confidence":1.0000}`
	options := gateOptions{
		botAddress:     startScriptedBot(t),
		sidecarAddress: startSidecar(t).Address,
		settings:       gateSettings{"channel": "rasa-nlu"},
	}
	runInEachWasmHost(t, options, func(t *testing.T, gate runningGate) {
		url := gate.buildURL("/model/parse")
		for name, reply := range oversizedReplies {
			isUnchanged := postWithReply(t, url, query, name) == reply
			assert.True(t, isUnchanged, name)
		}
		for _, shape := range nestingShapes {
			for depth := 1; depth <= maxTestedDepth; depth++ {
				reply := shape.buildObject(originalIntent, depth)
				expected := reply
				if shape.isClosed() && depth <= api.MaxJSONDepth {
					expected = shape.buildObject(fallbackIntent, depth)
				}
				require.Equal(t, expected, postWithReply(t, url, query, reply), "%s, depth %d", shape.name, depth)
			}
		}
	})
}

func TestWasmHostsRecordRepliesOfEveryDepth(t *testing.T) {
	t.Parallel()
	const question = `"text":"What is your order number?"`
	records := make(chan string, 1)
	sidecarURL := testkit.StartInspectingProxy(t, startSidecar(t).URL(), func(_ http.ResponseWriter, path, body string) bool {
		if path == api.RecordPath {
			records <- body
		}
		return true
	})
	options := gateOptions{
		botAddress:     startScriptedBot(t),
		sidecarAddress: strings.TrimPrefix(sidecarURL, "http://"),
		settings:       gateSettings{"mode": "reply"},
	}
	runInEachWasmHost(t, options, func(t *testing.T, gate runningGate) {
		// A button payload is not scored, so the only call to the sidecar records the bot's reply.
		getRecord := func(reply string) string {
			isUnchanged := postWithReply(t, gate.buildURL(rasaPath), buildRasaBody("/order"), reply) == expandReply(reply)
			require.True(t, isUnchanged, reply)
			select {
			case record := <-records:
				return record
			case <-time.After(responseTimeout):
				require.FailNow(t, "the turn was not recorded", reply)
				return ""
			}
		}
		questionRecord := getRecord("[{" + question + "}]")
		unreadableRecord := getRecord("<html>")
		require.NotEqual(t, questionRecord, unreadableRecord)

		for name := range oversizedReplies {
			assert.Equal(t, unreadableRecord, getRecord(name), name)
		}
		for _, shape := range nestingShapes {
			for depth := 2; depth <= maxTestedDepth; depth++ {
				reply := "[" + shape.buildObject(question, depth-1)
				if shape.isClosed() {
					reply += "]"
				}
				expected := unreadableRecord
				if shape.isClosed() && depth <= api.MaxJSONDepth {
					expected = questionRecord
				}
				require.Equal(t, expected, getRecord(reply), "%s, depth %d", shape.name, depth)
			}
		}
	})
}

func TestExtismPluginHandlesInputOfEveryDepth(t *testing.T) {
	t.Parallel()
	manifest := extism.Manifest{
		Wasm:         []extism.Wasm{extism.WasmData{Data: testkit.ReadExtismPlugin(t)}},
		AllowedHosts: []string{"127.0.0.1"},
		Config:       map[string]string{wire.ConfigKey: `{"timeout_ms":10000,"sidecar":"` + startSidecar(t).URL() + `"}`},
	}
	plugin, err := extism.NewPlugin(t.Context(), manifest, extism.PluginConfig{EnableWasi: true}, nil)
	require.NoError(t, err)
	defer plugin.Close(t.Context())

	// In the input of conclude, only the "sequel" field is parsed by encoding/json, so the nesting goes there.
	buildInputs := func(shape nestingShape, depth int) map[string]string {
		concludeLine := `{"status":200,"sequel":` + shape.buildObject(`"format":"rasa"`, depth-1)
		if shape.isClosed() {
			concludeLine += "}"
		}
		return map[string]string{
			wire.DecideFunction:   shape.buildObject(`"text":"`+inScopeText+`"`, depth),
			wire.WebhookFunction:  shape.buildObject(`"path":"`+rasaPath+`"`, depth) + "\n" + buildRasaBody(inScopeText),
			wire.ResponseFunction: concludeLine + "\n[]",
		}
	}
	for _, shape := range nestingShapes {
		for depth := 2; depth <= maxTestedDepth; depth++ {
			for function, input := range buildInputs(shape, depth) {
				_, _, err := plugin.Call(function, []byte(input))
				label := fmt.Sprintf("%s, %s, depth %d", function, shape.name, depth)
				switch {
				case depth > api.MaxJSONDepth:
					require.ErrorContains(t, err, api.ProblemTooDeep.Error, label)
				case shape.isClosed():
					require.NoError(t, err, label)
				default:
					require.Error(t, err, label)
					require.Regexp(t, "^the (body|input)", err.Error(), "%s: expected a validation error, not a trap", label)
				}
			}
		}
	}
	for _, function := range []string{wire.DecideFunction, wire.WebhookFunction, wire.ResponseFunction} {
		_, _, err := plugin.Call(function, []byte(strings.Repeat("[", 1<<20)))
		assert.ErrorContains(t, err, api.ProblemTooDeep.Error, function)
	}
}

func TestDecideEndpointsRejectJSONOverDepthLimit(t *testing.T) {
	t.Parallel()
	sidecar := startSidecar(t, "--timeout", "10s")
	for path, members := range map[string]string{api.DecidePath: `"text":"hi"`, api.BatchPath: `"queries":[{"text":"hi"}]`} {
		atLimit := nestingShapes[0].buildObject(members, api.MaxJSONDepth)
		assert.Equal(t, http.StatusOK, postJSON(t, sidecar.URL()+path, atLimit).status, path)

		overLimit := nestingShapes[0].buildObject(members, api.MaxJSONDepth+1)
		for _, body := range []string{overLimit, strings.Repeat("[", 1<<20)} {
			actual := postJSON(t, sidecar.URL()+path, body)
			assert.Equal(t, http.StatusBadRequest, actual.status, path)
			assert.JSONEq(t, `{"error":"the JSON nesting depth is over the limit of 256"}`, actual.body, path)
		}
	}
}
