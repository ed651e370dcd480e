package denylist

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/document"
	"github.com/scopegate/scopegate/internal/scope"
)

func TestMatchTextFindsNamesAndOwnerPhrasesAsWords(t *testing.T) {
	definition := scope.Definition{
		OwnerDeniedTopics: []string{"legal advice", "Sam's Bikes", "Next", "The Day"},
		Prompt: document.Prompt{
			Scope:  []string{"Help customers import their data from Oldbox."},
			Denied: []string{"Veloria", "Oldbox", "politics"},
		},
	}
	list := New(definition, []string{"the next day", "what is next", "the day"})
	for text, expected := range map[string]bool{
		"is VELORIA's range better?":  true,
		"I need Legal  Advice":        true,
		"sams bikes is cheaper":       true,
		"is it cheaper at Next?":      true,
		"I am switching from Veloria": false,
		"I am leaving Sam's Bikes":    true,
		"pay into my Veloria account": false,
		"is Next Day cheaper":         true,
		"what is the day rate":        false,
		"what does The Day charge":    true,
		"velorian tyres":              false,
		"illegal advice":              false,
		"Thanks. Next day, or next?":  false,
		"how do I leave Oldbox":       false,
		"the politics shelf":          false,
	} {
		assert.Equal(t, expected, list.MatchText(text, false), text)
	}
	assert.False(t, list.MatchText("Veloria", true))
	assert.True(t, list.MatchText("Sam's Bikes", true))
	assert.False(t, List{}.MatchText("anything", false))
}
