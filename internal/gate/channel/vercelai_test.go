package channel

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestVercelAIHistoryHasOnlyTextParts(t *testing.T) {
	message := readMessage(t, Auto, "/api/chat", `{"trigger":"submit-message","messages":[
		{"role":"user","parts":[{"type":"text","text":"book"}]},
		{"role":"assistant","parts":[{"type":"step-start"},{"type":"reasoning","text":"hmm"},{"type":"text","text":"Which city?"}]},
		{"role":"user","parts":[{"type":"text","text":"Oslo"}]}]}`)
	assert.Equal(t, "Oslo", message.Text)
	assert.Equal(t, []Exchange{{UserText: "book", BotText: "Which city?"}}, message.ReadHistory())
}

func TestVercelAIReadsSingleTurnWithoutHistory(t *testing.T) {
	message := readMessage(t, "vercel-ai", "/api/chat", `{"id":"c","message":{"role":"user","parts":[{"type":"text","text":"hi"}]}}`)
	assert.Equal(t, "hi", message.Text)
	assert.Nil(t, message.ReadHistory)
}
