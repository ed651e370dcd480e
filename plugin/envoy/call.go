//go:build wasip1

package main

import (
	"strconv"

	"github.com/proxy-wasm/proxy-wasm-go-sdk/proxywasm"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// runFlow makes the sidecar calls of flow, starting at step, and passes the outcome to onOutcome, either synchronously or
// from a later callback. If the current context is destroyed first, onOutcome is never called.
func (p *plugin) runFlow(flow *router.Flow, step router.Step, onOutcome func(router.Outcome)) {
	if step.Call == nil {
		onOutcome(step.Outcome)
		return
	}
	p.callSidecar(step.Call, func(result protocol.Result) { p.runFlow(flow, flow.HandleResult(result), onOutcome) })
}

// callSidecar dispatches call through Envoy, and passes its result to onResult.
func (p *plugin) callSidecar(call *protocol.Call, onResult func(protocol.Result)) {
	cluster := p.config.Cluster
	if call.Prompt != nil {
		cluster = p.config.LLMCluster
	}
	target, body := call.EncodeRequest()
	headers := make([][2]string, 0, 8)
	headers = append(headers, [2]string{":method", "POST"}, [2]string{":path", target}, [2]string{":authority", "scopegate"})
	headers = call.AppendHeaders(headers, p.config.Token)
	timeoutMS := uint32(call.Timeout.Milliseconds())
	_, err := proxywasm.DispatchHttpCall(cluster, headers, body, nil, timeoutMS, func(headerCount, bodyBytes, _ int) {
		onResult(readResult(call, headerCount, bodyBytes))
	})
	if err != nil { // Envoy does not invoke the callback after a dispatch error.
		p.logWarningOnce("cannot call the cluster " + cluster + "; check that it exists and has a healthy sidecar")
		onResult(protocol.Result{Failure: api.ReasonSidecarDown})
	}
}

// readResult reads and parses the response to call. It must be called from the callback of DispatchHttpCall.
func readResult(call *protocol.Call, headerCount, bodyBytes int) protocol.Result {
	// Envoy synthesizes status 503 or 504 for most failures, but passes no headers if a partial response times out.
	if headerCount == 0 {
		return protocol.Result{Failure: api.ReasonSidecarTimeout}
	}
	// If a read below fails, its value stays empty, which ParseResult treats as a failure.
	var body []byte
	if bodyBytes > 0 {
		body, _ = proxywasm.GetHttpCallResponseBody(0, min(bodyBytes, protocol.MaxResultBytes+1))
	}
	// A score always has status 200, so skipping its headers saves a host call.
	status := 200
	if !protocol.IsScore(body) {
		headers, _ := proxywasm.GetHttpCallResponseHeaders()
		status, _ = strconv.Atoi(router.FindHeader(headers, ":status"))
	}
	return call.ParseResult(status, body)
}
