package testkit

import (
	"strings"

	"github.com/scopegate/scopegate/internal/gate/prompt"
)

// These are the replies to the prompt of a bundle without intents.
const (
	AllowLetter  = "A"
	RefuseLetter = "B"
)

// NewControlOracle returns a function that answers the control questions of a bundle without intents correctly.
// It refuses the off-topic texts of the background corpus, and allows every other message.
func NewControlOracle(t TB) func(Question) (letter string) {
	isOffTopic := map[string]bool{}
	for line := range strings.Lines(ReadFile(t, ResolvePath(t, "models/internal/topic/background/off_topic.tsv"))) {
		_, text, _ := strings.Cut(line, "\t")
		isOffTopic[prompt.EscapeText(strings.TrimSpace(text))] = true
	}
	return func(question Question) string {
		if isOffTopic[question.Message] {
			return RefuseLetter
		}
		return AllowLetter
	}
}
