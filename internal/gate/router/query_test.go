package router

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestQueryCandidatesReplaceBundleCandidates(t *testing.T) {
	query, err := ReadQuery([]byte(`{"text":"hi","candidates":[
		{"intent":"d","score":0}, {"intent":"a&b","score":0.6}, {"intent":"b","score":0.2}, {"intent":"c","score":0.2}
	]}`))
	require.NoError(t, err)
	for _, testCase := range []struct {
		score, completion protocol.Result
		expectedIntent    string
	}{
		{score: newScoreResult(0.1), expectedIntent: "a&b"},
		{score: newScoreResult(0.6), expectedIntent: ""},
		{score: newLLMScoreResult(0.6, api.RouteFull), completion: newCompletionResult(0, 1, 0, 0), expectedIntent: "b"},
	} {
		flow, step := newTestRouter(t, defaultConfig).StartQuery(query)
		assert.Equal(t, []string{"a&b", "b", "c"}, step.Call.Intents)
		decision := flow.RunToCompletion(flow.HandleResult(testCase.score), newStubSidecar(testCase.completion)).Decision
		assert.Equal(t, testCase.expectedIntent, decision.Intent)
		assert.Equal(t, query.Candidates[1:], decision.Candidates)
		assert.Equal(t, testCase.score.Score.Uncertainty, *decision.Uncertainty)
	}
}

func TestReadQueryRejectsInvalidCandidates(t *testing.T) {
	for _, candidates := range []string{
		`"greet"`, `["greet"]`, `[{"name":"a","confidence":1}]`, `[{"intent":"a"}]`, `[{"intent":"a","score":3.2}]`,
	} {
		_, err := ReadQuery([]byte(`{"text":"hi","candidates":` + candidates + `}`))
		assert.ErrorIs(t, err, errInvalidCandidates, candidates)
	}
}

func TestConversationQueryMatchesOpenAIChannel(t *testing.T) {
	chat := newMockChat(t, defaultConfig, historySource)
	for _, turn := range [][2]string{
		{"who is Lisa", "Lisa is a painting."}, {"order", "Lisa ships it."}, {"when does Lisa ship", "Today."},
		{"fire", "Call for help."}, {"why?", "Because."},
	} {
		chat.sendMessage(turn[0], turn[1])
		query, err := ReadQuery([]byte(`{"messages":` + encodeJSON(chat.history[:len(chat.history)-1]) + `}`))
		require.NoError(t, err)
		flow, step := newTestRouter(t, replyModeConfig).StartQuery(query)
		outcome := flow.RunToCompletion(step, chat.executeCall)
		assert.Equal(t, chat.lastDecision, outcome.Decision, turn[0])
		assert.Nil(t, outcome.Response)
	}
	assert.Equal(t, api.ReasonProtected, chat.lastDecision.Reason)
}

func TestConversationQueryScoresLastUserTurn(t *testing.T) {
	query, err := ReadQuery([]byte(`{"text":"","messages":[{"role":"system","content":"Be brief."},{"role":"assistant","content":null},
		{"role":"user","content":[{"type":"text","text":"a"},{"type":"text","text":"b"}]},{"role":"tool","content":"42"}]}`))
	require.NoError(t, err)
	_, step := newTestRouter(t, defaultConfig).StartQuery(query)
	assert.Equal(t, "a\nb", step.Call.Text)
}

func TestReadQueryRejectsInvalidMessages(t *testing.T) {
	for body, expected := range map[string]error{
		`{"messages":[]}`:                                           errNoText,
		`{"messages":"hi"}`:                                         errInvalidMessages,
		`{"messages":["hi"]}`:                                       errInvalidMessages,
		`{"messages":[{"role":"user"}]}`:                            errInvalidMessages,
		`{"messages":[{"role":"human","content":"hi"}]}`:            errInvalidMessages,
		`{"messages":[{"role":"user","content":1}]}`:                errInvalidMessages,
		`{"text":"hi","messages":[{"role":"user","content":"hi"}]}`: errTextAndMessages,
	} {
		_, err := ReadQuery([]byte(body))
		assert.ErrorIs(t, err, expected, body)
	}
}
