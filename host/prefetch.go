package host

import (
	"errors"
	"io"
	"sync"
	"time"

	"github.com/scopegate/scopegate/sdk/api"
)

// The read buffer starts at initialChunkBytes, and grows by chunkGrowthFactor after each read that fills it, up to maxChunkBytes.
const (
	initialChunkBytes = 512
	chunkGrowthFactor = 4
	maxChunkBytes     = 32 << 10
)

// reserveFunc reserves buffer quota for a body that has grown to sizeBytes. It returns the reason to stop buffering, or "".
type reserveFunc func(sizeBytes int) api.Reason

// prefetchedBody is a request body that a goroutine reads into memory, so that the gate can score it before the bot reads it.
// Read returns the complete body, even if prefetching stopped before the end.
type prefetchedBody struct {
	io.ReadCloser
	// prefetchDone is closed after the last read of fillBuffer.
	prefetchDone chan struct{}

	mutex  sync.Mutex
	buffer []byte
	// readErr is the error from the last read of fillBuffer.
	readErr    error
	skipReason api.Reason
	// shouldStop is set when prefetchBody returns, after which fillBuffer starts no further read.
	shouldStop bool
}

// prefetchBody reads body until its end, until reserve returns a reason, or until timeout. It returns a replacement for
// body, and either the complete content or the reason why the request must be skipped.
func prefetchBody(body io.ReadCloser, reserve reserveFunc, timeout time.Duration) (_ io.ReadCloser, content []byte, skipReason api.Reason) {
	prefetched := &prefetchedBody{ReadCloser: body, prefetchDone: make(chan struct{})}
	// The reads need a separate goroutine, because interrupting one would break the connection.
	go prefetched.fillBuffer(reserve)
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	select {
	case <-prefetched.prefetchDone:
	case <-timer.C:
	}

	prefetched.mutex.Lock()
	defer prefetched.mutex.Unlock()
	prefetched.shouldStop = true
	switch {
	case prefetched.skipReason != "":
		return prefetched, nil, prefetched.skipReason
	case errors.Is(prefetched.readErr, io.EOF):
		return prefetched, prefetched.buffer, ""
	case prefetched.readErr != nil:
		return prefetched, nil, api.ReasonMalformed
	}
	return prefetched, nil, api.ReasonSlowBody
}

func (b *prefetchedBody) fillBuffer(reserve reserveFunc) {
	defer close(b.prefetchDone)
	// Reading directly into b.buffer would prevent its garbage collection for as long as a read blocks.
	chunk := make([]byte, initialChunkBytes)
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for !b.shouldStop && b.readErr == nil && b.skipReason == "" {
		b.mutex.Unlock()
		byteCount, err := b.ReadCloser.Read(chunk)
		b.mutex.Lock()
		b.buffer = append(b.buffer, chunk[:byteCount]...)
		b.readErr = err
		if byteCount == len(chunk) && byteCount < maxChunkBytes {
			chunk = make([]byte, chunkGrowthFactor*byteCount)
		}
		b.skipReason = reserve(len(b.buffer))
	}
}

// Read returns the prefetched bytes, followed by the remainder of the underlying body.
func (b *prefetchedBody) Read(destination []byte) (int, error) {
	if byteCount := b.readBuffer(destination); byteCount > 0 {
		return byteCount, nil
	}
	<-b.prefetchDone // A pending read may still append to the buffer.
	if byteCount := b.readBuffer(destination); byteCount > 0 {
		return byteCount, nil
	}
	if b.readErr != nil {
		return 0, b.readErr
	}
	return b.ReadCloser.Read(destination)
}

// readBuffer moves bytes from the buffer to destination, and returns their count.
func (b *prefetchedBody) readBuffer(destination []byte) int {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	byteCount := copy(destination, b.buffer)
	b.buffer = b.buffer[byteCount:]
	if len(b.buffer) == 0 {
		b.buffer = nil // Free the memory now, because the request may last much longer than its upload.
	}
	return byteCount
}
