package host

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"time"
	"unicode/utf8"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/scopegate/scopegate/host/internal/extism"
	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/gate/wire"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	defaultInstanceCount = 64
	defaultTimeLimit     = 2 * time.Second
	// The default memory limit of an instance is the larger of minDefaultMemoryBytes and memoryToBodyRatio × MaxBodyBytes.
	minDefaultMemoryBytes = 64 << 20
	memoryToBodyRatio     = 16
)

// Wasm specifies the Extism plugin and its resource limits. A limit of zero selects the default.
type Wasm struct {
	// Plugin is the content of scopegate-extism.wasm.
	Plugin []byte
	// Instances is the maximum number of concurrent decisions. The default is 64. Instances are created on demand.
	Instances int
	// MemoryBytes is the memory limit of each instance. The default is the larger of 64 MiB and 16 × Config.MaxBodyBytes.
	MemoryBytes int
	// TimeLimit is the maximum execution time of the plugin between two calls to the sidecar. The default is 2 seconds.
	// A negative value disables the limit. The plugin then runs about three times as fast, but an infinite loop in it
	// blocks the program.
	TimeLimit time.Duration
}

// NewWasm is like New, but the gate runs the router inside the plugin. Compiling the plugin takes a few seconds.
// If an instance traps or exceeds a limit, it is replaced, and its message gets the verdict api.Unavailable.
func NewWasm(ctx context.Context, wasm Wasm, config Config, sidecar Sidecar, metrics prometheus.Registerer) (*Gate, error) {
	return newGate(config, sidecar, metrics, func(gateRouter *router.Router, sidecar Sidecar) (engine, error) {
		return newWasmEngine(ctx, wasm, config, gateRouter, sidecar)
	})
}

// wasmEngine runs the router inside the Extism plugin.
type wasmEngine struct {
	// router is the native router. Here it only applies the failure policy and stores the logging mode.
	router  *router.Router
	sidecar Sidecar
	pool    *extism.Pool
}

// requestState is the host's data for a request that the plugin is processing.
type requestState struct {
	trace api.Trace
	// messageText is the first text that the plugin sent for scoring. It is needed for the decision log.
	messageText string
}

// requestStateKey is the context key of a *requestState.
type requestStateKey struct{}

func newWasmEngine(ctx context.Context, wasm Wasm, config Config, gateRouter *router.Router, sidecar Sidecar) (engine, error) {
	if wasm.Instances < 0 || wasm.MemoryBytes < 0 || wasm.MemoryBytes > math.MaxInt32 {
		return nil, fmt.Errorf("invalid plugin limits Instances=%d and MemoryBytes=%d: both must be non-negative, and MemoryBytes under 2 GiB",
			wasm.Instances, wasm.MemoryBytes)
	}
	// This process handles the plugin's sidecar calls and writes the decision log, so the plugin does not need these settings.
	config.Sidecar = ""
	config.Token = ""
	config.ExpectLog = false
	configJSON, err := json.Marshal(config)
	if err != nil {
		return nil, err
	}
	pluginEngine := &wasmEngine{router: gateRouter, sidecar: sidecar}
	defaultMemoryBytes := max(minDefaultMemoryBytes, memoryToBodyRatio*gateRouter.Config().MaxBodyBytes)
	pluginEngine.pool, err = startPool(ctx, wasm.Plugin, extism.Options{
		Config:         map[string]string{wire.ConfigKey: string(configJSON)},
		HandleRequest:  pluginEngine.handleSidecarRequest,
		MaxInstances:   cmp.Or(wasm.Instances, defaultInstanceCount),
		AcquireTimeout: gateRouter.GetScoreTimeout(),
		MaxMemoryBytes: cmp.Or(wasm.MemoryBytes, defaultMemoryBytes),
		TimeLimit:      cmp.Or(wasm.TimeLimit, defaultTimeLimit),
	})
	if err != nil {
		return nil, fmt.Errorf("the plugin failed to start (%w); use the scopegate-extism.wasm of this release", err)
	}
	return pluginEngine, nil
}

// startPool compiles plugin, and checks that it can decide on an empty text.
func startPool(ctx context.Context, plugin []byte, options extism.Options) (*extism.Pool, error) {
	pool, err := extism.NewPool(ctx, plugin, options)
	if err != nil {
		return nil, err
	}
	if _, err := pool.CallFunction(ctx, wire.DecideFunction, []byte(`{"text":""}`)); err != nil {
		_ = pool.Close() // The error from CallFunction is the more useful one.
		return nil, err
	}
	return pool, nil
}

func (e *wasmEngine) decideQuery(ctx context.Context, query api.Query) router.Outcome {
	if !utf8.ValidString(query.Text) { // JSON cannot represent invalid UTF-8.
		return router.NewSkippedOutcome(api.ReasonInvalidUTF8)
	}
	input, _ := json.Marshal(query) // Marshal cannot fail, because the candidates and the messages have been validated.
	state := &requestState{trace: query.Trace}
	ctx = context.WithValue(ctx, requestStateKey{}, state)
	var decision api.Decision
	if err := e.callPlugin(ctx, wire.DecideFunction, input, &decision); err != nil {
		failureOutcome := e.router.NewFailureOutcome(router.Request{}, reportPluginError(err))
		return router.Outcome{Decision: failureOutcome.Decision}
	}
	return router.Outcome{Decision: decision, Text: state.messageText, IsPatternUnmatched: e.router.IsPatternUnmatched(query)}
}

func (e *wasmEngine) decideRequest(ctx context.Context, request router.Request) router.Outcome {
	if len(e.router.Config().Routes) == 0 {
		request.Host = "" // Only routes use the host name, and each input byte costs CPU time in the plugin.
	}
	state := &requestState{trace: request.Trace}
	ctx = context.WithValue(ctx, requestStateKey{}, state)
	var output wire.Outcome
	if err := e.callPlugin(ctx, wire.WebhookFunction, wire.EncodeRequest(request), &output); err != nil {
		return e.router.NewFailureOutcome(request, reportPluginError(err))
	}
	outcome := output.ToRouterOutcome()
	outcome.Text = state.messageText
	return outcome
}

func (e *wasmEngine) processResponse(ctx context.Context, action *router.ResponseAction, response router.BotResponse) []byte {
	rewrittenBody, err := e.pool.CallFunction(ctx, wire.ResponseFunction, wire.EncodeResponse(action, response))
	if err != nil {
		reportPluginError(err)
		return nil
	}
	if len(rewrittenBody) == 0 {
		return nil
	}
	return rewrittenBody
}

func (e *wasmEngine) Close() error { return e.pool.Close() }

// callPlugin calls the plugin function functionName with input, and decodes its JSON output into result.
func (e *wasmEngine) callPlugin(ctx context.Context, functionName string, input []byte, result any) error {
	output, err := e.pool.CallFunction(ctx, functionName, input)
	if err != nil {
		return err
	}
	return json.Unmarshal(output, result)
}

// reportPluginError returns the failure reason for err, which must not be nil. It logs err unless that is extism.ErrBusy.
func reportPluginError(err error) api.Reason {
	if errors.Is(err, extism.ErrBusy) {
		return api.ReasonPluginBusy
	}
	slog.Warn("the plugin failed", "error", err)
	return api.ReasonPluginError
}

// handleSidecarRequest serves an HTTP request of the plugin by calling e.sidecar.
// Like Envoy, it converts a failed call to an HTTP error status.
func (e *wasmEngine) handleSidecarRequest(ctx context.Context, url string, requestBody []byte) (status int, responseBody []byte) {
	call, err := protocol.ParseCall(url, requestBody)
	if err != nil {
		return http.StatusBadRequest, nil
	}
	if state, found := ctx.Value(requestStateKey{}).(*requestState); found {
		call.Trace = state.trace
		state.messageText = cmp.Or(state.messageText, call.Text)
	}
	result := callSidecar(ctx, e.sidecar, call)
	if call.Text != "" && result.Failure == "" {
		// The plugin can send log entries only synchronously, which would delay the request, so the host sends them instead.
		e.router.SetLoggingMode(result.Score.Logging)
		result.Score.Logging = api.LogNothing
	}
	return call.EncodeResult(result)
}
