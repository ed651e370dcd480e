// Package router owns the decision on a message: which requests are scored, how a score becomes a verdict,
// when the LLM is queried, and what happens when a call fails.
//
// The package has no I/O, clock or randomness. It returns its next action as data, so a host that
// cannot block, such as Envoy, runs the same code as a host that can:
//
//	flow, step := router.StartRequest(request)
//	for step.Call != nil {
//		step = flow.HandleResult(executeCall(step.Call))
//	}
//	applyOutcome(step.Outcome)
//
// If the outcome has a ResponseAction, the host passes the bot's response to ProcessResponse.
// If BuildLogEntry returns an entry for the outcome, the host sends it to the sidecar.
//
// Start reading at flow.go, which has the steps of a decision in order.
package router

import (
	"regexp"
	"sync/atomic"
	"time"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/sdk/api"
)

// Router holds a validated configuration and starts a Flow for each message. It is safe for concurrent use.
type Router struct {
	config  Config
	channel channel.Channel
	// textPattern is nil if config.TextPattern is empty.
	textPattern *regexp.Regexp
	routes      []route
	// loggingMode is the api.Logging value of the most recent score.
	loggingMode atomic.Uint32
	// reservedBytes is the total of all BufferReservations.
	reservedBytes atomic.Int64
}

// New applies the defaults to config and validates it. The error lists every invalid setting.
func New(config Config) (*Router, error) {
	router := &Router{config: applyDefaults(config)}
	var validator configValidator
	validator.validateSettings(router.config)
	router.routes = validator.compileRoutes(router.config.Routes)
	router.channel = validator.compileChannel(router.config)
	router.textPattern = validator.compileTextPattern(router.config.TextPattern)
	if err := validator.joinErrors(); err != nil {
		return nil, err
	}
	if config.ExpectLog {
		router.SetLoggingMode(api.LogDecisions)
	}
	return router, nil
}

// Config returns the configuration, with the defaults applied.
func (r *Router) Config() Config { return r.config }

// GetScoreTimeout returns the maximum time that a host waits for a score.
func (r *Router) GetScoreTimeout() time.Duration {
	return time.Duration(r.config.TimeoutMS) * time.Millisecond
}

// GetBodyTimeout returns the maximum time that a host delays a request while it receives the body.
func (r *Router) GetBodyTimeout() time.Duration {
	return time.Duration(r.config.BodyTimeoutMS) * time.Millisecond
}
