package router

import (
	"cmp"
	"encoding/json/jsontext"
	"errors"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxNameBytes limits the intent and bundle names in a query, so that a score call's URL stays within the sidecar's limit.
const maxNameBytes = 512

// messageRoles lists the roles of OpenAI's Chat Completions API.
var messageRoles = []string{api.RoleUser, api.RoleAssistant, "system", "developer", "tool", "function"}

// queryChannel parses a body of the form {"text": "..."}. channel.New cannot fail for these constant arguments.
var queryChannel, _ = channel.New(channel.JSON, channel.Paths{Text: "text"})

// queryErrorMessages gives the error message for each reason for which queryChannel rejects a body.
var queryErrorMessages = map[api.Reason]string{
	api.ReasonMalformed:    `the body is not valid JSON; send {"text": "..."}`,
	api.ReasonDuplicateKey: `the body has "text" twice`,
	api.ReasonInvalidUTF8:  api.ProblemNotUTF8.Error,
	api.ReasonTooDeep:      api.ProblemTooDeep.Error,
}

var (
	errNoText          = errors.New(`the body has no string named "text"; send {"text": "..."}, or a conversation in "messages"`)
	errTextAndMessages = errors.New(`the body has both "text" and "messages"; send only one of them`)
	errInvalidMessages = errors.New(
		`"messages" must be a list like [{"role": "user", "content": "..."}], with the role user, assistant, system, developer or tool, ` +
			`and a string or a list of parts as the content`)
	errInvalidCandidates = errors.New(
		`candidates must be a list like [{"intent": "greet", "score": 0.9}], with scores from 0 to 1 and names of up to 512 bytes`)
	errInvalidBundleName = errors.New(`"bundle" must be a bundle's name, as a string of up to 512 bytes`)
)

// ReadQuery parses and validates a JSON api.Query. Its error messages are suitable for an HTTP response.
func ReadQuery(body []byte) (api.Query, error) {
	message := queryChannel.ReadMessage(channel.Request{Body: body})
	hasText := message.SkipReason == ""
	if !hasText && message.SkipReason != api.ReasonNotAMessage {
		return api.Query{}, errors.New(queryErrorMessages[message.SkipReason])
	}
	var candidates, bundleName, turns gjson.Result
	gjson.ParseBytes(body).ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "candidates":
			candidates = value
		case "bundle":
			bundleName = value
		case "messages":
			turns = value
		}
		return true
	})
	messages, err := ParseMessages(turns)
	switch {
	case err != nil:
		return api.Query{}, err
	case !hasText && len(messages) == 0:
		return api.Query{}, errNoText
	case message.Text != "" && len(messages) > 0:
		return api.Query{}, errTextAndMessages
	}
	query := api.Query{Text: message.Text, Messages: messages, Candidates: protocol.ParseCandidates(candidates), Bundle: bundleName.Str}
	isOptionalString := bundleName.Type == gjson.Null || bundleName.Type == gjson.String
	if !isOptionalString || len(bundleName.Str) > maxNameBytes {
		return query, errInvalidBundleName
	}
	if candidates.Type != gjson.Null && !candidates.IsArray() {
		return query, errInvalidCandidates
	}
	return query, CheckCandidates(query.Candidates)
}

// ParseMessages validates turns, a JSON array of api.Message or null. The Content of each result is a jsontext.Value, or nil.
func ParseMessages(turns gjson.Result) (messages []api.Message, err error) {
	if turns.Type == gjson.Null {
		return nil, nil
	}
	if !turns.IsArray() {
		return nil, errInvalidMessages
	}
	turns.ForEach(func(_, turn gjson.Result) bool {
		message := api.Message{Role: turn.Get("role").Str}
		content := turn.Get("content")
		hasContent := content.Type == gjson.String || content.IsArray()
		isContentOptional := message.Role != api.RoleUser && content.Type == gjson.Null
		if !slices.Contains(messageRoles, message.Role) || !hasContent && !isContentOptional {
			err = errInvalidMessages
			return false
		}
		if hasContent {
			message.Content = jsontext.Value(content.Raw)
		}
		messages = append(messages, message)
		return true
	})
	return messages, err
}

// CheckCandidates returns an error unless each of a caller's candidates has an intent of 1 to 512 bytes and a score in [0, 1].
func CheckCandidates(candidates []api.Candidate) error {
	for _, candidate := range candidates {
		if protocol.IsInvalidCandidate(candidate) || len(candidate.Intent) > maxNameBytes {
			return errInvalidCandidates
		}
	}
	return nil
}

// StartQuery begins the decision on query. The flow has no context other than query.Messages, and never refuses the message itself.
func (r *Router) StartQuery(query api.Query) (*Flow, Step) {
	flow := &Flow{Router: r, envelope: r.BuildQueryEnvelope(query), isQuery: true}
	if len(query.Messages) > 0 {
		flow.setMessage(channel.ReadConversation(query.Messages))
	} else {
		flow.setUnwrappedText(query.Text)
	}
	if len(query.Candidates) > 0 {
		flow.callerCandidates = selectTopCandidates(query.Candidates)
	}
	return flow, flow.scoreMessage()
}

// IsPatternUnmatched returns Outcome.IsPatternUnmatched for query, for a host whose plugin outputs only the decision.
func (r *Router) IsPatternUnmatched(query api.Query) bool {
	if r.textPattern == nil {
		return false
	}
	flow, _ := r.StartQuery(query)
	return flow.isPatternUnmatched
}

// selectTopCandidates returns up to prompt.MaxOptions candidates, by descending score. Ties keep their input order.
func selectTopCandidates(candidates []api.Candidate) []api.Candidate {
	sorted := slices.SortedStableFunc(slices.Values(candidates), func(left, right api.Candidate) int {
		return cmp.Compare(right.Score, left.Score)
	})
	return sorted[:min(len(sorted), prompt.MaxOptions)]
}
