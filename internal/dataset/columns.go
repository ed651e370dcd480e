package dataset

import (
	"fmt"
	"slices"
	"strings"
)

// These are the default names of the text and intent columns, in order of precedence.
var (
	defaultTextNames   = []string{"text", "sentence", "utterance", "message", "example", "query", "question", "phrase"}
	defaultIntentNames = []string{"intent", "intent_name", "label_text", "label_name", "label", "category"}
)

// underscoreReplacer converts spaces and hyphens to underscores.
var underscoreReplacer = strings.NewReplacer(" ", "_", "-", "_")

// columnSpec lists the accepted names of the text and intent columns, which are also the accepted JSON keys.
type columnSpec struct {
	textNames []string
	// intentNames is nil when reading unlabeled messages.
	intentNames []string
	// questionNames are the accepted names of the text column in a FAQ table, whose intent column is one of AnswerNames.
	// It is nil if a FAQ table is not accepted.
	questionNames []string
	// remediation is the advice in the error for a file whose header lacks these columns.
	remediation string
}

func newLabeledColumnSpec(options Options) columnSpec {
	spec := columnSpec{
		textNames:   selectNames(options.TextColumn, defaultTextNames),
		intentNames: selectNames(options.IntentColumn, defaultIntentNames),
		remediation: "add the header row text,intent, or name the columns with --text-column and --intent-column",
	}
	if options.IntentColumn == "" {
		spec.questionNames = selectNames(options.TextColumn, QuestionNames)
	}
	return spec
}

func newUnlabeledColumnSpec(options Options) columnSpec {
	return columnSpec{textNames: selectNames(options.TextColumn, defaultTextNames), remediation: "name it with --text-column"}
}

// selectNames returns only override if it is set, and otherwise defaults.
func selectNames(override string, defaults []string) []string {
	if override != "" {
		return []string{override}
	}
	return defaults
}

func (c columnSpec) requiresIntent() bool { return c.intentNames != nil }

// findColumns returns the indexes of the text and intent columns in header, with -1 for a missing column,
// and whether header has all required columns. Without them, it returns those of a FAQ table.
func (c columnSpec) findColumns(header []string) (textIndex, intentIndex int, found bool) {
	textIndex, intentIndex, found = c.findNamedColumns(header)
	if found || c.questionNames == nil {
		return textIndex, intentIndex, found
	}
	return columnSpec{textNames: c.questionNames, intentNames: AnswerNames}.findNamedColumns(header)
}

// findNamedColumns is like findColumns, but accepts only textNames and intentNames.
func (c columnSpec) findNamedColumns(header []string) (textIndex, intentIndex int, found bool) {
	textIndex = findName(header, c.textNames...)
	intentIndex = findName(header, c.intentNames...)
	found = textIndex >= 0 && (intentIndex >= 0 || !c.requiresIntent())
	return textIndex, intentIndex, found
}

// describeFields lists the accepted names for an error message. The fieldKind is "column" or "key".
func (c columnSpec) describeFields(fieldKind string) string {
	description := fmt.Sprintf("a text %s (%s)", fieldKind, strings.Join(c.textNames, ", "))
	if c.requiresIntent() {
		description += fmt.Sprintf(" and an intent %s (%s)", fieldKind, strings.Join(c.intentNames, ", "))
	}
	if c.questionNames != nil {
		description += fmt.Sprintf(", or the %ss %s and %s", fieldKind, c.questionNames[0], AnswerNames[0])
	}
	return description
}

func (c columnSpec) newMissingHeaderError(fileName string) error {
	return &formatError{
		location:    formatLocation(fileName, 1),
		reason:      "no header row names " + c.describeFields("column"),
		remediation: c.remediation,
	}
}

// findName returns the index in names of the first candidate that occurs there, or -1. It compares with isSameName.
func findName(names []string, candidates ...string) int {
	for _, candidate := range candidates {
		index := slices.IndexFunc(names, func(name string) bool { return isSameName(name, candidate) })
		if index >= 0 {
			return index
		}
	}
	return -1
}

// isSameName compares two names, ignoring case and surrounding whitespace, and treating spaces, hyphens and underscores as equal.
// A name longer than maxNameBytes matches nothing.
func isSameName(first, second string) bool {
	return max(len(first), len(second)) <= maxNameBytes && strings.EqualFold(normalizeName(first), normalizeName(second))
}

func normalizeName(name string) string { return underscoreReplacer.Replace(strings.TrimSpace(name)) }
