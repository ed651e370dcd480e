//go:build wasip1

// Command extism builds the gate as an Extism plugin. It only transfers data between the Extism host and the router,
// which makes all decisions. Package wire defines the input and output of its exported functions.
package main

import (
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/extism/go-pdk"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/gate/wire"
	"github.com/scopegate/scopegate/sdk/api"
)

func main() {}

func init() {
	// The live heap is so small that, with the default of 100, the garbage collector would run every few hundred calls.
	debug.SetGCPercent(300)
}

// loadRouter creates the router on the first call, and then returns the same result.
// All settings are in one JSON value, because a plugin cannot list the host's config keys and so could not detect a misspelled key.
var loadRouter = sync.OnceValues(func() (*router.Router, error) {
	configJSON, _ := pdk.GetConfig(wire.ConfigKey)
	gateRouter, err := router.NewFromJSON([]byte(configJSON))
	if err != nil {
		return nil, fmt.Errorf("invalid config: %w", err)
	}
	return gateRouter, nil
})

// warnOfUnmatchedPattern writes to the host's log once per instance.
var warnOfUnmatchedPattern = sync.OnceFunc(func() {
	warningBlock := pdk.AllocateString(router.UnmatchedPatternWarning)
	defer warningBlock.Free()
	logWarning(warningBlock.Offset())
})

// logWarning is imported directly, because pdk.Log also imports get_log_level, which older hosts lack.
//
//go:wasmimport extism:host/env log_warn
func logWarning(messageOffset uint64)

// DecideQuery is exported as "decide". It reads an api.Query and outputs an api.Decision.
//
//go:wasmexport decide
func DecideQuery() int32 {
	return runHandler(func(gateRouter *router.Router, input []byte) error {
		query, err := router.ReadQuery(input)
		if err != nil {
			return err
		}
		flow, step := gateRouter.StartQuery(query)
		outcome := flow.RunToCompletion(step, callSidecar)
		logOutcome(gateRouter, gateRouter.BuildQueryEnvelope(query), outcome)
		pdk.Output(wire.EncodeDecision(outcome.Decision))
		return nil
	})
}

// DecideRequest is exported as "webhook". It reads a client's request and outputs a wire.Outcome.
//
//go:wasmexport webhook
func DecideRequest() int32 {
	return runHandler(func(gateRouter *router.Router, input []byte) error {
		request, err := wire.DecodeRequest(input, time.Now())
		if err != nil {
			return err
		}
		var outcome router.Outcome
		if skipReason := gateRouter.FilterRequest(request); skipReason != "" {
			outcome = router.NewSkippedOutcome(skipReason)
		} else {
			flow, step := gateRouter.StartRequest(request)
			outcome = flow.RunToCompletion(step, callSidecar)
		}
		logOutcome(gateRouter, gateRouter.BuildEnvelope(request), outcome)
		pdk.Output(wire.EncodeOutcome(outcome, gateRouter))
		return nil
	})
}

// ProcessResponse is exported as "conclude". It reads the bot's response and outputs the rewritten body, if there is one.
//
//go:wasmexport conclude
func ProcessResponse() int32 {
	return runHandler(func(gateRouter *router.Router, input []byte) error {
		action, response, err := wire.DecodeResponse(input)
		if err != nil {
			return err
		}
		rewrittenBody, recordCall := gateRouter.ProcessResponse(action, response)
		if recordCall != nil {
			callSidecar(recordCall)
		}
		pdk.Output(rewrittenBody)
		return nil
	})
}

// logOutcome sends outcome to the sidecar's decision log. It blocks until the sidecar has queued the entry,
// because a plugin cannot run after its exported function returns.
func logOutcome(gateRouter *router.Router, envelope api.Envelope, outcome router.Outcome) {
	if outcome.IsPatternUnmatched {
		warnOfUnmatchedPattern()
	}
	if entry := gateRouter.BuildLogEntry(envelope, outcome); entry != nil {
		callSidecar(router.NewLogCall(*entry))
	}
}

// runHandler calls handler with the plugin's input. It returns 0 on success, or sets the plugin's error and returns 1.
func runHandler(handler func(gateRouter *router.Router, input []byte) error) (exitCode int32) {
	gateRouter, err := loadRouter()
	if err == nil {
		err = handler(gateRouter, pdk.Input())
	}
	if err != nil {
		pdk.SetError(err)
		return 1
	}
	return 0
}
