package router

import (
	"cmp"
	"slices"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/sdk/api"
)

// Outcome is the result of a Flow. If Response is nil, the host forwards the request to the bot with the
// headers from BuildHeaders. In shadow mode the host has already forwarded it, without those headers.
type Outcome struct {
	Decision api.Decision
	Response *Response
	// ResponseAction is nil unless the host must pass the bot's response to ProcessResponse.
	ResponseAction *ResponseAction
	// Text is the message text, for BuildLogEntry. It is empty if the message was skipped.
	Text string
	// IsPatternUnmatched is true if Config.TextPattern is set, but did not match the message.
	IsPatternUnmatched bool
}

// Response is an HTTP response that the host sends to the client instead of calling the bot.
type Response struct {
	Status  int
	Headers [][2]string
	Body    []byte
}

// NewSkippedOutcome returns the outcome of a request that is forwarded unscored.
func NewSkippedOutcome(reason api.Reason) Outcome {
	return Outcome{Decision: api.Decision{Verdict: api.Skipped, Reason: reason}}
}

// NewFailureOutcome returns the outcome of a request for which the host could not run a flow.
func (r *Router) NewFailureOutcome(request Request, reason api.Reason) Outcome {
	return r.newFlow(request).finishUnavailable(reason).Outcome
}

// forwardRequest ends the flow with an outcome that forwards the request to the bot.
func (f *Flow) forwardRequest(decision api.Decision) Step {
	outcome := f.newOutcome(decision)
	outcome.ResponseAction = f.buildResponseAction(decision)
	return Step{Outcome: outcome}
}

func (f *Flow) newOutcome(decision api.Decision) Outcome {
	return Outcome{Decision: decision, Text: f.message.Text, IsPatternUnmatched: f.isPatternUnmatched}
}

// enableErrorRefusal applies Config.RefuseWithError: it makes the API's error the refusal of a request that accepts no text.
// If the server holds the history, the message is then decided as a first turn.
func (f *Flow) enableErrorRefusal() {
	if !f.config.RefuseWithError || f.config.Mode != Reply || f.message.BuildError == nil {
		return
	}
	if f.message.BuildAnswer == nil {
		f.message.BuildAnswer = f.message.BuildError
	}
	if f.message.ReadHistory == nil {
		f.message.ReadHistory = func() []channel.Exchange { return nil }
	}
}

// finishUnavailable ends the flow with the verdict api.Unavailable. It responds with status 503 if FailClosed
// is set, and otherwise forwards the request.
func (f *Flow) finishUnavailable(reason api.Reason) Step {
	decision := api.Decision{Verdict: api.Unavailable, Reason: reason}
	if !f.config.FailClosed {
		return f.forwardRequest(decision)
	}
	answer := channel.Answer{ContentType: jsonMediaType, Body: []byte(`{"error":"the scope check is unavailable"}`)}
	return f.respondToClient(decision, statusServiceUnavailable, answer)
}

// respondToClient ends the flow with a response from the gate. The response includes the verdict
// but no scores, which a client could use to probe the thresholds.
func (f *Flow) respondToClient(decision api.Decision, status int, answer channel.Answer) Step {
	verdictHeaders := f.BuildResponseHeaders(decision)
	if verdictHeaders == nil {
		verdictHeaders = [][2]string{{api.HeaderVerdict, string(decision.Verdict)}}
	}
	headers := slices.Concat([][2]string{{"content-type", answer.ContentType}}, verdictHeaders, answer.Headers)
	if f.allowedOrigin != "" {
		// A browser blocks a cross-origin chat widget from reading a response that lacks these CORS headers.
		headers = append(headers,
			[2]string{"access-control-allow-origin", f.allowedOrigin},
			[2]string{"access-control-allow-credentials", "true"},
			[2]string{"vary", "origin"},
		)
	}
	outcome := f.newOutcome(decision)
	outcome.Response = &Response{Status: cmp.Or(answer.ErrorStatus, status), Headers: headers, Body: answer.Body}
	return Step{Outcome: outcome}
}
