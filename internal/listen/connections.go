package listen

import (
	"container/list"
	"net"
	"net/http"
	"sync"
)

// ConnectionLimiter bounds the number of a server's open connections. At the limit, a new connection evicts the one that has been
// idle the longest, so that idle clients cannot exclude others. If all the others are active, the new connection is closed.
type ConnectionLimiter struct {
	maxConnections int
	onEviction     func()

	mutex sync.Mutex
	// openConnections maps each connection to its element of idleConnections, or to nil while it is active.
	openConnections map[net.Conn]*list.Element
	// idleConnections is ordered by the time at which each became idle, oldest first.
	idleConnections list.List
}

// NewConnectionLimiter returns a limiter that allows maxConnections, and calls onEviction for each connection that it closes.
func NewConnectionLimiter(maxConnections int, onEviction func()) *ConnectionLimiter {
	return &ConnectionLimiter{maxConnections: maxConnections, onEviction: onEviction, openConnections: map[net.Conn]*list.Element{}}
}

// TrackState records the new state of connection and enforces the limit. Use it as http.Server.ConnState.
func (l *ConnectionLimiter) TrackState(connection net.Conn, state http.ConnState) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	idleElement, isOpen := l.openConnections[connection]
	if !isOpen && state != http.StateNew {
		return
	}
	if idleElement != nil {
		l.idleConnections.Remove(idleElement)
	}
	switch state {
	case http.StateNew, http.StateIdle:
		l.openConnections[connection] = l.idleConnections.PushBack(connection)
	case http.StateActive:
		l.openConnections[connection] = nil
	case http.StateHijacked, http.StateClosed:
		delete(l.openConnections, connection)
	}
	if len(l.openConnections) > l.maxConnections {
		evicted := l.idleConnections.Remove(l.idleConnections.Front()).(net.Conn)
		delete(l.openConnections, evicted)
		l.onEviction()
		// Closing a TLS connection can block while it sends the close_notify alert.
		go evicted.Close()
	}
}
