package protocol

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

// newTestScore returns a valid score with no second stage.
func newTestScore() api.Score {
	return api.Score{
		Uncertainty: 0.25,
		Candidates:  []api.Candidate{{Intent: "greet", Score: 0.75}},
		Thresholds:  api.Thresholds{OutOfScope: 0.5, Refuse: 0.9, OffTopic: 0.5, Veto: 0.9},
		Topic:       api.TopicScore{LogOdds: -3},
		Bundle:      "abc",
	}
}

func newTestScoreWithLLM() api.Score {
	score := newTestScore()
	score.Candidates = []api.Candidate{{Intent: "greet", Score: 0.5}, {Intent: "thanks", Score: 0.4}, {Intent: "cancel", Score: 0.1}}
	score.LLM = &api.SecondStage{
		Routing:      api.RouteLow,
		Presets:      api.Presets{Low: 0.6, Moderate: 0.4, High: 0.2},
		TimeoutMS:    1500,
		Fusion:       api.Fusion{BandBelow: 0.1, BandAbove: 0.2, IntentConfidence: 0.8, NoneConfidence: 0.5, ConfirmThreshold: 0.7},
		Descriptions: []api.Description{{Text: "Says hello."}, {Examples: []string{"thank you", "cheers"}}, {}},
	}
	return score
}

func encodeScore(t *testing.T, score api.Score) []byte {
	t.Helper()
	body, err := AppendScore(nil, score)
	require.NoError(t, err)
	return body
}

func TestCallsAndResultsRoundTrip(t *testing.T) {
	turn := api.Turn{User: api.Refused, Bot: api.Question, UserSketch: api.Sketch{1, 255}, BotSketch: api.Sketch{0}}
	completion := api.Completion{Tokens: []api.Token{
		{Text: "A", Probability: 0.5}, {Text: "B", Probability: 0.25}, {Text: "C", Probability: 0}, {Text: "D", Probability: 0.25},
	}}
	for call, result := range map[*Call]Result{
		{Text: "a?b", Intents: []string{"a&b c", "é"}}:                {Score: newTestScoreWithLLM()},
		{Text: "a", IsContext: true}:                                  {Failure: api.ReasonSidecarOverloaded},
		{Prompt: &api.Prompt{Question: "q", Answers: []string{"A"}}}:  {Completion: completion},
		{Record: &api.Record{Conversation: "rasa \"a\"", Turn: turn}}: {Turn: turn},
	} {
		call.Timeout = time.Second
		parsedCall, err := ParseCall(call.EncodeRequest())
		require.NoError(t, err)
		assert.Equal(t, call, parsedCall)
		assert.Equal(t, result, call.ParseResult(call.EncodeResult(result)))
	}
}

func TestParseResultAcceptsOnlyCompleteScore(t *testing.T) {
	score := newTestScore()
	score.Truncated = true
	score.IsIntentOverridden = true
	score.IsIntentNegated = true
	score.Topic.IsPrecautionary = true
	score.Topic.IsDenied = true
	score.RefusesRepeats = true
	score.Logging = api.LogText
	score.Topic = api.TopicScore{LogOdds: 1.5, ContextWeight: 6, Sketch: api.Sketch{0, 7}, Exemption: api.ReasonAnswer, DenialScore: 0.25}
	body := encodeScore(t, score)
	var call Call
	assert.Equal(t, Result{Score: score}, call.ParseResult(200, body))

	for length := range body {
		assert.Equal(t, api.ReasonSidecarError, call.ParseResult(200, body[:length]).GetScoreFailure(), "%d bytes", length)
	}
	assert.Equal(t, api.ReasonSidecarError, call.ParseResult(200, append(body, 0)).GetScoreFailure(), "a trailing byte")
}

func TestScoreWithLargestEscapedScopeSurvivesEncoding(t *testing.T) {
	score := api.Score{HasNoIntents: true, Candidates: []api.Candidate{}, LLM: &api.SecondStage{TimeoutMS: 1}}
	score.Topic.Sketch = make(api.Sketch, api.MaxSketchBytes)
	score.LLM.Topic = api.TopicStage{
		Scope: api.ScopeDescription{Purpose: strings.Repeat("<", api.MaxScopeBytes-2), PageTitles: "a", DeniedTopics: "b"},
		Band:  api.TopicBand{MinScore: 0.1, MaxScore: 0.8, MinDenialLogOdds: -2},
	}
	result := new(Call).ParseResult(200, encodeScore(t, score))
	assert.Equal(t, Result{Score: score}, result)
	assert.Empty(t, result.GetScoreFailure())
}

func TestParseResultReportsErrorStatusDespiteValidBody(t *testing.T) {
	body := encodeScore(t, newTestScore())
	for status, expected := range map[int]api.Reason{
		404: api.ReasonSidecarError,
		429: api.ReasonSidecarOverloaded,
		503: api.ReasonSidecarDown,
		504: api.ReasonSidecarTimeout,
	} {
		assert.Equal(t, expected, new(Call).ParseResult(status, body).GetScoreFailure(), status)
	}
}

func TestParseResultRejectsExcessiveJSONDepth(t *testing.T) {
	// A binary score ends with the length-prefixed JSON of the second stage, which is empty here.
	scorePrefix := bytes.TrimSuffix(encodeScore(t, newTestScore()), make([]byte, 4))
	for depth, expected := range map[int]api.Reason{api.MaxJSONDepth: "", api.MaxJSONDepth + 1: api.ReasonSidecarError} {
		body := []byte(strings.Repeat(`{"a":`, depth) + "0" + strings.Repeat("}", depth))
		promptCall := Call{Prompt: &api.Prompt{}}
		assert.Equal(t, expected, promptCall.ParseResult(200, body).Failure, "completion, depth %d", depth)

		recordCall := Call{Record: &api.Record{}}
		assert.Equal(t, expected, recordCall.ParseResult(200, body).Failure, "turn, depth %d", depth)

		scoreBody := appendString(bytes.Clone(scorePrefix), body)
		assert.Equal(t, expected, new(Call).ParseResult(200, scoreBody).Failure, "score, depth %d", depth)
	}
}
