package api

import "strings"

const (
	// BundleParameter is the query parameter for the bundle name in a call to ScorePath or CompletePath.
	BundleParameter = "bundle"
	// ContextParameter is the query parameter that is present in a call to ScorePath if Envelope.IsContext is set.
	ContextParameter = "context"
)

// Envelope is the metadata of a call to the sidecar.
type Envelope struct {
	// Bundle is a bundle name. An empty name selects the sidecar's first bundle.
	Bundle string
	Trace  Trace
	// IsContext is true if the text is an earlier turn or a part of a message. The sidecar does not count such a score as traffic.
	IsContext bool
}

// Trace holds the request ID and tracing headers of a request, as name-value pairs. They are propagated to its sidecar calls.
type Trace [][2]string

const (
	requestIDHeader   = "x-request-id"
	traceParentHeader = "traceparent"
	b3TraceIDHeader   = "x-b3-traceid"
	b3Header          = "b3"

	// maxTraceValueBytes is the length of tracestate that W3C Trace Context asks implementations to propagate.
	maxTraceValueBytes = 512
)

var traceHeaders = []string{
	requestIDHeader, traceParentHeader, "tracestate",
	b3Header, b3TraceIDHeader, "x-b3-spanid", "x-b3-parentspanid", "x-b3-sampled", "x-b3-flags",
}

// ReadTrace returns the tracing headers of a request. getHeader is called with lowercase header names.
// A value that is too long or not printable ASCII is dropped, because it could make a sidecar call fail.
func ReadTrace(getHeader func(name string) string) Trace {
	var trace Trace
	for _, name := range traceHeaders {
		value := getHeader(name)
		if value != "" && len(value) <= maxTraceValueBytes && IsHeaderText(value) {
			trace = append(trace, [2]string{name, value})
		}
	}
	return trace
}

// IsHeaderText reports whether text is printable ASCII, which every HTTP server accepts as a header value.
func IsHeaderText(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

// ExtractIDs returns the request ID, and the trace ID of the first header that has one. Either may be empty.
func (t Trace) ExtractIDs() (requestID, traceID string) {
	for _, header := range t {
		name := header[0]
		value := header[1]
		if name == requestIDHeader {
			requestID = value
		} else if traceID == "" {
			traceID = parseTraceID(name, value)
		}
	}
	return requestID, traceID
}

// parseTraceID returns the trace ID in a W3C or B3 header, or "" for any other header.
func parseTraceID(name, value string) string {
	switch {
	case name == traceParentHeader:
		_, value, _ = strings.Cut(value, "-") // The first field is the version.
	case name == b3TraceIDHeader:
	case name == b3Header && strings.Contains(value, "-"): // A b3 value with one field is only a sampling flag.
	default:
		return ""
	}
	traceID, _, _ := strings.Cut(value, "-")
	return traceID
}
