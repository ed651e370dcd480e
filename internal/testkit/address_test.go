package testkit

import (
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAllocateAddressReservesPortBeforeServerListens(t *testing.T) {
	address := AllocateAddress(t)
	assert.False(t, reserveAddress(t, address))

	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", address)
	require.NoError(t, err)
	require.NoError(t, listener.Close())
}
