package router

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	defaultConfig   = ""
	replyModeConfig = `{"mode":"reply"}`
	rasaPath        = "/webhooks/rest/webhook"
)

var rasaRequest = newPostRequest(rasaPath, `{"sender":"ana","message":"hi"}`)

func newTestRouter(t testing.TB, configJSON string) *Router {
	t.Helper()
	router, err := NewFromJSON([]byte(configJSON))
	require.NoError(t, err)
	return router
}

func newPostRequest(target, body string) Request {
	return Request{Target: target, Body: []byte(body), Method: "POST", ContentLength: int64(len(body))}
}

// newRequestWithHeaders calls NewRequest with a map of lowercase header names.
func newRequestWithHeaders(method, target string, headers map[string]string, contentLength int64) Request {
	return NewRequest(method, target, func(name string) string { return headers[name] }, contentLength, time.Time{})
}

// newScoreResult returns an on-topic score for the intent "greet". Its OutOfScope threshold is 0.5, and its Refuse threshold 0.9.
func newScoreResult(uncertainty float64) protocol.Result {
	return protocol.Result{Score: api.Score{
		Uncertainty: uncertainty,
		Candidates:  []api.Candidate{{Intent: "greet", Score: 1 - uncertainty}},
		Thresholds:  api.Thresholds{OutOfScope: 0.5, Refuse: 0.9, OffTopic: 0.5, Veto: 0.9},
		Topic:       api.TopicScore{LogOdds: -3},
		Bundle:      "abc",
	}}
}

// newTopicResult returns a score whose Refuse threshold is disabled, so that only offTopicLogOdds can cause a refusal.
func newTopicResult(uncertainty, offTopicLogOdds float64) protocol.Result {
	result := newScoreResult(uncertainty)
	result.Score.Thresholds.Refuse = 1
	result.Score.Topic.LogOdds = offTopicLogOdds
	return result
}

func newProtectedResult(uncertainty float64) protocol.Result {
	return addExemption(newScoreResult(uncertainty), api.ReasonProtected)
}

func addExemption(result protocol.Result, exemption api.Reason) protocol.Result {
	result.Score.Topic.Exemption = exemption
	return result
}

// newLLMScoreResult extends newScoreResult with three candidates and the parameters of an LLM stage.
func newLLMScoreResult(uncertainty float64, routing api.Routing) protocol.Result {
	result := newScoreResult(uncertainty)
	result.Score.Candidates = []api.Candidate{{Intent: "greet", Score: 0.5}, {Intent: "thanks", Score: 0.4}, {Intent: "cancel", Score: 0.1}}
	result.Score.LLM = &api.SecondStage{
		Routing:      routing,
		Presets:      api.Presets{Low: 0.6, Moderate: 0.4, High: 0.2},
		TimeoutMS:    1500,
		Fusion:       api.Fusion{BandBelow: 0.1, BandAbove: 0.2, IntentConfidence: 0.8, NoneConfidence: 0.5},
		Descriptions: []api.Description{{Text: "Says hello."}, {Examples: []string{"thank you", "cheers"}}, {}},
	}
	return result
}

// newCompletionResult returns an LLM reply with the given probabilities for the answers A, B, C and D ("None of these").
func newCompletionResult(probabilities ...float64) protocol.Result {
	var result protocol.Result
	for i, probability := range probabilities {
		result.Completion.Tokens = append(result.Completion.Tokens, api.Token{Text: "ABCD"[i : i+1], Probability: probability})
	}
	return result
}

// newStubSidecar returns a call executor that returns result for every call.
func newStubSidecar(result protocol.Result) func(*protocol.Call) protocol.Result {
	return func(*protocol.Call) protocol.Result { return result }
}

// decideRequest runs the flow of request as the first message of a conversation, with scoreResult as its score.
func decideRequest(t testing.TB, configJSON string, request Request, scoreResult protocol.Result) Outcome {
	t.Helper()
	flow, step := newTestRouter(t, configJSON).StartRequest(request)
	require.NotNil(t, step.Call)
	return flow.RunToCompletion(flow.HandleResult(scoreResult), func(call *protocol.Call) protocol.Result {
		require.NotNil(t, call.Record)
		return protocol.Result{}
	})
}
