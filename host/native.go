package host

import (
	"context"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// nativeEngine runs the router as native code in this process.
type nativeEngine struct {
	router  *router.Router
	sidecar Sidecar
}

func newNativeEngine(gateRouter *router.Router, sidecar Sidecar) (engine, error) {
	return nativeEngine{router: gateRouter, sidecar: sidecar}, nil
}

func (e nativeEngine) decideQuery(ctx context.Context, query api.Query) router.Outcome {
	flow, step := e.router.StartQuery(query)
	return runFlow(ctx, e.sidecar, flow, step)
}

func (e nativeEngine) decideRequest(ctx context.Context, request router.Request) router.Outcome {
	flow, step := e.router.StartRequest(request)
	return runFlow(ctx, e.sidecar, flow, step)
}

func (e nativeEngine) processResponse(ctx context.Context, action *router.ResponseAction, response router.BotResponse) []byte {
	rewrittenBody, recordCall := e.router.ProcessResponse(action, response)
	if recordCall != nil {
		callSidecar(ctx, e.sidecar, recordCall)
	}
	return rewrittenBody
}

func (nativeEngine) Close() error { return nil }

// runFlow makes the calls of flow to sidecar, starting at step, and returns the outcome.
func runFlow(ctx context.Context, sidecar Sidecar, flow *router.Flow, step router.Step) router.Outcome {
	return flow.RunToCompletion(step, func(call *protocol.Call) protocol.Result { return callSidecar(ctx, sidecar, call) })
}
