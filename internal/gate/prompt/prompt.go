// Package prompt builds the LLM's multiple-choice prompt and parses its answer.
package prompt

import (
	"strings"

	"github.com/scopegate/scopegate/internal/gate/words"
	"github.com/scopegate/scopegate/sdk/api"
)

// instruction is the fixed part of every prompt. LoRA adapters are trained on this exact text, so a change requires retraining them.
const instruction = "Choose the intent that the user's message asks for. If none of them fits, choose " + noneLetter +
	". Answer with one letter."

const (
	// MaxOptions is the maximum number of candidate intents in a prompt.
	MaxOptions    = len(optionLetters)
	optionLetters = "ABC"
	noneLetter    = "D"

	// truncatedEndBytes is the number of bytes that EscapeText keeps from each end of a long text.
	truncatedEndBytes = 500
)

// Build returns a prompt that asks which of the candidates, if any, is the intent of message. descriptions has one
// entry for each candidate. The prompt's Answers are one letter for each candidate, followed by the letter for "None of these".
// The message is at the end of the prompt, because LLM servers cache a common prefix.
func Build(message string, candidates []api.Candidate, descriptions []api.Description) *api.Prompt {
	prompt := &api.Prompt{Instruction: instruction}
	var question strings.Builder
	for i, candidate := range candidates {
		letter := optionLetters[i : i+1]
		prompt.Answers = append(prompt.Answers, letter)
		writeOption(&question, letter, candidate.Intent, descriptions[i])
	}
	question.WriteString(noneLetter + ". None of these\n\nMessage: \"" + EscapeText(message) + `"`)
	prompt.Question = question.String()
	prompt.Answers = append(prompt.Answers, noneLetter)
	return prompt
}

// writeOption writes one line of the form: A. intent: description, as in "example" or "example".
func writeOption(question *strings.Builder, letter, intent string, description api.Description) {
	question.WriteString(letter + ". " + EscapeText(intent))
	if description.Text != "" {
		question.WriteString(": " + EscapeText(description.Text))
	}
	separator := `, as in "`
	for _, example := range description.Examples {
		question.WriteString(separator + EscapeText(example) + `"`)
		separator = ` or "`
	}
	question.WriteString("\n")
}

// escapeReplacer replaces double quotes, and inserts a space after "<" and "[". Without that space, most servers
// would tokenize text such as <|im_end|> or [INST] as a control token.
var escapeReplacer = strings.NewReplacer("<", "< ", "[", "[ ", `"`, "'")

// EscapeText applies EscapeLine to text, after truncating a long text to its first and last truncatedEndBytes.
func EscapeText(text string) string {
	if len(text) > MaxCompleteBytes {
		text = text[:truncatedEndBytes] + " ... " + text[len(text)-truncatedEndBytes:]
	}
	return EscapeLine(text)
}

// EscapeLine makes text safe to quote in a prompt. The result is one line of valid UTF-8 with no double quotes or control tokens.
func EscapeLine(text string) string {
	escaped := escapeReplacer.Replace(strings.ToValidUTF8(text, ""))
	return words.CollapseWhitespace(escaped)
}
