package turnstore

import (
	"context"
	"errors"
	"regexp"
	"sync/atomic"
	"time"

	"github.com/gomodule/redigo/redis"
)

// replicaErrorPattern matches the error replies of a server that is not the primary.
// It is not anchored, because Redis 6 wraps an error from a script in additional text.
var replicaErrorPattern = regexp.MustCompile(`\b(READONLY|MASTERDOWN)\b`)

var errFailover = errors.New("the Valkey connection was opened before a failover")

// valkeyDialer opens connections that all become invalid when one of them receives an error reply from a replica.
// After a failover, the address resolves to the new primary, but open connections remain connected to the old one.
type valkeyDialer struct {
	address       string
	failoverCount atomic.Uint64
}

// dialContext implements redis.Pool.DialContext.
func (d *valkeyDialer) dialContext(ctx context.Context) (redis.Conn, error) {
	failoverCount := d.failoverCount.Load()
	deadline, _ := ctx.Deadline() // The TLS handshake ignores ctx, so it needs a separate timeout.
	connection, err := redis.DialURLContext(ctx, d.address, redis.DialTLSHandshakeTimeout(max(1, time.Until(deadline))))
	if err != nil {
		return nil, err
	}
	return &valkeyConnection{ConnWithContext: connection.(redis.ConnWithContext), dialer: d, failoverCountAtDial: failoverCount}, nil
}

type valkeyConnection struct {
	redis.ConnWithContext
	dialer              *valkeyDialer
	failoverCountAtDial uint64
}

// DoContext implements redis.ConnWithContext.
func (c *valkeyConnection) DoContext(ctx context.Context, command string, arguments ...any) (any, error) {
	reply, err := c.ConnWithContext.DoContext(ctx, command, arguments...)
	if err != nil && replicaErrorPattern.MatchString(err.Error()) {
		c.dialer.failoverCount.CompareAndSwap(c.failoverCountAtDial, c.failoverCountAtDial+1)
	}
	return reply, err
}

// Err implements redis.Conn. The pool closes a returned connection whose Err is not nil.
func (c *valkeyConnection) Err() error {
	if c.dialer.failoverCount.Load() != c.failoverCountAtDial {
		return errFailover
	}
	return c.ConnWithContext.Err()
}
