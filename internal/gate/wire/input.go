package wire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// metadata is the JSON object on the first line of an encoded request or response.
// The raw body follows that line, so the body needs no escaping.
type metadata struct {
	Method         string                 `json:"method,omitempty"`
	Path           string                 `json:"path,omitempty"`
	Status         int                    `json:"status,omitempty"`
	Headers        map[string]string      `json:"headers"`
	ResponseAction *router.ResponseAction `json:"sequel,omitempty"`
}

func encodeInput(firstLine metadata, body []byte) []byte {
	input, _ := json.Marshal(firstLine) // Marshal cannot fail for this type.
	input = append(input, '\n')
	return append(input, body...)
}

// splitInput parses the first line of input, and returns the remainder as body.
// It uses gjson because, with encoding/json/v2, a decision under wazero takes about 15% to 25% more CPU time.
func splitInput(input []byte) (firstLine gjson.Result, body []byte, err error) {
	rawLine, body, _ := bytes.Cut(input, []byte("\n"))
	if api.ExceedsJSONDepth(rawLine) {
		return firstLine, nil, errors.New("the input's first line: " + api.ProblemTooDeep.Error)
	}
	firstLine = gjson.ParseBytes(rawLine)
	if !firstLine.IsObject() || !bytes.HasSuffix(bytes.TrimSpace(rawLine), []byte("}")) {
		return firstLine, nil, errors.New(`the input must be one line of JSON, such as {"path": "/chat", "headers": {}}, followed by the body`)
	}
	return firstLine, body, nil
}

// parseHeaders returns the non-empty headers of firstLine, with lowercase names.
func parseHeaders(firstLine gjson.Result) (headers [][2]string) {
	firstLine.Get("headers").ForEach(func(name, value gjson.Result) bool {
		if value.IsArray() { // Some HTTP servers represent each header as an array of values.
			value = value.Get("0")
		}
		if value.Str != "" {
			headers = append(headers, [2]string{strings.ToLower(name.Str), value.Str})
		}
		return true
	})
	return headers
}

// EncodeRequest returns the input of the plugin's "webhook" function: a line of JSON metadata, followed by the raw body.
func EncodeRequest(request router.Request) []byte {
	headers := map[string]string{
		"content-type":     request.MediaType,
		"content-encoding": request.ContentEncoding,
		"origin":           request.Origin,
		"host":             request.Host,
	}
	maps.DeleteFunc(headers, func(_, value string) bool { return value == "" })
	return encodeInput(metadata{Method: request.Method, Path: request.Target, Headers: headers}, request.Body)
}

// DecodeRequest is the inverse of EncodeRequest. The method defaults to POST, and now becomes the request's timestamp.
func DecodeRequest(input []byte, now time.Time) (router.Request, error) {
	firstLine, body, err := splitInput(input)
	if err != nil {
		return router.Request{}, err
	}
	path := firstLine.Get("path")
	if path.Type != gjson.String {
		return router.Request{}, errors.New(`the input's first line must have the request's "path" as a string; the body follows that line`)
	}
	method := strings.ToUpper(cmp.Or(firstLine.Get("method").Str, "POST"))
	headers := parseHeaders(firstLine)
	getHeader := func(name string) string { return router.FindHeader(headers, name) }
	request := router.NewRequest(method, path.Str, getHeader, int64(len(body)), now)
	request.Body = body
	return request, nil
}

// EncodeResponse returns the input of the plugin's "conclude" function: a line of JSON metadata, followed by the raw body.
func EncodeResponse(action *router.ResponseAction, response router.BotResponse) []byte {
	headers := map[string]string{"content-encoding": response.ContentEncoding}
	return encodeInput(metadata{Status: response.Status, Headers: headers, ResponseAction: action}, response.Body)
}

// DecodeResponse is the inverse of EncodeResponse.
func DecodeResponse(input []byte) (action *router.ResponseAction, response router.BotResponse, err error) {
	firstLine, body, err := splitInput(input)
	if err != nil {
		return nil, response, err
	}
	err = json.Unmarshal([]byte(firstLine.Get("sequel").Raw), &action)
	if err != nil || action == nil {
		return nil, response, errors.New(`the input's first line must have the "sequel" object from the output of webhook`)
	}
	response = router.BotResponse{
		Status:          int(firstLine.Get("status").Int()),
		ContentEncoding: router.FindHeader(parseHeaders(firstLine), "content-encoding"),
		Body:            body,
	}
	return action, response, nil
}
