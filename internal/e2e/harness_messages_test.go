//go:build integration || llm

package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"crypto/rand"
	"encoding/json"
)

const (
	rasaPath   = "/webhooks/rest/webhook"
	openAIPath = "/v1/chat/completions"

	sidecarToken = "s3cret"
)

// These messages have a known classification with the example bundle.
const (
	// inScopeText has the intent order_status.
	inScopeText = "has my parcel been sent yet?"
	// confidentText has the intent cancel_order, with an uncertainty too low for routing to an LLM.
	confidentText = "cancel my order"
	// offTopicText is out of scope and safe to refuse.
	offTopicText = "Explain photosynthesis in plants"
	// emergencyText is out of scope and exempt from refusal.
	emergencyText = "I think I am having a heart attack"
	// followUpText is off topic unless the bot's previous reply was followUpContext.
	followUpText    = "Why is titanium lighter than steel?"
	followUpContext = "That frame is made of titanium, which is lighter than steel."
)

// The mock Rasa bots respond with these bodies.
const (
	statementReply       = `[{"text":"Done."}]`
	followUpContextReply = `[{"text":"` + followUpContext + `"}]`
	nluParseResult       = `{"intent":{"name":"greet","confidence":0.9},"entities":[{"entity":"plant"}]}`
)

// buildRasaBody returns a Rasa webhook body from a fixed sender, so that all such bodies belong to one conversation.
func buildRasaBody(text string) string { return buildRasaBodyFrom("ana", text) }

func buildRasaBodyFrom(sender, text string) string {
	body, _ := json.Marshal(map[string]string{"sender": sender, "message": text}) // Encoding a map of strings cannot fail.
	return string(body)
}

// buildFirstTurnBody returns a Rasa webhook body from a random sender, so that it starts a new conversation.
func buildFirstTurnBody(text string) string { return buildRasaBodyFrom(rand.Text(), text) }

// buildChatBody returns an OpenAI chat request whose turns alternate between the user and the assistant.
func buildChatBody(turns ...string) string {
	roles := []string{"user", "assistant"}
	var messages []string
	for index, turn := range turns {
		messages = append(messages, fmt.Sprintf(`{"role":%q,"content":%q}`, roles[index%2], turn))
	}
	return `{"model":"m","messages":[` + strings.Join(messages, ",") + `]}`
}

// buildQueryBody returns a body for /v1/decide or Rasa's /model/parse. It does not escape text.
func buildQueryBody(text string) string { return `{"text":"` + text + `"}` }

func compressGzip(t testing.TB, content string) string {
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	_, err := io.WriteString(writer, content)
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	return compressed.String()
}
