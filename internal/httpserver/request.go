package httpserver

import (
	"io"

	"github.com/valyala/fasthttp"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// maxBufferedBytes bounds the total size of the bodies of all requests in progress, excluding unreservedBodyBytes of each.
	maxBufferedBytes = 64 << 20
	// unreservedBodyBytes of each body are read without a reservation, so that large bodies cannot cause typical ones to be rejected.
	unreservedBodyBytes = 16 << 10
	// bufferGrowthFactor is the factor by which the buffer of a body of unknown length grows.
	bufferGrowthFactor = 4
)

// isAuthorized reports whether request has the token, either as a bearer token or, unless tokenHeader is "", in that header.
func (s *Server) isAuthorized(request *fasthttp.RequestCtx, tokenHeader string) bool {
	headers := &request.Request.Header
	if s.tokenVerifier.AcceptsAuthorization(headers.Peek("Authorization")) {
		return true
	}
	return tokenHeader != "" && s.tokenVerifier.matchesToken(headers.Peek(tokenHeader))
}

// authorizeAndHandle checks the token of request, reads its body within the limits, and calls handler.
// If a step fails, it returns the rejection without writing a response.
func (s *Server) authorizeAndHandle(request *fasthttp.RequestCtx, tokenHeader string, handler fasthttp.RequestHandler) *rejection {
	if !s.isAuthorized(request, tokenHeader) {
		return rejectionUnauthorized
	}
	contentLength := request.Request.Header.ContentLength()
	if contentLength > api.MaxBodyBytes {
		return rejectionTooLarge
	}
	if stream := request.RequestBodyStream(); stream != nil {
		body, reservedBytes, rejected := s.readBody(stream, contentLength)
		if reservedBytes > 0 {
			defer s.bufferQuota.Release(reservedBytes)
		}
		if rejected != nil {
			return rejected
		}
		request.Request.SetBodyRaw(body)
	}
	handler(request)
	return nil
}

// readBody reads a body of contentLength bytes, or of unknown length if contentLength is negative.
// The caller must release reservedBytes from s.bufferQuota, even after a rejection.
func (s *Server) readBody(stream io.Reader, contentLength int) (body []byte, reservedBytes int64, rejected *rejection) {
	readLimit := contentLength
	if contentLength < 0 {
		readLimit = api.MaxBodyBytes + 1
	}
	body = make([]byte, 0, min(readLimit, unreservedBodyBytes))
	body, err := fillBuffer(body, stream)
	for err == nil && len(body) < readLimit {
		newCapacity := min(readLimit, max(contentLength, bufferGrowthFactor*len(body)))
		additionalBytes := int64(newCapacity - len(body))
		if !s.bufferQuota.TryAcquire(additionalBytes) {
			return nil, reservedBytes, rejectionBuffersFull
		}
		reservedBytes += additionalBytes
		body = append(make([]byte, 0, newCapacity), body...)
		body, err = fillBuffer(body, stream)
	}
	switch {
	case len(body) > api.MaxBodyBytes:
		return nil, reservedBytes, rejectionTooLarge
	case err != nil && err != io.EOF: //nolint:errorlint // An io.Reader returns io.EOF unwrapped.
		return nil, reservedBytes, newReadErrorRejection(err)
	case len(body) < contentLength:
		return nil, reservedBytes, newReadErrorRejection(io.ErrUnexpectedEOF)
	}
	return body, reservedBytes, nil
}

// fillBuffer appends from stream to buffer until buffer reaches its capacity or a read returns an error.
func fillBuffer(buffer []byte, stream io.Reader) ([]byte, error) {
	for len(buffer) < cap(buffer) {
		byteCount, err := stream.Read(buffer[len(buffer):cap(buffer)])
		buffer = buffer[:len(buffer)+byteCount]
		if err != nil {
			return buffer, err
		}
	}
	return buffer, nil
}
