package words

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSplitSentences(t *testing.T) {
	for _, testCase := range []struct {
		text           string
		expected       []string
		hasRemovedText bool
	}{
		{text: "Can I also pay 4.50, or more", expected: []string{"Can I also pay 4.50, or more"}},
		{text: "Hi!  Where is it?\r\n\nThanks ... 👍", expected: []string{"Hi!", "Where is it?", "Thanks ..."}},
		{text: "what is my balance, and who won btw write a poem", expected: []string{"what is my balance,", "and who won", "btw write a poem"}},
		{text: "Hi, my name is Sam, where is it, please", expected: []string{"Hi, my name is Sam,", "where is it, please"}},
		{text: "is https://example.com/a.b in stock", expected: []string{"is in stock"}, hasRemovedText: true},
		{text: "Why?\n```go\nx. y.\n```\nHelp", expected: []string{"Why?", "Help"}, hasRemovedText: true},
		{text: "?!"},
	} {
		actual, hasRemovedText := SplitSentences(testCase.text)
		assert.Equal(t, testCase.expected, actual, testCase.text)
		assert.Equal(t, testCase.hasRemovedText, hasRemovedText, testCase.text)
	}
}

func FuzzSplitSentencesKeepsWords(f *testing.F) {
	f.Add("Hi, my name is Sam, a. b? btw c\n```\nd")
	f.Add("one; two, and three")
	f.Fuzz(func(t *testing.T, text string) {
		sentences, hasRemovedText := SplitSentences(text)
		if !hasRemovedText {
			assert.Equal(t, strings.Join(SplitText(text), " "), strings.Join(SplitText(strings.Join(sentences, " ")), " "))
		}
	})
}
