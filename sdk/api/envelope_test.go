package api_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestReadTraceExtractsIDsFromValidHeaders(t *testing.T) {
	for _, testCase := range []struct {
		headers            map[string]string
		requestID, traceID string
	}{
		{headers: map[string]string{"x-request-id": "r", "traceparent": "00-abc-def-01", "b3": "other-1"}, requestID: "r", traceID: "abc"},
		{headers: map[string]string{"x-b3-traceid": "abc"}, traceID: "abc"},
		{headers: map[string]string{"b3": "abc-def-1"}, traceID: "abc"},
		{headers: map[string]string{"b3": "0"}},
		{headers: map[string]string{"x-request-id": "a\r\nb: c", "traceparent": "00-é", "x-b3-traceid": strings.Repeat("a", 513)}},
	} {
		trace := api.ReadTrace(func(name string) string { return testCase.headers[name] })
		requestID, traceID := trace.ExtractIDs()
		assert.Equal(t, testCase.requestID, requestID, testCase.headers)
		assert.Equal(t, testCase.traceID, traceID, testCase.headers)
	}
}
