package turnstore

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/gomodule/redigo/redis"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// requestTimeout bounds AppendTurn. It is well below the gate's timeout, because a message that may be refused waits for the result.
	requestTimeout = 100 * time.Millisecond
	// backgroundTimeout bounds the calls that no message waits for, so they can open a connection that takes longer than requestTimeout.
	backgroundTimeout = 3 * time.Second
	maxConnections    = 64
	// keyPrefix includes the version of the value format, because replicas of two releases share the values during an upgrade.
	keyPrefix = "scopegate:turn:1:"
	// maxSwapAttempts bounds the compare-and-swap attempts when messages of one conversation arrive concurrently.
	maxSwapAttempts = 8
	// maxPendingRepairs bounds the number of conversations whose failed write is tracked.
	maxPendingRepairs = 100_000
)

var addressPattern = regexp.MustCompile(`^(redis|valkey)s?://[^/?#]+(/\d*)?$`)

// compareAndSwapScript returns the current value of KEYS[1]. If that equals ARGV[1], the script replaces it
// with ARGV[2], which expires after ARGV[3] milliseconds.
var compareAndSwapScript = redis.NewScript(1, `
local found = redis.call('GET', KEYS[1]) or ''
if found == ARGV[1] then redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3]) end
return found`)

// placeholderTurn replaces a turn that could not be written or parsed. It exempts the next message from refusal,
// because the context of that message is unknown.
var placeholderTurn = api.Turn{User: api.OnTopic, Bot: api.Pending}

// Valkey is a Store in a Valkey or Redis server, which replicas share.
type Valkey struct {
	pool *redis.Pool
	ttl  time.Duration
	// pendingRepairs maps each conversation with a failed write to the highest ProtectedTurnCount among its unwritten turns.
	pendingRepairs *lru.Cache[Key, int]
	repairNeeded   chan struct{}
	warningLimiter rate.Sometimes
}

// NewValkey validates address and returns a store whose turns expire after ttl. It does not connect to the server,
// and its errors never contain the password.
func NewValkey(address string, ttl time.Duration) (*Valkey, error) {
	address = strings.TrimSpace(address)
	if _, err := url.Parse(address); err != nil || !addressPattern.MatchString(address) {
		return nil, errors.New("expected an address like redis://:PASSWORD@host:6379/0, or rediss:// for TLS, " +
			"with any / ? # @ or % in the password percent-encoded")
	}
	dialer := &valkeyDialer{address: address}
	pendingRepairs, _ := lru.New[Key, int](maxPendingRepairs) // It fails only for a size below 1.
	store := &Valkey{
		pool: &redis.Pool{
			MaxIdle:             maxConnections,
			MaxActive:           maxConnections,
			Wait:                true,
			DialContext:         dialer.dialContext,
			TestOnBorrowContext: validateConnection,
		},
		ttl:            ttl,
		pendingRepairs: pendingRepairs,
		repairNeeded:   make(chan struct{}, 1),
		warningLimiter: rate.Sometimes{Interval: time.Minute},
	}
	go store.runRepairLoop()
	return store, nil
}

// validateConnection pings a pooled connection that has been idle for longer than requestTimeout,
// because the server may have restarted or closed it.
func validateConnection(ctx context.Context, connection redis.Conn, lastUsedAt time.Time) error {
	var pingErr error
	if time.Since(lastUsedAt) > requestTimeout {
		_, pingErr = redis.DoContext(connection, ctx, "PING")
	}
	return errors.Join(pingErr, connection.Err())
}

// CheckWriteAccess writes an empty turn under the zero key, which belongs to no conversation.
func (v *Valkey) CheckWriteAccess(ctx context.Context) error {
	_, err := v.swapTurn(ctx, Key{}, api.Turn{})
	return err
}

// AppendTurn implements Store. After a failure, it schedules a write of placeholderTurn for key.
func (v *Valkey) AppendTurn(ctx context.Context, key Key, turn api.Turn) (previous api.Turn, err error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	err = v.repairConversation(ctx, key)
	if err == nil {
		previous, err = v.swapTurn(ctx, key, turn)
	}
	if err != nil {
		v.scheduleRepair(key, turn)
		v.warningLimiter.Do(func() { slog.Warn("a Valkey call failed, so messages in conversations are not refused", "error", err) })
	}
	return previous, err
}

func (v *Valkey) scheduleRepair(key Key, unwrittenTurn api.Turn) {
	protectedTurnCount, _ := v.pendingRepairs.Peek(key)
	v.pendingRepairs.Add(key, max(protectedTurnCount, unwrittenTurn.ProtectedTurnCount))
	select {
	case v.repairNeeded <- struct{}{}:
	default:
	}
}

// repairConversation writes placeholderTurn if an earlier write for key failed, and otherwise does nothing.
func (v *Valkey) repairConversation(ctx context.Context, key Key) error {
	protectedTurnCount, isPending := v.pendingRepairs.Peek(key)
	if !isPending {
		return nil
	}
	turn := placeholderTurn
	turn.ProtectedTurnCount = protectedTurnCount
	if _, err := v.swapTurn(ctx, key, turn); err != nil {
		return err
	}
	v.pendingRepairs.Remove(key)
	return nil
}

// runRepairLoop performs the pending repairs, most recent first, as soon as the server responds again.
// Other replicas then see that those conversations lost a turn.
func (v *Valkey) runRepairLoop() {
	ctx := context.Background()
	for range v.repairNeeded {
		for v.pendingRepairs.Len() > 0 {
			time.Sleep(requestTimeout)
			if err := v.CheckWriteAccess(ctx); err != nil {
				continue
			}
			for _, key := range slices.Backward(v.pendingRepairs.Keys()) {
				if err := v.repairConversation(ctx, key); err != nil {
					break
				}
			}
		}
	}
}

// swapTurn applies turn to the stored turn in a compare-and-swap loop, and returns the previous turn.
// The first attempt assumes that key has no value, so a new conversation takes one round trip and an existing one takes two.
func (v *Valkey) swapTurn(ctx context.Context, key Key, turn api.Turn) (previous api.Turn, err error) {
	ctx, cancel := context.WithTimeout(ctx, backgroundTimeout)
	defer cancel()
	connection, err := v.pool.GetContext(ctx)
	if err != nil {
		return previous, err
	}
	defer connection.Close()
	valkeyKey := keyPrefix + hex.EncodeToString(key[:])
	expectedValue := ""
	for range maxSwapAttempts {
		newValue, _ := json.Marshal(previous.ApplyUpdate(turn)) // No field of a Turn can fail to encode.
		reply, err := compareAndSwapScript.DoContext(ctx, connection, valkeyKey, expectedValue, newValue, v.ttl.Milliseconds())
		actualValue, err := redis.String(reply, err)
		if err != nil || actualValue == expectedValue {
			return previous, err
		}
		expectedValue = actualValue
		previous = parseTurn(actualValue)
	}
	return previous, fmt.Errorf("concurrent messages modified the conversation during each of %d write attempts", maxSwapAttempts)
}

// parseTurn decodes a stored value. It returns the zero turn for an empty value, and placeholderTurn for an invalid one.
func parseTurn(value string) api.Turn {
	if value == "" {
		return api.Turn{}
	}
	var turn api.Turn
	if err := json.Unmarshal([]byte(value), &turn); err != nil {
		return placeholderTurn
	}
	return turn
}
