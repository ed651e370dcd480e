//go:build integration

package turnstore

import (
	"net"
	"testing"
	"time"

	"github.com/gomodule/redigo/redis"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

func TestValkeyReconnectsAfterFailover(t *testing.T) {
	for errorCode, serveStaleData := range map[string]string{"READONLY": "yes", "MASTERDOWN": "no"} {
		t.Run(errorCode, func(t *testing.T) {
			address := testkit.AllocateAddress(t)
			testkit.StartValkey(t, address, "--replica-serve-stale-data", serveStaleData)
			valkey, err := NewValkey("valkey://"+address, time.Hour)
			require.NoError(t, err)
			connections := make([]redis.Conn, 8)
			for index := range connections {
				connections[index], err = valkey.pool.GetContext(t.Context())
				require.NoError(t, err)
				_, err = connections[index].Do("PING")
				require.NoError(t, err)
			}

			// The old primary keeps its connections and becomes a replica of a new one, which takes over its address.
			// The new primary delays the synchronization, so the replication link stays down.
			host, primaryPort, _ := net.SplitHostPort(address)
			_, replicaPort, _ := net.SplitHostPort(testkit.AllocateAddress(t))
			_, err = connections[0].Do("CONFIG", "SET", "port", replicaPort)
			require.NoError(t, err)
			testkit.StartValkey(t, address, "--repl-diskless-sync-delay", "3600")
			_, err = connections[0].Do("REPLICAOF", host, primaryPort)
			require.NoError(t, err)
			for _, connection := range connections[1:] {
				require.NoError(t, connection.Close())
			}

			_, err = redis.NewScript(1, `return redis.call("SET", KEYS[1], "value")`).DoContext(t.Context(), connections[0], "key")
			require.ErrorContains(t, err, errorCode)
			require.NoError(t, connections[0].Close())

			assert.NoError(t, valkey.CheckWriteAccess(t.Context()))
			assert.Equal(t, 1, valkey.pool.ActiveCount(), "only the connection to the new primary is open")
		})
	}
}
