package extproc

// This file converts between the router's types and those of the protocol.

import (
	"strconv"

	corev3 "github.com/envoyproxy/go-control-plane/envoy/config/core/v3"
	extprocv3 "github.com/envoyproxy/go-control-plane/envoy/service/ext_proc/v3"
	typev3 "github.com/envoyproxy/go-control-plane/envoy/type/v3"

	"github.com/scopegate/scopegate/internal/gate/router"
)

// findHeader returns the value of the first header with the given lowercase name, or "".
func findHeader(headers *corev3.HeaderMap, name string) string {
	for _, header := range headers.GetHeaders() {
		if header.GetKey() == name {
			return header.GetValue() + string(header.GetRawValue()) // Envoy sets one of the two, depending on its release.
		}
	}
	return ""
}

// parseContentLength returns the length in bytes of the body that follows headers, or -1 if it is unknown.
func parseContentLength(headers *extprocv3.HttpHeaders) int64 {
	if headers.GetEndOfStream() {
		return 0
	}
	contentLength, err := strconv.ParseInt(findHeader(headers.GetHeaders(), "content-length"), 10, 64)
	if err != nil || contentLength < 0 {
		return -1
	}
	return contentLength
}

// listScopeHeaders returns the names of the x-scope-* fields of a client's headers or trailers, which must be removed.
func listScopeHeaders(fields *corev3.HeaderMap) (names []string) {
	for _, field := range fields.GetHeaders() {
		if router.IsVerdictHeader(field.GetKey()) {
			names = append(names, field.GetKey())
		}
	}
	return names
}

// buildHeaderMutation returns a mutation that removes removedNames and then overwrites headers. It returns nil if both are empty.
func buildHeaderMutation(headers [][2]string, removedNames ...string) *extprocv3.HeaderMutation {
	if len(headers) == 0 && len(removedNames) == 0 {
		return nil
	}
	mutation := &extprocv3.HeaderMutation{RemoveHeaders: removedNames, SetHeaders: make([]*corev3.HeaderValueOption, len(headers))}
	for i, header := range headers {
		mutation.SetHeaders[i] = &corev3.HeaderValueOption{
			Header:       &corev3.HeaderValue{Key: header[0], RawValue: []byte(header[1])},
			AppendAction: corev3.HeaderValueOption_OVERWRITE_IF_EXISTS_OR_ADD,
		}
	}
	return mutation
}

// buildRequestChanges returns the changes to a request's headers. If there are any, Envoy selects the route again.
func buildRequestChanges(headers [][2]string, removedNames ...string) *extprocv3.CommonResponse {
	mutation := buildHeaderMutation(headers, removedNames...)
	return &extprocv3.CommonResponse{HeaderMutation: mutation, ClearRouteCache: mutation != nil}
}

// buildReply returns the reply that applies changes to the part of the HTTP exchange in message. changes may be nil.
func buildReply(message *extprocv3.ProcessingRequest, changes *extprocv3.CommonResponse) *extprocv3.ProcessingResponse {
	reply := &extprocv3.ProcessingResponse{}
	switch message.GetRequest().(type) {
	case *extprocv3.ProcessingRequest_RequestHeaders:
		reply.Response = &extprocv3.ProcessingResponse_RequestHeaders{RequestHeaders: &extprocv3.HeadersResponse{Response: changes}}
	case *extprocv3.ProcessingRequest_RequestBody:
		reply.Response = &extprocv3.ProcessingResponse_RequestBody{RequestBody: &extprocv3.BodyResponse{Response: changes}}
	case *extprocv3.ProcessingRequest_RequestTrailers:
		trailers := &extprocv3.TrailersResponse{HeaderMutation: changes.GetHeaderMutation()}
		reply.Response = &extprocv3.ProcessingResponse_RequestTrailers{RequestTrailers: trailers}
	case *extprocv3.ProcessingRequest_ResponseHeaders:
		reply.Response = &extprocv3.ProcessingResponse_ResponseHeaders{ResponseHeaders: &extprocv3.HeadersResponse{Response: changes}}
	case *extprocv3.ProcessingRequest_ResponseBody:
		reply.Response = &extprocv3.ProcessingResponse_ResponseBody{ResponseBody: &extprocv3.BodyResponse{Response: changes}}
	case *extprocv3.ProcessingRequest_ResponseTrailers:
		reply.Response = &extprocv3.ProcessingResponse_ResponseTrailers{ResponseTrailers: &extprocv3.TrailersResponse{}}
	}
	return reply
}

// buildImmediateResponse returns the reply that makes Envoy send response to the client instead of calling the bot.
func buildImmediateResponse(response *router.Response) *extprocv3.ProcessingResponse {
	immediateResponse := &extprocv3.ImmediateResponse{
		Status:  &typev3.HttpStatus{Code: typev3.StatusCode(response.Status)},
		Headers: buildHeaderMutation(response.Headers),
		Body:    response.Body,
		Details: "scopegate",
	}
	return &extprocv3.ProcessingResponse{Response: &extprocv3.ProcessingResponse_ImmediateResponse{ImmediateResponse: immediateResponse}}
}
