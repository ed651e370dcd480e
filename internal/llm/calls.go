package llm

import (
	"context"
	"time"

	"github.com/scopegate/scopegate/internal/parallel"
)

// ProcessConcurrently calls processItem for every item, with at most limits.MaxConcurrency calls in progress. It stops at the first error.
func ProcessConcurrently[T any](ctx context.Context, limits Limits, items []T, processItem func(context.Context, T) error) error {
	return parallel.ForWithLimit(ctx, len(items), limits.MaxConcurrency, func(ctx context.Context, index int) error {
		return processItem(ctx, items[index])
	})
}

// CallWithinLimits calls sendRequest, and retries up to limits.MaxRetries times after HTTP status 429 or 5xx. limits.Timeout applies
// to each attempt. The delay starts at one second and doubles (exponential backoff), and is at least the response's Retry-After.
// It returns the last attempt's error if ctx ends first, or if Retry-After exceeds five minutes.
func CallWithinLimits[T any](ctx context.Context, limits Limits, sendRequest func(context.Context) (T, error)) (T, error) {
	for retryCount := 0; ; retryCount++ {
		attemptCtx, cancel := context.WithTimeout(ctx, limits.Timeout)
		result, err := sendRequest(attemptCtx)
		cancel()
		retryAfter := unwrapError(err).retryAfter
		if retryCount == limits.MaxRetries || !isRetryableError(err) || retryAfter > maxRetryAfter {
			return result, err
		}
		select {
		case <-ctx.Done():
			return result, err
		case <-time.After(max(time.Second<<retryCount, retryAfter)):
		}
	}
}
