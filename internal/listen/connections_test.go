package listen

import (
	"net"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
)

// mockConnection sends its name to closedNames when it is closed.
type mockConnection struct {
	net.Conn
	name        string
	closedNames chan string
}

func (c mockConnection) Close() error {
	c.closedNames <- c.name
	return nil
}

func TestConnectionLimiterEvictsOnlyLongestIdleConnection(t *testing.T) {
	closedNames := make(chan string)
	evictionCount := 0
	limiter := NewConnectionLimiter(2, func() { evictionCount++ })
	trackStates := func(name string, states ...http.ConnState) {
		for _, state := range states {
			limiter.TrackState(mockConnection{name: name, closedNames: closedNames}, state)
		}
	}
	trackStates("a", http.StateNew)
	trackStates("b", http.StateNew)
	trackStates("a", http.StateActive, http.StateIdle)
	trackStates("c", http.StateNew, http.StateActive)
	assert.Equal(t, "b", <-closedNames)

	trackStates("b", http.StateActive, http.StateClosed)
	trackStates("a", http.StateActive)
	trackStates("d", http.StateNew)
	assert.Equal(t, "d", <-closedNames)

	trackStates("a", http.StateHijacked)
	trackStates("e", http.StateNew)
	assert.Equal(t, 2, evictionCount)
}
