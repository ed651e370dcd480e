package llm

import (
	"fmt"
	"sync"
	"time"
)

// maxRetryAfter is the longest delay in a Retry-After header that a caller waits for, and for which calls are suspended.
const maxRetryAfter = 5 * time.Minute

// suspension suspends all calls to a server until the time that its Retry-After header named. It is safe for concurrent use.
type suspension struct {
	mutex   sync.Mutex
	endTime time.Time
	// cause is the response that set endTime.
	cause Error
}

// recordError extends the suspension if err has a Retry-After delay.
func (s *suspension) recordError(err error) {
	llmErr := unwrapError(err)
	endTime := time.Now().Add(min(llmErr.retryAfter, maxRetryAfter))
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if llmErr.retryAfter > 0 && endTime.After(s.endTime) {
		s.endTime = endTime
		s.cause = *llmErr
	}
}

// getError returns nil if calls are allowed, and otherwise the cause of the suspension with the remaining delay.
func (s *suspension) getError() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	remainingDelay := time.Until(s.endTime)
	if remainingDelay <= 0 {
		return nil
	}
	llmErr := s.cause
	if llmErr.retryAfter <= maxRetryAfter {
		llmErr.retryAfter = remainingDelay
	}
	return fmt.Errorf("calls are suspended, because %w", &llmErr)
}
