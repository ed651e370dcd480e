package channel

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var customRequest = Request{Body: []byte(`{"turns":[{"q*":"first"},{"q*":"last"}],"0":"key"}`)}

func TestJSONChannelResolvesTextPath(t *testing.T) {
	for textPath, expected := range map[string]string{
		"turns.0.q*":  "first",
		"turns.-1.q*": "last",
		"0":           "key",
		"turns.2.q*":  "",
		"turns.q*":    "",
		"turns":       "",
	} {
		channel, err := New(JSON, Paths{Text: textPath})
		require.NoError(t, err)
		message := channel.ReadMessage(customRequest)
		assert.Equal(t, expected, message.Text, textPath)
		assert.Nil(t, message.BuildAnswer)
	}
}

func TestJSONChannelResolvesReplyAndConversationPaths(t *testing.T) {
	channel, err := New(JSON, Paths{Text: "0", Conversation: "turns.0.q*", Reply: "replies.0.text"})
	require.NoError(t, err)
	message := channel.ReadMessage(customRequest)
	assert.JSONEq(t, `{"replies":[{"text":"no \"way\""}]}`, string(message.BuildAnswer(`no "way"`).Body))
	assert.Equal(t, "first", message.ConversationID)
	assert.Equal(t, Reply{Text: "a\nb\n"}, channel.ReadReply(JSON, []byte(`{"replies":[{"text":"a"},{"text":"b"}]}`)))
}
