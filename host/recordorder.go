package host

import (
	"context"
	"sync"

	"github.com/scopegate/scopegate/sdk/api"
)

// orderedSidecar is a Sidecar that preserves the order of the Record calls within each conversation.
// The bot's turn is recorded concurrently with the response, so the user's next message could otherwise be recorded first.
type orderedSidecar struct {
	Sidecar
	// lastPendingRecords maps a conversationKey to a channel that is closed when the conversation's last queued record completes.
	lastPendingRecords sync.Map
}

type conversationKey struct {
	bundle         string
	conversationID string
}

// queueSlot is the position of a record in the queue of its conversation.
type queueSlot struct {
	// predecessorDone is closed when the preceding record completes. It is nil if there is no preceding record.
	predecessorDone chan struct{}
}

// queueSlotKey is the context key of a queueSlot.
type queueSlotKey struct{}

func newConversationKey(record *api.Record) conversationKey {
	return conversationKey{bundle: record.Bundle, conversationID: record.Conversation}
}

// reserveQueueSlot appends record to the queue of its conversation, without blocking.
// The caller must pass the returned context to Record, and then call releaseSlot.
func (s *orderedSidecar) reserveQueueSlot(ctx context.Context, record *api.Record) (_ context.Context, releaseSlot func()) {
	key := newConversationKey(record)
	done := make(chan struct{})
	predecessor, _ := s.lastPendingRecords.Swap(key, done)
	predecessorDone, _ := predecessor.(chan struct{})
	releaseSlot = func() {
		s.lastPendingRecords.CompareAndDelete(key, done)
		close(done)
	}
	return context.WithValue(ctx, queueSlotKey{}, queueSlot{predecessorDone: predecessorDone}), releaseSlot
}

// Record implements Sidecar. It first waits for the record that precedes the queueSlot in ctx or, if ctx has no slot,
// for the conversation's last queued record.
func (s *orderedSidecar) Record(ctx context.Context, record *api.Record) (api.Turn, error) {
	slot, hasSlot := ctx.Value(queueSlotKey{}).(queueSlot)
	if !hasSlot {
		predecessor, _ := s.lastPendingRecords.Load(newConversationKey(record))
		slot.predecessorDone, _ = predecessor.(chan struct{})
	}
	if slot.predecessorDone != nil {
		select {
		case <-slot.predecessorDone:
		case <-ctx.Done():
			return api.Turn{}, ctx.Err()
		}
	}
	return s.Sidecar.Record(ctx, record)
}
