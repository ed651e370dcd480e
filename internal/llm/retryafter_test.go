package llm

import (
	"context"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestParseRetryAfterReadsSecondsMillisecondsAndDates(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for value, expected := range map[string]time.Duration{
			"7": 7 * time.Second, "0.5": time.Second / 2, "": 0, "-1": 0, "NaN": 0, "soon": 0, "1e300": 1e9 * time.Second,
			time.Now().Add(time.Minute).UTC().Format(http.TimeFormat):  time.Minute,
			time.Now().Add(-time.Minute).UTC().Format(http.TimeFormat): 0,
		} {
			assert.Equal(t, expected, parseRetryAfter(http.Header{"Retry-After": {value}}), value)
		}
		assert.Equal(t, 250*time.Millisecond, parseRetryAfter(http.Header{"Retry-After": {"1"}, "Retry-After-Ms": {"250"}}))
	})
}

// newRateLimitedClient returns a client whose server responds with status 429 and retryAfter for limitDuration.
// The server counts those responses in rejectionCount.
func newRateLimitedClient(t *testing.T, retryAfter string, limitDuration time.Duration, rejectionCount *int) *Client {
	endTime := time.Now().Add(limitDuration)
	server := &mockServer{hasLogprobs: true}
	return newInMemoryClient(t, func(w http.ResponseWriter, r *http.Request) {
		if !time.Now().Before(endTime) {
			server.ServeHTTP(w, r)
			return
		}
		*rejectionCount++
		w.Header().Set("Retry-After", retryAfter)
		w.WriteHeader(http.StatusTooManyRequests)
	})
}

func TestRetryWaitsForRetryAfterEvenBeyondTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		startTime := time.Now()
		var rejectionCount int
		client := newRateLimitedClient(t, "90", 3*time.Minute, &rejectionCount)
		limits := Limits{Timeout: time.Minute, MaxConcurrency: 1, MaxRetries: 5}
		_, err := NewResilientClient(client, limits).CompletePrompt(t.Context(), testPrompt)
		require.NoError(t, err)
		assert.Equal(t, 2, rejectionCount)
		assert.Equal(t, 3*time.Minute, time.Since(startTime))
	})
}

func TestRetryAfterSuspendsServingCallsForExactlyItsDelay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var rejectionCount int
		client := NewResilientClient(newRateLimitedClient(t, "2", 2*time.Second, &rejectionCount), testLimits)
		for range 10 {
			_, err := client.CompletePrompt(t.Context(), testPrompt)
			assert.Equal(t, api.ReasonLLMBusy, GetFailureReason(err))
			time.Sleep(200 * time.Millisecond)
		}
		assert.Equal(t, 1, rejectionCount)
		_, err := client.CompletePrompt(t.Context(), testPrompt)
		assert.NoError(t, err)
	})
}

func TestRetryAfterOfHoursFailsWithoutWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		startTime := time.Now()
		var rejectionCount int
		client := newRateLimitedClient(t, "7200", 2*time.Hour, &rejectionCount)
		for range 2 {
			_, err := CallWithinLimits(t.Context(), Limits{Timeout: time.Minute, MaxRetries: 5}, func(ctx context.Context) ([]api.Token, error) {
				return client.CompletePrompt(ctx, testPrompt)
			})
			require.ErrorContains(t, err, "allows a retry after 2h0m0s")
		}
		assert.Zero(t, time.Since(startTime))
	})
}
