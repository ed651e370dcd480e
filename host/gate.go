// Package host runs the gate in a Go program: as HTTP middleware, as a reverse proxy, or as a function that returns the
// decision for a text. It runs the router either natively or as the Extism plugin under wazero. It does not need cgo,
// because it accesses the models through the Sidecar interface.
package host

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// Config holds the gate's settings, which are the same as the plugins' settings.
// The zero value selects annotate mode and detects the chat format of each request.
type Config = router.Config

// ParseConfig parses settings in JSON. The error lists every invalid value and unknown key.
func ParseConfig(text []byte) (Config, error) {
	gateRouter, err := router.NewFromJSON(text)
	if err != nil {
		return Config{}, err
	}
	return gateRouter.Config(), nil
}

// ErrUnobserved is returned for a gate in shadow mode whose verdicts would not be recorded anywhere.
var ErrUnobserved = errors.New("shadow mode reports verdicts only to metrics or a decision log, and neither is enabled")

// engine runs the router's flows to completion, either natively or in wasm.
type engine interface {
	decideQuery(context.Context, api.Query) router.Outcome
	decideRequest(context.Context, router.Request) router.Outcome
	// processResponse returns the replacement for the bot's response body, or nil if the body is unchanged.
	processResponse(context.Context, *router.ResponseAction, router.BotResponse) []byte
	Close() error
}

// engineFactory creates the engine of a gate.
type engineFactory func(*router.Router, Sidecar) (engine, error)

// Gate decides whether messages are in scope. It is safe for concurrent use.
type Gate struct {
	router   *router.Router
	engine   engine
	reporter *reporter
	sidecar  *orderedSidecar
	// backgroundTasks tracks the shadow mode decisions and the Record calls, which can outlive their requests.
	backgroundTasks sync.WaitGroup
}

// New validates config and returns a gate that runs the router natively. The gate registers its metrics with metrics,
// which may be nil, and sends its decisions to the sidecar's decision log if that is enabled.
//
// Shadow mode requires metrics or a decision log. If metrics is nil and config.ExpectLog is false, New calls the
// sidecar to check for a log, and returns ErrUnobserved if there is none.
func New(config Config, sidecar Sidecar, metrics prometheus.Registerer) (*Gate, error) {
	return newGate(config, sidecar, metrics, newNativeEngine)
}

func newGate(config Config, sidecar Sidecar, metrics prometheus.Registerer, newEngine engineFactory) (*Gate, error) {
	gateRouter, err := router.New(config)
	if err != nil {
		return nil, err
	}
	if config.Mode == router.Shadow && metrics == nil && !config.ExpectLog && !detectDecisionLog(gateRouter, sidecar) {
		return nil, ErrUnobserved
	}
	gate := &Gate{router: gateRouter, sidecar: &orderedSidecar{Sidecar: sidecar}}
	gate.engine, err = newEngine(gateRouter, gate.sidecar)
	if err != nil {
		return nil, err
	}
	gate.reporter = newReporter(gateRouter, sidecar, metrics)
	return gate, nil
}

// Close waits for the pending calls to the sidecar, including those to its decision log, and frees any plugin instances.
// Call it only when no request is in progress.
func (g *Gate) Close() error {
	g.backgroundTasks.Wait()
	g.reporter.flushLog()
	return g.engine.Close()
}

// Decide returns the decision for text. The optional candidates are the intents predicted by the caller's classifier.
//
// If the sidecar or the plugin fails, the decision has the verdict api.Unavailable. Decide returns an error only if a
// candidate has no intent or has a score outside [0, 1].
func (g *Gate) Decide(ctx context.Context, text string, candidates ...api.Candidate) (api.Decision, error) {
	if err := router.CheckCandidates(candidates); err != nil {
		return api.Decision{}, err
	}
	return g.decideQuery(ctx, api.Query{Text: text, Candidates: candidates}), nil
}

// DecideConversation returns the decision for the last user turn of messages, with the earlier turns as context.
// Like Decide, it reports a failure in the decision. It returns an error only if a message has an invalid role or content.
func (g *Gate) DecideConversation(ctx context.Context, messages []api.Message) (api.Decision, error) {
	body, err := json.Marshal(api.Query{Messages: messages})
	if err != nil {
		return api.Decision{}, err
	}
	query, err := router.ReadQuery(body)
	if err != nil {
		return api.Decision{}, err
	}
	return g.decideQuery(ctx, query), nil
}

// decideQuery returns the decision for query, and reports it to the metrics and the decision log.
func (g *Gate) decideQuery(ctx context.Context, query api.Query) api.Decision {
	timer := prometheus.NewTimer(g.reporter.decisionSeconds)
	defer timer.ObserveDuration()
	outcome := g.engine.decideQuery(ctx, query)
	g.reporter.reportOutcome(g.router.BuildQueryEnvelope(query), outcome)
	return outcome.Decision
}

// decideRequest returns the outcome for request, which must have its complete body unless skipReason is set.
// The caller must pass the outcome to reportOutcome.
func (g *Gate) decideRequest(ctx context.Context, request router.Request, skipReason api.Reason) router.Outcome {
	if skipReason != "" {
		return router.NewSkippedOutcome(skipReason)
	}
	timer := prometheus.NewTimer(g.reporter.decisionSeconds)
	defer timer.ObserveDuration()
	return g.engine.decideRequest(ctx, request)
}

func (g *Gate) reportOutcome(request router.Request, outcome router.Outcome) {
	g.reporter.reportOutcome(g.router.BuildEnvelope(request), outcome)
}
