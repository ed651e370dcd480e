package router

import (
	"cmp"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

// A message passes through these steps, which this file defines in the same order:
//
//  1. StartRequest decodes the body and extracts the message.
//  2. scoreMessage requests its score, and handleScore validates the result. Its sentences may then be scored
//     separately (sentences.go), and a truncated message in parts (parts.go).
//  3. decideVerdict applies the thresholds (thresholds.go), and may query the LLM (llm.go, topicllm.go).
//  4. finalizeDecision applies the exemptions from refusal (exemptions.go). The last turn that they depend on
//     comes from the request (history.go) or from the sidecar's turn store (memory.go).
//  5. refuseIfSafe refuses the message or forwards the request (outcome.go).

// Flow is the state of one decision in progress.
type Flow struct {
	*Router
	envelope api.Envelope
	message  channel.Message
	// callerCandidates come from the caller's classifier and replace the bundle's candidates. They may be nil.
	callerCandidates []api.Candidate
	// isQuery is true for a flow from StartQuery, which has no request to forward or refuse.
	isQuery bool
	// isPatternUnmatched is true if Config.TextPattern is set, but does not match the message.
	isPatternUnmatched bool
	// allowedOrigin is the Access-Control-Allow-Origin value of the gate's response, or "" for no CORS headers.
	allowedOrigin string
	// score is the first-stage score of the message. It is zero until the message has been scored.
	score api.Score
	// sentenceTopics holds the topic scores of the message's sentences, if they were scored separately.
	sentenceTopics []api.TopicScore
	// hasSentenceFailure is true if the call to score a sentence failed, so that an emergency may have gone undetected.
	hasSentenceFailure bool
	// overriddenIntent is the top intent of a protected message if the never-refuse list overrides it, or else "".
	overriddenIntent string
	// isRefusalConfirmed is true if the LLM confidently agrees that the message is out of scope, which is evidence for a refusal.
	isRefusalConfirmed bool
	// userTurn is the user's part of the turn to store. isUserTurnStored is true once the sidecar has stored it.
	userTurn         api.Turn
	isUserTurnStored bool
	// resultHandler is the continuation of the pending call.
	resultHandler func(protocol.Result) Step
}

// Step is the next action of a Flow. If Call is not nil, the host executes it. Otherwise the flow has ended with Outcome.
type Step struct {
	Call    *protocol.Call
	Outcome Outcome
}

// HandleResult continues the flow with the result of its pending call, whether that succeeded or failed.
func (f *Flow) HandleResult(result protocol.Result) Step { return f.resultHandler(result) }

// RunToCompletion calls executeCall for step and each later step, and returns the outcome. It requires a host that supports blocking I/O.
func (f *Flow) RunToCompletion(step Step, executeCall func(*protocol.Call) protocol.Result) Outcome {
	for step.Call != nil {
		step = f.HandleResult(executeCall(step.Call))
	}
	return step.Outcome
}

// StartRequest begins the decision on a request that has passed FilterRequest and has its complete body.
// The flow is nil if the body is empty or cannot be decoded; the step then has the outcome.
func (r *Router) StartRequest(request Request) (*Flow, Step) {
	body, skipReason := decodeBody(request.Body, request.ContentEncoding, r.config.MaxBodyBytes)
	if len(body) == 0 {
		return nil, Step{Outcome: NewSkippedOutcome(cmp.Or(skipReason, api.ReasonNotAMessage))}
	}
	request.Body = body
	flow := r.newFlow(request)
	flow.setMessage(r.channel.ReadMessage(request.Request))
	return flow, flow.scoreMessage()
}

func (r *Router) newFlow(request Request) *Flow {
	flow := &Flow{Router: r, envelope: r.BuildEnvelope(request)}
	// A browser sends application/json to another origin only after a CORS preflight, so the bot has allowed this origin.
	if request.MediaType == jsonMediaType {
		flow.allowedOrigin = request.Origin
	}
	return flow
}

// scoreMessage requests the score of the message, or forwards the request if it has no text that can be scored.
func (f *Flow) scoreMessage() Step {
	if skipReason := cmp.Or(f.message.SkipReason, findSkipReason(f.message.Text)); skipReason != "" {
		f.message.Text = "" // The text must not be logged, because it may be too large or invalid UTF-8.
		return f.forwardRequest(NewSkippedOutcome(skipReason).Decision)
	}
	return f.startCall(protocol.Call{Text: f.message.Text, Intents: f.listCallerIntents()}, f.handleScore)
}

// listCallerIntents returns the intents of the caller's candidates, which a score must describe for the LLM.
func (f *Flow) listCallerIntents() (intents []string) {
	for _, candidate := range f.callerCandidates {
		intents = append(intents, candidate.Intent)
	}
	return intents
}

// handleScore validates the score in result and stores it in f.score.
func (f *Flow) handleScore(result protocol.Result) Step {
	f.setScore(result.Score)
	result.Score = f.score
	if failure := result.GetScoreFailure(); failure != "" {
		f.score = api.Score{}
		return f.finishUnavailable(failure)
	}
	f.SetLoggingMode(f.score.Logging)
	return f.scoreSentences()
}

// setScore makes score the basis of the decision. The caller's candidates, if any, replace its own.
func (f *Flow) setScore(score api.Score) {
	f.overriddenIntent = ""
	if score.IsIntentOverridden && len(score.Candidates) > 0 {
		f.overriddenIntent = score.Candidates[0].Intent
	}
	if f.callerCandidates != nil {
		score.IsIntentNegated = score.IsIntentNegated && haveSameTopIntent(score.Candidates, f.callerCandidates)
		score.Candidates = f.callerCandidates
	}
	f.score = score
}

// decideVerdict makes the first-stage decision, and queries the LLM if the routing selects the message.
func (f *Flow) decideVerdict() Step {
	decision := f.applyThresholds()
	if f.score.HasNoIntents {
		return f.decideWithoutIntents(decision)
	}
	if decision.Reason == api.ReasonDenied {
		return f.finalizeDecision(decision)
	}
	query := f.buildLLMQuery(decision)
	if query == nil {
		return f.finalizeDecision(decision)
	}
	return f.queryLLM(query)
}

// finalizeDecision applies the exemptions to the decision of the first stage or the LLM, and refuses the message if none applies.
func (f *Flow) finalizeDecision(decision api.Decision) Step {
	decision = f.applyMessageExemptions(decision)
	switch {
	case f.message.ReadHistory != nil && decision.Verdict == api.OutOfScope:
		return f.readHistory(decision)
	case f.usesTurnStore():
		return f.swapStoredTurn(decision)
	}
	return f.refuseIfSafe(decision, f.refusesRepeats())
}

// finishWithContext ends the flow of a message whose last turn is known.
func (f *Flow) finishWithContext(decision api.Decision, lastTurn api.Turn) Step {
	decision = f.applyContextExemptions(decision, lastTurn)
	return f.refuseIfSafe(decision, true)
}

// finishWithoutContext forwards a message whose last turn could not be read.
func (f *Flow) finishWithoutContext(decision api.Decision) Step {
	if decision.SafeToRefuse {
		decision = applyExemption(decision, api.ReasonContextUnavailable)
	}
	return f.forwardRequest(decision)
}

// refuseIfSafe responds with the refusal text if decision, the mode and the channel allow it, and otherwise forwards the request.
//
// isRepeatPolicyMet is true if the last turn has been checked or consecutive refusals are allowed. If it is false, the request
// is forwarded, because the gate could otherwise refuse every answer that a user gives to a form.
func (f *Flow) refuseIfSafe(decision api.Decision, isRepeatPolicyMet bool) Step {
	if !decision.SafeToRefuse || f.config.Mode != Reply || f.isQuery || f.rewritesIntent() {
		return f.forwardRequest(decision)
	}
	switch {
	case !f.canRefuse():
		decision.Reason = api.ReasonCannotReply
	case !isRepeatPolicyMet:
		decision.Reason = api.ReasonNoConversation
	default:
		return f.respondToClient(decision, statusOK, f.message.BuildAnswer(f.config.ReplyText))
	}
	return f.forwardRequest(decision)
}

// canRefuse reports whether the mode and the channel allow the gate to respond instead of the bot.
func (f *Flow) canRefuse() bool {
	return f.config.Mode == Reply && !f.rewritesIntent() && f.message.BuildAnswer != nil
}

// startCall returns the step that executes call, and registers handleResult as its continuation.
func (f *Flow) startCall(call protocol.Call, handleResult func(protocol.Result) Step) Step {
	f.resultHandler = handleResult
	call.Bundle = f.envelope.Bundle
	call.Trace = f.envelope.Trace
	call.Timeout = cmp.Or(call.Timeout, f.GetScoreTimeout())
	return Step{Call: &call}
}

// scoreContext requests the score of an earlier turn or of a part of the message. The sidecar does not count it as traffic.
func (f *Flow) scoreContext(text string, handleResult func(protocol.Result) Step) Step {
	return f.startCall(protocol.Call{Text: text, Intents: f.listCallerIntents(), IsContext: true}, handleResult)
}
