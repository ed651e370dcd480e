package wire

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// The encoders in this file produce the same JSON values as encoding/json, but use less CPU time in wasm.
// With encoding/json/v2, a decision under wazero takes about 15% to 45% more CPU time.

// initialBufferBytes is enough for a typical output, so that the buffer rarely grows.
const initialBufferBytes = 640

// Outcome is the output of the plugin's "webhook" function.
type Outcome struct {
	Decision api.Decision `json:"decision"`
	// Headers must be set on the request that is forwarded to the bot.
	Headers map[string]string `json:"headers"`
	// Response, if not nil, must be sent to the client instead of forwarding the request.
	Response *Response `json:"response"`
	// ResponseAction, if not nil, must be passed to the plugin's "conclude" function with the bot's response.
	ResponseAction *router.ResponseAction `json:"sequel"`
	// ResponseHeaders, if not empty, must replace the x-scope-* headers of the bot's response.
	ResponseHeaders map[string]string `json:"response_headers,omitempty"`
	// IsPatternUnmatched is true if the setting text_pattern did not match the message.
	IsPatternUnmatched bool `json:"text_pattern_unmatched,omitempty"`
}

// Response is an HTTP response that the gate generated.
type Response struct {
	Status  int               `json:"status"`
	Headers map[string]string `json:"headers"`
	Body    string            `json:"body"`
}

// ToRouterOutcome converts a decoded Outcome back to the router's type.
func (o Outcome) ToRouterOutcome() router.Outcome {
	outcome := router.Outcome{Decision: o.Decision, ResponseAction: o.ResponseAction, IsPatternUnmatched: o.IsPatternUnmatched}
	if o.Response != nil {
		outcome.Response = &router.Response{Status: o.Response.Status, Body: []byte(o.Response.Body)}
		for name, value := range o.Response.Headers {
			outcome.Response.Headers = append(outcome.Response.Headers, [2]string{name, value})
		}
	}
	return outcome
}

// EncodeOutcome returns outcome as the JSON encoding of an Outcome. In shadow mode, the result has no request headers.
func EncodeOutcome(outcome router.Outcome, gateRouter *router.Router) []byte {
	buffer := make([]byte, 0, initialBufferBytes)
	buffer = append(buffer, `{"decision":`...)
	buffer = appendDecision(buffer, outcome.Decision)
	var headers, responseHeaders [][2]string
	if outcome.Response == nil && gateRouter.Config().Mode != router.Shadow {
		headers = outcome.BuildHeaders()
		responseHeaders = gateRouter.BuildResponseHeaders(outcome.Decision)
	}
	buffer = AppendHeaders(buffer, headers)
	if responseHeaders != nil {
		buffer = appendHeaderObject(buffer, `,"response_headers":{`, responseHeaders)
	}
	if outcome.IsPatternUnmatched {
		buffer = append(buffer, `,"text_pattern_unmatched":true`...)
	}
	if response := outcome.Response; response != nil {
		buffer = append(buffer, `,"response":{"status":`...)
		buffer = strconv.AppendInt(buffer, int64(response.Status), 10)
		buffer = AppendHeaders(buffer, response.Headers)
		buffer = appendEscapedString(buffer, `,"body":`, string(response.Body))
		buffer = append(buffer, '}')
	}
	if outcome.ResponseAction != nil {
		encodedAction, _ := json.Marshal(outcome.ResponseAction) // Marshal cannot fail for this type.
		buffer = append(buffer, `,"sequel":`...)
		buffer = append(buffer, encodedAction...)
	}
	return append(buffer, '}')
}

// EncodeDecision returns decision as JSON.
func EncodeDecision(decision api.Decision) []byte {
	return appendDecision(make([]byte, 0, initialBufferBytes), decision)
}

func appendDecision(buffer []byte, decision api.Decision) []byte {
	buffer = appendUnescapedString(buffer, `{"verdict":`, string(decision.Verdict))
	buffer = appendEscapedString(buffer, `,"intent":`, decision.Intent)
	buffer = append(buffer, `,"safe_to_refuse":`...)
	buffer = strconv.AppendBool(buffer, decision.SafeToRefuse)
	if decision.Uncertainty != nil {
		buffer = appendNumber(buffer, `,"uncertainty":`, *decision.Uncertainty)
	}
	if decision.OffTopicScore != nil {
		buffer = appendNumber(buffer, `,"off_topic_score":`, *decision.OffTopicScore)
	}
	buffer = appendUnescapedString(buffer, `,"decided_by":`, decision.DecidedBy)
	buffer = appendCandidates(buffer, decision.Candidates)
	buffer = appendEscapedString(buffer, `,"bundle":`, decision.Bundle)
	buffer = appendUnescapedString(buffer, `,"reason":`, string(decision.Reason))
	return append(buffer, '}')
}

// appendCandidates appends the member "candidates" to an open JSON object, unless candidates is empty.
func appendCandidates(buffer []byte, candidates []api.Candidate) []byte {
	if len(candidates) == 0 {
		return buffer
	}
	prefix := `,"candidates":[{"intent":`
	for _, candidate := range candidates {
		buffer = appendEscapedString(buffer, prefix, candidate.Intent)
		buffer = appendNumber(buffer, `,"score":`, candidate.Score)
		prefix = `},{"intent":`
	}
	return append(buffer, "}]"...)
}

// AppendHeaders appends the member "headers" to an open JSON object that already has a member.
// It does not escape the header names, so they must come from the router and not from a client.
func AppendHeaders(buffer []byte, headers [][2]string) []byte {
	return appendHeaderObject(buffer, `,"headers":{`, headers)
}

// appendHeaderObject appends prefix, which opens a JSON object, then headers as its members, and closes the object.
func appendHeaderObject(buffer []byte, prefix string, headers [][2]string) []byte {
	buffer = append(buffer, prefix...)
	for i, header := range headers {
		name := header[0]
		value := header[1]
		if i > 0 {
			buffer = append(buffer, ',')
		}
		buffer = append(buffer, '"')
		buffer = append(buffer, name...)
		// Except for the intent, the x-scope-* values are constants or numbers.
		if strings.HasPrefix(name, api.HeaderPrefix) && name != api.HeaderIntent {
			buffer = appendUnescapedString(buffer, `":`, value)
		} else {
			buffer = appendEscapedString(buffer, `":`, value)
		}
	}
	return append(buffer, '}')
}

// appendEscapedString appends prefix, and then value as a JSON string. It appends neither if value is empty.
func appendEscapedString(buffer []byte, prefix, value string) []byte {
	if value == "" {
		return buffer
	}
	buffer = append(buffer, prefix...)
	return gjson.AppendJSONString(buffer, value)
}

// appendUnescapedString is a faster appendEscapedString for a value that has no character to escape.
func appendUnescapedString(buffer []byte, prefix, value string) []byte {
	if value == "" {
		return buffer
	}
	buffer = append(buffer, prefix...)
	buffer = append(buffer, '"')
	buffer = append(buffer, value...)
	return append(buffer, '"')
}

func appendNumber(buffer []byte, prefix string, value float64) []byte {
	buffer = append(buffer, prefix...)
	return strconv.AppendFloat(buffer, value, 'f', -1, 64)
}
