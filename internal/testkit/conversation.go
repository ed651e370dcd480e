package testkit

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"io"
	"net/http"
	"net/url"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// RefusedResult is the result of SendConversation for a message that the gate answered itself.
// The result for any other message is the x-scope-reason header that the bot received.
const RefusedResult = "refused"

// Channel is a chat format. It determines how the gate obtains the previous turn of a conversation.
type Channel string

// These are the channels that SendConversation supports.
const (
	// OpenAI requests contain the conversation history.
	OpenAI Channel = "openai"
	// Rasa requests contain a conversation ID, and the gate reads the bot's replies from the responses.
	Rasa Channel = "rasa"
	// Twilio requests contain a conversation ID, and the gate does not receive the bot's replies.
	Twilio Channel = "twilio"
)

const (
	// replyHeader is the request header that sets the text of the mock bot's reply.
	replyHeader = "Test-Reply"
	// reasonHeader is the response header in which the mock bot echoes x-scope-reason.
	reasonHeader = "Test-Reason"
)

// StartReplyProxy runs scopegate proxy in reply mode, in front of the mock bot that SendConversation requires.
func StartReplyProxy(t TB, bundlePath string, flags ...string) *Server {
	botURL := StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply, _ := url.QueryUnescape(r.Header.Get(replyHeader)) // SendConversation sends a valid encoding.
		w.Header().Set(reasonHeader, r.Header.Get(api.HeaderReason))
		_ = json.NewEncoder(w).Encode([]map[string]string{{"text": reply}})
	}))
	// The long timeout prevents the proxy from forwarding a message unscored on a busy machine.
	arguments := []string{"proxy", bundlePath, "--upstream", botURL, "--mode", "reply", "--timeout", "30s"}
	return StartScopegate(t, append(arguments, flags...)...)
}

// SendConversation sends a new conversation whose turns alternate between the user and the bot.
// It returns the result of each user turn.
func SendConversation(t TB, gate *Server, channel Channel, turns ...string) (results []string) {
	t.Helper()
	conversationID := rand.Text()
	var history []map[string]string
	for index := 0; index < len(turns); index += 2 {
		reply := "Done."
		if index+1 < len(turns) {
			reply = turns[index+1]
		}
		history = append(history, map[string]string{"role": "user", "content": turns[index]})
		request := newChatRequest(t, gate.URL(), channel, conversationID, history)
		request.Header.Set(replyHeader, url.QueryEscape(reply))
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		_, err = io.Copy(io.Discard, response.Body)
		require.NoError(t, cmp.Or(err, response.Body.Close()))
		require.Equal(t, http.StatusOK, response.StatusCode)

		result := response.Header.Get(reasonHeader)
		if response.Header.Get(api.HeaderVerdict) != "" {
			result = RefusedResult
			reply = router.Defaults.ReplyText
		}
		results = append(results, result)
		history = append(history, map[string]string{"role": "assistant", "content": reply})
	}
	return results
}

func newChatRequest(t TB, gateURL string, channel Channel, conversationID string, history []map[string]string) *http.Request {
	text := history[len(history)-1]["content"]
	var (
		path string
		body []byte
		err  error
	)
	contentType := "application/json"
	switch channel {
	case OpenAI:
		path = "/v1/chat/completions"
		body, err = json.Marshal(map[string]any{"messages": history})
	case Rasa:
		path = "/webhooks/rest/webhook"
		body, err = json.Marshal(map[string]string{"sender": conversationID, "message": text})
	case Twilio:
		path = "/sms"
		contentType = "application/x-www-form-urlencoded"
		body = []byte(url.Values{"From": {conversationID}, "To": {"2"}, "Body": {text}}.Encode())
	}
	require.NoError(t, err)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, gateURL+path, bytes.NewReader(body))
	require.NoError(t, err)
	request.Header.Set("Content-Type", contentType)
	return request
}
