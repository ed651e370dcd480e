// Package scope collects what defines a bot's domain apart from labeled messages: its system prompt, its help pages
// and the topics that its owner denies. It selects the texts that training embeds, and reports them.
package scope

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/scopegate/scopegate/internal/document"
	"github.com/scopegate/scopegate/internal/gate/words"
)

// These limits bound the size of a bundle, and the time to score a message.
const (
	// MaxDeniedTopics limits the denied topics of the owner and of the prompt together.
	MaxDeniedTopics = 1000
	// MaxDeniedTopicBytes limits the length of one denied topic.
	MaxDeniedTopicBytes = 400
)

// Definition is the scope of a bot. The zero value is empty.
type Definition struct {
	// PromptPath is empty if there is no system prompt.
	PromptPath string
	Prompt     document.Prompt
	Pages      []document.Page
	// OwnerDeniedTopics holds the values of --deny.
	OwnerDeniedTopics []string
	// Notes are messages for the user about skipped input.
	Notes []string
}

// Read loads the system prompt at promptPath, unless that is empty, and the pages at pagePaths.
func Read(promptPath string, pagePaths, deniedTopics []string, progressOutput io.Writer) (Definition, error) {
	definition := Definition{PromptPath: promptPath}
	for _, topic := range deniedTopics {
		topic = strings.Join(strings.Fields(topic), " ")
		if len(words.SplitText(topic)) == 0 || len(topic) > MaxDeniedTopicBytes {
			return Definition{}, fmt.Errorf(`--deny %.40q must be a topic or a name of at most %d bytes, such as "legal advice"`,
				topic, MaxDeniedTopicBytes)
		}
		definition.OwnerDeniedTopics = append(definition.OwnerDeniedTopics, topic)
	}
	var err error
	if promptPath != "" {
		definition.Prompt, err = document.ReadPrompt(promptPath)
		if err != nil {
			return Definition{}, fmt.Errorf("--prompt: %w", err)
		}
	}
	if count := len(definition.ListDeniedTopics()); count > MaxDeniedTopics {
		return Definition{}, fmt.Errorf("%d denied topics is over the limit of %d; merge similar ones", count, MaxDeniedTopics)
	}
	definition.Pages, definition.Notes, err = document.ReadPages(pagePaths, progressOutput)
	if err != nil {
		return Definition{}, fmt.Errorf("--docs: %w", err)
	}
	return definition, nil
}

// HasDocuments reports whether the definition has a system prompt or a page.
func (d Definition) HasDocuments() bool { return d.PromptPath != "" || len(d.Pages) > 0 }

// ListDeniedTopics returns the distinct topics that the owner or the prompt denies.
func (d Definition) ListDeniedTopics() []string {
	return document.RemoveDuplicates(slices.Concat(d.OwnerDeniedTopics, d.Prompt.Denied))
}

// ListDeniedSubjects returns the denied topics that match by meaning. That excludes the prompt's names, which match only as words.
func (d Definition) ListDeniedSubjects() []string {
	promptSubjects := slices.DeleteFunc(slices.Clone(d.Prompt.Denied), IsName)
	return document.RemoveDuplicates(slices.Concat(d.OwnerDeniedTopics, promptSubjects))
}

// IsName reports whether the first and the last word of a denied topic have an uppercase letter.
func IsName(topic string) bool {
	fields := strings.Fields(topic)
	return len(fields) > 0 && strings.ContainsFunc(fields[0], unicode.IsUpper) && strings.ContainsFunc(fields[len(fields)-1], unicode.IsUpper)
}
