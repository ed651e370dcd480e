//go:build wasip1

package main

// Envoy also invokes the callbacks in this file for the plugin's local replies. They ignore those,
// because responseAction and responseHeaders are nil.

import (
	"strconv"

	"github.com/proxy-wasm/proxy-wasm-go-sdk/proxywasm"
	"github.com/proxy-wasm/proxy-wasm-go-sdk/proxywasm/types"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/gate/router"
)

func (s *stream) OnHttpResponseHeaders(_ int, endOfStream bool) types.Action {
	if s.responseAction == nil && s.responseHeaders == nil {
		return types.ActionContinue
	}
	headers, err := proxywasm.GetHttpResponseHeaders()
	logHostError("reading the response headers", err)
	if s.responseHeaders != nil {
		stripScopeHeaders(headers, proxywasm.RemoveHttpResponseHeader)
		for _, header := range s.responseHeaders {
			logHostError("setting a response header", proxywasm.ReplaceHttpResponseHeader(header[0], header[1]))
		}
	}
	if s.responseAction == nil {
		return types.ActionContinue
	}
	s.response.Status, _ = strconv.Atoi(router.FindHeader(headers, ":status"))
	s.response.ContentEncoding = router.FindHeader(headers, "content-encoding")
	contentLength, _ := strconv.Atoi(router.FindHeader(headers, "content-length"))
	if endOfStream || contentLength > router.MaxReplyBytes {
		s.processResponse()
	} else if s.responseAction.RewritesBody() {
		logHostError("removing the content-length header", proxywasm.RemoveHttpResponseHeader("content-length"))
	}
	return types.ActionContinue
}

func (s *stream) OnHttpResponseBody(bufferBytes int, endOfStream bool) types.Action {
	if s.responseAction == nil {
		return types.ActionContinue
	}
	shouldPause := s.responseAction.RewritesBody()
	body, isWithinLimit := appendBodyChunk(s.response.Body, proxywasm.GetHttpResponseBody, bufferBytes, router.MaxReplyBytes, shouldPause)
	s.response.Body = body
	switch {
	case !isWithinLimit:
		s.response.Body = nil
	case !endOfStream && shouldPause:
		return types.ActionPause
	case !endOfStream:
		return types.ActionContinue
	}
	rewrittenBody := s.processResponse()
	if rewrittenBody != nil {
		logHostError("replacing the response body", proxywasm.ReplaceHttpResponseBody(rewrittenBody))
	}
	return types.ActionContinue
}

// OnHttpResponseTrailers completes a pending response action. At this stage the body can no longer be rewritten.
func (s *stream) OnHttpResponseTrailers(int) types.Action {
	if s.responseAction != nil {
		s.processResponse()
	}
	return types.ActionContinue
}

// processResponse applies and clears s.responseAction. It returns the replacement for the response body, or nil.
//
// It dispatches the record call before Envoy sends the end of the response, so the record precedes the user's next message.
// Envoy completes that call even if the request has ended.
func (s *stream) processResponse() (rewrittenBody []byte) {
	rewrittenBody, recordCall := s.plugin.router.ProcessResponse(s.responseAction, s.response)
	s.responseAction = nil
	s.response = router.BotResponse{}
	if recordCall != nil {
		s.plugin.callSidecar(recordCall, func(protocol.Result) {})
	}
	return rewrittenBody
}
