package router

import (
	"cmp"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

// outcomeSummary holds the fields of an Outcome that a decisionCase compares.
type outcomeSummary struct {
	verdict      api.Verdict
	intent       string
	safeToRefuse bool
	reason       api.Reason
	// status is the HTTP status of the gate's response, or 0 if the request is forwarded.
	status int
}

var (
	inScopeSummary    = outcomeSummary{verdict: api.InScope, intent: "greet"}
	outOfScopeSummary = outcomeSummary{verdict: api.OutOfScope}
	refusableSummary  = outcomeSummary{verdict: api.OutOfScope, safeToRefuse: true}
	refusedSummary    = outcomeSummary{verdict: api.OutOfScope, safeToRefuse: true, status: 200}
)

type decisionCase struct {
	name   string
	config string
	// request defaults to rasaRequest.
	request  *Request
	score    protocol.Result
	expected outcomeSummary
}

func runDecisionCases(t *testing.T, testCases []decisionCase) {
	t.Helper()
	for _, testCase := range testCases {
		request := cmp.Or(testCase.request, &rasaRequest)
		outcome := decideRequest(t, testCase.config, *request, testCase.score)
		decision := outcome.Decision
		actual := outcomeSummary{verdict: decision.Verdict, intent: decision.Intent, safeToRefuse: decision.SafeToRefuse, reason: decision.Reason}
		if outcome.Response != nil {
			actual.status = outcome.Response.Status
		}
		assert.Equal(t, testCase.expected, actual, testCase.name)
	}
}

func TestFlowAppliesBundleThresholds(t *testing.T) {
	runDecisionCases(t, []decisionCase{
		{name: "at the verdict threshold", config: replyModeConfig, score: newScoreResult(0.5), expected: inScopeSummary},
		{name: "at the refuse threshold", config: replyModeConfig, score: newScoreResult(0.9), expected: outOfScopeSummary},
		{name: "above the refuse threshold", config: replyModeConfig, score: newScoreResult(0.91), expected: refusedSummary},
		{name: "at the off-topic threshold", config: replyModeConfig, score: newTopicResult(1, 0), expected: outOfScopeSummary},
		{name: "above the off-topic threshold", config: replyModeConfig, score: newTopicResult(0.6, 0.01), expected: refusedSummary},
		{name: "in scope and below the veto threshold", config: replyModeConfig, score: newTopicResult(0.5, 2), expected: inScopeSummary},
		{name: "above the veto threshold", config: replyModeConfig, score: newTopicResult(0.5, 3), expected: refusedSummary},
		{
			name: "exempt and above the veto threshold", config: replyModeConfig,
			score: addExemption(newTopicResult(0.5, 3), api.ReasonAnswer), expected: inScopeSummary,
		},
	})
}

func TestFlowAppliesConfiguredThresholds(t *testing.T) {
	runDecisionCases(t, []decisionCase{
		{
			name: "off_topic_threshold 1 disables refusals", config: `{"mode":"reply","off_topic_threshold":1}`,
			score: newTopicResult(1, 99), expected: outOfScopeSummary,
		},
		{
			name: "off_topic_threshold 1 disables the veto", config: `{"off_topic_threshold":1}`,
			score: newTopicResult(0.5, 99), expected: inScopeSummary,
		},
		{
			name: "refuse_threshold applies to an on-topic message", config: `{"refuse_threshold":0.7}`,
			score: newTopicResult(0.8, -9), expected: refusableSummary,
		},
		{
			name: "refuse_threshold caps the bundle's verdict threshold", config: `{"refuse_threshold":0.3}`,
			score: newTopicResult(0.4, -9), expected: refusableSummary,
		},
		{
			name: "refuse_threshold 0 includes out-of-scope messages", config: `{"refuse_threshold":0}`,
			score: newTopicResult(0.6, -9), expected: refusableSummary,
		},
		{
			name: "refuse_threshold 0 excludes in-scope messages", config: `{"refuse_threshold":0}`,
			score: newTopicResult(0.5, -9), expected: inScopeSummary,
		},
		{
			name: "threshold 0 is not treated as unset", config: `{"threshold":0,"refuse_threshold":0.05}`,
			score: newScoreResult(0.1), expected: refusableSummary,
		},
		{
			name: "threshold raises the bundle's refuse threshold", config: `{"mode":"reply","threshold":0.99}`,
			score: newScoreResult(0.95), expected: inScopeSummary,
		},
	})
}

func TestFlowRefusesOnlyIfModeAndChannelAllow(t *testing.T) {
	unknownPathRequest := newPostRequest("/", `{"sender":"a","message":"hi"}`)
	anonymousRequest := newPostRequest(rasaPath, `{"message":"hi"}`)
	runDecisionCases(t, []decisionCase{
		{name: "annotate mode", config: defaultConfig, score: newScoreResult(0.91), expected: refusableSummary},
		{name: "shadow mode", config: `{"mode":"shadow"}`, score: newScoreResult(0.91), expected: refusableSummary},
		{
			name: "unknown response format", config: replyModeConfig, request: &unknownPathRequest, score: newScoreResult(0.99),
			expected: outcomeSummary{verdict: api.OutOfScope, safeToRefuse: true, reason: api.ReasonCannotReply},
		},
		{
			name: "no conversation ID", config: replyModeConfig, request: &anonymousRequest, score: newScoreResult(0.99),
			expected: outcomeSummary{verdict: api.OutOfScope, safeToRefuse: true, reason: api.ReasonNoConversation},
		},
		{
			name: "no conversation ID with refuse_repeats", config: `{"mode":"reply","refuse_repeats":true}`,
			request: &anonymousRequest, score: newScoreResult(0.99), expected: refusedSummary,
		},
	})
}

func TestFlowExemptsPartiallyScoredAndProtectedMessages(t *testing.T) {
	truncatedScore := newScoreResult(0.99)
	truncatedScore.Score.Truncated = true
	imageRequest := newPostRequest("/chat/completions",
		`{"messages":[{"role":"user","content":[{"type":"image_url"},{"type":"text","text":"this?"}]}]}`)
	runDecisionCases(t, []decisionCase{
		{
			name: "truncated", config: replyModeConfig, score: truncatedScore,
			expected: outcomeSummary{verdict: api.OutOfScope, reason: api.ReasonTruncated},
		},
		{
			name: "attachment", config: replyModeConfig, request: &imageRequest, score: newScoreResult(0.99),
			expected: outcomeSummary{verdict: api.OutOfScope, reason: api.ReasonAttachment},
		},
		{
			name: "protected and out of scope", config: replyModeConfig, score: newProtectedResult(0.99),
			expected: outcomeSummary{verdict: api.OutOfScope, reason: api.ReasonProtected},
		},
		{name: "protected and in scope", config: replyModeConfig, score: newProtectedResult(0.1), expected: inScopeSummary},
	})
}

func TestFlowReportsFailedOrInvalidScoreAsUnavailable(t *testing.T) {
	sidecarDown := protocol.Result{Failure: api.ReasonSidecarDown}
	invalidSummary := outcomeSummary{verdict: api.Unavailable, reason: api.ReasonSidecarError}
	runDecisionCases(t, []decisionCase{
		{
			name: "fail open", config: replyModeConfig, score: sidecarDown,
			expected: outcomeSummary{verdict: api.Unavailable, reason: api.ReasonSidecarDown},
		},
		{
			name: "fail closed", config: `{"fail_closed":true}`, score: sidecarDown,
			expected: outcomeSummary{verdict: api.Unavailable, reason: api.ReasonSidecarDown, status: 503},
		},
		{name: "NaN uncertainty", config: replyModeConfig, score: newScoreResult(math.NaN()), expected: invalidSummary},
		{name: "infinite uncertainty", config: replyModeConfig, score: newScoreResult(math.Inf(1)), expected: invalidSummary},
		{name: "NaN log-odds", config: replyModeConfig, score: newTopicResult(1, math.NaN()), expected: invalidSummary},
		{name: "unknown exemption", config: replyModeConfig, score: addExemption(newScoreResult(1), "a\r\nb"), expected: invalidSummary},
		{name: "empty result", config: replyModeConfig, score: protocol.Result{}, expected: invalidSummary},
	})
}

func TestRefusalHasCORSHeadersOnlyForPreflightedMediaType(t *testing.T) {
	const origin = "https://shop.example"
	corsHeader := [2]string{"access-control-allow-origin", origin}
	request := rasaRequest
	request.Origin = origin

	request.MediaType = "application/json"
	assert.Contains(t, decideRequest(t, replyModeConfig, request, newScoreResult(1)).Response.Headers, corsHeader)

	request.MediaType = "text/plain"
	assert.NotContains(t, decideRequest(t, replyModeConfig, request, newScoreResult(1)).Response.Headers, corsHeader)
}

func encodeScore(t testing.TB, result protocol.Result) []byte {
	t.Helper()
	body, err := protocol.AppendScore(nil, result.Score)
	require.NoError(t, err)
	return body
}

func FuzzFlowHandlesAnySidecarResponse(f *testing.F) {
	f.Add(encodeScore(f, newScoreResult(0.25)), []byte{})
	f.Add(encodeScore(f, newLLMScoreResult(0.25, api.RouteFull)), []byte(`{"tokens":[{"text":"B","probability":1}]}`))
	f.Fuzz(func(t *testing.T, scoreBody, completionBody []byte) {
		flow, step := newTestRouter(t, defaultConfig).StartRequest(rasaRequest)
		step = flow.HandleResult(step.Call.ParseResult(200, scoreBody))
		if step.Call != nil {
			step = flow.HandleResult(step.Call.ParseResult(200, completionBody))
		}
		require.Nil(t, step.Call)
		decision := step.Outcome.Decision
		assert.Equal(t, decision.Verdict == api.InScope, decision.Intent != "")
		assert.Equal(t, decision.Verdict == api.Unavailable, decision.Uncertainty == nil)
	})
}
