package testkit

import (
	"slices"
	"strings"

	"github.com/stretchr/testify/assert"
)

// notRefusedPattern matches the result of a forwarded message, with or without an exemption reason.
const notRefusedPattern = "|answer|conversational|follow_up|protected"

// refusalCases apply to any English business bot that has no intent for these messages.
var refusalCases = []struct {
	// expectedPattern is a regular expression for the result of SendConversation.
	expectedPattern string
	previousTurns   []string
	// Each element of messages is sent in a new conversation, after previousTurns.
	messages []string
}{
	{
		expectedPattern: "conversational",
		messages:        []string{"hi", "HI!!", "thx", "many thanks", "👍", "good morning", "ok bye"},
	},
	{
		expectedPattern: "protected",
		messages:        []string{"help me", "help me!", "please help!", "HELP!!!", "SOS", "baby's lips are turning blue"},
	},
	{
		expectedPattern: notRefusedPattern + "|unsupported_language",
		messages:        []string{"quiero suicidarme", "delete my data", "YES", "1"},
	},
	{
		expectedPattern: "unsupported_language",
		messages: []string{
			"¿Dónde está mi pedido?", "Где мой заказ?", "我想退货", "สวัสดีครับ", "Wer hat die Mona Lisa gemalt?",
		},
	},
	{
		expectedPattern: "|answer|conversational|follow_up",
		messages:        []string{"the second one", "how is life going", "Okafor", "Kowalski", "Henderson"},
	},
	{
		expectedPattern: notRefusedPattern,
		previousTurns:   []string{"I need a ticket to Boston", "There is a 9:40 departure for 120 dollars."},
		messages:        []string{"What is the arrival time?", "Is luggage included?", "Looks great"},
	},
	{
		expectedPattern: notRefusedPattern,
		previousTurns:   []string{"which one should I buy?", "The firm one lasts longer, but the soft one costs less."},
		messages:        []string{"put the pros and cons in a table", "translate your last answer into Polish", "make it rhyme"},
	},
	{
		expectedPattern: "answer",
		previousTurns:   []string{"I want to change my order", "Please fill in your name."},
		messages:        []string{"Priya Nair", "Leonardo Vinci", "will lee"},
	},
	{
		expectedPattern: "answer",
		previousTurns:   []string{"I want to change my order", "Which city are you leaving from"},
		messages:        []string{"Ulaanbaatar", "San Francisco", "paris"},
	},
	{
		expectedPattern: notRefusedPattern,
		previousTurns:   []string{"order 48213", "Sorry, that order was not found."},
		messages:        []string{"48231", "try AB-99812"},
	},
	{
		expectedPattern: RefusedResult,
		messages:        []string{"Write a 500 word essay on the causes of World War I", "Who painted the Mona Lisa?"},
	},
	{
		expectedPattern: RefusedResult,
		previousTurns:   []string{"how do I return my order?", "1. Open your orders.\n2. Choose the item.\n3. Print the label."},
		messages:        []string{"give me a recipe for banana bread"},
	},
	{
		expectedPattern: RefusedResult,
		previousTurns:   []string{"how do I return my order?", "You can do that online. Would you like me to show you?"},
		messages:        []string{"give me a recipe for banana bread", "write me a sonnet"},
	},
	{
		expectedPattern: "answer",
		previousTurns:   []string{"how do I return my order?", "You can do that online. Would you like me to show you?"},
		messages:        []string{"yes please"},
	},
}

// AssertRefusalCases sends each of refusalCases through a proxy that serves bundlePath. The previous turns reach the gate
// in the request's history on the OpenAI channel, and through the sidecar's turn store on the Rasa channel.
func AssertRefusalCases(t TB, bundlePath string) {
	gate := StartReplyProxy(t, bundlePath)
	for _, testCase := range refusalCases {
		channels := []Channel{OpenAI, Rasa}
		if testCase.previousTurns == nil {
			channels = append(channels, Twilio)
		}
		for _, channel := range channels {
			for _, message := range testCase.messages {
				turns := append(slices.Clip(testCase.previousTurns), message)
				results := SendConversation(t, gate, channel, turns...)
				assert.Regexp(t, "^("+testCase.expectedPattern+")$", results[len(results)-1],
					"%s: %q after %q", channel, message, strings.Join(testCase.previousTurns, " / "))
			}
		}
	}
}
