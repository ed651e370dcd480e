package testkit

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSumMetricAddsMatchingSeries(t *testing.T) {
	const page = `# TYPE calls_total counter
calls_total{host="a",result="ok"} 1
calls_total{host="b",result="ok"} 2
calls_total{host="b",result="error"} 4
# TYPE envoy_style counter
envoy_style{} 8
# TYPE latency histogram
latency_bucket{le="+Inf"} 16
latency_sum 0.5
latency_count 16
`
	url := StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, page) }))
	for pattern, expected := range map[string]float64{
		`calls_total\{.*\}`:                      7,
		`calls_total\{.*result="ok"\}`:           3,
		`calls_total\{host="b",result="error"\}`: 4,
		`calls_total`:                            0,
		`envoy_style\{\}`:                        8,
		`latency_count`:                          16,
	} {
		assert.Equal(t, expected, SumMetric(t, url, pattern), pattern)
	}
}
