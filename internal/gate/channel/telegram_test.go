package channel

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const privateTopicPrefix = privateChatPrefix + `"message_thread_id":42,"is_topic_message":true,`

func TestTelegramAnswerIncludesTopicID(t *testing.T) {
	message := readMessage(t, Auto, "/", telegramUpdatePrefix+`"message":`+privateTopicPrefix+`"text":"hi"}}`)
	const expected = `{"method":"sendMessage","chat_id":9007199254740993,"message_thread_id":42,"text":"no"}`
	assert.JSONEq(t, expected, string(message.BuildAnswer("no").Body))
}

func TestTelegramConversationIDIncludesTopicID(t *testing.T) {
	for bodySuffix, expected := range map[string]string{
		`"message":` + privateChatPrefix + `"text":"hi"}}`:                                     "9007199254740993",
		`"message":` + privateTopicPrefix + `"text":"hi"}}`:                                    "9007199254740993 42",
		`"callback_query":{"message":` + privateTopicPrefix + `"text":"Which?"}}}`:             "9007199254740993 42",
		`"message":{"chat":{"id":-1,"type":"supergroup"},"message_thread_id":42,"text":"hi"}}`: "",
	} {
		assert.Equal(t, expected, readMessage(t, Auto, "/", telegramUpdatePrefix+bodySuffix).ConversationID, bodySuffix)
	}
}
