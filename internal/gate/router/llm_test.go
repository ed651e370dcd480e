package router

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

// decideWithLLM runs the flow of rasaRequest with the given score and LLM result. llmCall is nil if the message was not routed.
func decideWithLLM(t testing.TB, configJSON string, score, completion protocol.Result) (outcome Outcome, llmCall *protocol.Call) {
	t.Helper()
	flow, _ := newTestRouter(t, configJSON).StartRequest(rasaRequest)
	outcome = flow.RunToCompletion(flow.HandleResult(score), func(call *protocol.Call) protocol.Result {
		if call.Record != nil {
			return protocol.Result{} // The conversation has no previous turn.
		}
		llmCall = call
		return completion
	})
	return outcome, llmCall
}

func TestRoutingSelectsMessagesByUncertainty(t *testing.T) {
	uncertainties := []float64{0, 0.2, 0.3, 0.45, 0.65, 0.75, 1}
	for _, testCase := range []struct {
		sidecarRouting api.Routing
		config         string
		expectedRouted []float64
	}{
		{sidecarRouting: api.RouteLow, expectedRouted: []float64{0.65, 0.75, 1}},
		{sidecarRouting: api.RouteModerate, expectedRouted: []float64{0.45, 0.65, 0.75, 1}},
		{sidecarRouting: api.RouteHigh, expectedRouted: []float64{0.3, 0.45, 0.65, 0.75, 1}},
		{sidecarRouting: api.RouteFull, expectedRouted: uncertainties},
		{sidecarRouting: "0.7", expectedRouted: []float64{0.75, 1}},
		{sidecarRouting: api.RouteMeasured, expectedRouted: []float64{0.45, 0.65}},
		{sidecarRouting: api.RouteMeasured, config: `{"threshold":0.25}`, expectedRouted: []float64{0.2, 0.3}},
		{sidecarRouting: api.RouteOff},
		{sidecarRouting: "from a later release"},
		{sidecarRouting: api.RouteFull, config: `{"routing":"off"}`},
		{sidecarRouting: api.RouteOff, config: `{"routing":0.15}`, expectedRouted: uncertainties[1:]},
	} {
		var actualRouted []float64
		for _, uncertainty := range uncertainties {
			score := newLLMScoreResult(uncertainty, testCase.sidecarRouting)
			_, llmCall := decideWithLLM(t, testCase.config, score, newCompletionResult(1, 0, 0, 0))
			if llmCall != nil {
				actualRouted = append(actualRouted, uncertainty)
			}
		}
		assert.Equal(t, testCase.expectedRouted, actualRouted, testCase)
	}
}

func TestRoutingIsIgnoredIfSidecarHasNoLLM(t *testing.T) {
	_, llmCall := decideWithLLM(t, `{"routing":"full"}`, newScoreResult(0.7), protocol.Result{})
	assert.Nil(t, llmCall)
}

// llmCase gives a message's uncertainty and LLM result, followed by the expected fields of its outcome.
type llmCase struct {
	uncertainty float64
	completion  protocol.Result

	intent    string
	reason    api.Reason
	isRefused bool
}

func runLLMCases(t *testing.T, routing api.Routing, expectedDecidedBy string, testCases map[string]llmCase) {
	t.Helper()
	for name, testCase := range testCases {
		score := newLLMScoreResult(testCase.uncertainty, routing)
		outcome, _ := decideWithLLM(t, `{"mode":"reply","fail_closed":true}`, score, testCase.completion)
		decision := outcome.Decision
		assert.Equal(t, testCase.intent, decision.Intent, name)
		assert.Equal(t, expectedDecidedBy, decision.DecidedBy, name)
		assert.Equal(t, testCase.reason, decision.Reason, name)
		assert.Equal(t, testCase.isRefused, outcome.Response != nil, name)
		assert.Equal(t, testCase.isRefused, decision.SafeToRefuse, name)
		assert.Equal(t, decision.Intent != "", decision.Verdict == api.InScope, name)
	}
}

func TestPresetRoutingUsesTopLLMAnswer(t *testing.T) {
	runLLMCases(t, api.RouteFull, api.ByLLM, map[string]llmCase{
		"a candidate replaces the intent": {uncertainty: 0.1, completion: newCompletionResult(0.2, 0.1, 0.4, 0.3), intent: "cancel"},
		"a candidate prevents a refusal":  {uncertainty: 0.95, completion: newCompletionResult(0, 1, 0, 0), intent: "thanks"},
		"none does not cause a refusal":   {uncertainty: 0.1, completion: newCompletionResult(0, 0, 0, 1)},
		"none does not prevent a refusal": {uncertainty: 0.95, completion: newCompletionResult(0, 0, 0, 1), isRefused: true},
	})
}

func TestMeasuredRoutingUsesOnlyDecisiveAnswers(t *testing.T) {
	runLLMCases(t, api.RouteMeasured, api.ByLLM, map[string]llmCase{
		"none at NoneConfidence":        {uncertainty: 0.45, completion: newCompletionResult(0.3, 0.2, 0, 0.5)},
		"none below NoneConfidence":     {uncertainty: 0.45, completion: newCompletionResult(0, 0.3, 0.3, 0.4), intent: "greet"},
		"intent at IntentConfidence":    {uncertainty: 0.59, completion: newCompletionResult(0.2, 0, 0.8, 0), intent: "cancel"},
		"intent below IntentConfidence": {uncertainty: 0.59, completion: newCompletionResult(0.7, 0, 0, 0.3)},
		"uncertain change of intent":    {uncertainty: 0.45, completion: newCompletionResult(0.3, 0.7, 0, 0), intent: "greet"},
		"none without ConfirmThreshold": {uncertainty: 0.59, completion: newCompletionResult(0, 0, 0, 1)},
	})
}

// newConfirmableResult returns a score whose routing band is from 0.4 to 0.7, and whose ConfirmThreshold is 0.55.
func newConfirmableResult(uncertainty float64) protocol.Result {
	result := newLLMScoreResult(uncertainty, api.RouteMeasured)
	result.Score.LLM.Fusion.ConfirmThreshold = 0.55
	return result
}

func TestConfidentLLMConfirmsRefusal(t *testing.T) {
	confidentNone := newCompletionResult(0.2, 0, 0, 0.8)
	truncated := newConfirmableResult(0.8)
	truncated.Score.Truncated = true
	for name, testCase := range map[string]struct {
		config                             string
		score, completion                  protocol.Result
		isRouted, isLowPriority, isRefused bool
	}{
		"in the band":            {score: newConfirmableResult(0.6), completion: confidentNone, isRouted: true, isRefused: true},
		"above the band":         {score: newConfirmableResult(0.8), completion: confidentNone, isRouted: true, isLowPriority: true, isRefused: true},
		"below ConfirmThreshold": {score: newConfirmableResult(0.53), completion: confidentNone, isRouted: true},
		"uncertain none":         {score: newConfirmableResult(0.6), completion: newCompletionResult(0.3, 0, 0, 0.7), isRouted: true},
		"intent above the band":  {score: newConfirmableResult(0.8), completion: newCompletionResult(1, 0, 0, 0), isRouted: true, isLowPriority: true},
		"failure":                {score: newConfirmableResult(0.6), completion: protocol.Result{Failure: api.ReasonSidecarTimeout}, isRouted: true},
		"already safe to refuse": {score: newConfirmableResult(0.95), isRefused: true},
		"exempt in the band":     {score: addExemption(newConfirmableResult(0.6), api.ReasonConversational), completion: confidentNone, isRouted: true},
		"exempt above the band":  {score: addExemption(newConfirmableResult(0.8), api.ReasonProtected)},
		"truncated":              {score: truncated},
		"first stage disagrees":  {config: `,"threshold":0.65`, score: newConfirmableResult(0.6), completion: confidentNone, isRouted: true},
		"preset routing":         {config: `,"routing":"full"`, score: newConfirmableResult(0.6), completion: confidentNone, isRouted: true},
	} {
		outcome, llmCall := decideWithLLM(t, `{"mode":"reply"`+testCase.config+"}", testCase.score, testCase.completion)
		assert.Equal(t, api.OutOfScope, outcome.Decision.Verdict, name)
		assert.Equal(t, testCase.isRefused, outcome.Response != nil, name)
		assert.Equal(t, testCase.isRouted, llmCall != nil, name)
		assert.Equal(t, testCase.isLowPriority, llmCall != nil && llmCall.Prompt.IsLowPriority, name)
	}
}

func TestContextExemptsConfirmedRefusal(t *testing.T) {
	for expectedReason, lastTurn := range map[api.Reason]api.Turn{
		api.ReasonAnswer:             {User: api.OnTopic, Bot: api.Question},
		api.ReasonRepeated:           refusedTurn,
		api.ReasonProtected:          {User: api.OnTopic, Bot: api.Invitation, ProtectedTurnCount: 1},
		api.ReasonContextUnavailable: {User: api.OnTopic, Bot: api.Pending},
	} {
		flow, _ := newTestRouter(t, replyModeConfig).StartRequest(rasaRequest)
		flow.HandleResult(newConfirmableResult(0.8))
		flow.HandleResult(newCompletionResult(0, 0, 0, 1))
		outcome := flow.HandleResult(protocol.Result{Turn: lastTurn}).Outcome
		assert.Equal(t, expectedReason, outcome.Decision.Reason)
		assert.False(t, outcome.Decision.SafeToRefuse, expectedReason)
	}
}

func TestLLMFailureKeepsFirstStageVerdictWithoutRefusal(t *testing.T) {
	newFailure := func(reason api.Reason) protocol.Result {
		return protocol.Result{Completion: api.Completion{Failure: reason}}
	}
	nanCompletion := newCompletionResult(math.NaN(), 1, 0, 0)
	sidecarTimeout := protocol.Result{Failure: api.ReasonSidecarTimeout}
	runLLMCases(t, api.RouteFull, api.ByClassifier, map[string]llmCase{
		"in scope":        {uncertainty: 0.1, completion: newFailure(api.ReasonLLMLoading), intent: "greet", reason: api.ReasonLLMLoading},
		"refusable":       {uncertainty: 0.95, completion: newFailure(api.ReasonLLMTimeout), reason: api.ReasonLLMTimeout},
		"low probability": {uncertainty: 0.95, completion: newCompletionResult(0.01, 0, 0, 0.05), reason: api.ReasonLLMUnreadable},
		"NaN probability": {uncertainty: 0.1, completion: nanCompletion, intent: "greet", reason: api.ReasonLLMUnreadable},
		"unknown reason":  {uncertainty: 0.1, completion: newFailure("x\r\ny: z"), intent: "greet", reason: api.ReasonLLMError},
		"sidecar timeout": {uncertainty: 0.1, completion: sidecarTimeout, intent: "greet", reason: api.ReasonLLMTimeout},
	})
}

func TestLLMNeverCausesRefusalWithoutConfirmThreshold(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		score := newLLMScoreResult(random.Float64(), api.RouteMeasured)
		completion := newCompletionResult(random.Float64()/5, random.Float64()/5, random.Float64()/5, random.Float64())
		firstStageOutcome, _ := decideWithLLM(t, `{"routing":"off"}`, score, completion)
		for _, config := range []string{defaultConfig, `{"routing":"full"}`} {
			outcome, _ := decideWithLLM(t, config, score, completion)
			require.True(t, firstStageOutcome.Decision.SafeToRefuse || !outcome.Decision.SafeToRefuse)
		}
	}
}

func TestLLMCallHasPromptAndExceedsSidecarTimeout(t *testing.T) {
	result := newLLMScoreResult(0.7, api.RouteFull)
	_, llmCall := decideWithLLM(t, defaultConfig, result, protocol.Result{})
	assert.Equal(t, prompt.Build("hi", result.Score.Candidates, result.Score.LLM.Descriptions), llmCall.Prompt)
	assert.Greater(t, llmCall.Timeout, 1500*time.Millisecond)
}

func TestOnlyConfidentIntentOverridesVetoThreshold(t *testing.T) {
	for _, testCase := range []struct {
		offTopicLogOdds, intentProbability float64
		isRefusable                        bool
	}{
		{offTopicLogOdds: 5, intentProbability: 0.6, isRefusable: true},
		{offTopicLogOdds: 5, intentProbability: 0.9},
		{offTopicLogOdds: 1, intentProbability: 0.6},
	} {
		score := newLLMScoreResult(1, api.RouteFull)
		score.Score.Topic.LogOdds = testCase.offTopicLogOdds
		completion := newCompletionResult(testCase.intentProbability, 0, 0, 1-testCase.intentProbability)
		outcome, _ := decideWithLLM(t, defaultConfig, score, completion)
		assert.Equal(t, testCase.isRefusable, outcome.Decision.SafeToRefuse, testCase)
	}
}

func TestOnlyConfidentIntentReplacesProtectedReason(t *testing.T) {
	score := addExemption(newLLMScoreResult(1, api.RouteFull), api.ReasonProtected)
	for intentProbability, expected := range map[float64]api.Reason{0.6: api.ReasonProtected, 0.9: ""} {
		outcome, _ := decideWithLLM(t, defaultConfig, score, newCompletionResult(intentProbability, 0, 0, 1-intentProbability))
		assert.Equal(t, expected, outcome.Decision.Reason)
	}
}

func TestLLMCannotConfirmRefusalIfSentenceMayBeProtected(t *testing.T) {
	for _, testCase := range []struct {
		sentenceResult protocol.Result
		isRefusable    bool
	}{
		{sentenceResult: newTopicResult(1, -3), isRefusable: true},
		{sentenceResult: newProtectedResult(1)},
		{sentenceResult: protocol.Result{Failure: api.ReasonSidecarTimeout}},
	} {
		resultsByText := map[string]protocol.Result{"Help!": testCase.sentenceResult, "": newCompletionResult(0, 0, 0, 1)}
		decision, _ := decideWithScores(t, "Something else. Help!", newConfirmableResult(0.8), resultsByText)
		assert.Equal(t, testCase.isRefusable, decision.SafeToRefuse)
	}
}
