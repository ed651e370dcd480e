package testkit

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/valyala/fasthttp"
	"golang.org/x/sync/errgroup"
)

// Traffic holds the request bodies of a load test.
type Traffic [][]byte

// NewTraffic returns the JSON body {key: text} for each of texts, shuffled with a fixed seed.
func NewTraffic(t TB, key string, texts []string) (bodies Traffic) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, index := range random.Perm(len(texts)) {
		body, err := json.Marshal(map[string]string{key: texts[index]})
		require.NoError(t, err)
		bodies = append(bodies, body)
	}
	return bodies
}

// SendRequests posts each body once to url in a closed loop: each of connectionCount connections has one request in flight at a time.
// It returns the throughput and the median latency in milliseconds. An error or a status other than 200 fails the test.
func (bodies Traffic) SendRequests(t TB, url string, connectionCount int) (requestsPerSecond, medianLatencyMS float64) {
	var (
		client    fasthttp.Client
		nextIndex atomic.Int64
		senders   errgroup.Group
	)
	defer client.CloseIdleConnections()
	latenciesMS := make([]float64, len(bodies))
	sendRequests := func() error {
		var (
			request  fasthttp.Request
			response fasthttp.Response
		)
		request.SetRequestURI(url)
		request.Header.SetMethod(fasthttp.MethodPost)
		request.Header.SetContentType("application/json")
		for {
			index := nextIndex.Add(1) - 1
			if index >= int64(len(bodies)) {
				return nil
			}
			request.SetBodyRaw(bodies[index])
			requestStart := time.Now()
			if err := client.DoTimeout(&request, &response, time.Minute); err != nil {
				return err
			}
			if response.StatusCode() != fasthttp.StatusOK {
				return fmt.Errorf("POST %s returned status %d: %s", url, response.StatusCode(), response.Body())
			}
			latenciesMS[index] = 1000 * time.Since(requestStart).Seconds()
		}
	}

	start := time.Now()
	for range connectionCount {
		senders.Go(sendRequests)
	}
	require.NoError(t, senders.Wait())
	return float64(len(bodies)) / time.Since(start).Seconds(), ComputeMedian(latenciesMS)
}

// ComputeMedian returns the median of values. For an even count, it returns the higher of the two middle values.
func ComputeMedian(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
