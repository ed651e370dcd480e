// Package protocol defines the calls from a gate to the sidecar, their results, and the HTTP encoding of both.
package protocol

import (
	"encoding/json"
	"errors"
	"net/url"
	"strconv"
	"time"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/sdk/api"
)

// MaxResultBytes is the size of the largest valid response body from the sidecar.
const MaxResultBytes = 32 << 10

// statusOK is declared here because net/http is not linked into the plugins.
const statusOK = 200

// Call is one request to the sidecar. At most one of Prompt, Record and Log is set. If none is, the call scores Text.
type Call struct {
	api.Envelope
	Text string
	// Intents, if not empty, are the intents whose descriptions the score includes, instead of those of its candidates.
	Intents []string
	// Prompt is sent to the LLM.
	Prompt *api.Prompt
	// Record is written to the turn store.
	Record *api.Record
	// Log is appended to the decision log.
	Log     []api.LogEntry
	Timeout time.Duration
}

// EncodeRequest returns the request target (path and query string) and the body of the call's POST request.
func (c *Call) EncodeRequest() (target string, body []byte) {
	query := "?" + api.TimeoutParameter + "=" + strconv.FormatInt(c.Timeout.Milliseconds(), 10)
	if c.Bundle != "" {
		query += "&" + api.BundleParameter + "=" + url.QueryEscape(c.Bundle)
	}
	// json.Marshal cannot fail here: only Log contains floats, and GetScoreFailure has checked that they are finite.
	switch {
	case c.Prompt != nil:
		body, _ = json.Marshal(c.Prompt)
		return api.CompletePath + query, body
	case c.Record != nil:
		body, _ = json.Marshal(c.Record)
		return api.RecordPath + query, body
	case c.Log != nil:
		body, _ = json.Marshal(c.Log)
		return api.LogPath + query, body
	}
	for _, intent := range c.Intents {
		query += "&" + api.IntentParameter + "=" + url.QueryEscape(intent)
	}
	if c.IsContext {
		query += "&" + api.ContextParameter
	}
	return api.ScorePath + query, []byte(c.Text)
}

// AppendHeaders appends the call's trace headers to headers, and an authorization header if token is not empty.
func (c *Call) AppendHeaders(headers [][2]string, token string) [][2]string {
	if token != "" {
		headers = append(headers, [2]string{"authorization", api.FormatAuthorization(token)})
	}
	return append(headers, c.Trace...)
}

// ParseCall is the inverse of EncodeRequest.
func ParseCall(target string, body []byte) (*Call, error) {
	targetURL, err := url.Parse(target)
	if err != nil {
		return nil, err
	}
	query := targetURL.Query()
	timeout, timeoutErr := time.ParseDuration(query.Get(api.TimeoutParameter) + "ms")
	call := &Call{Bundle: query.Get(api.BundleParameter), Timeout: timeout}
	var bodyErr error
	switch targetURL.Path {
	case api.CompletePath:
		bodyErr = json.Unmarshal(body, &call.Prompt)
	case api.RecordPath:
		bodyErr = json.Unmarshal(body, &call.Record)
	case api.LogPath:
		bodyErr = json.Unmarshal(body, &call.Log)
	default:
		call.Text = string(body)
		call.Intents = query[api.IntentParameter]
		call.IsContext = query.Has(api.ContextParameter)
	}
	return call, errors.Join(timeoutErr, bodyErr)
}

// EncodeResult returns the HTTP status and body that represent result. It is the inverse of ParseResult.
func (c *Call) EncodeResult(result Result) (status int, body []byte) {
	// An encoding error leaves body empty, which ParseResult reports as a failure.
	switch {
	case result.Failure != "":
		return MapReasonToStatus(result.Failure), nil
	case c.Prompt != nil:
		body, _ = json.Marshal(result.Completion)
	case c.Record != nil:
		body, _ = json.Marshal(result.Turn)
	default:
		body, _ = AppendScore(nil, result.Score)
	}
	return statusOK, body
}

// ParseResult decodes the HTTP response to the call, which may come from the sidecar or from an intermediate proxy.
func (c *Call) ParseResult(status int, body []byte) Result {
	switch {
	case status != statusOK || len(body) > MaxResultBytes:
		return Result{Failure: MapStatusToReason(status)}
	case c.Log != nil:
		return Result{}
	case c.Prompt == nil && c.Record == nil:
		return parseScoreResult(body)
	case api.ExceedsJSONDepth(body) || !json.Valid(body):
		return Result{Failure: api.ReasonSidecarError}
	case c.Prompt != nil:
		return Result{Completion: parseCompletion(gjson.ParseBytes(body))}
	}
	return Result{Turn: parseTurn(gjson.ParseBytes(body))}
}

// parseScoreResult decodes a binary score, including the JSON of its second stage.
func parseScoreResult(body []byte) Result {
	score, secondStageJSON, err := ReadScore(body)
	if err != nil || api.ExceedsJSONDepth(secondStageJSON) {
		return Result{Failure: api.ReasonSidecarError}
	}
	if secondStageJSON != "" {
		score.LLM = parseSecondStage(gjson.Parse(secondStageJSON))
	}
	return Result{Score: score}
}
