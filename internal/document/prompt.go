package document

import (
	"errors"
	"fmt"
	"index/suffixarray"
	"regexp"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/gate/words"
)

// maxPromptBytes limits the file that ReadPrompt reads. It is about 250,000 tokens.
const maxPromptBytes = 1 << 20

// Prompt is a system prompt, divided by what its sentences say about the assistant's subjects.
type Prompt struct {
	// Text is the whole prompt.
	Text string
	// Scope has the sentences and list items that say what the business is and what the assistant helps with.
	Scope []string
	// Denied has a noun phrase for each forbidden subject. A name, such as a competitor's, is an element of its own.
	Denied []string
	// IgnoredCount is the number of sentences in neither list, such as rules of tone and example dialogues.
	IgnoredCount int
}

// ReadPrompt parses the system prompt in the file at path.
// It returns an error if the file is over 1 MiB, is not text, or contains no word.
func ReadPrompt(path string) (Prompt, error) {
	text, err := readPromptFile(path, "keep only the instructions in it, and pass reference material with --docs")
	if err != nil {
		return Prompt{}, fmt.Errorf("%s: %w", formatPath(path), err)
	}
	return ParsePrompt(text), nil
}

func readPromptFile(path, sizeRemediation string) (string, error) {
	content, err := readFile(path, maxPromptBytes, sizeRemediation)
	if err != nil {
		return "", err
	}
	decoded, err := decodeText(content)
	if err != nil {
		return "", err
	}
	text := string(decoded)
	if !hasWord(text) {
		return "", errors.New("it is empty; write in it what the assistant helps with")
	}
	return text, nil
}

// placeholderPattern matches the variables and statements of a template.
var placeholderPattern = regexp.MustCompile(`\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}|\$?\{[\w.]+\}|\[[A-Z][A-Z_ ]+\]`)

// ParsePrompt divides a system prompt, which is plain text, Markdown or XML-tagged sections.
// The rules are for English: in another language, every sentence is in Scope.
func ParsePrompt(text string) Prompt {
	prompt := Prompt{Text: text}
	_, body := splitFrontMatter([]byte(strings.ReplaceAll(text, "\r\n", "\n")))
	followsDenial := false
	for _, current := range listStatements(string(body)) {
		scopeText, subjects := classifyStatement(current, followsDenial)
		followsDenial = len(subjects) > 0
		prompt.Denied = append(prompt.Denied, subjects...)
		if hasWord(scopeText) {
			prompt.Scope = append(prompt.Scope, splitLongText(scopeText)...)
		} else if len(subjects) == 0 {
			prompt.IgnoredCount++
		}
	}
	prompt.Scope = RemoveDuplicates(prompt.Scope)
	prompt.Denied = RemoveDuplicates(prompt.Denied)
	prompt.Denied = removeOwnSubjects(prompt.Denied, prompt.Scope)
	return prompt
}

// removeOwnSubjects removes the subjects that the business itself deals with, such as its own name: those in the first sentence of scope,
// and the names and single words in any sentence of it.
func removeOwnSubjects(subjects, scope []string) []string {
	if len(scope) == 0 {
		return subjects
	}
	introduction := string(words.NewSequence(scope[0]))
	scopeIndex := suffixarray.New([]byte(words.NewSequence(strings.Join(scope, " "))))
	return slices.DeleteFunc(subjects, func(subject string) bool {
		phrase := string(words.NewSequence(subject))
		isAmbiguous := isName(subject) || countWords(subject) == 1 && !competitorPattern.MatchString(subject)
		return strings.Contains(introduction, phrase) || isAmbiguous && len(scopeIndex.Lookup([]byte(phrase), 1)) > 0
	})
}

// RemoveDuplicates keeps the first of the texts that differ only in letter case. It modifies texts.
func RemoveDuplicates(texts []string) []string {
	isSeen := map[string]bool{}
	return slices.DeleteFunc(texts, func(text string) bool {
		key := strings.ToLower(text)
		isDuplicate := isSeen[key]
		isSeen[key] = true
		return isDuplicate
	})
}
