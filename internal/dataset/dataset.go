// Package dataset reads labeled and unlabeled messages from training files, bot exports and decision logs,
// and writes them as CSV. Formats are detected by content; formats.go lists them.
package dataset

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/scopegate/scopegate/internal/limit"
	"github.com/scopegate/scopegate/sdk/api"
)

// Options configure how files are read. The zero value uses the default column names and labels.
type Options struct {
	// TextColumn and IntentColumn, if set, replace the default names of the CSV columns and JSON keys.
	TextColumn   string
	IntentColumn string
	// OutOfScopeLabels are read as out of scope, in addition to the reserved labels.
	OutOfScopeLabels []string
	// KeptIntents are labels to read as intents even though they resemble an out-of-scope alias, a denied topic or a language code.
	KeptIntents []string
	// Language selects the examples of a multilingual export. If it is empty, the export's default language is read.
	Language string
	// Parts names the sheets to read from a workbook, the lists to read from a JSON file, or the splits of a CLU project.
	Parts []string
	// AcceptsConversations allows files of labeled conversations, which can be evaluated but not trained on.
	AcceptsConversations bool
}

// Row is one labeled message.
type Row struct {
	Text string
	// Intent is empty for a message that is out of scope.
	Intent string
	File   string
	Line   int
	// IsLive is true for a message from live traffic, and false for a training example.
	IsLive bool
	// IsSelected is true for a live message that was selected manually for labeling, and so is not part of a random sample.
	IsSelected bool
	// IsModelLabeled is true if an LLM wrote the row or its label. Such a row is learned from, but sets no refusal bound.
	IsModelLabeled bool
	// Conversation is nil unless Text is the last turn of a labeled conversation.
	Conversation *Conversation
}

// FormatLocation returns the row's location as "file:line".
func (r Row) FormatLocation() string { return formatLocation(r.File, r.Line) }

// validateLabeled returns an error if the row has no usable intent or exceeds a size limit.
func (r Row) validateLabeled() error {
	switch {
	case r.Intent == "":
		return errors.New("the message has no intent; set one, or out_of_scope, or delete the row")
	case len(r.Text) > api.MaxTextBytes:
		return fmt.Errorf("the message is over the limit of %d bytes; shorten it, or check for an unclosed quote", api.MaxTextBytes)
	case utf8.RuneCountInString(r.Intent) > limit.MaxIntentRunes:
		return fmt.Errorf("the intent name is over %d characters; check that the text and intent columns are not swapped", limit.MaxIntentRunes)
	case slices.Contains(formulaErrorValues, r.Intent):
		return fmt.Errorf("the intent is %s, a spreadsheet formula error; replace it with the intent name", r.Intent)
	}
	return nil
}

// Set holds the labeled rows of one or more files, and a record of how they were read.
type Set struct {
	Rows []Row
	// NeverRefuseTexts holds the texts with the label never_refuse, which are not in Rows.
	NeverRefuseTexts []string
	// AlwaysRefuseTexts holds the examples of denied topics, which have the label always_refuse and are not in Rows.
	AlwaysRefuseTexts []string
	// Notes are messages for the user about all input that was skipped or merged.
	Notes []string
	// Sources lists the files, sheets and exports that were read.
	Sources []Source
	// Skipped lists every skipped location. Notes only summarizes them.
	Skipped []SkipGroup

	options     Options
	aliasUsages []aliasUsage
}

// ListTexts returns the text of each row, in order.
func (s *Set) ListTexts() []string {
	texts := make([]string, len(s.Rows))
	for i, row := range s.Rows {
		texts[i] = row.Text
	}
	return texts
}

func (s *Set) addNote(format string, args ...any) {
	s.Notes = append(s.Notes, fmt.Sprintf(format, args...))
}

// Read loads the labeled rows of the files, directories and archives at paths. It returns an error if there are none.
func Read(paths []string, options Options) (*Set, error) {
	if err := options.validateKeptIntents(); err != nil {
		return nil, err
	}
	pathReader := newReader(options, newLabeledColumnSpec(options))
	if err := pathReader.readPaths(paths); err != nil {
		return nil, err
	}
	set := pathReader.set
	set.extractReservedRows()
	if len(set.Rows)+len(set.AlwaysRefuseTexts) == 0 {
		message := formatList(paths) + ": there are no labelled messages; provide a CSV with the columns text,intent"
		notes := set.Notes[:min(len(set.Notes), maxSectionEntries)]
		return nil, errors.New(strings.Join(append([]string{message}, notes...), ". "))
	}
	if count := len(set.NeverRefuseTexts); count > 0 {
		set.addNote("%s is not an intent: its %d examples only extend the list of messages that are never refused", neverRefuseLabel, count)
	}
	set.canonicalizeLabels()
	set.applyAliases()
	return set, nil
}

// Message is one unlabeled message from a bot's traffic.
type Message struct {
	// Text is trimmed and normalized, so writing it to a labels file and reading it back does not change it.
	// It can be empty only for a message from a decision log.
	Text string
	// LogEntry is the decision log entry of the message, or nil if the message is from another format.
	LogEntry *api.LogEntry
}

// ReadMessages loads decision logs and exported messages, in file order. It ignores intent labels.
// An empty result is not an error.
func ReadMessages(paths []string, options Options) (messages []Message, notes []string, err error) {
	pathReader := newReader(options, newUnlabeledColumnSpec(options))
	if err := pathReader.readPaths(paths); err != nil {
		return nil, nil, err
	}
	return pathReader.messages, pathReader.set.Notes, nil
}
