package dialogact

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestClassifyReturnsDialogAct(t *testing.T) {
	for expected, replies := range map[api.BotTurn][]string{
		api.Unseen: {""},
		api.Statement: {
			"See https://shop.example/o?id=4. Bye",
			"It ships today, which is early.",
			"Why? " + strings.Repeat("So. ", 10_000), // The question precedes the last maxSuffixBytes.
		},
		api.Invitation: {
			"Sent! Is there anything else I can help with?",
			"Hi Ana, what do you need help with?",
		},
		api.Question: {
			"Anything else? First, which size?",
			"Which one?\n1. red\n2. blue",
			"Thanks. Enter the code that we sent.",
			"Choose red, blue or something else",
			"We have 1) red 2) blue",
			"To continue, enter your name.",
			"Now type your name.",
			"Please write your name",
			"Your name, please.",
			"**Your name:** 👇",
			"<p>Enter your name</p>",
			"I&apos;ll need the name on the order.",
			"That is not valid. Please try again.",
			"Could you rephrase?",
			"Which medicine do you need help with?",
			"How can I help, and what is your name?",
			"Your postcode:",
			"お名前は？",
		},
	} {
		for _, reply := range replies {
			assert.Equal(t, expected, Classify(channel.Reply{Text: reply}), "%.60s", reply)
		}
	}
}
