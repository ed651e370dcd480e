// Package turnstore stores the last turn of each conversation, either in this process or in a Valkey server that replicas share.
package turnstore

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/scopegate/scopegate/sdk/api"
)

// Key identifies a conversation of one bundle. It is a hash, so a store never holds the conversation ID.
type Key [sha256.Size]byte

// NewKey returns the SHA-256 hash of bundleName and conversationID.
func NewKey(bundleName, conversationID string) Key {
	return sha256.Sum256(fmt.Appendf(nil, "%q%s", bundleName, conversationID))
}

// Store holds each conversation's last turn. Implementations are safe for concurrent use.
type Store interface {
	// AppendTurn atomically applies turn to the stored turn of key. It returns the previous turn, which is zero for a new conversation.
	AppendTurn(ctx context.Context, key Key, turn api.Turn) (previous api.Turn, err error)
}
