package llm

import (
	"sync"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// maxCredit is the capacity of the token bucket, in calls.
	maxCredit = 50
	// initialCallLimit is the number of initial calls that may precede their credit, so that the first messages can reach the LLM.
	initialCallLimit = 10
	// reservedCredit is the credit that a low-priority call may not use.
	reservedCredit = maxCredit / 2
)

// Budget is a token bucket that limits the fraction of messages sent to the LLM. Of the first n messages, it allows at most
// max(maxFraction × n, 10). It is safe for concurrent use, and a nil Budget allows every call.
type Budget struct {
	maxFraction float64

	mutex     sync.Mutex
	credit    float64
	callCount int
}

// NewBudget returns a budget for maxFraction of the messages, which must be in [0, 1]. A fraction of 0 allows no calls.
func NewBudget(maxFraction float64) *Budget { return &Budget{maxFraction: maxFraction} }

// AddCredit adds the credit for one scored message.
func (b *Budget) AddCredit() {
	if b == nil {
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.credit = min(b.credit+b.maxFraction, maxCredit)
}

// TryAcquire reports whether a call with prompt is allowed, and if so deducts its credit.
func (b *Budget) TryAcquire(prompt *api.Prompt) bool {
	if b == nil {
		return true
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	requiredCredit := 1.0
	if prompt.IsLowPriority && b.maxFraction < 1 {
		requiredCredit += reservedCredit
	}
	if b.credit < requiredCredit && (b.callCount >= initialCallLimit || b.maxFraction == 0) {
		return false
	}
	b.credit--
	b.callCount++
	return true
}
