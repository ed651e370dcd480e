package datagen

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/llm"
)

func TestParseListItemsStripsFormattingAndCommentary(t *testing.T) {
	for _, testCase := range []struct {
		reply    string
		expected []string
	}{
		{
			reply: "Sure! Glad to help.\nHere are 3 messages:\n\n" +
				"1. \"where is it?\"\n2) **cancel**\r\n- 3. “hi there”\nI hope this helps!",
			expected: []string{"where is it?", "cancel", "hi there"},
		},
		{
			reply:    "2 tickets please\n1.5 kg of rice\n-20% code\nis it the \"pro\"\n'tis late",
			expected: []string{"2 tickets please", "1.5 kg of rice", "-20% code", `is it the "pro"`, "'tis late"},
		},
		{reply: "```json\n[\n  \"one\",\n  \"two\"\n]\n```", expected: []string{"one", "two"}},
		{reply: "User: help\nAssistant: How can I help?\nUser 2: 'again'", expected: []string{"help", "again"}},
		{reply: "1、取消订单\n2．「退货」", expected: []string{"取消订单", "退货"}},
		{reply: "## List\n---\n42\na<|im_end|>\nb\x00c", expected: []string{"b c"}},
		{reply: strings.Repeat("and so on ", 30), expected: nil},
	} {
		assert.Equal(t, testCase.expected, parseListItems(llm.Reply{Text: testCase.reply}), testCase.reply)
	}
}

func TestParseListItemsDropsTruncatedLastLine(t *testing.T) {
	assert.Equal(t, []string{"whole"}, parseListItems(llm.Reply{Text: "whole\nhalf a sen", IsTruncated: true}))
}

func TestParseIntentsNormalizesNamesAndSkipsInvalidOnes(t *testing.T) {
	reply := "Intents:\n1. **Track Order** - where a parcel is\ntrack_order: again\n`refund`: money back: all of it\nOpening hours\n" +
		"Out of scope: anything else\nnever_refuse: help\nAlways refuse: legal advice\nThe users of this bot will ask for many things\n退货：退回商品"
	expected := []intent{
		{name: "track_order", purpose: "where a parcel is"},
		{name: "refund", purpose: "money back: all of it"},
		{name: "opening_hours", purpose: "Opening hours"},
		{name: "退货", purpose: "退回商品"},
	}
	assert.Equal(t, expected, parseIntents(llm.Reply{Text: reply}))
}

func FuzzParseReplyReturnsSanitizedText(f *testing.F) {
	f.Add("1. \"a\": b\n- <think>\xff</think>=c", true)
	f.Fuzz(func(t *testing.T, text string, isTruncated bool) {
		reply := llm.Reply{Text: text, IsTruncated: isTruncated}
		for _, item := range parseListItems(reply) {
			assert.True(t, utf8.ValidString(item), item)
			assert.LessOrEqual(t, utf8.RuneCountInString(item), maxItemRunes, item)
			assert.Regexp(t, `^[^\s\p{Cc}](\P{Cc}*[^\s\p{Cc}])?$`, item)
		}
		for _, parsed := range parseIntents(reply) {
			assert.Regexp(t, `^[\pL\pM\p{Nd}_]+$`, parsed.name)
		}
		assert.NotRegexp(t, `[<\[]\S|"`, escapeLines(text))
	})
}
