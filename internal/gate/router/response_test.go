package router

import (
	"bytes"
	"compress/gzip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestRasaIntentIsReplacedOnlyIfConfigured(t *testing.T) {
	const (
		rasaNLUConfig     = `{"channel":"rasa-nlu"}`
		correctionsConfig = `{"channel":"rasa-nlu","llm_corrections":true}`
		fallbackConfig    = `{"channel":"rasa-nlu","mode":"reply","fallback_intent":"out_of_scope"}`
	)
	routedScore := newLLMScoreResult(1, api.RouteFull)
	thanksCompletion := newCompletionResult(0, 1, 0, 0)
	for name, testCase := range map[string]struct {
		config            string
		score, completion protocol.Result
		// expectedIntent is empty if the response must not be rewritten.
		expectedIntent string
	}{
		"out of scope":             {config: rasaNLUConfig, score: newScoreResult(0.6), expectedIntent: "nlu_fallback"},
		"custom fallback intent":   {config: fallbackConfig, score: newScoreResult(1), expectedIntent: "out_of_scope"},
		"in scope":                 {config: correctionsConfig, score: newScoreResult(0.1)},
		"auto-detected channel":    {config: replyModeConfig, score: newScoreResult(1)},
		"shadow mode":              {config: `{"channel":"rasa-nlu","mode":"shadow"}`, score: newScoreResult(1)},
		"protected message":        {config: rasaNLUConfig, score: newProtectedResult(1)},
		"slot value":               {config: rasaNLUConfig, score: addExemption(newScoreResult(0.6), api.ReasonAnswer)},
		"LLM failure":              {config: rasaNLUConfig, score: routedScore, completion: protocol.Result{Failure: api.ReasonSidecarDown}},
		"LLM corrections enabled":  {config: correctionsConfig, score: routedScore, completion: thanksCompletion, expectedIntent: "thanks"},
		"LLM corrections disabled": {config: rasaNLUConfig, score: routedScore, completion: thanksCompletion},
	} {
		router := newTestRouter(t, testCase.config)
		flow, _ := router.StartRequest(newPostRequest("/model/parse", `{"text":"hi"}`))
		outcome := flow.RunToCompletion(flow.HandleResult(testCase.score), newStubSidecar(testCase.completion))
		require.Nil(t, outcome.Response, name)
		if testCase.expectedIntent == "" {
			assert.Nil(t, outcome.ResponseAction, name)
			continue
		}
		response := BotResponse{Status: 200, Body: []byte(`{"intent":{},"entities":[1]}`)}
		rewrittenBody, _ := router.ProcessResponse(outcome.ResponseAction, response)
		assert.JSONEq(t, `{"intent":{"name":"`+testCase.expectedIntent+`","confidence":1},"entities":[1]}`, string(rewrittenBody), name)

		response.Status = 500
		rewrittenBody, _ = router.ProcessResponse(outcome.ResponseAction, response)
		assert.Nil(t, rewrittenBody, name)
	}
}

func FuzzProcessResponseRecordsValidDialogAct(f *testing.F) {
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	_, err := writer.Write([]byte(`[{"text":"Which?"}]`))
	require.NoError(f, err)
	require.NoError(f, writer.Close())

	router := newTestRouter(f, defaultConfig)
	action := &ResponseAction{Format: "rasa", Record: &api.Record{Conversation: "a"}}
	_, recordCall := router.ProcessResponse(action, BotResponse{Status: 200, ContentEncoding: "gzip", Body: compressed.Bytes()})
	require.Equal(f, api.Question, recordCall.Record.Bot)

	f.Add("gzip", compressed.Bytes())
	f.Add("", []byte(`[{"text":"a!? b。\u061f"}]`))
	f.Fuzz(func(t *testing.T, encoding string, body []byte) {
		rewrittenBody, recordCall := router.ProcessResponse(action, BotResponse{Status: 200, ContentEncoding: encoding, Body: body})
		assert.Nil(t, rewrittenBody)
		assert.Contains(t, []api.BotTurn{api.Unseen, api.Statement, api.Invitation, api.Question}, recordCall.Record.Bot)
	})
}
