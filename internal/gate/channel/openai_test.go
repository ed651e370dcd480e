package channel

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type chatCompletion struct {
	Object  string
	Model   string
	Created int64
	Choices []struct {
		Message, Delta struct{ Role, Content string }
		FinishReason   string `json:"finish_reason"`
	}
	Usage map[string]int
}

func TestOpenAIAnswerEncodesChatCompletion(t *testing.T) {
	answer := readMessage(t, Auto, openAIPath, `{"model":"m\"",`+greetingMessages+`}`).BuildAnswer(textWithSpecialCharacters)
	var completion chatCompletion
	require.NoError(t, json.Unmarshal(answer.Body, &completion))
	assert.Equal(t, "chat.completion", completion.Object)
	assert.Equal(t, `m"`, completion.Model)
	assert.Equal(t, int64(requestUnixTime), completion.Created)
	assert.Equal(t, textWithSpecialCharacters, completion.Choices[0].Message.Content)
	assert.Equal(t, "stop", completion.Choices[0].FinishReason)
}

func TestOpenAIAnswerEncodesEventStream(t *testing.T) {
	const body = `{"stream":true,"stream_options":{"include_usage":true},` + greetingMessages + `}`
	answer := readMessage(t, Auto, openAIPath, body).BuildAnswer(textWithSpecialCharacters)
	assert.Equal(t, "text/event-stream", answer.ContentType)
	events := strings.Split(string(answer.Body), "\n\n")
	require.Equal(t, []string{"data: [DONE]", ""}, events[3:])
	chunks := make([]chatCompletion, 3)
	for i := range chunks {
		require.NoError(t, json.Unmarshal([]byte(strings.TrimPrefix(events[i], "data: ")), &chunks[i]))
		assert.Equal(t, "chat.completion.chunk", chunks[i].Object)
	}
	assert.Equal(t, textWithSpecialCharacters, chunks[0].Choices[0].Delta.Content)
	assert.Equal(t, "stop", chunks[1].Choices[0].FinishReason)
	assert.Contains(t, chunks[2].Usage, "total_tokens")
}
