package wire

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

const textWithSpecialCharacters = "a\"<b>\n\\é"

// populatedDecision has a non-zero value in every field.
var populatedDecision = api.Decision{
	Verdict:       api.InScope,
	Intent:        textWithSpecialCharacters,
	SafeToRefuse:  true,
	Uncertainty:   new(0.25),
	OffTopicScore: new(0.5),
	DecidedBy:     api.ByLLM,
	Candidates:    []api.Candidate{{Intent: textWithSpecialCharacters, Score: 1}, {Intent: "b"}},
	Bundle:        "abc",
	Reason:        api.ReasonTruncated,
}

func TestEncodeDecisionMatchesEncodingJSON(t *testing.T) {
	for field, value := range reflect.ValueOf(populatedDecision).Fields() {
		require.False(t, value.IsZero(), "add the field %s to populatedDecision and appendDecision", field.Name)
	}
	for _, decision := range []api.Decision{populatedDecision, {Verdict: api.Skipped}} {
		expected, err := json.Marshal(decision)
		require.NoError(t, err)
		assert.JSONEq(t, string(expected), string(EncodeDecision(decision)))
	}
}

func TestEncodeOutcomeRoundTrips(t *testing.T) {
	action := &router.ResponseAction{
		Format:     "rasa",
		IsOffTopic: true,
		Record:     &api.Record{Conversation: textWithSpecialCharacters, UserSketch: api.Sketch{0, 255}},
	}
	response := &router.Response{
		Status:  200,
		Headers: [][2]string{{"vary", textWithSpecialCharacters}},
		Body:    []byte(textWithSpecialCharacters),
	}
	gateRouter, err := router.New(router.Config{Mode: router.Reply, ResponseHeaders: true})
	require.NoError(t, err)
	for _, outcome := range []router.Outcome{
		{Decision: populatedDecision, ResponseAction: action, IsPatternUnmatched: true},
		{Decision: populatedDecision, Response: response},
	} {
		var decoded Outcome
		require.NoError(t, json.Unmarshal(EncodeOutcome(outcome, gateRouter), &decoded))
		assert.Equal(t, outcome, decoded.ToRouterOutcome())
		assert.Equal(t, outcome.Response == nil, decoded.Headers[api.HeaderVerdict] == "in_scope")
		assert.Equal(t, outcome.Response == nil, decoded.ResponseHeaders[api.HeaderVerdict] == "in_scope")
	}
}

func TestDecodeRequestNormalizesMethodAndHeaders(t *testing.T) {
	const firstLine = `{"path":"/a?b","method":"post","headers":{"Content-Type":["Text/Plain; x"],"ORIGIN":"o"}}`
	now := time.Unix(5, 0)
	request, err := DecodeRequest([]byte(firstLine+"\r\n\x00\n"), now)
	require.NoError(t, err)
	assert.Equal(t, "POST", request.Method)
	assert.Equal(t, "/a?b", request.Target)
	assert.Equal(t, "text/plain", request.MediaType)
	assert.Equal(t, "o", request.Origin)
	assert.Equal(t, []byte("\x00\n"), request.Body)

	roundTripped, err := DecodeRequest(EncodeRequest(request), now)
	require.NoError(t, err)
	assert.Equal(t, request, roundTripped)
}

func TestDecodeRequestRejectsInvalidFirstLine(t *testing.T) {
	for _, input := range []string{"", "hello", `{"sender":"a","message":"a body without metadata"}`, "{\n\"path\": \"/\"\n}\n"} {
		_, err := DecodeRequest([]byte(input), time.Time{})
		assert.ErrorContains(t, err, "the input", input)
	}
}

func FuzzDecodeInput(f *testing.F) {
	f.Add(EncodeResponse(&router.ResponseAction{Intent: &api.Candidate{Intent: "a"}}, router.BotResponse{Status: 200, Body: []byte("{}")}))
	f.Add([]byte(`{"path":"/","headers":{"origin":[1]}}` + "\nbody"))
	f.Fuzz(func(t *testing.T, input []byte) {
		action, _, err := DecodeResponse(input)
		assert.Equal(t, err == nil, action != nil)
		if request, err := DecodeRequest(input, time.Time{}); err == nil {
			assert.Len(t, request.Body, int(request.ContentLength))
		}
	})
}
