package router

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestTruncatedMessageIsRefusableOnlyAfterAllPartsAreScored(t *testing.T) {
	offTopic := newTopicResult(1, 2)
	overloaded := protocol.Result{Failure: api.ReasonSidecarOverloaded}
	for name, testCase := range map[string]struct {
		wordCount                int
		messageScore, secondPart protocol.Result
		isRefusable              bool
		callCount                int
	}{
		"every part is off topic": {wordCount: 200, messageScore: offTopic, secondPart: offTopic, isRefusable: true, callCount: 5},
		"the mean is off topic":   {wordCount: 200, messageScore: offTopic, secondPart: newTopicResult(1, -1), isRefusable: true, callCount: 5},
		"the mean is on topic":    {wordCount: 200, messageScore: offTopic, secondPart: newTopicResult(1, -9), callCount: 5},
		"one part is in scope":    {wordCount: 200, messageScore: offTopic, secondPart: newTopicResult(0, 0), callCount: 3},
		"one part is protected":   {wordCount: 200, messageScore: offTopic, secondPart: newProtectedResult(1), callCount: 3},
		"one call fails":          {wordCount: 200, messageScore: offTopic, secondPart: overloaded, callCount: 3},
		"the message is on topic": {wordCount: 200, messageScore: newScoreResult(1), secondPart: offTopic, callCount: 1},
		"the message is too long": {wordCount: maxSplitBytes / 4, messageScore: offTopic, secondPart: offTopic, callCount: 1},
	} {
		testCase.messageScore.Score.Truncated = true
		testCase.messageScore.Score.Thresholds.Sentence = 0.9
		results := []protocol.Result{testCase.messageScore, offTopic, testCase.secondPart, offTopic, offTopic}
		callCount := 0
		flow, step := newTestRouter(t, defaultConfig).StartQuery(api.Query{Text: strings.Repeat("word ", testCase.wordCount)})
		outcome := flow.RunToCompletion(step, func(*protocol.Call) protocol.Result {
			callCount++
			return results[callCount-1]
		})
		assert.Equal(t, testCase.isRefusable, outcome.Decision.SafeToRefuse, name)
		assert.Equal(t, !testCase.isRefusable, outcome.Decision.Reason == api.ReasonTruncated, name)
		assert.Equal(t, testCase.callCount, callCount, name)
	}
}

func FuzzCutPartPartitionsText(f *testing.F) {
	for _, unit := range []string{"word ", "é", "我想退货", " ", "a"} {
		f.Add(strings.Repeat(unit, 333))
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "")
		var joined strings.Builder
		for rest := text; rest != ""; {
			var part string
			part, rest = cutPart(rest)
			require.NotEmpty(t, part)
			require.LessOrEqual(t, len(part), maxPartBytes)
			require.True(t, utf8.ValidString(part))
			joined.WriteString(part)
		}
		assert.Equal(t, text, joined.String())
	})
}
