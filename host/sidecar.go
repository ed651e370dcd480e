package host

import (
	"context"
	"errors"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

// Sidecar provides the models, the turn store and the decision log. It may be in-process or remote.
// Each method must return when its context is done.
type Sidecar interface {
	// Score classifies text. If intents are given, the result describes them for the LLM prompt instead of its own candidates.
	Score(ctx context.Context, envelope api.Envelope, text string, intents ...string) (api.Score, error)
	// Complete sends prompt to the LLM. It is called only after a Score whose LLM field is set.
	Complete(ctx context.Context, envelope api.Envelope, prompt *api.Prompt) (api.Completion, error)
	// Record stores a conversation turn and returns the previous one. It is called only in reply mode or with Config.Remember.
	Record(ctx context.Context, record *api.Record) (api.Turn, error)
	// Log writes entries to the decision log. It is called only after a Score that enables logging, or with Config.ExpectLog.
	// No request waits for it.
	Log(ctx context.Context, entries ...api.LogEntry) error
}

// callSidecar invokes the method of sidecar that corresponds to call, with call.Timeout. It maps an error to a failure reason.
func callSidecar(ctx context.Context, sidecar Sidecar, call *protocol.Call) protocol.Result {
	ctx, cancel := context.WithTimeout(ctx, call.Timeout)
	defer cancel()
	var (
		result protocol.Result
		err    error
	)
	switch {
	case call.Prompt != nil:
		result.Completion, err = sidecar.Complete(ctx, call.Envelope, call.Prompt)
	case call.Record != nil:
		result.Turn, err = sidecar.Record(ctx, call.Record)
	case call.Log != nil:
		err = sidecar.Log(ctx, call.Log...)
	default:
		result.Score, err = sidecar.Score(ctx, call.Envelope, call.Text, call.Intents...)
	}
	if err == nil {
		return result
	}
	if ctx.Err() != nil {
		return protocol.Result{Failure: api.ReasonSidecarTimeout}
	}
	if reason, isRemote := errors.AsType[remoteError](err); isRemote {
		return protocol.Result{Failure: api.Reason(reason)}
	}
	return protocol.Result{Failure: protocol.MapErrorToReason(err)}
}
