package llm

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

// maxOverdueDuration is how long a call may continue after its deadline. It equals Ollama's default timeout for loading a model.
const maxOverdueDuration = 5 * time.Minute

// overdueSlot lets one call at a time continue after its caller's deadline. Ollama stops loading a model when the request
// that started the load is canceled, so with a timeout below the load time, the model would otherwise never be ready.
type overdueSlot struct{ isOccupied atomic.Bool }

// runCall returns the result of call, or errTimeout as soon as ctx ends. At the deadline of ctx, call continues
// in the background if the slot is free, and is canceled otherwise.
func (s *overdueSlot) runCall[T any](ctx context.Context, call func(context.Context) (T, error)) (T, error) {
	var result, noResult T
	if ctx.Err() != nil {
		return noResult, errTimeout
	}
	callCtx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	callErr := make(chan error, 1)
	go func() {
		defer cancel()
		var err error
		result, err = call(callCtx)
		callErr <- err
	}()
	select {
	case err := <-callErr:
		return result, err
	case <-ctx.Done():
	}
	if !errors.Is(ctx.Err(), context.DeadlineExceeded) || !s.isOccupied.CompareAndSwap(false, true) {
		cancel()
		return noResult, errTimeout
	}
	timer := time.AfterFunc(maxOverdueDuration, cancel)
	context.AfterFunc(callCtx, func() {
		timer.Stop()
		s.isOccupied.Store(false)
	})
	return noResult, errTimeout
}
