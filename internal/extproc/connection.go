package extproc

import (
	"context"
	"net"
	"net/http"
	"sync"

	"google.golang.org/grpc/peer"
)

// trackingListener reports the states of its connections, for which gRPC has no hook.
type trackingListener struct {
	net.Listener
	trackState func(net.Conn, http.ConnState)
}

func (l trackingListener) Accept() (net.Conn, error) {
	accepted, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	connection := &trackedConnection{Conn: accepted, trackState: l.trackState}
	l.trackState(connection, http.StateNew)
	return connection, nil
}

type trackedConnection struct {
	net.Conn
	trackState func(net.Conn, http.ConnState)
	activation sync.Once
}

// connectionAddress is the local address of a connection. It is the only part of a connection that gRPC passes to a handler.
type connectionAddress struct {
	net.Addr
	connection *trackedConnection
}

func (c *trackedConnection) LocalAddr() net.Addr {
	return connectionAddress{Addr: c.Conn.LocalAddr(), connection: c}
}

func (c *trackedConnection) Close() error {
	c.trackState(c, http.StateClosed)
	return c.Conn.Close()
}

// markConnectionActive protects the connection of a stream, whose context is ctx, from eviction by the connection limit.
func markConnectionActive(ctx context.Context) {
	streamPeer, hasPeer := peer.FromContext(ctx)
	if !hasPeer {
		return
	}
	connection := streamPeer.LocalAddr.(connectionAddress).connection
	connection.activation.Do(func() { connection.trackState(connection, http.StateActive) })
}
