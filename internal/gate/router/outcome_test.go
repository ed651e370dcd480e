package router

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestRefuseWithErrorAppliesOnlyIfTextIsNotAccepted(t *testing.T) {
	const (
		config   = `{"mode":"reply","refuse_with_error":true}`
		messages = `"messages":[{"role":"user","content":"hi"}]}`
	)
	offTopicScore := newTopicResult(1, 3)
	for _, testCase := range []struct {
		path, body     string
		expectedStatus int
	}{
		{"/v1/chat/completions", `{` + messages, 200},
		{"/v1/chat/completions", `{"n":2,` + messages, 400},
		{"/v1/messages", `{"tool_choice":{"type":"any"},` + messages, 400},
		{"/v1/responses", `{"input":"hi"}`, 400},
		{"/v1/responses", `{"input":"hi","previous_response_id":"r"}`, 400},
	} {
		request := newPostRequest(testCase.path, testCase.body)
		outcome := decideRequest(t, config, request, offTopicScore)
		require.NotNil(t, outcome.Response, testCase.body)
		assert.Equal(t, testCase.expectedStatus, outcome.Response.Status, testCase.body)
		assert.Nil(t, decideRequest(t, config, request, newScoreResult(0)).Response)
		assert.Nil(t, decideRequest(t, `{"refuse_with_error":true}`, request, offTopicScore).Response)
	}

	outcome := decideRequest(t, config, newPostRequest("/another/api", `{"n":2,`+messages), offTopicScore)
	assert.Equal(t, api.ReasonCannotReply, outcome.Decision.Reason)
}

func TestResponseHeadersHaveNoScores(t *testing.T) {
	decision := api.Decision{Verdict: api.InScope, Intent: "greet", Uncertainty: new(0.1)}
	assert.Nil(t, newTestRouter(t, replyModeConfig).BuildResponseHeaders(decision))
	assert.Equal(t, [][2]string{{api.HeaderVerdict, "in_scope"}, {api.HeaderSafeToRefuse, "false"}},
		newTestRouter(t, `{"response_headers":true}`).BuildResponseHeaders(decision))

	_, err := NewFromJSON([]byte(`{"mode":"shadow","response_headers":true}`))
	assert.ErrorContains(t, err, "response_headers: cannot be set in shadow mode")
}
