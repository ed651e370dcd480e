package turnstore

import (
	"context"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"

	"github.com/scopegate/scopegate/sdk/api"
)

// InMemory is a Store that is local to this process.
type InMemory struct {
	mutex sync.Mutex
	turns *expirable.LRU[Key, api.Turn]
}

// NewInMemory returns a store that evicts a conversation after it has been idle for ttl,
// and evicts the least recently updated one when it exceeds maxConversations.
func NewInMemory(maxConversations int, ttl time.Duration) *InMemory {
	return &InMemory{turns: expirable.NewLRU[Key, api.Turn](maxConversations, nil, ttl)}
}

// AppendTurn implements Store. It never fails.
func (m *InMemory) AppendTurn(_ context.Context, key Key, turn api.Turn) (api.Turn, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	previous, _ := m.turns.Peek(key)
	m.turns.Add(key, previous.ApplyUpdate(turn))
	return previous, nil
}
