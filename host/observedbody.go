package host

import (
	"cmp"
	"errors"
	"io"
	"sync"

	"github.com/scopegate/scopegate/sdk/api"
)

// observedBody wraps a request body to run a callback at EOF, and optionally to buffer a copy of the content.
type observedBody struct {
	io.ReadCloser
	// reserve limits the size of the copy. If it is nil, no copy is made.
	reserve reserveFunc
	// onEOF is called once, with either the copy or the reason why it was discarded.
	onEOF func(content []byte, skipReason api.Reason)

	mutex      sync.Mutex
	buffer     []byte
	skipReason api.Reason
	reachedEOF bool
}

func (b *observedBody) Read(destination []byte) (int, error) {
	if b.reachedEOF {
		return 0, io.EOF
	}
	byteCount, err := b.ReadCloser.Read(destination)
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.reserve != nil && b.skipReason == "" {
		b.buffer = append(b.buffer, destination[:byteCount]...)
		b.skipReason = b.reserve(len(b.buffer))
		if b.skipReason != "" {
			b.buffer = nil
		}
	}
	b.reachedEOF = errors.Is(err, io.EOF)
	if b.reachedEOF {
		b.onEOF(b.buffer, b.skipReason)
		b.buffer = nil
	}
	return byteCount, err
}

// abortBuffering discards the copy. onEOF then receives skipReason, unless an earlier reason is already set.
func (b *observedBody) abortBuffering(skipReason api.Reason) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.buffer = nil
	b.skipReason = cmp.Or(b.skipReason, skipReason)
}
