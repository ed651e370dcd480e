package dataset

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/textreport"
	"github.com/scopegate/scopegate/sdk/api"
)

// The labels of a message that has no intent, and is judged only by whether it is refused.
const (
	AllowLabel  = "allow"
	RefuseLabel = "refuse"
)

// IsBinaryLabel reports whether label is a spelling of AllowLabel or RefuseLabel.
func IsBinaryLabel(label string) bool {
	key := NormalizeIntent(label)
	return key == AllowLabel || key == RefuseLabel
}

// Conversation is a labeled test case with its history.
type Conversation struct {
	// Messages ends with the user turn to decide.
	Messages []api.Message
	// Kind is the optional name of the group under which the case is reported.
	Kind string
}

// isConversationFile reports whether input is JSON or JSON Lines whose first record has "expected" and a list of turns in "messages".
func isConversationFile(r *reader, input *file) bool {
	if !r.columns.requiresIntent() || !isJSON(r, input) {
		return false
	}
	record := gjson.Parse(input.text)
	if record.IsArray() {
		record = record.Get("0")
	}
	return record.Get("messages.0.role").Exists() && record.Get("expected").Exists()
}

func readConversationFile(r *reader, input *file) error {
	if !r.options.AcceptsConversations {
		return &formatError{
			location:    formatLocation(input.name, 1),
			reason:      "it holds labelled conversations, which are test cases",
			remediation: "pass it to scopegate eval",
		}
	}
	document, err := parseJSON(input)
	if err != nil {
		return err
	}
	records := document.roots
	if len(records) == 1 && records[0].IsArray() {
		records = listValues(records[0])
	}
	rows := make([]Row, len(records))
	for index, record := range records {
		row, err := parseConversation(record)
		row.File = input.name
		row.Line = document.findLine(record.Index)
		if err != nil {
			return fmt.Errorf("%s: %w", row.FormatLocation(), err)
		}
		rows[index] = row
	}
	return r.addRows(input.name, "conversations", rows)
}

// parseConversation returns the row of record, with no location. Its Text is the last user turn, cut to api.MaxTextBytes.
func parseConversation(record gjson.Result) (Row, error) {
	expected := NormalizeIntent(strings.TrimSpace(record.Get("expected").Str))
	if expected != AllowLabel && expected != RefuseLabel {
		return Row{}, fmt.Errorf(`"expected" must be %q or %q`, AllowLabel, RefuseLabel)
	}
	messages, err := router.ParseMessages(record.Get("messages"))
	if err != nil {
		return Row{}, err
	}
	lastTurn := channel.ReadConversation(messages)
	if lastTurn.SkipReason != "" {
		return Row{}, errors.New(`"messages" must end with a user turn that has text`)
	}
	text := lastTurn.Text[:min(len(lastTurn.Text), api.MaxTextBytes)]
	kind := textreport.EscapeText(strings.TrimSpace(record.Get("kind").Str))
	return Row{
		Text:         normalizeText(strings.ToValidUTF8(text, "")),
		Intent:       expected,
		Conversation: &Conversation{Messages: messages, Kind: kind},
	}, nil
}
