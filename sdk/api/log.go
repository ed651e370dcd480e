package api

import "time"

const (
	// LogPath accepts a POST of a JSON array of LogEntry. The sidecar sets their Version and Time, and masks their Text.
	LogPath = "/v1/log"
	// LogVersion is the format version of a line in the decision log.
	LogVersion = 1
)

// Logging is the sidecar's logging mode, which selects the data that a gate sends for each decision.
type Logging uint8

// The values of Logging. LogDecisions omits the message text, and LogText includes it.
const (
	LogNothing Logging = iota
	LogDecisions
	LogText
)

// LogEntry is one line of the decision log.
type LogEntry struct {
	Version int       `json:"version"`
	Time    time.Time `json:"time,omitzero"`
	Decision
	// BundleName is the bundle name that the configuration or the query selected, if any.
	BundleName string `json:"bundle_name,omitempty"`
	// RequestID and TraceID are from the request's headers.
	RequestID string `json:"request_id,omitempty"`
	TraceID   string `json:"trace_id,omitempty"`
	// Refused is true if the gate responded with a refusal instead of calling the bot.
	Refused bool `json:"refused,omitempty"`
	// Text is the message, with personal data masked. It is empty unless the logging mode is LogText.
	Text string `json:"text,omitempty"`
}
