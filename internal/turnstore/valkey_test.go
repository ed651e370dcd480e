//go:build integration

package turnstore

import (
	"math/rand/v2"
	"syscall"
	"testing"
	"time"

	"github.com/gomodule/redigo/redis"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// startValkeyWithStores starts a Valkey server, and returns two stores that use it, as two sidecar replicas would.
func startValkeyWithStores(t *testing.T) (server *testkit.Server, stores [2]*Valkey) {
	server = testkit.StartValkey(t, testkit.AllocateAddress(t), "--requirepass", "s3cret")
	for index := range stores {
		store, err := NewValkey("valkey://:s3cret@"+server.Address, time.Hour)
		require.NoError(t, err)
		stores[index] = store
	}
	return server, stores
}

func TestValkeyStoresMatchSingleInMemoryStore(t *testing.T) {
	const conversationCount = 8
	_, stores := startValkeyWithStores(t)
	referenceStore := NewInMemory(100, time.Hour)
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		key := Key{byte(random.IntN(conversationCount))}
		turn := api.Turn{
			User:               []api.UserTurn{api.OnTopic, api.Refused, api.Event}[random.IntN(3)],
			Bot:                []api.BotTurn{api.Unseen, api.Question, api.Statement}[random.IntN(3)],
			ProtectedTurnCount: 3 * random.IntN(2),
		}
		expected, _ := referenceStore.AppendTurn(t.Context(), key, turn)
		actual, err := stores[random.IntN(2)].swapTurn(t.Context(), key, turn)
		require.NoError(t, err)
		require.Equal(t, expected, actual)
	}
	connection := stores[0].pool.Get()
	defer connection.Close()
	keys, err := redis.Strings(connection.Do("KEYS", "*"))
	require.NoError(t, err)
	require.Len(t, keys, conversationCount)
	ttlSeconds, err := redis.Int(connection.Do("TTL", keys[0]))
	require.NoError(t, err)
	assert.InDelta(t, 3600, ttlSeconds, 60)
}

func TestValkeyWritesPlaceholderTurnAfterFailedWrite(t *testing.T) {
	server, stores := startValkeyWithStores(t)
	key := Key{1}
	server.SendSignal(t, syscall.SIGSTOP)
	_, err := stores[0].AppendTurn(t.Context(), key, api.Turn{User: api.OnTopic, Bot: api.Statement, ProtectedTurnCount: 3})
	require.Error(t, err)
	server.SendSignal(t, syscall.SIGCONT)

	require.Eventually(t, func() bool { return stores[0].pendingRepairs.Len() == 0 }, time.Minute, 10*time.Millisecond)
	previous, err := stores[1].swapTurn(t.Context(), key, api.Turn{User: api.Refused})
	require.NoError(t, err)
	assert.Equal(t, api.Turn{User: api.OnTopic, Bot: api.Pending, ProtectedTurnCount: 3}, previous)
}
