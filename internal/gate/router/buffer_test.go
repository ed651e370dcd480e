package router

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

const bufferLimitsConfig = `{"max_body_bytes":100000,"max_buffered_bytes":300000}`

func TestBufferReservationsRespectLimitAndReleaseAllBytes(t *testing.T) {
	router := newTestRouter(t, bufferLimitsConfig)
	random := rand.New(rand.NewPCG(1, 2))
	encodings := []string{"", "gzip"}
	reservations := make([]*BufferReservation, 20)
	for i := range reservations {
		reservations[i] = router.NewBufferReservation(Request{ContentEncoding: encodings[i%2]})
	}
	observedReasons := map[api.Reason]bool{}
	for range 2000 {
		index := random.IntN(len(reservations))
		if random.IntN(4) == 0 {
			reservations[index].ReleaseBytes()
			reservations[index].ReserveBytes(90_000) // Growth after the release would leak these bytes.
			reservations[index] = router.NewBufferReservation(Request{})
		}
		reason := reservations[index].ReserveBytes(random.IntN(110_000))
		observedReasons[reason] = true
		require.LessOrEqual(t, router.reservedBytes.Load(), int64(300_000))
		require.Empty(t, router.NewBufferReservation(Request{}).ReserveBytes(unreservedBytes))
	}
	for _, reservation := range reservations {
		reservation.ReleaseBytes()
	}
	assert.Zero(t, router.reservedBytes.Load())
	assert.Equal(t, map[api.Reason]bool{"": true, api.ReasonTooLarge: true, api.ReasonBuffersFull: true}, observedReasons)
}

func TestGzipReservationCoversMaximumDecodedSize(t *testing.T) {
	router := newTestRouter(t, bufferLimitsConfig)
	require.Empty(t, router.NewBufferReservation(Request{ContentEncoding: "gzip"}).ReserveBytes(200))
	assert.Equal(t, int64(100_000-unreservedBytes), router.reservedBytes.Load())
}
