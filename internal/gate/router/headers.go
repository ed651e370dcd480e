package router

import (
	"strconv"
	"strings"

	"github.com/scopegate/scopegate/sdk/api"
)

// BuildHeaders returns the headers that the host sets on the request to the bot. Empty values are omitted.
func (o Outcome) BuildHeaders() [][2]string {
	const decisionHeaderCount = 7
	decision := o.Decision
	headers := make([][2]string, 0, decisionHeaderCount)
	addHeader := func(name, value string) {
		if value != "" {
			headers = append(headers, [2]string{name, value})
		}
	}
	addHeader(api.HeaderVerdict, string(decision.Verdict))
	addHeader(api.HeaderIntent, escapeIntent(decision.Intent))
	addHeader(api.HeaderSafeToRefuse, strconv.FormatBool(decision.SafeToRefuse))
	addHeader(api.HeaderUncertainty, formatScore(decision.Uncertainty))
	addHeader(api.HeaderOffTopicScore, formatScore(decision.OffTopicScore))
	addHeader(api.HeaderDecidedBy, decision.DecidedBy)
	addHeader(api.HeaderReason, string(decision.Reason))
	if o.ResponseAction.RewritesBody() {
		addHeader("accept-encoding", "identity") // ProcessResponse rewrites only uncompressed bodies.
	}
	return headers
}

// BuildResponseHeaders returns the headers that replace any x-scope-* headers in the bot's response, or nil if that is unchanged.
// Without Config.ResponseHeaders, they only tell a client why its off-topic request was not refused. They have no scores,
// which a client could use to probe the thresholds.
func (r *Router) BuildResponseHeaders(decision api.Decision) [][2]string {
	isEnabled := r.config.ResponseHeaders || decision.Reason == api.ReasonCannotReply
	if !isEnabled {
		return nil
	}
	headers := [][2]string{{api.HeaderVerdict, string(decision.Verdict)}, {api.HeaderSafeToRefuse, strconv.FormatBool(decision.SafeToRefuse)}}
	if decision.Reason != "" {
		headers = append(headers, [2]string{api.HeaderReason, string(decision.Reason)})
	}
	return headers
}

// formatScore returns score with four decimals, or "" if it is nil.
func formatScore(score *float64) string {
	if score == nil {
		return ""
	}
	return strconv.FormatFloat(*score, 'f', 4, 64)
}

// escapeIntent percent-encodes "%" and the bytes that a header value cannot contain. Unlike net/url,
// it leaves common intent names such as "faq/hours" and "Default Welcome" unchanged.
func escapeIntent(intent string) string {
	const hexDigits = "0123456789ABCDEF"
	var escaped strings.Builder
	escaped.Grow(len(intent))
	for i, character := range []byte(intent) {
		isPrintable := character >= ' ' && character <= '~'
		isOuterSpace := character == ' ' && (i == 0 || i == len(intent)-1)
		if !isPrintable || isOuterSpace || character == '%' {
			escaped.Write([]byte{'%', hexDigits[character>>4], hexDigits[character&15]})
		} else {
			escaped.WriteByte(character)
		}
	}
	return escaped.String()
}

// IsVerdictHeader reports whether a bot could interpret the header or trailer name as an x-scope- header.
// A host must remove such headers from a client's request, to prevent spoofing.
func IsVerdictHeader(name string) bool {
	if len(name) < len(api.HeaderPrefix) {
		return false
	}
	for i := range len(api.HeaderPrefix) {
		if normalizeHeaderByte(name[i]) != api.HeaderPrefix[i] {
			return false
		}
	}
	return true
}

// normalizeHeaderByte converts an ASCII letter to lowercase, and any non-alphanumeric byte to a hyphen,
// because CGI-style servers do not distinguish punctuation in header names.
func normalizeHeaderByte(character byte) byte {
	switch {
	case character >= 'A' && character <= 'Z':
		return character - 'A' + 'a'
	case character >= 'a' && character <= 'z', character >= '0' && character <= '9':
		return character
	}
	return '-'
}

// FindHeader returns the value of the first header with the given name, or "". The comparison is case-sensitive,
// so name and the names in headers must be lowercase.
func FindHeader(headers [][2]string, name string) string {
	for i := range headers {
		if headers[i][0] == name {
			return headers[i][1]
		}
	}
	return ""
}
