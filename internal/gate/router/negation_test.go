package router

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

func addNegation(result protocol.Result) protocol.Result {
	result.Score.IsIntentNegated = true
	return result
}

func TestNegatedMessageLosesItsIntentAndIsNotRefused(t *testing.T) {
	outcome := decideRequest(t, replyModeConfig, rasaRequest, addNegation(newTopicResult(0.1, 1)))
	assert.Nil(t, outcome.Response)
	assert.Equal(t, api.OutOfScope, outcome.Decision.Verdict)
	assert.Empty(t, outcome.Decision.Intent)
	assert.Equal(t, api.ReasonNegated, outcome.Decision.Reason)
	assert.False(t, outcome.Decision.SafeToRefuse)
}

func TestNegationDoesNotExemptOffTopicMessage(t *testing.T) {
	outcome := decideRequest(t, replyModeConfig, rasaRequest, addNegation(newTopicResult(0.8, 5)))
	assert.NotNil(t, outcome.Response)
}

func TestNegatedMessageIsRoutedToLLM(t *testing.T) {
	for _, routing := range []api.Routing{api.RouteMeasured, api.RouteLow} {
		score := addNegation(newLLMScoreResult(0, routing))
		rejected, _ := decideWithLLM(t, replyModeConfig, score, newCompletionResult(0, 0, 0, 1))
		assert.Equal(t, api.ByLLM, rejected.Decision.DecidedBy, routing)
		assert.Equal(t, api.ReasonNegated, rejected.Decision.Reason, routing)
		assert.Nil(t, rejected.Response, routing)

		accepted, _ := decideWithLLM(t, replyModeConfig, score, newCompletionResult(1, 0, 0, 0))
		assert.Equal(t, "greet", accepted.Decision.Intent, routing)
		assert.Empty(t, accepted.Decision.Reason, routing)

		failed, _ := decideWithLLM(t, replyModeConfig, score, protocol.Result{Failure: api.ReasonSidecarDown})
		assert.Empty(t, failed.Decision.Intent, routing)
		assert.Nil(t, failed.Response, routing)
	}
}

func TestNegatedMessageIsNotRoutedIfLLMIsDisabledOrDidNotHelp(t *testing.T) {
	for _, routing := range []api.Routing{api.RouteOff, api.RouteMeasured} {
		score := addNegation(newLLMScoreResult(0, routing))
		score.Score.LLM.Fusion = api.Fusion{}
		_, llmCall := decideWithLLM(t, defaultConfig, score, protocol.Result{})
		assert.Nil(t, llmCall, routing)
	}
}

func TestNegationReplacesRasaIntent(t *testing.T) {
	request := newPostRequest("/model/parse", `{"text":"hi"}`)
	outcome := decideRequest(t, `{"channel":"rasa-nlu"}`, request, addNegation(newScoreResult(0.1)))
	require.NotNil(t, outcome.ResponseAction)
	assert.Equal(t, "nlu_fallback", outcome.ResponseAction.Intent.Intent)
}
