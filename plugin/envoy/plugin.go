//go:build wasip1

package main

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/proxy-wasm/proxy-wasm-go-sdk/proxywasm"
	"github.com/proxy-wasm/proxy-wasm-go-sdk/proxywasm/types"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

const tickPeriodMS = 10

// plugin is the proxy-wasm root context. Each Envoy worker thread has one, which outlives all of its requests.
type plugin struct {
	types.DefaultPluginContext
	router         *router.Router
	config         router.Config
	metrics        *metrics
	loggedWarnings []string

	// OnTick processes these three lists. The tick is enabled only while one of them is not empty.
	// streamsAwaitingBody also contains the streams whose body has arrived since the last tick.
	streamsAwaitingBody []*stream
	deferredTasks       []func()
	pendingLogEntries   []api.LogEntry
	isTickEnabled       bool
}

func (p *plugin) OnPluginStart(int) types.OnPluginStartStatus {
	gateRouter, err := loadRouter()
	if err != nil {
		proxywasm.LogCritical("scopegate: invalid configuration: " + strings.ReplaceAll(err.Error(), "\n", "; "))
		return types.OnPluginStartStatusFailed
	}
	p.router = gateRouter
	p.config = gateRouter.Config()
	p.metrics = newMetrics()
	return types.OnPluginStartStatusOK
}

// loadRouter creates a router from the plugin configuration, which is optional, and from SCOPEGATE_TOKEN.
func loadRouter() (*router.Router, error) {
	configJSON, err := proxywasm.GetPluginConfiguration()
	if err != nil && !errors.Is(err, types.ErrorStatusNotFound) {
		return nil, err
	}
	// The environment variable keeps the token out of Envoy's configuration, which the admin port exposes.
	environmentJSON, _ := json.Marshal(router.Config{Token: os.Getenv("SCOPEGATE_TOKEN")})
	return router.NewFromJSON(environmentJSON, configJSON)
}

func (p *plugin) NewHttpContext(contextID uint32) types.HttpContext {
	return &stream{plugin: p, contextID: contextID, isShadowMode: p.config.Mode == router.Shadow}
}

// startBodyTimeout ensures that requestStream is resumed even if its body never reaches the plugin.
// The next tick sets the deadline. That saves a clock read for most requests, whose body is complete before the tick.
func (p *plugin) startBodyTimeout(requestStream *stream) {
	p.streamsAwaitingBody = append(p.streamsAwaitingBody, requestStream)
	p.setTickEnabled(true)
}

// deferTask runs task at the next tick, in the root context. There, a sidecar call completes even after its request has ended.
func (p *plugin) deferTask(task func()) {
	p.deferredTasks = append(p.deferredTasks, task)
	p.setTickEnabled(true)
}

func (p *plugin) OnTick() {
	for _, task := range p.deferredTasks {
		task()
	}
	p.deferredTasks = nil
	p.flushLogEntries() // This must precede checkBodyDeadlines, which can switch from the root context to a stream's context.
	p.checkBodyDeadlines()
	p.setTickEnabled(len(p.streamsAwaitingBody) > 0 || len(p.pendingLogEntries) > 0)
}

// checkBodyDeadlines sets the deadline of each new stream, and aborts the buffering of each stream whose deadline has passed.
func (p *plugin) checkBodyDeadlines() {
	now := time.Now()
	for _, requestStream := range p.streamsAwaitingBody {
		if requestStream.bodyDeadline.IsZero() {
			requestStream.bodyDeadline = now.Add(p.router.GetBodyTimeout())
		} else if requestStream.state == stateBuffering && now.After(requestStream.bodyDeadline) {
			requestStream.abortBuffering()
		}
	}
	p.streamsAwaitingBody = slices.DeleteFunc(p.streamsAwaitingBody, func(requestStream *stream) bool {
		return requestStream.state != stateBuffering
	})
}

func (p *plugin) setTickEnabled(isEnabled bool) {
	if p.isTickEnabled == isEnabled {
		return // Setting the same period again would restart Envoy's timer.
	}
	p.isTickEnabled = isEnabled
	var periodMS uint32 // A period of 0 disables the tick.
	if isEnabled {
		periodMS = tickPeriodMS
	}
	logHostError("setting the tick period", proxywasm.SetTickPeriodMilliSeconds(periodMS))
}
