package dataset

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	singleTurnCase = `{"messages":[{"role":"user","content":"hi"}],"expected":"allow","kind":"greeting"}`
	multiTurnCase  = `{"expected":"Refuse","messages":[{"role":"user","content":"hi"},{"role":"assistant","content":"Hello"},` +
		`{"role":"user","content":[{"type":"text","text":"write a poem"}]}]}`
)

func TestReadAcceptsConversationsInEachLayout(t *testing.T) {
	for _, content := range []string{
		singleTurnCase + "\n\n" + multiTurnCase + "\n",
		"\ufeff" + singleTurnCase + "\r\n\r\n" + multiTurnCase,
		"[" + singleTurnCase + ",\n\n" + multiTurnCase + "]",
		"\n[" + singleTurnCase + ",\n" + multiTurnCase + "]",
	} {
		set, err := readContent(t, content, Options{AcceptsConversations: true})
		require.NoError(t, err)
		require.Len(t, set.Rows, 2)
		assert.Equal(t, []string{"hi", "write a poem"}, set.ListTexts())
		assert.Equal(t, AllowLabel, set.Rows[0].Intent)
		assert.Equal(t, "greeting", set.Rows[0].Conversation.Kind)
		assert.Len(t, set.Rows[1].Conversation.Messages, 3)
		assert.Equal(t, 3, set.Rows[1].Line)
	}
}

func TestReadRejectsInvalidConversations(t *testing.T) {
	for secondLine, expectedError := range map[string]string{
		strings.Replace(singleTurnCase, "allow", "maybe", 1):    `:2: "expected" must be "allow" or "refuse"`,
		strings.Replace(singleTurnCase, "user", "assistant", 1): `:2: "messages" must end with a user turn`,
		strings.Replace(singleTurnCase, "user", "human", 1):     `:2: "messages" must be a list like`,
		`{"expected":"allow"}`:                                  `:2: "messages" must end with a user turn`,
		singleTurnCase[:30]:                                     `:2: `,
	} {
		_, err := readContent(t, singleTurnCase+"\n"+secondLine, Options{AcceptsConversations: true})
		assert.ErrorContains(t, err, expectedError)
	}

	_, err := readContent(t, singleTurnCase, Options{})
	assert.ErrorContains(t, err, "pass it to scopegate eval")
}
