package negation

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
)

var examplesByIntent = map[string][]string{
	"cancel":    {"cancel my order", "please stop my order before it ships", "I don't want the bike any more", "is there a cancellation fee"},
	"status":    {"where is my order?", "can I get a tracking number", "I ordered a helmet and I'm still waiting", "when will it be delivered"},
	"login":     {"how do I log in", "reset my password", "I forgot my password"},
	"person":    {"I want to talk to a person", "live chat with staff", "get me a human", "I don't want to chat with a bot"},
	"breakdown": {"I have a flat tyre", "the car has broken down", "I have had an accident", "my key is stuck"},
	"voicemail": {"set up voicemail", "reset voicemail PIN", "turn off voicemail", "record a greeting"},
	"deny":      {"no", "nope", "not really"},
}

func TestFindNegationDetectsDeclinedIntent(t *testing.T) {
	for intent, texts := range map[string][]string{
		"cancel": {
			"please don't cancel my order", "DON’T CANCEL", "dont cancel it", "I do not want to cancel", "no need to call off my order",
			"I don't want my order cancelled", "I've decided not to cancel", "I never asked you to cancel my order", "I'm not cancelling",
		},
		"status": {
			"I don't need to know where my order is", "you don't have to track it", "a tracking number isn't necessary",
			"I'm not interested in the delivery date", "I am no longer waiting", "could you not track my order",
		},
		"login":     {"I have no trouble logging in", "do not reset my password", "I haven't forgotten my password"},
		"person":    {"I don't want to talk to a person", "I'd rather not speak to a human"},
		"breakdown": {"I don't have a flat tyre", "I haven't had an accident", "the car is not broken", "the car runs fine"},
		"voicemail": {"don't turn off voicemail"},
	} {
		profile := BuildProfile(examplesByIntent[intent])
		for _, text := range texts {
			_, isNegated := profile.FindNegation(text)
			assert.True(t, isNegated, text)
		}
	}
}

func TestFindNegationIgnoresFailuresAndRequestsThatAreNegative(t *testing.T) {
	for intent, texts := range map[string][]string{
		"cancel": {
			"I don't want it any more", "I no longer need the helmet", "don't ship my order", "I can't cancel my order",
			"why was my order not cancelled", "i dont want this cancel it",
		},
		"status":    {"I didn't get my order", "my order has not been delivered", "I'm not getting any updates", "never got my parcel", "no order yet"},
		"login":     {"can't log in", "I'm not able to log in", "don't remember my password", "forget password", "what if I don't want a password"},
		"person":    {"I don't want to talk to a bot", "I don't need anything else"},
		"breakdown": {"the car won't start", "the car is not moving", "it ran fine until today", "the tyres are fine but it smokes"},
		"voicemail": {"I don't want voicemail"},
		"deny":      {"I don't want that option"},
	} {
		profile := BuildProfile(examplesByIntent[intent])
		for _, text := range append(texts, examplesByIntent[intent]...) {
			_, isNegated := profile.FindNegation(text)
			assert.False(t, isNegated, text)
		}
	}
}

func TestFindNegationReturnsClausesThatAreNotNegated(t *testing.T) {
	profile := BuildProfile(examplesByIntent["status"])
	for text, expected := range map[string]string{
		"I don't want a refund. Where is my order?":         "where is my order",
		"i dont want a refund i want to know where it went": "i want to know where it went",
		"don't track it, the parcel has arrived":            "",
		"don't refund it, my parcel is late":                "my parcel is late",
		"please don't track my order, thanks":               "",
	} {
		remainder, isNegated := profile.FindNegation(text)
		assert.True(t, isNegated, text)
		assert.Equal(t, expected, remainder, text)
	}
}

func TestValidateProfilesRejectsOversizedList(t *testing.T) {
	assert.Error(t, ValidateProfiles(map[string]Profile{"a": {AffirmedStems: strings.Repeat("a ", 1000)}}))
}

func FuzzProfileOfAnyTextIsValid(f *testing.F) {
	f.Add("I don't want to cancel, my card is not lost but I have no PIN. Ünnötig é\xff")
	f.Fuzz(func(t *testing.T, text string) {
		profile := BuildProfile(append([]string{text}, examplesByIntent["breakdown"]...))
		assert.NoError(t, ValidateProfiles(map[string]Profile{"breakdown": profile}))
		remainder, isNegated := profile.FindNegation(text)
		assert.True(t, isNegated || remainder == "")
		assert.True(t, utf8.ValidString(remainder))
	})
}

func BenchmarkFindNegation(b *testing.B) {
	profile := BuildProfile(examplesByIntent["cancel"])
	for name, text := range map[string]string{
		"no cue":     "hello, please cancel my order and the pair of shoes",
		"negated":    "hello, please don't cancel my order and the pair of shoes",
		"worst case": strings.Repeat("is not ", maxTextBytes/7),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				profile.FindNegation(text)
			}
		})
	}
}
