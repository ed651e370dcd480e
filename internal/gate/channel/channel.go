// Package channel owns the chat formats. For each format it extracts the user's text and the conversation state from a
// request, builds a response that the gate can send instead of the bot's, and parses the bot's reply. It does no I/O.
//
// To add a format, write a file with its parsers, add an entry to formats, and add its requests to requestCases.
package channel

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/scopegate/scopegate/sdk/api"
)

// Names of the channels that need special handling in other packages.
const (
	// Auto detects the format of each request.
	Auto = "auto"
	// JSON is a custom format that is described by Paths.
	JSON = "json"
	// RasaNLU is the protocol between Rasa and a separate NLU server.
	RasaNLU = "rasa-nlu"
)

// Channel parses the requests of one format or, if it is Auto, of any built-in format.
type Channel struct {
	formats []format
}

// ListNames returns every name that New accepts.
func ListNames() []string {
	names := []string{Auto}
	for _, builtIn := range formats {
		names = append(names, builtIn.name)
	}
	return append(names, JSON)
}

// New returns the channel with the given name. paths must be zero unless name is JSON.
func New(name string, paths Paths) (Channel, error) {
	formatIndex := slices.IndexFunc(formats, func(candidate format) bool { return candidate.name == name })
	switch {
	case name == JSON:
		custom, err := newCustomFormat(paths)
		return Channel{formats: []format{custom}}, err
	case name != Auto && formatIndex < 0:
		return Channel{}, fmt.Errorf("%q is not one of %s", name, strings.Join(ListNames(), ", "))
	case paths != Paths{}:
		return Channel{}, fmt.Errorf("a text, reply or conversation path needs the channel %q, but the channel is %q", JSON, name)
	case name == Auto:
		return Channel{formats: formats}, nil
	}
	return Channel{formats: formats[formatIndex : formatIndex+1]}, nil
}

// ReadMessage extracts the user's message from request. If there is none, the result has a skip reason.
func (c Channel) ReadMessage(request Request) Message {
	switch {
	case !utf8.Valid(request.Body):
		return Message{SkipReason: api.ReasonInvalidUTF8}
	case api.ExceedsJSONDepth(request.Body):
		return Message{SkipReason: api.ReasonTooDeep}
	case json.Valid(request.Body):
		return c.parseJSONRequest(request)
	case request.MediaType == FormMediaType && !bytes.HasPrefix(request.Body, []byte("{")):
		return c.parseFormRequest(string(request.Body))
	}
	return Message{SkipReason: api.ReasonMalformed}
}

func (c Channel) parseJSONRequest(request Request) Message {
	body := parseDocument(request.Body)
	detected, isCertain := c.detectFormat(request.GetPath(), body)
	if detected == nil || detected.parseJSON == nil {
		return notAMessage
	}
	message := detected.parseJSON(request, body)
	if message.SkipReason == api.ReasonNotAMessage && detected.pathSuffix != "" {
		// A webhook can have any path, including one that ends with an API's pathSuffix, so retry with the keys alone.
		alternative, isAlternativeCertain := c.detectFormat("", body)
		if isAlternativeCertain && alternative != detected {
			detected = alternative
			message = alternative.parseJSON(request, body)
		}
	}
	if body.hasDuplicateKey {
		return Message{SkipReason: api.ReasonDuplicateKey}
	}
	message.Format = detected.name
	if !isCertain {
		message.BuildAnswer = nil
		message.BuildError = nil
		message.ConversationID = ""
	}
	return message
}

// detectFormat returns the format of a JSON request, or nil. It matches path first, and then the top-level keys of body.
// isCertain is false if the request may belong to another API, whose client would expect a different response.
func (c Channel) detectFormat(path string, body *document) (detected *format, isCertain bool) {
	if len(c.formats) == 1 {
		return &c.formats[0], true
	}
	path = strings.TrimSuffix(path, "/")
	for i := range c.formats {
		candidate := &c.formats[i]
		if candidate.pathSuffix != "" && strings.HasSuffix(path, candidate.pathSuffix) {
			return candidate, true
		}
	}
	for i := range c.formats {
		candidate := &c.formats[i]
		if candidate.topLevelKeys != nil && body.hasKeys(candidate.topLevelKeys) {
			return candidate, candidate.pathSuffix == ""
		}
	}
	return nil, false
}

func (c Channel) parseFormRequest(body string) Message {
	form, err := url.ParseQuery(body)
	if err != nil {
		return Message{SkipReason: api.ReasonMalformed}
	}
	for _, candidate := range c.formats {
		if candidate.parseForm == nil {
			continue
		}
		message := candidate.parseForm(form)
		if message.SkipReason != api.ReasonNotAMessage || message.ConversationID != "" {
			message.Format = candidate.name
			return message
		}
	}
	return notAMessage
}

// ReadReply extracts the bot's reply from a response body. formatName is the Format of the request's Message.
func (c Channel) ReadReply(formatName string, body []byte) Reply {
	for _, candidate := range c.formats {
		if candidate.name == formatName && candidate.parseReply != nil {
			return candidate.parseReply(body)
		}
	}
	return Reply{}
}
