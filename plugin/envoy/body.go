//go:build wasip1

package main

// bodyReader is proxywasm.GetHttpRequestBody or proxywasm.GetHttpResponseBody.
type bodyReader func(offset, maxBytes int) ([]byte, error)

// appendBodyChunk appends the new bytes in Envoy's buffer, whose size is bufferBytes, to body.
// If the result would exceed maxBytes, it returns body unchanged and false.
//
// isPaused must be true if the filter pauses the stream between chunks. Envoy's buffer then accumulates the whole body.
// Otherwise the buffer contains only the latest chunk.
func appendBodyChunk(body []byte, readBody bodyReader, bufferBytes, maxBytes int, isPaused bool) (_ []byte, isWithinLimit bool) {
	offset := 0
	if isPaused {
		offset = len(body)
	}
	chunkBytes := bufferBytes - offset
	if len(body)+chunkBytes > maxBytes {
		return body, false
	}
	if chunkBytes <= 0 {
		return body, true
	}
	chunk, err := readBody(offset, chunkBytes)
	logHostError("reading a body", err)
	if body == nil {
		return chunk, true // This avoids a copy for a body that arrives in one chunk.
	}
	return append(body, chunk...), true
}
