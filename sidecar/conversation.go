package sidecar

import (
	"context"
	"time"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/turnstore"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// DefaultMaxConversations is the default capacity of the in-memory turn store.
	DefaultMaxConversations = 100_000
	// DefaultConversationTTL is the default time after which an idle conversation expires.
	// It is 24 hours because asynchronous channels such as SMS can have that delay between turns.
	DefaultConversationTTL = 24 * time.Hour
)

// replyTimeout bounds the embedding of a bot's reply. It is shorter than the default score timeout,
// so an overloaded queue rejects the bot's replies before users' messages.
const replyTimeout = 250 * time.Millisecond

// Record stores the latest turn of a conversation, and returns the previous one.
func (s *Sidecar) Record(ctx context.Context, record *api.Record) (api.Turn, error) {
	bundle := s.findBundle(record.Bundle)
	if bundle == nil {
		return api.Turn{}, api.ErrUnknownBundle
	}
	key := turnstore.NewKey(bundle.Name, record.Conversation)
	update := record.Turn
	if record.ReplyText == "" {
		s.waitForReply(ctx, key)
	} else {
		markReplyStored := s.markReplyInProgress(key)
		defer markReplyStored()
		update = s.addReplySketch(ctx, bundle, update, record.ReplyText)
	}
	startTime := time.Now()
	previous, err := s.turnStore.AppendTurn(ctx, key, update)
	s.metrics.turnStoreSeconds.Observe(time.Since(startTime).Seconds())
	if err != nil {
		s.metrics.turnStoreFailures.Inc()
		return api.Turn{}, protocol.ErrTurnStore
	}
	s.metrics.turnStoreSuccesses.Inc()
	return previous, nil
}

// addReplySketch returns update with the embedding sketch of replyText. If scoring fails or exceeds replyTimeout,
// it sets update.Bot to api.Pending, which exempts the next message from refusal.
func (s *Sidecar) addReplySketch(ctx context.Context, bundle *servedBundle, update api.Turn, replyText string) api.Turn {
	ctx, cancel := context.WithTimeout(ctx, replyTimeout)
	defer cancel()
	score, _, err := s.scoreWithCache(ctx, bundle, bundle.scorer.Load(), replyText, nil)
	if err != nil {
		update.Bot = api.Pending
	}
	update.BotSketch = score.Topic.Sketch
	return update
}

// markReplyInProgress makes waitForReply block for key until markReplyStored is called.
func (s *Sidecar) markReplyInProgress(key turnstore.Key) (markReplyStored func()) {
	replyStored := make(chan struct{})
	s.repliesInProgress.Store(key, replyStored)
	return func() {
		s.repliesInProgress.CompareAndDelete(key, replyStored)
		close(replyStored)
	}
}

// waitForReply blocks while a reply in the conversation is being embedded, so that the next message is stored after that reply.
func (s *Sidecar) waitForReply(ctx context.Context, key turnstore.Key) {
	if replyStored, isInProgress := s.repliesInProgress.Load(key); isInProgress {
		select {
		case <-replyStored.(chan struct{}):
		case <-ctx.Done():
		}
	}
}
