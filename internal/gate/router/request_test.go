package router

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestFilterRequestSkipsRequestsThatCannotBeScored(t *testing.T) {
	router := newTestRouter(t, `{"max_body_bytes":100,"exclude_paths":["/admin/"]}`)
	for _, testCase := range []struct {
		method, target, contentType, encoding string
		contentLength                         int64
		expected                              api.Reason
	}{
		{method: "POST", target: "/", contentType: "Application/JSON; charset=utf-8", contentLength: 100},
		{method: "POST", target: "/administration", contentType: "application/vnd.bot+json", encoding: "GZIP", contentLength: -1},
		{method: "POST", target: "/", contentLength: 101, expected: api.ReasonTooLarge},
		{method: "POST", target: "/", contentLength: 0, expected: api.ReasonNotAMessage},
		{method: "GET", target: "/", contentLength: 5, expected: api.ReasonNotAMessage},
		{method: "POST", target: "/", contentType: "application/grpc", contentLength: -1, expected: api.ReasonNotAMessage},
		{method: "POST", target: "/", encoding: "br", contentLength: 5, expected: api.ReasonEncoded},
		{method: "POST", target: "/admin?a=b", contentLength: 5, expected: api.ReasonExcluded},
		{method: "POST", target: "/admin/chat", contentLength: 5, expected: api.ReasonExcluded},
	} {
		headers := map[string]string{"content-type": testCase.contentType, "content-encoding": testCase.encoding}
		request := newRequestWithHeaders(testCase.method, testCase.target, headers, testCase.contentLength)
		assert.Equal(t, testCase.expected, router.FilterRequest(request), testCase)
	}
}

func TestNewRequestReadsTraceHeaders(t *testing.T) {
	request := newRequestWithHeaders("POST", "/", map[string]string{"x-request-id": "r", "b3": "a\r\nb"}, 1)
	assert.Equal(t, api.Trace{{"x-request-id", "r"}}, request.Trace)
}
