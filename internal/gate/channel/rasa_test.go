package channel

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRasaAnswerEncodesUtterance(t *testing.T) {
	const body = `{"sender":"a\"b","message":"hi"}`
	expectedUtterance, err := json.Marshal(map[string]string{"recipient_id": `a"b`, "text": textWithSpecialCharacters})
	require.NoError(t, err)

	answer := readMessage(t, Auto, rasaPath, body).BuildAnswer(textWithSpecialCharacters)
	assert.JSONEq(t, "["+string(expectedUtterance)+"]", string(answer.Body))

	streamedAnswer := readMessage(t, Auto, rasaPath+"?stream=True", body).BuildAnswer(textWithSpecialCharacters)
	assert.JSONEq(t, string(expectedUtterance), string(streamedAnswer.Body))
	assert.Equal(t, 1, strings.Count(string(streamedAnswer.Body), "\n"))
}

func TestReplaceIntentPreservesOtherMembers(t *testing.T) {
	const (
		otherMembers = `"text":"a \u003c b","entities":[{"entity":"n","value":12345678901234567890}]}`
		original     = `{"intent":{"name":"greet","confidence":0.9},"intent_ranking":[{"name":"greet"},{"name":"faq"}],` + otherMembers
		newIntent    = `{"name":"faq","confidence":1.0000}`
		expected     = `{"intent":` + newIntent + `,"intent_ranking":[` + newIntent + `,{"name":"greet"}],` + otherMembers
	)
	assert.Equal(t, expected, string(ReplaceIntent([]byte(original), "faq/hours", 1)))
	for _, invalidBody := range []string{"", "[]", `{"status":"failure"}`, original[1:]} {
		assert.Nil(t, ReplaceIntent([]byte(invalidBody), "faq", 1), invalidBody)
	}
}
