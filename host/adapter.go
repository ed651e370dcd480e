package host

import (
	"cmp"
	"context"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// Adapter gives the gateway protocols of scopegate serve access to a gate's router, metrics and decision log.
// It is exported only for this module's internal packages, and is not a stable API.
type Adapter struct {
	gate *Gate
}

// NewAdapter returns the adapter of gate.
func NewAdapter(gate *Gate) Adapter { return Adapter{gate: gate} }

// GetRouter returns the gate's router.
func (a Adapter) GetRouter() *router.Router { return a.gate.router }

// DecideRequest returns and reports the outcome for request, which must have its complete body unless skipReason is set.
// In shadow mode it decides in the background, and returns a zero outcome.
func (a Adapter) DecideRequest(ctx context.Context, request router.Request, skipReason api.Reason) router.Outcome {
	if a.gate.router.Config().Mode == router.Shadow {
		a.gate.decideInBackground(context.WithoutCancel(ctx), request, skipReason)
		return router.Outcome{}
	}
	outcome := a.gate.decideRequest(ctx, request, skipReason)
	isAbandoned := skipReason == "" && ctx.Err() != nil
	if !isAbandoned { // A client that disconnects must not be counted as a timeout of the sidecar.
		a.gate.reportOutcome(request, outcome)
	}
	return outcome
}

// ProcessResponse applies action to the bot's response. It returns the replacement for the response body, or nil.
// A turn is recorded in the background, but before any later turn of its conversation.
func (a Adapter) ProcessResponse(ctx context.Context, action *router.ResponseAction, response router.BotResponse) []byte {
	if action.RewritesBody() {
		return a.gate.engine.processResponse(ctx, action, response)
	}
	if action.Record != nil {
		a.gate.recordTurnInBackground(ctx, action, response)
	}
	return nil
}

// DecideGuardrail is like DecideRequest, for the arguments of router.StartGuardrail. It retains chatRequest in shadow mode.
func (a Adapter) DecideGuardrail(ctx context.Context, envelope api.Envelope, chatRequest []byte, skipReason api.Reason) router.Outcome {
	config := a.gate.router.Config()
	envelope.Bundle = cmp.Or(envelope.Bundle, config.Bundle)
	if config.Mode != router.Shadow {
		return a.runGuardrail(ctx, envelope, chatRequest, skipReason)
	}
	reservation := a.gate.router.NewBufferReservation(router.Request{})
	skipReason = cmp.Or(skipReason, reservation.ReserveBytes(len(chatRequest)))
	a.gate.backgroundTasks.Go(func() {
		defer reservation.ReleaseBytes()
		a.runGuardrail(context.WithoutCancel(ctx), envelope, chatRequest, skipReason)
	})
	return router.Outcome{}
}

func (a Adapter) runGuardrail(ctx context.Context, envelope api.Envelope, chatRequest []byte, skipReason api.Reason) router.Outcome {
	outcome := router.NewSkippedOutcome(skipReason)
	if skipReason == "" {
		timer := prometheus.NewTimer(a.gate.reporter.decisionSeconds)
		flow, step := a.gate.router.StartGuardrail(envelope, chatRequest)
		outcome = runFlow(ctx, a.gate.sidecar, flow, step)
		timer.ObserveDuration()
	}
	a.gate.reporter.reportOutcome(envelope, outcome)
	return outcome
}
