// Package extism runs an Extism plugin under wazero, in a pool of instances.
//
// It replaces Extism's Go SDK, which sends a plugin's HTTP requests through http.DefaultClient without a per-request
// timeout, and aborts the plugin when a request fails. The gate's fallbacks require that timeout, and require the
// plugin to continue after a failure.
package extism

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
)

const wasmPageBytes = 64 << 10

// Options configures a Pool. No field has a default value.
type Options struct {
	// Config holds the key-value pairs that the plugin can read.
	Config map[string]string
	// HandleRequest serves the plugin's HTTP requests. It reports a failure as an HTTP status, so that the plugin can continue.
	HandleRequest func(ctx context.Context, url string, body []byte) (status int, responseBody []byte)
	// MaxInstances is the maximum number of concurrent calls.
	MaxInstances int
	// AcquireTimeout is the maximum time that a call waits for a free instance.
	AcquireTimeout time.Duration
	// MaxMemoryBytes is the memory limit of each instance.
	MaxMemoryBytes int
	// TimeLimit, if positive, is the maximum execution time of a call between two HTTP requests. To enforce it, wazero
	// inserts a check into every loop, which makes compiled Go code several times slower.
	TimeLimit time.Duration
}

// ErrBusy is returned if no instance becomes available within Options.AcquireTimeout.
var ErrBusy = errors.New("all plugin instances are busy")

// Pool creates plugin instances on demand, and discards an instance after a failed call. It is safe for concurrent use.
type Pool struct {
	options Options
	runtime wazero.Runtime
	module  wazero.CompiledModule
	// semaphore has one element for each call in progress.
	semaphore chan struct{}

	mutex sync.Mutex
	// idleInstances is a stack, because the most recently used instance is the most likely to be in the CPU cache.
	idleInstances []*instance
}

type instance struct {
	api.Module
	// functions caches the results of ExportedFunction.
	functions map[string]api.Function
}

// NewPool compiles plugin, which is the content of a wasm file.
func NewPool(ctx context.Context, plugin []byte, options Options) (*Pool, error) {
	config := wazero.NewRuntimeConfig().
		WithMemoryLimitPages(uint32(options.MaxMemoryBytes / wasmPageBytes)).
		WithCloseOnContextDone(options.TimeLimit > 0)
	runtime := wazero.NewRuntimeWithConfig(ctx, config)
	module, err := compilePlugin(ctx, runtime, plugin)
	if err != nil {
		return nil, errors.Join(err, runtime.Close(context.Background()))
	}
	return &Pool{options: options, runtime: runtime, module: module, semaphore: make(chan struct{}, options.MaxInstances)}, nil
}

// compilePlugin adds the WASI and Extism host functions to runtime, and compiles plugin.
func compilePlugin(ctx context.Context, runtime wazero.Runtime, plugin []byte) (wazero.CompiledModule, error) {
	if _, err := wasi_snapshot_preview1.Instantiate(ctx, runtime); err != nil {
		return nil, err
	}
	if err := instantiateKernel(ctx, runtime); err != nil {
		return nil, err
	}
	return runtime.CompileModule(ctx, plugin)
}

// Close closes all instances and the wazero runtime.
func (p *Pool) Close() error { return p.runtime.Close(context.Background()) }

// CallFunction calls the plugin function functionName with input.
// ctx applies to the wait for an instance and to the plugin's HTTP requests, but does not interrupt the plugin.
func (p *Pool) CallFunction(ctx context.Context, functionName string, input []byte) (output []byte, err error) {
	if err := p.acquireSlot(ctx); err != nil {
		return nil, err
	}
	defer p.releaseSlot()

	callKernel := &kernel{
		options:     &p.options,
		input:       input,
		sendRequest: func(url string, body []byte) (int, []byte) { return p.options.HandleRequest(ctx, url, body) },
	}
	pluginContext := context.WithValue(context.Background(), kernelKey{}, callKernel)
	if p.options.TimeLimit > 0 {
		var stopTimer func()
		pluginContext, stopTimer = startTimeLimit(pluginContext, callKernel, p.options.TimeLimit)
		defer stopTimer()
	}
	pluginInstance, err := p.acquireInstance(pluginContext)
	if err != nil {
		return nil, err
	}
	if err := pluginInstance.invokeFunction(pluginContext, functionName, callKernel); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", functionName, err), pluginInstance.Close(context.Background()))
	}
	p.releaseInstance(pluginInstance)
	return callKernel.output, nil
}

// startTimeLimit returns a context that is canceled when the plugin has run for timeLimit without an HTTP request.
// It wraps callKernel.sendRequest to stop the timer during each request and restart it afterwards.
func startTimeLimit(ctx context.Context, callKernel *kernel, timeLimit time.Duration) (_ context.Context, stopTimer func()) {
	ctx, cancel := context.WithCancel(ctx)
	timer := time.AfterFunc(timeLimit, cancel)
	sendRequest := callKernel.sendRequest
	callKernel.sendRequest = func(url string, body []byte) (int, []byte) {
		timer.Stop()
		defer timer.Reset(timeLimit)
		return sendRequest(url, body)
	}
	stopTimer = func() {
		timer.Stop()
		cancel()
	}
	return ctx, stopTimer
}

func (i *instance) invokeFunction(ctx context.Context, functionName string, callKernel *kernel) error {
	function := i.functions[functionName]
	if function == nil {
		function = i.ExportedFunction(functionName)
		i.functions[functionName] = function
	}
	if function == nil {
		return errors.New("the plugin does not export this function")
	}
	results, err := function.Call(ctx)
	if err != nil {
		return err
	}
	if len(results) != 1 || uint32(results[0]) != 0 {
		return fmt.Errorf("the plugin failed: %s", callKernel.errorMessage)
	}
	return nil
}

// acquireSlot waits until fewer than MaxInstances calls are in progress. It returns ErrBusy after AcquireTimeout or when ctx is done.
func (p *Pool) acquireSlot(ctx context.Context) error {
	select {
	case p.semaphore <- struct{}{}: // This fast path avoids creating a timer.
		return nil
	default:
	}
	ctx, cancel := context.WithTimeout(ctx, p.options.AcquireTimeout)
	defer cancel()
	select {
	case p.semaphore <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ErrBusy
	}
}

func (p *Pool) releaseSlot() { <-p.semaphore }

// acquireInstance returns an idle instance, or creates one if none is idle.
func (p *Pool) acquireInstance(ctx context.Context) (*instance, error) {
	if idleInstance := p.popIdleInstance(); idleInstance != nil {
		return idleInstance, nil
	}
	// By default wazero provides a fake clock and a deterministic random source, but the Go runtime needs real ones.
	config := wazero.NewModuleConfig().
		WithName("").
		WithStartFunctions("_initialize").
		WithSysWalltime().
		WithSysNanotime().
		WithRandSource(rand.Reader)
	module, err := p.runtime.InstantiateModule(ctx, p.module, config)
	if err != nil {
		return nil, err
	}
	return &instance{Module: module, functions: map[string]api.Function{}}, nil
}

// popIdleInstance removes and returns the most recently released instance. It returns nil if none is idle.
func (p *Pool) popIdleInstance() *instance {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	lastIndex := len(p.idleInstances) - 1
	if lastIndex < 0 {
		return nil
	}
	idleInstance := p.idleInstances[lastIndex]
	p.idleInstances = p.idleInstances[:lastIndex]
	return idleInstance
}

func (p *Pool) releaseInstance(pluginInstance *instance) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idleInstances = append(p.idleInstances, pluginInstance)
}
