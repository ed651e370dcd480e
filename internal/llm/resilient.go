package llm

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"
	"github.com/sony/gobreaker/v2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// The circuit breaker opens after breakerFailureThreshold consecutive failures, and stays open for breakerOpenDuration.
	breakerFailureThreshold = 5
	breakerOpenDuration     = 5 * time.Second
	// cacheTTL bounds how long the cached answers of a replaced model are used.
	cacheTTL = 10 * time.Minute
)

// Completer returns the most likely first tokens of the reply to a prompt. GetFailureReason classifies its errors.
type Completer interface {
	CompletePrompt(ctx context.Context, prompt *api.Prompt) ([]api.Token, error)
}

// Limits configures a ResilientClient.
type Limits struct {
	// Timeout bounds each attempt of a call, including the call's wait for a concurrency slot.
	Timeout time.Duration
	// MaxConcurrency is the maximum number of concurrent calls to the server.
	MaxConcurrency int
	// CacheSize is the number of answers in the LRU cache; 0 disables the cache.
	CacheSize int
	// MaxRetries is the maximum number of retries after a response with status 429 or 5xx.
	MaxRetries int
}

// ResilientClient adds a timeout, a concurrency limit, retries, a circuit breaker and a cache to a Completer.
// Concurrent calls with equal prompts make one request. It is safe for concurrent use.
type ResilientClient struct {
	completer        Completer
	limits           Limits
	concurrencySlots *semaphore.Weighted
	breaker          *gobreaker.CircuitBreaker[[]api.Token]
	inFlightCalls    singleflight.Group
	// cache is keyed by a hash, so it retains no message text. It is nil if caching is disabled.
	cache *expirable.LRU[string, []api.Token]
}

var (
	errBusy        = &Error{Reason: api.ReasonLLMBusy, message: "the LLM has too many calls in progress"}
	errCircuitOpen = &Error{Reason: api.ReasonLLMCircuitOpen, message: "the LLM's circuit breaker is open after repeated failures"}
)

// NewResilientClient returns a client that applies limits to the calls to completer.
func NewResilientClient(completer Completer, limits Limits) *ResilientClient {
	client := &ResilientClient{completer: completer, limits: limits, concurrencySlots: semaphore.NewWeighted(int64(limits.MaxConcurrency))}
	client.breaker = gobreaker.NewCircuitBreaker[[]api.Token](gobreaker.Settings{
		Timeout:     breakerOpenDuration,
		ReadyToTrip: func(counts gobreaker.Counts) bool { return counts.ConsecutiveFailures >= breakerFailureThreshold },
		IsExcluded:  isExcludedFromBreaker,
		OnStateChange: func(_ string, _, newState gobreaker.State) {
			if newState == gobreaker.StateClosed {
				slog.Info("the LLM has recovered")
			}
		},
	})
	if limits.CacheSize > 0 {
		client.cache = expirable.NewLRU[string, []api.Token](limits.CacheSize, nil, cacheTTL)
	}
	return client
}

// isExcludedFromBreaker reports whether err says nothing about the server's health, or already suspends calls by its Retry-After.
func isExcludedFromBreaker(err error) bool {
	return errors.Is(err, errBusy) || errors.Is(err, ErrFiltered) || unwrapError(err).retryAfter > 0
}

// ComputeCacheKey returns the SHA-256 hash of all the fields of prompt, in hexadecimal.
func ComputeCacheKey(prompt *api.Prompt) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%#v", *prompt)))
}

// CompletePrompt implements Completer. The returned tokens are shared between callers and must not be modified.
func (c *ResilientClient) CompletePrompt(ctx context.Context, prompt *api.Prompt) ([]api.Token, error) {
	cacheKey := ComputeCacheKey(prompt)
	if c.cache != nil {
		if tokens, isFound := c.cache.Get(cacheKey); isFound {
			return tokens, nil
		}
	}
	sharedResult := c.inFlightCalls.DoChan(cacheKey, func() (any, error) {
		tokens, err := c.breaker.Execute(func() ([]api.Token, error) { return c.callServer(ctx, prompt) })
		if errors.Is(err, gobreaker.ErrOpenState) || errors.Is(err, gobreaker.ErrTooManyRequests) {
			err = errCircuitOpen
		} else if err == nil && c.cache != nil {
			c.cache.Add(cacheKey, tokens)
		}
		return tokens, err
	})
	select {
	case result := <-sharedResult:
		return result.Val.([]api.Token), result.Err
	case <-ctx.Done():
		return nil, errTimeout
	}
}

// callServer makes the call that all callers with an equal prompt wait for. It ignores the cancellation of firstCallerCtx,
// because the other callers may still be waiting.
func (c *ResilientClient) callServer(firstCallerCtx context.Context, prompt *api.Prompt) ([]api.Token, error) {
	ctx := context.WithoutCancel(firstCallerCtx)
	startTime := time.Now()
	// A call that starts after a third of the timeout would rarely finish, and the breaker would count it as a server failure.
	acquireCtx, cancelAcquire := context.WithTimeout(ctx, c.limits.Timeout/3)
	defer cancelAcquire()
	if err := c.concurrencySlots.Acquire(acquireCtx, 1); err != nil {
		return nil, errBusy
	}
	defer c.concurrencySlots.Release(1)

	limits := c.limits
	limits.Timeout -= time.Since(startTime)
	tokens, err := CallWithinLimits(ctx, limits, func(ctx context.Context) ([]api.Token, error) {
		return c.completer.CompletePrompt(ctx, prompt)
	})
	if err != nil && !isExcludedFromBreaker(err) && c.breaker.Counts().ConsecutiveFailures == breakerFailureThreshold-1 {
		slog.Warn("the LLM keeps failing, so decisions use only the first stage", "error", err)
	}
	return tokens, err
}
