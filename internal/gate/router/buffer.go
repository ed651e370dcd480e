package router

import (
	"sync"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// unreservedBytes of each body are buffered without a reservation, so that large bodies
	// cannot prevent messages of typical size from being scored.
	unreservedBytes = 16 << 10
	// maxGzipRatio is the maximum compression ratio of gzip.
	maxGzipRatio = 1032
)

// BufferReservation is the part of Config.MaxBufferedBytes that one request body uses. It is safe for concurrent use.
type BufferReservation struct {
	router *Router
	// expansionRatio is the maximum ratio of the body's decoded size to its received size.
	expansionRatio int
	// mutex guards reservedBytes and isReleased.
	mutex         sync.Mutex
	reservedBytes int64
	isReleased    bool
}

// NewBufferReservation returns an empty reservation for the body of request. The caller must release it.
func (r *Router) NewBufferReservation(request Request) *BufferReservation {
	if isGzipEncoding(request.ContentEncoding) {
		return &BufferReservation{router: r, expansionRatio: maxGzipRatio}
	}
	return &BufferReservation{router: r, expansionRatio: 1}
}

// ReserveBytes grows the reservation for a body of which bodyBytes have been received in total. It returns "" on
// success, or the reason to stop buffering. A released reservation does not grow.
func (b *BufferReservation) ReserveBytes(bodyBytes int) api.Reason {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	config := &b.router.config
	if bodyBytes > config.MaxBodyBytes {
		return api.ReasonTooLarge
	}
	maxDecodedBytes := int64(min(bodyBytes*b.expansionRatio, config.MaxBodyBytes))
	additionalBytes := maxDecodedBytes - unreservedBytes - b.reservedBytes
	if additionalBytes <= 0 || b.isReleased {
		return ""
	}
	totalBytes := b.router.reservedBytes.Add(additionalBytes)
	if totalBytes > int64(config.MaxBufferedBytes) {
		b.router.reservedBytes.Add(-additionalBytes)
		return api.ReasonBuffersFull
	}
	b.reservedBytes += additionalBytes
	return ""
}

// ReleaseBytes returns the reserved bytes to the router. It is idempotent.
func (b *BufferReservation) ReleaseBytes() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.reservedBytes > 0 {
		b.router.reservedBytes.Add(-b.reservedBytes)
	}
	b.reservedBytes = 0
	b.isReleased = true
}
