package router

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestFlowSkipsEmptyInvalidAndOversizedText(t *testing.T) {
	router := newTestRouter(t, `{"timeout_ms":70}`)
	oversizedText := strings.Repeat("a", api.MaxTextBytes+1)
	for text, expected := range map[string]api.Reason{
		"":                        api.ReasonEmpty,
		"\t \n\u00a0\u200b\ufe0f": api.ReasonEmpty,
		"\xff":                    api.ReasonInvalidUTF8,
		oversizedText:             api.ReasonTooLarge,
	} {
		_, step := router.StartQuery(api.Query{Text: text})
		assert.Equal(t, Step{Outcome: NewSkippedOutcome(expected)}, step)
	}

	_, step := router.StartQuery(api.Query{Text: "?"})
	assert.Equal(t, &protocol.Call{Text: "?", Timeout: 70 * time.Millisecond}, step.Call)
}

func TestTextPatternExtractsUserText(t *testing.T) {
	router := newTestRouter(t, `{"text_pattern":"(?s)Question: (.*)\\nAnswer:"}`)
	templatedText := strings.Repeat("context ", api.MaxTextBytes) + `Question: why\nnot?\nAnswer:`
	for text, expected := range map[string]string{templatedText: "why\nnot?", "no template": "no template"} {
		_, step := router.StartRequest(newPostRequest(rasaPath, `{"message":"`+text+`"}`))
		assert.Equal(t, expected, step.Call.Text)
	}
}

func TestReplyExcerptIsBoundedValidUTF8(t *testing.T) {
	excerpt := extractReplyExcerpt("a" + strings.Repeat("é", 1000) + "z")
	assert.Regexp(t, "^aé+ é+z$", excerpt)
	assert.LessOrEqual(t, len(excerpt), 2*excerptEndBytes+1)
	assert.Empty(t, extractReplyExcerpt(" \u200b\n"))
}

func TestFlowScoresQuestionInWrapperOfAnySize(t *testing.T) {
	wrappedText := "<context>" + strings.Repeat("Returns are free. ", 50_000) + "</context>\nQuestion: why?"
	router := newTestRouter(t, defaultConfig)
	_, step := router.StartRequest(newPostRequest(rasaPath, `{"message":`+encodeJSON(wrappedText)+`}`))
	assert.Equal(t, "why?", step.Call.Text)
	_, step = router.StartQuery(api.Query{Text: wrappedText})
	assert.Equal(t, "why?", step.Call.Text)
}

func TestHistoryTurnsAreUnwrapped(t *testing.T) {
	for firstText, expected := range map[string]string{
		"<context>Keep away from fire.</context>\nQuestion: order":                          "refused",
		"<context>" + strings.Repeat("a ", api.MaxTextBytes) + "</context>\nQuestion: fire": "protected",
	} {
		chat := newMockChat(t, replyModeConfig, historySource)
		chat.sendMessage(firstText, "Done.")
		assert.Equal(t, expected, chat.sendMessage("why?", "Because."))
	}
}

func TestOutcomeReportsUnmatchedTextPattern(t *testing.T) {
	router := newTestRouter(t, `{"text_pattern":"Ask: (.*)"}`)
	for text, expected := range map[string]bool{"Ask: hi": false, "hi": true, "/affirm": false, "Write a title for this chat": false} {
		flow, step := router.StartRequest(newPostRequest(rasaPath, `{"message":"`+text+`"}`))
		outcome := flow.RunToCompletion(step, newStubSidecar(newScoreResult(0)))
		assert.Equal(t, expected, outcome.IsPatternUnmatched, text)
	}
	assert.True(t, router.IsPatternUnmatched(api.Query{Messages: []api.Message{{Role: api.RoleUser, Content: "hi"}}}))
	assert.False(t, router.IsPatternUnmatched(api.Query{Text: "hi"}))
}
