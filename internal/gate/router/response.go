package router

import (
	"slices"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/internal/gate/dialogact"
	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

// MaxReplyBytes is the size of the largest bot response body that a host buffers for ProcessResponse.
const MaxReplyBytes = 256 << 10

// ResponseAction is the work that remains when the bot responds: storing the turn, or replacing the intent.
// The Extism plugin passes it to its host as JSON in the field "sequel", so the JSON names must not change.
type ResponseAction struct {
	// Format is the name of the request's chat format, which selects the parser of the reply.
	Format string `json:"format,omitempty"`
	// Record, if not nil, is completed with the bot's reply and sent to the sidecar.
	Record *api.Record `json:"record,omitempty"`
	// Intent, if not nil, replaces the intent in a Rasa NLU response.
	Intent *api.Candidate `json:"intent,omitempty"`
	// IsOffTopic is true if the message was off topic. The reply is then not stored as context for the next message.
	IsOffTopic bool `json:"off_topic,omitempty"`
}

// RewritesBody reports whether the host must delay the bot's response until ProcessResponse returns. The receiver may be nil.
func (a *ResponseAction) RewritesBody() bool { return a != nil && a.Intent != nil }

// BotResponse is the bot's HTTP response. It is zero if the bot did not respond.
type BotResponse struct {
	Status          int
	ContentEncoding string
	// Body is nil if its size exceeded MaxReplyBytes.
	Body []byte
}

// ProcessResponse applies action to the bot's response. At most one result is not nil: rewrittenBody replaces
// the response body, and recordCall is a sidecar call that the host may execute asynchronously.
func (r *Router) ProcessResponse(action *ResponseAction, response BotResponse) (rewrittenBody []byte, recordCall *protocol.Call) {
	var body []byte
	if response.Status == statusOK {
		// A body that cannot be decoded is nil, and is recorded as api.Unseen.
		body, _ = decodeBody(response.Body, response.ContentEncoding, MaxReplyBytes)
	}
	switch {
	case action.RewritesBody() && isIdentityEncoding(response.ContentEncoding):
		return channel.ReplaceIntent(body, action.Intent.Intent, action.Intent.Score), nil
	case action.Record != nil:
		reply := r.channel.ReadReply(action.Format, body)
		record := *action.Record
		record.Bot = dialogact.Classify(reply)
		if !action.IsOffTopic {
			record.ReplyText = extractReplyExcerpt(reply.Text)
		}
		return nil, &protocol.Call{Record: &record, Timeout: r.GetScoreTimeout()}
	}
	return nil, nil
}

// rewritesIntent reports whether the flow may replace the intent in a Rasa NLU response. That requires the
// rasa-nlu channel to be configured explicitly, so that format detection never causes a response to change.
func (f *Flow) rewritesIntent() bool {
	return f.config.Channel == channel.RasaNLU && f.config.Mode != Shadow && !f.isQuery
}

// buildResponseAction returns the action for the response to a forwarded request, or nil if there is none.
func (f *Flow) buildResponseAction(decision api.Decision) *ResponseAction {
	switch {
	case f.usesTurnStore():
		return f.newRecordAction(decision)
	case !f.rewritesIntent() || !slices.Contains([]api.Reason{"", api.ReasonNegated, api.ReasonDenied}, decision.Reason):
		return nil // A decision with an exemption or a failure keeps Rasa's intent.
	case decision.Verdict == api.OutOfScope:
		return &ResponseAction{Intent: &api.Candidate{Intent: f.config.FallbackIntent, Score: 1}}
	case f.config.LLMCorrections && decision.DecidedBy == api.ByLLM:
		return &ResponseAction{Intent: &api.Candidate{Intent: decision.Intent, Score: 1}}
	}
	return nil
}
