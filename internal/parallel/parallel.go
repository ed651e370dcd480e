// Package parallel runs loops of independent tasks with bounded concurrency.
package parallel

import (
	"cmp"
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// chunksPerThread is how many chunks Map creates for each thread, so that slow items do not unbalance the load.
const chunksPerThread = 16

// ForWithLimit calls runTask for each index in [0, taskCount), with at most maxConcurrency calls in progress.
// After the first error, or once ctx is done, it cancels the context of the running tasks and starts no more.
// It returns the first error, or else the cause of the cancellation of ctx.
func ForWithLimit(ctx context.Context, taskCount, maxConcurrency int, runTask func(ctx context.Context, index int) error) error {
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(maxConcurrency)
	for index := 0; index < taskCount && groupCtx.Err() == nil; index++ {
		group.Go(func() error { return runTask(groupCtx, index) })
	}
	err := group.Wait()
	return cmp.Or(err, context.Cause(ctx))
}

// For calls runTask for each index in [0, taskCount), with at most GOMAXPROCS calls in progress.
// It starts no more tasks after the first error, which it returns.
func For(taskCount int, runTask func(index int) error) error {
	return ForWithLimit(context.Background(), taskCount, runtime.GOMAXPROCS(0), func(_ context.Context, index int) error {
		return runTask(index)
	})
}

// Map applies transform to each item in parallel, and returns the results in the order of items.
func Map[In, Out any](items []In, transform func(In) Out) []Out {
	results := make([]Out, len(items))
	chunkSize := 1 + len(items)/(chunksPerThread*runtime.GOMAXPROCS(0))
	chunkCount := (len(items) + chunkSize - 1) / chunkSize
	_ = For(chunkCount, func(chunkIndex int) error {
		start := chunkIndex * chunkSize
		end := min(len(items), start+chunkSize)
		for index := start; index < end; index++ {
			results[index] = transform(items[index])
		}
		return nil
	})
	return results
}
