package turnstore

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestInMemoryStoreExpiresIdleConversation(t *testing.T) {
	store := NewInMemory(2, 10*time.Millisecond)
	_, err := store.AppendTurn(t.Context(), Key{1}, api.Turn{User: api.Refused})
	require.NoError(t, err)
	assert.Eventually(t, func() bool { return store.turns.Len() == 0 }, 10*time.Second, 10*time.Millisecond)
}

func TestNewValkeyErrorOmitsPassword(t *testing.T) {
	for _, address := range []string{"s3cret:6379", "redis://:s3cret/x@host", "http://:s3cret@host", "redis://:1/s3cret@host"} {
		_, err := NewValkey(address, time.Hour)
		require.ErrorContains(t, err, "an address like", address)
		assert.NotContains(t, err.Error(), "s3cret")
	}
}
