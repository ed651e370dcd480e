package channel

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestHistoryPairsUserAndAssistantTurns(t *testing.T) {
	const earlierTurns = `{"role":"system","content":"s"},{"role":"assistant","content":"hello"},{"role":"user","content":"a"},` +
		`{"role":"assistant","content":[{"type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result"}]},` +
		`{"role":"assistant","content":[{"type":"text","text":"b"}]},{"role":"user","content":"c"},`
	readHistory := func(turns string) []Exchange {
		return readMessage(t, Auto, anthropicPath, `{"messages":[`+turns+`{"role":"user","content":"now"}]}`).ReadHistory()
	}
	assert.Equal(t, []Exchange{{BotText: "hello"}, {UserText: "a", BotText: "b"}, {UserText: "c", BotText: "b"}}, readHistory(earlierTurns))

	truncatedHistory := readHistory(strings.Repeat(earlierTurns, 1000))
	assert.Less(t, len(truncatedHistory), minRetainedTurns)
	assert.Equal(t, Exchange{UserText: "c", BotText: "b"}, truncatedHistory[len(truncatedHistory)-1])
}

func TestHistoryIsNilWhenStoredOnServer(t *testing.T) {
	assert.Nil(t, readMessage(t, Auto, responsesPath, `{"input":"hi","previous_response_id":"r"}`).ReadHistory)
}

func TestHistoryPreservesBotTextAcrossConsecutiveTurnsOfOneRole(t *testing.T) {
	const body = `{"messages":[{"role":"assistant","content":"Which?"},{"role":"assistant","content":"No rush."},` +
		`{"role":"user","content":"a"},{"role":"user","content":"b"}]}`
	expected := []Exchange{{BotText: "Which?\nNo rush."}, {UserText: "a", BotText: "Which?\nNo rush."}}
	assert.Equal(t, expected, readMessage(t, Auto, openAIPath, body).ReadHistory())
}

func TestReminderTurnYieldsToEarlierQuestion(t *testing.T) {
	const (
		reminderText = "<system-reminder>Be brief.</system-reminder>"
		reminder     = `{"role":"user","content":"` + reminderText + `"}`
		question     = `{"role":"user","content":"where is my order?"}`
		reply        = `{"role":"assistant","content":"On its way."}`
	)
	readTurns := func(turns ...string) Message {
		return readMessage(t, Auto, anthropicPath, `{"messages":[`+strings.Join(turns, ",")+`]}`)
	}
	assert.Equal(t, "where is my order?", readTurns(question, reminder, reminder).Text)
	assert.Equal(t, "where is my order?", readTurns(question, reply, reminder).Text)
	assert.Equal(t, reminderText, readTurns(reply, reminder).Text)
	expectedHistory := []Exchange{{UserText: "where is my order?", BotText: "On its way."}}
	assert.Equal(t, expectedHistory, readTurns(question, reminder, reply, question).ReadHistory())
}
