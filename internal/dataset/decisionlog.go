package dataset

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/limit"
	"github.com/scopegate/scopegate/sdk/api"
)

// logEntryPrefix starts each decision log entry. It cannot occur inside a JSON string, where quotes are escaped.
const logEntryPrefix = `{"version":`

// isDecisionLog reports whether at least half of the leading lines are log entries, or the file starts exactly like an entry.
// One line is not conclusive: a line of a log may be truncated, and a message in another format may quote an entry.
func isDecisionLog(_ *reader, input *file) bool {
	lines := input.listLeadingLines()
	entryCount := 0
	for _, line := range lines {
		if strings.HasPrefix(line, "{") && isLogEntry(gjson.Parse(line)) {
			entryCount++
		}
	}
	currentVersionPrefix := fmt.Sprintf(`%s%d,"time"`, logEntryPrefix, api.LogVersion)
	return 2*entryCount >= len(lines) || strings.HasPrefix(input.text, currentVersionPrefix)
}

func isLogEntry(record gjson.Result) bool {
	return record.Get("version").Exists() && record.Get("verdict").Exists()
}

func newLogAsTrainingDataError(fileName string) error {
	return &formatError{
		location:    fileName,
		reason:      "it is a decision log, whose intents are predictions",
		remediation: "label its messages with scopegate review, and train on those labels",
	}
}

func readDecisionLog(r *reader, input *file) error {
	if r.columns.requiresIntent() {
		return newLogAsTrainingDataError(input.name)
	}
	if input.countNonBlankLines() > maxRows {
		return newRowLimitError(input.name)
	}
	previousMessageCount := len(r.messages)
	lineNumber := 0
	for line := range strings.Lines(input.text) {
		lineNumber++
		if strings.TrimSpace(line) == "" {
			continue
		}
		if err := r.readLogLine(input.name, lineNumber, line); err != nil {
			return err
		}
	}
	if len(r.messages) == previousMessageCount && lineNumber > 1 {
		return fmt.Errorf("%s:1: no line is a complete log entry; provide the unmodified decision log", input.name)
	}
	return nil
}

// readLogLine appends the message of one log entry to r.messages, or records the line as skipped.
func (r *reader) readLogLine(fileName string, lineNumber int, line string) error {
	if version := gjson.Get(line, "version").Int(); version > api.LogVersion {
		return fmt.Errorf("%s:%d: the log has version %d, and this scopegate reads up to %d; upgrade scopegate",
			fileName, lineNumber, version, api.LogVersion)
	}
	entry, isValid := parseLogEntry(line)
	if !isValid {
		r.recordSkip(formatLocation(fileName, lineNumber), "it is not a complete log entry, which a crash can cause")
		// After a crash, the next entry may follow the truncated one on the same line.
		lastEntryOffset := max(0, strings.LastIndex(line, logEntryPrefix))
		entry, isValid = parseLogEntry(line[lastEntryOffset:])
	}
	if !isValid {
		return nil
	}
	text := normalizeText(entry.Text)
	if len(text) > api.MaxTextBytes {
		r.recordSkip(formatLocation(fileName, lineNumber), reasonTextTooLong)
		return nil
	}
	r.messages = append(r.messages, Message{Text: text, LogEntry: entry})
	return nil
}

func parseLogEntry(line string) (entry *api.LogEntry, isValid bool) {
	const maxEntryValues = 200
	entry = new(api.LogEntry)
	err := limit.UnmarshalJSON([]byte(line), maxEntryValues, entry)
	return entry, err == nil && entry.Version == api.LogVersion && entry.Verdict != ""
}
