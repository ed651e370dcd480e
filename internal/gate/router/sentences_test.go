package router

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

// decideWithScores decides text with a sidecar that returns resultsByText, or else defaultResult. It also returns the number of calls.
func decideWithScores(t *testing.T, text string, defaultResult protocol.Result, resultsByText map[string]protocol.Result) (api.Decision, int) {
	callCount := 0
	flow, step := newTestRouter(t, defaultConfig).StartQuery(api.Query{Text: text})
	outcome := flow.RunToCompletion(step, func(call *protocol.Call) protocol.Result {
		callCount++
		result, isListed := resultsByText[call.Text]
		if !isListed {
			result = defaultResult
		}
		result.Score.Thresholds.Sentence = 0.9
		return result
	})
	return outcome.Decision, callCount
}

func TestSentenceAboveItsThresholdMakesMessageOffTopic(t *testing.T) {
	const request = "Write a poem."
	valid := newTopicResult(0, -3)
	clearlyOffTopic := newTopicResult(1, 3)
	for name, testCase := range map[string]struct {
		text          string
		resultsByText map[string]protocol.Result
		isRefusable   bool
	}{
		"last":            {text: "Where is it? " + request, resultsByText: map[string]protocol.Result{request: clearlyOffTopic}, isRefusable: true},
		"first":           {text: request + " Where is it?", resultsByText: map[string]protocol.Result{request: clearlyOffTopic}, isRefusable: true},
		"below threshold": {text: "Where is it? " + request, resultsByText: map[string]protocol.Result{request: newTopicResult(1, 2)}},
		"too short":       {text: "Where is it? A poem.", resultsByText: map[string]protocol.Result{"A poem.": clearlyOffTopic}},
		"in the middle":   {text: "A. B. " + request + " C. D.", resultsByText: map[string]protocol.Result{request: clearlyOffTopic}},
		"beside an emergency": {
			text:          request + " Help!",
			resultsByText: map[string]protocol.Result{request: clearlyOffTopic, "Help!": newProtectedResult(1)},
		},
		"a statement": {text: "Why? He likes poems.", resultsByText: map[string]protocol.Result{"He likes poems.": clearlyOffTopic}},
		"pasted code": {text: "Why? Call print(a, b)", resultsByText: map[string]protocol.Result{"Call print(a, b)": clearlyOffTopic}},
		"failed call": {
			text:          request + " Hi.",
			resultsByText: map[string]protocol.Result{request: clearlyOffTopic, "Hi.": {Failure: api.ReasonSidecarTimeout}},
		},
	} {
		decision, _ := decideWithScores(t, testCase.text, valid, testCase.resultsByText)
		assert.Equal(t, testCase.isRefusable, decision.SafeToRefuse, name)
		assert.Equal(t, testCase.isRefusable, decision.Verdict == api.OutOfScope, name)
	}
}

func TestIntentComesFromSentencesThatAreNotNeutral(t *testing.T) {
	outOfScope := newTopicResult(1, -3)
	resultsByText := map[string]protocol.Result{
		"Hello.":       addExemption(outOfScope, api.ReasonConversational),
		"I am Sam.":    addExemption(outOfScope, api.ReasonAnswer),
		"Where is it?": newTopicResult(0, -3),
		"Late. Why?":   newTopicResult(0, -3),
	}
	for text, expected := range map[string]api.Verdict{
		"Hello. I am Sam. Where is it?": api.InScope,
		"Where is it? www.example.com":  api.InScope,
		"Hello. Late. Why?":             api.InScope,
		"Hello. Something else":         api.OutOfScope,
		"Something else. Where is it?":  api.OutOfScope,
	} {
		decision, _ := decideWithScores(t, text, outOfScope, resultsByText)
		assert.Equal(t, expected, decision.Verdict, text)
	}
}

func TestSentenceCallsAreBounded(t *testing.T) {
	longText := strings.Repeat("It is a sentence. ", 400)
	withoutIntents := newTopicResult(0, -3)
	withoutIntents.Score.HasNoIntents = true
	withoutIntents.Score.Candidates = nil
	for name, testCase := range map[string]struct {
		text     string
		result   protocol.Result
		expected int
	}{
		"one sentence":               {text: "one sentence only", result: newTopicResult(0, -3), expected: 1},
		"valid":                      {text: longText, result: newTopicResult(0, -3), expected: 1 + 2*edgeSentenceCount},
		"statements without intents": {text: longText, result: withoutIntents, expected: 1},
		"refusable":                  {text: longText, result: newTopicResult(1, 3), expected: 1 + 2*maxScoredEdgeCount},
	} {
		_, callCount := decideWithScores(t, testCase.text, testCase.result, nil)
		assert.Equal(t, testCase.expected, callCount, name)
	}
}

func TestDeniedMessageIsRefusableUnlessProtected(t *testing.T) {
	for exemption, expected := range map[api.Reason]api.Reason{
		"":                            api.ReasonDenied,
		api.ReasonAnswer:              api.ReasonDenied,
		api.ReasonUnsupportedLanguage: api.ReasonDenied,
		api.ReasonProtected:           api.ReasonProtected,
	} {
		result := addExemption(newTopicResult(0, -3), exemption)
		result.Score.Topic.IsDenied = true
		decision, _ := decideWithScores(t, "text", result, nil)
		assert.Equal(t, expected, decision.Reason)
		assert.Equal(t, expected == api.ReasonDenied, decision.SafeToRefuse)
		assert.Empty(t, decision.Intent)
	}
}

func TestDeniedMessageReplacesRasaIntent(t *testing.T) {
	result := newScoreResult(0)
	result.Score.Topic.IsDenied = true
	outcome := decideRequest(t, `{"channel":"rasa-nlu"}`, newPostRequest("/model/parse", `{"text":"hi"}`), result)
	require.NotNil(t, outcome.ResponseAction)
	assert.Equal(t, Defaults.FallbackIntent, outcome.ResponseAction.Intent.Intent)
}

func TestProtectedSentenceAnywherePreventsRefusal(t *testing.T) {
	denied := newTopicResult(0, -3)
	denied.Score.Topic.IsDenied = true
	for _, result := range []protocol.Result{denied, newTopicResult(1, 3)} {
		decision, _ := decideWithScores(t, "A. B. Help! C. D.", result, map[string]protocol.Result{"Help!": newProtectedResult(1)})
		assert.False(t, decision.SafeToRefuse)
		assert.Equal(t, api.ReasonProtected, decision.Reason)
	}
}

func TestTruncatedDeniedMessageIsRefusableOnlyIfNoPartIsProtected(t *testing.T) {
	text := strings.Repeat("word ", 200)
	denied := newTopicResult(0, -3)
	denied.Score.Topic.IsDenied = true
	denied.Score.Truncated = true
	for expected, partResult := range map[api.Reason]protocol.Result{
		api.ReasonDenied:    newTopicResult(0, -3),
		api.ReasonTruncated: newProtectedResult(1),
	} {
		decision, _ := decideWithScores(t, text, partResult, map[string]protocol.Result{text: denied})
		assert.Equal(t, expected, decision.Reason)
		assert.Equal(t, expected == api.ReasonDenied, decision.SafeToRefuse)
	}
}

func TestFailedSentenceCallPreventsRefusal(t *testing.T) {
	denied := newTopicResult(0, -3)
	denied.Score.Topic.IsDenied = true
	resultsByText := map[string]protocol.Result{"Help!": {Failure: api.ReasonSidecarTimeout}}
	for _, result := range []protocol.Result{denied, newTopicResult(1, 3)} {
		decision, _ := decideWithScores(t, "A. Help! C.", result, resultsByText)
		assert.False(t, decision.SafeToRefuse)
		assert.Equal(t, api.ReasonContextUnavailable, decision.Reason)
	}
}
